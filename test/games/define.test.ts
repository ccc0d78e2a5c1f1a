import { describe, expect, test } from "vitest";
import charlie from "../../examples/double-charlie.mjs";
import { simulate, solveChart, solveGame, solveHand } from "../../src/analysis/api.ts";
import { DEFINITIONS } from "../../src/games/index.ts";
import {
  createTable,
  dealRound,
  defineGame,
  replayHistory,
  restoreTable,
  verifyHistory,
} from "../../src/index.ts";
import { playAll, refusal, throughJson } from "../support/engine.ts";
import { doubleExposure } from "../support/games.ts";

const words = { title: "Trial" };

/** A small game, so that each check of it is quick: the nearest to 9 wins. */
const mechanics = {
  decks: 4,
  without: ["5", "6", "7", "8", "9", "T", "J", "Q", "K"],
  deal: ["seats", "hole", "seats", "dealer"],
  value: (rank) => Number(rank) || 1,
  score(values) {
    const total = values.reduce((sum, value) => sum + value, 0);
    return { total, soft: false, bust: total > 9, natural: values.length === 2 && total === 8 };
  },
  moves: ["hit", "double", "split"],
  dealerDraws: (dealer) => dealer.total < 7,
  showdown: (hand, dealer) =>
    dealer.bust || hand.score.total > dealer.total
      ? { result: "win", reason: "higher" }
      : { result: "lose", reason: "lower" },
};

const nine = (changes = {}, definition = {}) =>
  defineGame({ id: "nine", words, rules: () => ({ ...mechanics, ...changes }), ...definition });

const faultOf = (make) => {
  const error = refusal(make);
  expect(error?.code).toBe("bad-game");
  return error.message;
};

describe("a malformed definition is refused, by the name of its field", () => {
  test.each([
    [undefined, /the definition must be an object, not undefined/],
    [{ words }, /id in the definition is missing/],
    [{ id: "My Game", words }, /id in the definition is wrong: Expected up to 40 small letters/],
    [{ id: "blackjack", base: "blackjack", words }, /id is that of a built-in game/],
    [{ id: "x", words }, /rules in the definition is missing/],
    [{ id: "x", base: "blackjack" }, /words in the definition is missing/],
    [{ id: "x", base: "blackjack", words: { title: "\u001b[2J" } }, /words\.title .* one line of text/],
    [{ id: "x", base: "blackjack", words, rule: () => ({}) }, /rule in the definition is not a field/],
    [{ id: "x", base: "blackjack", words, builtIn: {} }, /builtIn in the definition is not a field/],
    [
      { id: "x", base: "blackjack", words, options: { n: { values: [1], default: 2 } } },
      /options\.n .* with the default among them/,
    ],
    [
      { id: "x", base: "blackjack", words, defaults: { charly: 5 } },
      /defaults is wrong: Unknown option "charly". Did you mean "charlie"/,
    ],
    [{ id: "x", base: "blackjack", words, rules: () => 3 }, /rules gave 3 .* must give an object/],
    [
      { id: "x", base: "blackjack", words, rules: async () => ({}) },
      /rules gave an object .* must give an object, and not a promise/,
    ],
  ])("%j", (definition, message) => {
    expect(faultOf(() => defineGame(definition))).toMatch(message);
  });

  test.each([
    [{ showdown: undefined }, /showdown in the result of rules is missing/],
    [{ dealerDraw: () => true }, /dealerDraw in the result of rules is not a field/],
    [{ moves: ["hit", "fold"] }, /moves\.1 in the result of rules is wrong/],
    [{ moves: ["hit", "raise"] }, /hit-down, raise and banker\.family need faceDown/],
    [{ without: ["10"] }, /without\.0 .* Expected a rank of the pack: A, 2, .* T, J, Q or K/],
    [{ decks: 40 }, /decks makes a shoe of more than 512 cards/],
    [{ deal: ["seats", "hole", "hole"] }, /deal must have/],
    [{ deal: ["seats", "dealer"] }, /moves has split, which needs a deal of two cards/],
    [{ deal: ["seats", "seats", "dealer"], peeksUnder: [4] }, /peeksUnder needs a deal with a hole card/],
    [{ peeksUnder: [11] }, /peeksUnder lists a value that no card has/],
  ])("mechanics with %j", (changes, message) => {
    expect(faultOf(() => nine(changes))).toMatch(message);
  });

  test("a preset, or a value of an option, that gives malformed mechanics is named", () => {
    expect(faultOf(() => nine({}, { presets: { big: { decks: 2 } } }))).toMatch(/presets\.big is wrong/);
    const options = { decks: { values: [1, 0], default: 1 } };
    const rules = ({ decks }) => ({ ...mechanics, decks });
    expect(faultOf(() => nine({}, { options, rules }))).toMatch(/decks .* from 1 .* This is with decks=0\./);
  });
});

