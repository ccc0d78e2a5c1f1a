import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { mergeSims, simulate, solveChart } from "../../../src/analysis/api.ts";
import { simCsv } from "../../../src/analysis/simulator/csv.ts";
import { blockSimulator } from "../../../src/analysis/simulator/kernel/kernel.ts";
import { prepareSim } from "../../../src/analysis/simulator/options.ts";
import { addTally, emptyTally, simResultOf } from "../../../src/analysis/simulator/result.ts";
import { runSim } from "../../../src/analysis/simulator/run.ts";

const COUNTER = { seed: "run", count: "hi-lo", ramp: "1:2,2:6,3:12", bankroll: 800 };
const run = (options, game = "blackjack") => simulate(game, { threads: 1, ...options });
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Players of the given slowness, whose blocks are cut short to keep the test quick. */
function playersOf(prepared, delays, asked = []) {
  const deal = blockSimulator(prepared.compiled);
  return delays.map((delay) => async ({ number }) => {
    asked.push(number);
    await pause(delay);
    return deal({ number, rounds: 2000 });
  });
}

describe("a run", () => {
  test("reports and stops alike, in whatever order its blocks come back", async () => {
    const prepared = prepareSim("blackjack", { ...COUNTER, standardError: 0.02 });
    const [alone, shared] = await Promise.all(
      [[0], [25, 0, 3]].map(async (delays) => {
        const reports = [];
        const onProgress = ({ result }) => reports.push(result);
        return { reports, result: await runSim(prepared, playersOf(prepared, delays), { onProgress }) };
      }),
    );
    expect(shared).toEqual(alone);
    expect(alone.result.standardError).toBeLessThanOrEqual(0.02);
    expect(alone.reports.at(-2).standardError).toBeGreaterThan(0.02);
  });

  test("does not run far ahead of a stalled player", async () => {
    const prepared = prepareSim("blackjack", { rounds: 1e12 });
    const asked = [];
    const players = [() => new Promise(() => {}), ...playersOf(prepared, [0], asked)];
    const result = await runSim(prepared, players, { signal: AbortSignal.timeout(500) });
    expect(Math.max(...asked)).toBeLessThanOrEqual(16);
    expect(result).toMatchObject({ rounds: 0, interrupted: true, blocks: [] });
  });

  test("fails when a player does", async () => {
    const broken = () => Promise.reject(new Error("lost"));
    await expect(runSim(prepareSim("blackjack"), [broken])).rejects.toThrow("lost");
  });

  test("when aborted, gives what a shorter run would", async () => {
    const stop = new AbortController();
    const onProgress = ({ result }) => result.rounds === 2e6 && stop.abort();
    const stopped = await run({ seed: 5, rounds: 1e12, signal: stop.signal, onProgress });
    expect(stopped).toEqual({ ...(await run({ seed: "5", rounds: 2e6 })), interrupted: true });
  });

  test("draws a seed that repeats it", async () => {
    const [first, second] = [await run({ rounds: 1000 }), await run({ rounds: 1000 })];
    expect(second.seed).not.toBe(first.seed);
    expect(await run({ rounds: 1000, seed: first.seed })).toEqual(first);
  });

  test("plays by the chart given", async () => {
    const best = solveChart("blackjack");
    const standing = (row) => ({ ...row, cells: row.cells.map(() => ["stand"]) });
    const chart = {
      ...best,
      sections: best.sections.map(({ id, rows }) => ({ id, rows: rows.map(standing) })),
    };
    const { ev, standardError, reasons, chartGap } = await run({ seed: 1, rounds: 1e5, chart });
    expect(Math.abs(chartGap.chartEv - ev)).toBeLessThan(3 * standardError);
    expect(chartGap).toMatchObject({ bestEv: best.bestEv, gap: best.bestEv - chartGap.chartEv });
    expect(ev).toBeLessThan(-0.14);
    expect(reasons).not.toHaveProperty("bust");
    expect(await run({ seed: 1, rounds: 1e4, chart: best })).toEqual(await run({ seed: 1, rounds: 1e4 }));
  });
});

