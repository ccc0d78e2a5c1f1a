import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { mergeSims, simulate, solveRamp } from "../../../src/analysis/api.ts";
import { bestRamp } from "../../../src/analysis/counting/best-ramp.ts";
import { countOddsOf } from "../../../src/analysis/simulator/count-odds.ts";
import { SimKernel } from "../../../src/analysis/simulator/kernel/kernel.ts";
import { prepareSim } from "../../../src/analysis/simulator/options.ts";
import { upcard } from "../../support/in-process.ts";

const PLAY = { count: "hi-lo", insureAt: 3, rules: { decks: 2, penetration: 0.8 }, threads: 1 };
const STAKES = { bankroll: 6000, risk: 0.05, min: 10, spread: 12, chip: 5 };
const ramp = (options, game = "blackjack") =>
  solveRamp(game, { ...PLAY, ...STAKES, seed: "ramp", rounds: 2e7, ...options });

test.each([
  ["one hand", {}, {}],
  ["two hands, entering and leaving", { hands: 2, enterAt: 0 }, { leaveBelow: -3, deckEstimate: 0.5 }],
])("with %s, the ramp's figures agree with a fresh simulation of it", async (_, own, shared) => {
  const found = await ramp({ ...own, ...shared });
  const fresh = await simulate("blackjack", {
    ...PLAY,
    ...shared,
    ramp: found.ramp,
    rounds: 2e7,
    seed: "fresh",
  });
  expect([found.problem, found.unit, found.bets.every(({ bet }) => bet % 5 === 0 && bet <= 120)]).toEqual([
    null,
    1,
    true,
  ]);
  expect(found.riskOfRuin).toBeLessThanOrEqual(0.05);
  expect(Math.abs(100 * fresh.ev - found.perHour)).toBeLessThan(4 * Math.SQRT2 * found.standardError);
  expect((10 * fresh.deviation) / found.deviationPerHour).toBeCloseTo(1, 2);
  expect(fresh.averageBet / found.averageBet).toBeCloseTo(1, 2);
  expect(found.bets.at(-1).hands).toBe(own.hands);
});

test("two hands vary more than two hands apart would, as they meet one dealer", async () => {
  const [one, two] = await Promise.all(
    ["0:1", "-60:2x1"].map((bets) => simulate("blackjack", { ...PLAY, ramp: bets, rounds: 2e6, seed: 1 })),
  );
  const covariance = (two.deviation ** 2 - 2 * one.deviation ** 2) / 2;
  // Peter Griffin gives about 0.5, in The Theory of Blackjack.
  expect(covariance).toBeCloseTo(0.48, 1);
  expect([two.averageBet, two.version, one.version]).toEqual([2, 2, 1]);
});

describe("from one run", () => {
  let odds;
  beforeAll(async () => {
    odds = countOddsOf(await simulate("blackjack", { ...PLAY, rounds: 3e7, seed: "search" })).odds;
  });

  function price(betAt, bankroll) {
    let [ev, square] = [0, 0];
    for (const { count, frequency, advantage, meanSquare } of odds) {
      ev += frequency * advantage * betAt(count);
      square += frequency * meanSquare * betAt(count) ** 2;
    }
    return { ev, risk: Math.exp((-2 * ev * bankroll) / (square - ev * ev)) };
  }
  const betsOf = (bets) => (count) => bets.findLast((step) => count >= step.count)?.bet ?? 10;

  test.each([4700, 6000, 8000, 50_000])(
    "no ramp of a plain search beats the best for a bankroll of %d",
    (bankroll) => {
      const found = price(
        betsOf(bestRamp(odds, { ...STAKES, chip: 10, spread: 10, bankroll }).bets),
        bankroll,
      );
      let best = 0;
      /** Every ramp that never falls, with a bet for each count from 0 to 7 or more. */
      function search(bets) {
        if (bets.length < 8) for (let bet = bets.at(-1) ?? 10; bet <= 100; bet += 10) search([...bets, bet]);
        else {
          const { ev, risk } = price((count) => bets[Math.min(7, count)] ?? 10, bankroll);
          if (risk <= STAKES.risk) best = Math.max(best, ev);
        }
      }
      search([]);
      expect(found.risk).toBeLessThanOrEqual(STAKES.risk);
      expect(best).toBeGreaterThan(0);
      expect(best / found.ev).toBeLessThan(1.02);
    },
  );

  test("the bankroll that is said to be needed is enough, and a little less is not", () => {
    const { problem } = bestRamp(odds, { ...STAKES, bankroll: 500 });
    expect(problem.code).toBe("bankroll-too-small");
    expect(bestRamp(odds, { ...STAKES, bankroll: problem.bankroll }).problem).toBeUndefined();
    expect(bestRamp(odds, { ...STAKES, bankroll: 0.98 * problem.bankroll }).problem?.code).toBe(problem.code);
  });

  test("the spread and the count to enter at that are said to be needed each win", () => {
    const flat = { ...STAKES, bankroll: 1e9, spread: 1 };
    const { code, spread, enterAt } = bestRamp(odds, flat).problem;
    expect(code).toBe("spread-too-small");
    expect([
      bestRamp(odds, { ...flat, spread }).problem,
      bestRamp(odds, { ...flat, enterAt }).problem,
    ]).toEqual([undefined, undefined]);
  });
});

