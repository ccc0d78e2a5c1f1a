import { describe, expect, test } from "vitest";
import { mergeSims, simulate } from "../../../src/analysis/api.ts";
import { shoeSize } from "../../../src/core/game.ts";
import { boxFor } from "../../../src/core/round.ts";
import { apply, startRound } from "../../../src/core/state-machine.ts";
import { viewRound } from "../../../src/core/view.ts";
import { rulebook } from "../../../src/games/index.ts";
import { throughJson } from "../../support/engine.ts";
import { doubleExposure } from "../../support/games.ts";

const RUN = { seed: "strategy", rounds: 100_000, threads: 1 };

/** Plays at random, and notes each round: what it was asked, what it answered, the cards shown and the result. */
function recorder() {
  let state = 1;
  const rounds = [];
  return {
    rounds,
    bet({ seen, lastNet }) {
      const last = rounds.at(-1);
      if (last) Object.assign(last, { net: lastNet, shown: last.seen.slice(last.start) });
      rounds.push({ seen, start: seen.length, questions: [] });
      return 1;
    },
    move({ round, seen, unseen, count, ...facts }) {
      state = (state * 48_271) % 2_147_483_647;
      const move = facts.moves[state % facts.moves.length];
      rounds[round - 1].questions.push({ facts, move });
      return move;
    },
  };
}

/** Plays a noted round through the engine, which must ask the same questions and pay the same. */
function referee(book, seats, { shown, questions, net }) {
  const boxes = Array.from({ length: seats }, (_, seat) =>
    boxFor(book, { seat, player: "p", bet: 100 }, 1e12),
  );
  let round = startRound(book, boxes);
  for (let { need } = round; need.type !== "done"; { need } = round) {
    const step = { ...need };
    if (need.type === "card" || need.type === "reveal") step.card = shown.shift();
    else if (need.type === "peek")
      step.found =
        questions.length === 0 && shown.length === 1 && book.score([...shown, ...round.dealer.cards]).natural;
    else if (need.type === "move") {
      const { dealer, turn, seats: views } = viewRound(round);
      const { cards, total, soft, doubles } = turn.hand;
      const { facts, move } = questions.shift();
      const { faceDown, hiddenCard, ...faceUp } = dealer;
      const split = views[turn.seat].hands.length > 1;
      expect(facts).toEqual({
        cards,
        total,
        soft,
        doubles,
        split,
        moves: turn.moves,
        seat: turn.seat,
        dealer: faceUp,
      });
      step.move = move;
    }
    round = apply(round, step);
  }
  expect([shown, questions, net]).toEqual([[], [], viewRound(round).seats.at(-1).net / 100]);
}

test.each([
  [
    "blackjack",
    { surrender: true, splitCards: "in-turn", resplitAces: true },
    3,
    ["even-money", "insure", "split"],
  ],
  ["caribbean21", {}, 2, ["insure", "split", "surrender"]],
  ["spanish21", {}, 1, ["double", "surrender"]],
  ["free-bet", {}, 2, ["double", "split"]],
  ["seven-and-a-half", {}, 1, ["hit", "stand"]],
  [doubleExposure, {}, 2, ["double", "split"]],
])("game %# asks a function what the engine asks, and pays the same", async (game, rules, seats, moves) => {
  const strategy = recorder();
  await simulate(game, { ...RUN, rounds: 4000, rules, seats, strategy });
  const rounds = strategy.rounds.slice(0, -1);
  const made = new Set(rounds.flatMap(({ questions }) => questions.map(({ move }) => move)));
  expect([...made]).toEqual(expect.arrayContaining(moves));
  for (const round of rounds) referee(rulebook(game, { rules }), seats, round);
});

test.each([
  ["blackjack", { seats: 2, sides: { "21+3": 0.5 } }],
  ["caribbean21", {}],
])("in %s, functions that play as the ramp and the chart give the same report", async (game, options) => {
  const run = { ...RUN, ...options, count: "hi-lo", insureAt: 1, bankroll: 500 };
  const strategy = { bet: ({ count }) => (count < 0 ? 0 : count < 2 ? 1 : 7.5), move: () => undefined };
  const { tally, counting, fingerprint, chartGap, ...expected } = await simulate(game, {
    ...run,
    ramp: "<0:0,0:1,2:7.5",
  });
  expect(await simulate(game, { ...run, strategy })).toMatchObject({ ...expected, tally, chartGap: null });
});

test("the cards seen give the count, through a shoe that runs out", async () => {
  const rules = { decks: 1, penetration: 0.9 };
  const book = rulebook("blackjack", { rules });
  const faults = [];
  let [refills, shown] = [0, 0];
  function check({ seen, unseen, count }) {
    const running = seen.reduce(
      (sum, card) => sum + (/[2-6]/.test(card) ? 1 : /[7-9]/.test(card) ? 0 : -1),
      0,
    );
    const due = Math.max(-60, Math.min(60, Math.floor((running * 52) / Math.max(1, unseen))));
    if (seen.length + unseen !== shoeSize(book) || count !== due) faults.push({ seen, unseen, count });
  }
  const strategy = {
    bet(facts) {
      shown = facts.seen.length;
      return check(facts) ?? 1;
    },
    move(facts) {
      if (facts.seen.length < shown) refills++;
      return check(facts);
    },
  };
  await simulate("blackjack", { ...RUN, rounds: 2000, rules, seats: 5, count: "hi-lo", strategy });
  expect(faults).toEqual([]);
  expect(refills).toBeGreaterThan(0);
});