describe("merging", () => {
  const part = (blocks, more = {}) => run({ ...COUNTER, rounds: 2_000_500, blocks, ...more });

  test("the parts, in any order and through JSON, gives the whole", async () => {
    const parts = JSON.parse(JSON.stringify([await part([3, 3]), await part([1, 1]), await part([2, 2])]));
    const whole = await part(undefined);
    expect(whole.rounds).toBe(2_000_500);
    expect(mergeSims(parts)).toEqual(whole);
    expect(mergeSims([mergeSims(parts.slice(0, 2)), parts[2]])).toEqual(whole);
  });

  test("refuses overlaps, other runs and damage", async () => {
    const last = await part([3, 3]);
    const chart = solveChart("blackjack", { rules: { decks: 1 } });
    expect(() => mergeSims([last, last])).toThrow("both hold block 3");
    for (const [more, what] of [
      [{ seed: "other" }, "seed"],
      [{ ramp: "1:3" }, "counting"],
      [{ chart }, "chart"],
    ]) {
      const other = await part([1, 1], { rounds: 10, ...more });
      expect(() => mergeSims([last, other])).toThrow(`differ in their ${what}`);
    }
    expect(() => mergeSims([])).toThrow("nothing to merge");
    expect(() => mergeSims([{ ...last, version: 3 }])).toThrow("version");
    expect(() => mergeSims([{ ...last, blocks: [] }])).toThrow("do not fit");
    expect(() => mergeSims([{ ...last, tally: {} }])).toThrow("tally.totals");
  });

  const stored = JSON.parse(readFileSync(new URL("../../fixtures/sim-v1.json", import.meta.url), "utf8"));

  test("still reads a result of version 1", () => {
    // Its edge is unclear, so the certain ruin that it claims is not repeated.
    const byCount = stored.byCount.map((each) => ({
      ...each,
      variance: expect.closeTo(each.rounds * each.standardError ** 2, 9),
    }));
    expect(mergeSims([stored])).toEqual({ ...stored, byCount, riskOfRuin: null, chartGap: null });
  });

  test("joins a result of version 1 whose chart and indices name fewer fallbacks, unless the charts differ", async () => {
    const url = new URL("../../fixtures/sim-v1-surrender.json", import.meta.url);
    const earlier = JSON.parse(readFileSync(url, "utf8"));
    const options = {
      rules: earlier.rules,
      seed: "sample",
      count: "hi-lo",
      rounds: 1_000_100,
      blocks: [2, 2],
    };
    const later = await run({ ...options, indices: true });
    expect(later.fingerprint).not.toBe(earlier.fingerprint);
    const { fingerprint, counting } = later;
    expect(mergeSims([earlier, later])).toMatchObject({ rounds: 200, fingerprint, counting });
    expect(() => mergeSims([{ ...earlier, fingerprint: "of another chart" }, later])).toThrow("differ");
    const withoutIndices = await run(options);
    expect(() => mergeSims([earlier, withoutIndices])).toThrow("differ in their counting");
  });

  test("joins a result of version 1 to a new part of its run", async () => {
    const { game, rules, seed, seats } = stored;
    const counting = { count: "hi-lo", ramp: "1:2,3:8", insureAt: 3 };
    const later = await run({ rules, seed, seats, ...counting, rounds: 1_000_100, blocks: [2, 2] }, game);
    expect(mergeSims([stored, later])).toMatchObject({ rounds: 3100, chartGap: later.chartGap });
    for (const parts of [
      [stored, later],
      [later, stored],
    ])
      expect(mergeSims(parts).tally).not.toHaveProperty("byDepth");
  });

  test("joins two results of version 1", () => {
    const { rounds, ev, blocks } = mergeSims([stored, { ...stored, blocks: [[2, 2]] }]);
    expect({ rounds, ev, blocks }).toEqual({ rounds: 2 * stored.rounds, ev: stored.ev, blocks: [[1, 2]] });
  });
});