test("the risks of a trip and of a goal agree with simulated bankrolls", async () => {
  const own = { ramp: "1:2,2:4,3:6", spread: undefined, chip: undefined, min: 1 };
  const { trip, goal } = await ramp({ ...own, bankroll: 150, goal: 150, hours: 30, rounds: 4e7 });
  const { threads: _, ...play } = PLAY;
  const table = new SimKernel(
    prepareSim("blackjack", { ...play, ramp: own.ramp, seed: "bankrolls" }).compiled,
  );
  const players = 2000;
  const times = { ruined: 0, behind: 0, reached: 0 };
  for (let player = 0; player < players; player++) {
    table.start(`player ${player}`);
    let [rounds, lowest, reached] = [0, 0, undefined];
    while (rounds < 3000 || reached === undefined) {
      table.play(1);
      const won = table.won / 1e4;
      if (++rounds <= 3000) lowest = Math.min(lowest, won);
      if (rounds === 3000) times.behind += Number(won < 0 || lowest <= -150);
      if (Math.abs(won) >= 150) reached ??= won > 0;
    }
    times.ruined += Number(lowest <= -150);
    times.reached += Number(reached);
  }
  const errors = (chance, seen) =>
    Math.abs(seen / players - chance) / Math.sqrt((chance * (1 - chance)) / players);
  expect(trip.riskOfRuin).toBeGreaterThan(0.1);
  expect(
    Math.max(
      errors(trip.riskOfRuin, times.ruined),
      errors(trip.chanceBehind, times.behind),
      errors(goal.chance, times.reached),
    ),
  ).toBeLessThan(3.5);
});

test("a game that is shuffled for every round has no ramp, and says why", async () => {
  const { bets, problem, n0 } = await ramp({ rules: {}, insureAt: undefined, rounds: 1e6 }, "caribbean21");
  expect([bets, n0, problem.message]).toEqual([
    [],
    null,
    expect.stringContaining("shuffled for every round"),
  ]);
});

test("a result of version 2 still opens whole", () => {
  const stored = JSON.parse(readFileSync(new URL("../../fixtures/sim-v2.json", import.meta.url), "utf8"));
  expect(mergeSims([stored])).toEqual(stored);
});

describe("upcard ramp", () => {
  const line = "ramp blackjack --count hi-lo --bankroll 20,000 --min 15 --rounds 2e6 --seed 1 --threads 1";
  const run = (more) => upcard(`${line} ${more}`.split(" "));

  test("gives the library's figures, with the cut card in decks", async () => {
    const { stdout } = await run("--spread 1-20 --risk 10% --chip 5 --per-hour 80 --cut 0.75 --json");
    const options = {
      count: "hi-lo",
      bankroll: 20_000,
      min: 15,
      rounds: 2e6,
      seed: 1,
      threads: 1,
      spread: 20,
      risk: 0.1,
      chip: 5,
    };
    expect(JSON.parse(stdout)).toEqual(
      await solveRamp("blackjack", { ...options, roundsPerHour: 80, rules: { penetration: 0.875 } }),
    );
  });

  test("prints a table of a person's own ramp", async () => {
    const { stdout } = await run("--ramp <1:0,1:2,3:2x6");
    expect(stdout).toMatch(/at 0 or less +sit out.*\n +from \+1 to \+2 +30 .*\n +at \+3 or more +2 × 90 /);
  });

  test.each([
    ["--chip 5", "Give a spread"],
    ["--spread 0.5", "The spread must be a number from 1"],
    ["--spread 8 --risk 5", "between 0 and 1"],
    ["--spread 8 --min 50000", "cannot make the minimum bet"],
    ["--spread 8 --ramp 1:2", "already says what to bet"],
    ["--spread 8 --hands 3 --seats 6", "too few for 3 hands beside 5 more"],
    ["--spread 8 --cut 0.1", "from 0.6 to 6"],
    ["--spread 8 --leave-below 1", "A fresh shoe starts at 0"],
    ["--spread 8 --count ko --deck-estimate 0.5", "unbalanced"],
    ["--ramp 1:9x2", "from 1 to 7 hands"],
  ])("refuses %s", async (flags, cause) => {
    expect(await run(flags)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });
});