describe("a game with cards face down", () => {
  const changed = (changes) =>
    defineGame({ id: "hidden", base: "siete-y-media", words, rules: () => changes });

  test.each([
    [{ moves: ["hit-down"] }, /faceDown needs the move hit/],
    [
      { wild: "12o", value: (rank) => (rank === "1" ? 0.25 : 2) },
      /every other card's value to be above 0\.25/,
    ],
    [
      { dealerDraws: (bank, hand) => bank.total < hand.score.total },
      /with faceDown the dealer cannot see it/,
    ],
    [
      { showdown: () => ({ result: "win", reason: "bonus", odds: [2, 1], on: "bet" }) },
      /raise needs the whole stake/,
    ],
  ])("is refused with %o", (changes, message) => {
    expect(faultOf(() => changed(changes))).toMatch(message);
  });

  test("shows a hand that may not hit, which then cannot draw face down either", () => {
    const game = changed({
      refuse: (move, { size }) => (move === "hit" && size > 1 ? "two-cards" : undefined),
    });
    expect(dealRound(game, { bets: [1], cards: "4o 5o 2o", moves: "hit" }).seats[0].net).toBe(1);
    expect(Object.keys(solveHand(game, { cards: "4 2" }).ev)).toEqual(["stand"]);
  });
});

describe("a faulty function is named, with a hand that shows the fault", () => {
  let calls = 0;
  const win = { result: "win", reason: "higher" };
  const withScore = (change) => (values) => ({ ...mechanics.score(values), ...change(values) });

  test.each([
    [
      "never busts",
      { score: withScore(() => ({ bust: false })) },
      /score does not bust (\w )+\w, so a round might never end/,
    ],
    ["a card worth nothing", { value: () => 0 }, /value gave 0 for the rank A/],
    [
      "a bust that comes back",
      { score: withScore((values) => ({ bust: values.join() === "1,2,2" || mechanics.score(values).bust })) },
      /score busts .*, but not .* must stay bust/,
    ],
    [
      "a deal that busts",
      { score: withScore((values) => ({ bust: mechanics.score(values).total > 7, natural: false })) },
      /score busts 4 4, which the opening deal can give/,
    ],
    [
      "a total that is no number",
      { score: withScore(() => ({ total: Number.NaN })) },
      /score gave .* for the values 1\./,
    ],
    [
      "an error",
      { showdown: (hand) => (hand.size === 4 ? hand.nothing.here : win) },
      /showdown threw an error for the hand A A A A \(4\) against a dealer's 1/,
    ],
    [
      "a missing result",
      { showdown: (hand) => (hand.doubled ? undefined : win) },
      /showdown gave undefined for the hand A A A \(3, doubled\)/,
    ],
    [
      "a look at the cards",
      { showdown: (hand) => (hand.cards[0] === "As" ? win : win) },
      /showdown threw .* a hand has no cards.*through tag/,
    ],
    [
      "a look at the dealer's number of cards",
      { dealerDraws: (dealer) => dealer.size < 3 },
      /dealerDraws threw .* a score has no size/,
    ],
    [
      "odds that would round",
      { showdown: () => ({ ...win, odds: [4, 3] }) },
      /showdown gave .*\[4,3\].* whole hundredths/,
    ],
    [
      "an amount",
      { showdown: () => ({ ...win, net: 2 }) },
      /showdown gave .* no field but result, reason, odds and on/,
    ],
    [
      "a state",
      { dealerDraws: () => calls++ % 2 === 0 },
      /dealerDraws gave \w+ and then \w+ for the hand A A/,
    ],
    [
      "a number for a boolean",
      { dealerDraws: (dealer) => 7 - dealer.total },
      /dealerDraws gave 6 for .* true or false/,
    ],
    ["a boolean for a code", { refuse: () => true }, /refuse gave true for hit on the hand A A/],
    [
      "a dealer who plays by the hand, with splits",
      { dealerDraws: (dealer, hand) => dealer.total < hand.score.total },
      /dealerDraws is false for the hand .*split.* but true for other hands of a split/,
    ],
    [
      "a natural of three cards, with insurance",
      { insurance: { pays: [2, 1] }, score: withScore((values) => ({ natural: values.join() === "3,3,3" })) },
      /score calls 3 3 3 a natural, but insurance needs/,
    ],
    [
      "a split judged by suits",
      {
        tag: (cards) => (cards.every((card) => card.endsWith("h")) ? "hearts" : undefined),
        refuse: (move, hand) => (move === "split" && hand.tag ? "no" : undefined),
      },
      /refuse judges a split of the hand Ah Ah/,
    ],
    [
      "a double for less that earns a bonus",
      { doubleForLess: true, showdown: (hand) => (hand.doubled ? { ...win, odds: [2, 1] } : win) },
      /showdown gives the hand A A A .* doubleForLess/,
    ],
  ])("%s", (_what, changes, message) => {
    expect(faultOf(() => nine(changes))).toMatch(message);
  });

  test("a side bet that names a line that it does not have", () => {
    const line = ({ cards, upCard }) => (cards[0] === "2h" && upCard === "3c" ? 1 : undefined);
    const sideBets = { odd: { title: "Odd", lines: [{ name: "Only", pays: 1 }], line } };
    expect(faultOf(() => nine({}, { sideBets }))).toMatch(
      /line of the side bet odd gave 1 for the hand \w\w 2h against 3c/,
    );
  });

  test("a fault under other options is found when they are first used", () => {
    const options = { broken: { values: [false, true], default: false } };
    const game = nine(
      {},
      { options, rules: ({ broken }) => ({ ...mechanics, ...(broken && { showdown: () => null }) }) },
    );
    for (const use of [createTable, solveGame])
      expect(faultOf(() => use(game, { rules: { broken: true } }))).toMatch(
        /showdown gave null .* This is with broken=true/,
      );
  });
});