describe("the tally by depth", () => {
  const upTo = (list, depth) => list.slice(0, depth).reduce((sum, digits) => sum + Number(digits), 0);

  test("adds up to the tally by count", async () => {
    const { byCount, byDepth } = (await run({ ...COUNTER, rounds: 2e6 })).tally;
    expect(Object.keys(byDepth)).toEqual(Object.keys(byCount));
    for (const [count, lists] of Object.entries(byDepth))
      for (const [name, list] of Object.entries(lists)) expect(`${upTo(list)}`).toBe(byCount[count][name]);
  });

  test("gives each count's frequency and advantage under a shallower cut card", async () => {
    const deep = (await run({ ...COUNTER, rounds: 2e7, rules: { penetration: 0.9 } })).tally.byDepth;
    const half = await run({ ...COUNTER, seed: "half", rounds: 1e7, rules: { penetration: 0.5 } });
    const rounds = Object.values(deep).reduce((sum, lists) => sum + upTo(lists.rounds, 26), 0);
    for (const { count, frequency, advantage, standardError } of half.byCount.filter(
      ({ count }) => Math.abs(count) < 5,
    )) {
      const played = upTo(deep[count].rounds, 26);
      expect(played / rounds / frequency).toBeCloseTo(1, 1);
      expect(Math.abs(upTo(deep[count].net, 26) / played / 100 - advantage)).toBeLessThan(
        4 * Math.SQRT2 * standardError,
      );
    }
  });
});

describe("the figures", () => {
  const summaryOf = (setup, tally) => {
    const sum = emptyTally();
    addTally(sum, tally);
    return simResultOf(setup, sum, [[1, 1]], false);
  };
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

  test("each standard error matches the spread of independent runs", () => {
    const { compiled, setup } = prepareSim("blackjack", COUNTER);
    const deal = blockSimulator(compiled);
    const results = Array.from({ length: 800 }, (_, number) =>
      summaryOf(setup, deal({ number, rounds: 10_000 })),
    );
    for (const figures of [results, results.map(({ perUnitBet }) => perUnitBet)]) {
      const centre = mean(figures.map(({ ev }) => ev));
      const spread = Math.sqrt(mean(figures.map(({ ev }) => (ev - centre) ** 2)));
      // The spread of 800 is itself uncertain by 2.5%.
      expect(Math.abs(spread / mean(figures.map(({ standardError }) => standardError)) - 1)).toBeLessThan(
        0.1,
      );
    }
  });

  /** Even-money bets of one unit, where all the rounds of a shoe end alike. */
  function coinGame(wins, losses, roundsAShoe = 1) {
    const [rounds, won] = [(wins + losses) * roundsAShoe, (wins - losses) * roundsAShoe];
    const [all, net] = [rounds * roundsAShoe, won * roundsAShoe];
    return summaryOf(prepareSim("blackjack", { bankroll: 50 }).setup, {
      ...emptyTally(),
      totals: { rounds, bet: rounds * 100, won: won * 1e4, squares: rounds * 1e8 },
      shoes: {
        shoes: wins + losses,
        wonWon: all * 1e8,
        wonRounds: net * 1e4,
        roundsRounds: all,
        wonBet: net * 1e6,
        betBet: all * 1e4,
      },
    });
  }

  test("rounds that move together count as one sample", () => {
    expect(coinGame(5000, 5000, 40).standardError).toBeCloseTo(0.01, 5);
  });

  test("risk agrees with the gambler's ruin of a 51% coin", () => {
    const { edge, riskOfRuin, bankrollForRisk, n0, score } = coinGame(510_000, 490_000);
    expect(edge).toBe("player");
    expect(riskOfRuin).toBeCloseTo((49 / 51) ** 50, 3);
    expect((49 / 51) ** bankrollForRisk).toBeCloseTo(0.05, 3);
    expect(n0).toBeCloseTo(2499, 1);
    expect(score).toBeCloseTo(400.16, 1);
  });

  test("a losing game is certain ruin, and a small lead is no edge", () => {
    const ruin = { riskOfRuin: 1, bankrollForRisk: null, n0: null, score: null };
    expect(coinGame(490_000, 510_000)).toMatchObject({ edge: "house", ...ruin });
    expect(coinGame(501, 499).edge).toBe("unclear");
  });

  test.each([499, 500, 501])("an unclear edge has no figure of risk, after %d wins in 1,000", (wins) => {
    const result = coinGame(wins, 1000 - wins);
    const unknown = { n0: null, score: null, riskOfRuin: null, bankrollForRisk: null };
    expect(result).toMatchObject({ edge: "unclear", ...unknown });
    for (const name of Object.keys(unknown)) expect(simCsv(result)).toContain(`\nresult,${name},,\n`);
  });

  test.each([{ rounds: 1 }, { rounds: 2 }, { count: "ko", ramp: "-60:0" }, { signal: AbortSignal.abort() }])(
    "are all finite with %j",
    async (options) => {
      const result = await run({ seed: 1, rounds: 5000, bankroll: 10, ...options });
      const numbers = [];
      JSON.stringify(result, (_, value) => (typeof value === "number" ? numbers.push(value) : value));
      expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
      expect(result.edge).toBe("unclear");
    },
  );

  test("claim no precision from one bet in many rounds", async () => {
    const result = await run({ seed: "b", rounds: 3e4, count: "hi-lo", ramp: "<12:0,12:10" });
    expect(result.byCount.filter(({ units }) => units > 0).map(({ rounds }) => rounds)).toEqual([1]);
    expect(result.perUnitBet.standardError).toBeCloseTo(Math.abs(result.perUnitBet.ev), 3);
    expect(result.edge).toBe("unclear");
  });

  test("by count add up to the whole", async () => {
    const { byCount, ev, averageBet } = await run({ ...COUNTER, rounds: 1e5 });
    const over = (figure) => byCount.reduce((sum, row) => sum + row.frequency * figure(row), 0);
    expect(over(({ units }) => units)).toBeCloseTo(averageBet, 10);
    expect(over(({ units, advantage }) => units * advantage)).toBeCloseTo(ev, 10);
  });

  test("hold no bet below the count that a ramp sits out under", async () => {
    const { byCount, averageBet } = await run({ ...COUNTER, ramp: "<1:0,1:2", rounds: 1e4 });
    const played = byCount.filter(({ count }) => count >= 1);
    expect(averageBet).toBeCloseTo(2 * played.reduce((sum, { frequency }) => sum + frequency, 0), 10);
    expect(byCount.filter(({ units }) => units > 0)).toEqual(played);
  });

  test("as CSV keep a seed from running as a formula", async () => {
    const result = await run({ seed: '=SUM(1,"2")', rounds: 1000 });
    expect(simCsv(result)).toContain(`\nrun,seed,"'=SUM(1,""2"")",\n`);
    expect(simCsv(result)).toContain(`\nresult,ev,${result.ev},${result.standardError}\n`);
  });
});