test("parts merge with their own kind only, and a run can be stopped within a block", async () => {
  const strategy = { bet: ({ lastNet }) => (lastNet < 0 ? 2 : 1) };
  const run = { ...RUN, rounds: 1_000_100 };
  const part = (blocks, more) => simulate("seven-and-a-half", { ...run, blocks, ...more }).then(throughJson);
  const [first, second] = [await part([1, 1], { strategy }), await part([2, 2], { strategy })];
  expect(mergeSims([first, second])).toEqual(await simulate("seven-and-a-half", { ...run, strategy }));
  const others = [await part([2, 2], {}), await part([2, 2], { strategy: { bet: () => 1 } })];
  for (const other of others) expect(() => mergeSims([first, other])).toThrow(/differ in their .*strategy/);

  const stopper = new AbortController();
  let asked = 0;
  const bet = () => (++asked === 10 && stopper.abort()) || 1;
  const result = await simulate("seven-and-a-half", { ...run, strategy: { bet }, signal: stopper.signal });
  expect(result.interrupted).toBe(true);
  expect(asked).toBeLessThan(100_000);
});

test("short runs of a Martingale do not show an edge for the player", async () => {
  const edges = [];
  for (let seed = 1; seed <= 8; seed++) {
    let units = 1;
    const bet = ({ lastNet }) => (units = lastNet < 0 ? Math.min(1000, units * 2) : 1);
    edges.push((await simulate("blackjack", { seed, rounds: 10_000, strategy: { bet } })).edge);
  }
  expect(edges.filter((edge) => edge === "player").length).toBe(0);
});

describe("a faulty strategy stops the run", () => {
  const HAND = /asked about (\w\w )+\((soft )?\d+\) against \w\w in round \d+/;
  const cause = new RangeError("No such row");
  const throwing = () => {
    throw cause;
  };

  test.each([
    [{ move: throwing }, "bad-strategy", HAND, { cause }],
    [
      { move: () => "surrender" },
      "illegal-move",
      /against \w\w in round \d+, gave "surrender". It may hit, stand/,
    ],
    [{ move: ({ moves }) => moves.push("fold") && "fold" }, "illegal-move", HAND],
    [{ move: () => null }, "illegal-move", HAND],
    [{ move: async () => "stand" }, "illegal-move", /cannot be async/],
    [{ bet: throwing }, "bad-strategy", /before round 1, threw: No such row/, { cause }],
    ...[-1, Number.NaN, 0.001, 1001, "1", undefined].map((units) => [
      { bet: () => units },
      "bad-strategy",
      /0 to 1000/,
    ]),
    [() => "hit", "bad-option", /\{ bet, move \}/],
    [{ moves: () => "hit" }, "bad-option", /Did you mean "move"/],
    [{ bet: 2 }, "bad-option", /at bet/],
  ])("case %#", async (strategy, code, message, more = {}) => {
    await expect(simulate("blackjack", { ...RUN, strategy })).rejects.toMatchObject({
      name: "UpcardError",
      code,
      message: expect.stringMatching(message),
      ...more,
    });
  });
});

test("with cards face down, a strategy is asked what the engine asks, and has seen only what it shows", async () => {
  const [seats, rules] = [7, { wildKing: true, maxRaise: 3 }];
  const book = rulebook("siete-y-media", { rules });
  const strategy = recorder();
  const { move } = strategy;
  strategy.move = (facts) =>
    move({ ...facts, seenSoFar: facts.seen.length, known: facts.seen.length + facts.unseen });
  await simulate("siete-y-media", { ...RUN, rounds: 300, seats, rules, strategy });
  const made = new Set();
  for (const { shown, questions, net } of strategy.rounds.slice(0, -1)) {
    const boxes = Array.from({ length: seats }, (_, seat) =>
      boxFor(book, { seat, player: "p", bet: 100 }, 1e12),
    );
    let round = startRound(book, boxes);
    let seen = 0;
    for (let { need } = round; need.type !== "done"; { need } = round) {
      const step = { ...need };
      // A hand that stays face down after a draw is asked again.
      if (need.type === "check" && questions[0]?.facts.seat !== need.to) step.type = "show";
      if (["card", "reveal", "show"].includes(step.type)) step.card = shown[seen++];
      if (need.type === "move") {
        const { facts, move } = questions.shift();
        const { cards, hidden } = round.hands[need.by];
        expect(facts).toMatchObject({ moves: need.moves, seat: need.by, seenSoFar: seen, known: 40 });
        expect(facts.cards.toSpliced(hidden.index, 1)).toEqual(cards);
        made.add(move);
        step.move = move;
      }
      round = apply(round, step);
    }
    expect([seen, viewRound(round).seats.at(-1).net / 100]).toEqual([shown.length, net]);
  }
  expect([...made].sort()).toEqual(["hit", "hit-down", "raise", "stand"]);
});

test("the rounds that raise are counted, and survive a merge", async () => {
  const run = await simulate("siete-y-media", { ...RUN, strategy: { move: ({ moves }) => moves.at(-1) } });
  expect(run.outcomes).toMatchObject({ raise: 1, double: 0 });
  expect(mergeSims([throughJson(run)]).outcomes).toEqual(run.outcomes);
});