describe("a game that starts from another", () => {
  test("changes that part, and keeps the other's options, side bets and words", () => {
    const [seat] = dealRound(charlie, {
      cards: "2s T 2h 9 3 4 5",
      moves: "hit hit hit",
      sides: [{ "perfect-pairs": 1 }],
    }).seats;
    expect(seat.hands[0]).toMatchObject({ net: 20, why: "Charlie: enough cards without a bust" });
    expect(seat.net).toBe(26);
  });

  test("is valued as the other plus what the change pays", () => {
    const query = { cards: "2 2 3 4", vs: "6" };
    const [plain, changed] = [
      solveHand("blackjack", { ...query, rules: { charlie: 5 } }),
      solveHand(charlie, query),
    ];
    expect([plain.ev.hit, changed.ev.hit]).toEqual([expect.closeTo(1, 12), expect.closeTo(2, 12)]);
    expect(changed.ev.stand).toBe(plain.ev.stand);
  });
});

test("insurance that gains is in the chart's value, and the simulator buys it", async () => {
  const game = nine({
    insurance: { pays: [9, 1] },
    score: (values) => ({ ...mechanics.score(values), natural: values.join() === "1,4" }),
    dealerDraws: (dealer) => !dealer.natural && dealer.total < 7,
  });
  const { ev, insuranceGains } = solveChart(game);
  const played = await simulate(game, { rounds: 1e5, seed: 1, threads: 1 });
  expect(insuranceGains).toBe(true);
  expect(played.outcomes.insure).toBeCloseTo(0.25, 1);
  expect(Math.abs(played.ev - ev)).toBeLessThan(4 * played.standardError);
});

test("a chart has rows by number of cards where the score itself rewards them", () => {
  const game = nine({
    moves: ["hit"],
    score: (values) => ({ ...mechanics.score(values), isLong: values.length >= 4 }),
    showdown: (hand, dealer) =>
      hand.score.isLong ? { result: "win", reason: "long", odds: [9, 1] } : mechanics.showdown(hand, dealer),
  });
  const { sections, ev, bestEv } = solveChart(game);
  expect(sections.flatMap(({ rows }) => rows.map(({ hand }) => hand))).toContain("8 (3+ cards)");
  expect(bestEv - ev).toBeLessThan(0.01);
});

test("two games with one id keep their own values", () => {
  const stingy = nine({ showdown: () => ({ result: "lose", reason: "always" }) });
  const query = { cards: "4 3", vs: "2" };
  expect(solveHand(nine(), query).ev.stand).toBeGreaterThan(-1);
  expect(solveHand(stingy, query).ev.stand).toBeCloseTo(-1, 12);
});

test("a function that changes what it is given changes nothing", () => {
  const spoiler = nine({
    score: (values) => mechanics.score(values.splice(0)),
    showdown(hand, dealer) {
      const result = mechanics.showdown(hand, dealer);
      hand.score.total = dealer.total = 0;
      return result;
    },
  });
  expect(solveGame(spoiler).ev).toBe(solveGame(nine()).ev);
});

test("saves and histories open only beside their game", () => {
  const table = createTable(doubleExposure, { cards: "9 T 2 6 T 5" });
  table.bet(10);
  expect(table.view()).toMatchObject({
    game: "double-exposure",
    round: { dealer: { total: 16, faceDown: false } },
  });
  const known = { games: [doubleExposure] };
  const restored = restoreTable(throughJson(table.save()), known);
  playAll(restored, "double");
  const history = throughJson(restored.history());
  expect(verifyHistory(history, known)).toMatchObject({ ok: true, rounds: 1 });
  expect(replayHistory(history, known)[0].seats[0].hands[0]).toMatchObject({
    net: -20,
    why: "Dealer wins ties",
  });
  for (const open of [() => verifyHistory(history), () => restoreTable(table.save())])
    expect(refusal(open).message).toMatch(
      /Unknown game "double-exposure".* A game of your own must be given too/,
    );
  expect(refusal(() => verifyHistory(history, doubleExposure)).message).toMatch(/\{ games: \[game\] \}/);
  expect(refusal(() => createTable({ id: "double-exposure" })).message).toMatch(/what defineGame gives/);
});

describe.each(Object.entries(DEFINITIONS))("the definition of %s", (id, { builtIn: _, ...definition }) => {
  test("passes a user's checks, and is then valued as the built-in game is", () => {
    const copy = defineGame({ ...definition, id: "copy" });
    const rules = "maxHands" in definition.options ? { maxHands: 1 } : {};
    expect(solveGame(copy, { rules }).ev).toBe(solveGame(id, { rules }).ev);
  });
});