test.each([
  ...[0, -5, 1.5, Number.NaN, Infinity, 1e16, "100"].map((rounds) => [{ rounds }, "number of rounds"]),
  [{ standardError: 0 }, "standard error"],
  [{ seats: 8 }, "from 1 to 7"],
  [{ threads: 0 }, "threads"],
  [{ seed: "" }, "seed"],
  [{ ramp: "1:2" }, "needs a count"],
  [{ indices: true }, "need a count"],
  [{ insureAt: 3 }, "needs a count"],
  [{ count: "hi-lo", insureAt: 3, rules: { insurance: false } }, "no insurance"],
  [{ count: "hilo" }, 'Did you mean "hi-lo"'],
  [{ count: "hi-lo", ramp: "1-2" }, "count:units"],
  [{ bankroll: -1 }, "bankroll"],
  [{ risk: 5 }, "between 0 and 1"],
  [{ blocks: [1, 2] }, "needs a seed"],
  [{ seed: 1, blocks: [3, 2] }, "last block"],
  [{ seed: 1, blocks: [1, 3], rounds: 2e6 }, "from 1 to 2"],
  [{ chart: {} }, "Expected a chart"],
  [{ chart: solveChart("seven-and-a-half") }, "another game"],
  [{ round: 5 }, 'Did you mean "rounds"'],
])("bad options %# are refused", async (options, message) => {
  await expect(run(options)).rejects.toMatchObject({
    name: "UpcardError",
    message: expect.stringContaining(message),
  });
});
