import fc from "fast-check";
import { expect, test } from "vitest";
import { compareWithBest, whyBest } from "../../../src/analysis/coach/advice.ts";
import { advise } from "../../../src/analysis/coach/coach.ts";
import { coachWordsIn } from "../../../src/analysis/coach/words.ts";
import { fullComposition } from "../../../src/analysis/solver/composition.ts";
import { solveHandState } from "../../../src/analysis/solver/hand-value.ts";
import { modelFor } from "../../../src/analysis/solver/model.ts";
import { solveHand } from "../../../src/analysis/solver/queries.ts";
import { fullShoe, seenCards } from "../../../src/core/shoe.ts";
import { GAME_IDS, GAMES, rulebook } from "../../../src/games/index.ts";
import { createTable } from "../../../src/index.ts";
import { coach as english } from "../../../src/locales/en/coach.ts";
import { restoreState } from "../../../src/table/save.ts";
import { anyScenario } from "../../support/arbitraries.ts";
import { roundInTurn } from "../../support/own-cards.ts";

const englishCoach = coachWordsIn(english);

function coached(game, cards, { bets = [10], moves = [], seen = false, ...options } = {}) {
  const table = createTable(game, { cards, ...options });
  table.bet(...bets);
  for (const move of moves) table.play(move);
  const { round, shoe } = restoreState(table.save());
  const advice = advise(round, seen ? seenCards(shoe) : null);
  return { ...advice, sentence: englishCoach.why(whyBest(advice), round.book.game.words) };
}

test("values are the solver's, in chips on the present stake", () => {
  const { ev } = solveHand("blackjack", { cards: "T 6", vs: "6" });
  const advice = coached("blackjack", "T 9 6 6");
  expect(advice.values.hit).toBeCloseTo(10 * ev.hit, 9);
  expect(compareWithBest(advice, "stand")).toBeNull();
  expect(compareWithBest(advice, "hit").cost).toBeCloseTo(10 * (ev.stand - ev.hit), 9);
  expect(advice.sentence).toBe(
    "Standing wins 42% of the time; hitting wins 27%, as the next card busts you 61%.",
  );
  expect(coached("caribbean21", "2 3 9 4", { moves: ["double"] }).values.surrender).toBe(-10);
});

test.each(["T 9 6 T", "6 9 5 9", "A 9 6 T", "2 9 3 7"])(
  "the chances of winning and losing %s add up to its values",
  (cards) => {
    const [first, , second, vs] = cards.split(" ");
    const model = modelFor(rulebook("blackjack"));
    const position = {
      cards: [`${first}s`, `${second}h`],
      upCards: [`${vs}d`],
      composition: fullComposition(model),
      hands: 1,
      stake: 0,
    };
    const { value, winLossAfter } = solveHandState(model, position);
    const [hit, double] = [winLossAfter("hit"), winLossAfter("double")];
    expect(hit.win - hit.lose).toBeCloseTo(value.ev.hit, 12);
    expect(2 * (double.win - double.lose)).toBeCloseTo(value.ev.double, 12);
    expect(hit.win + hit.lose).toBeLessThan(1);
  },
);

test.each([
  [
    "T 9 6 T",
    "stand",
    "Close: standing cost 0.06 chips on average; hitting was best on 16 against 10. Hitting loses 74% of the time, busts and all; standing loses 77%.",
  ],
  [
    "T 9 6 T",
    "double",
    "Doubling cost 5.35 chips on average; hitting was best on 16 against 10. Doubled, this hand loses 74% of the time and wins only 20%.",
  ],
  [
    "K 9 K 6",
    "split",
    "Splitting cost 1.36 chips on average; standing was best on two 10s against 6. Standing wins 80% of the time and loses 10%; splitting wins 61% and loses 32% on each of two hands.",
  ],
])("the reason against %s's %s is about that move", (cards, move, said) => {
  const mistake = compareWithBest(coached("blackjack", cards), move);
  expect(`${englishCoach.mistake(mistake)} ${englishCoach.why(mistake.why, GAMES.blackjack.words)}`).toBe(
    said,
  );
});

test("a full shoe knows the other card of a split, and no other box", () => {
  const { ev } = solveHand("blackjack", { cards: "8 3", vs: "6", afterSplit: true });
  const { values } = coached("blackjack", "8 5 9 8 5 6 3 K", { bets: [1, 1], moves: ["split"] });
  expect(values.double).toBeCloseTo(ev.double, 12);
});

test("a move that the purse cannot pay for is not advised", () => {
  const { best, values } = coached("blackjack", "6 9 5 6", { purse: 10 });
  expect([best, values.double]).toEqual(["hit", undefined]);
});

test.each([false, true])("the hole card changes nothing (from the cards seen: %s)", (seen) => {
  expect(coached("blackjack", "T K 6 A", { seen })).toEqual(coached("blackjack", "T 5 6 A", { seen }));
  expect(coached("blackjack", "T K 6 9", { seen })).toEqual(coached("blackjack", "T 2 6 9", { seen }));
});

test("insurance turns good when the cards seen leave enough tens", () => {
  const options = { bets: [10, 10, 10], rules: { decks: 1 } };
  const fromShoe = coached("blackjack", "2 3 4 9 5 6 7 A", options);
  const fromSeen = coached("blackjack", "2 3 4 9 5 6 7 A", { ...options, seen: true });
  expect([fromShoe.best, fromSeen.best]).toEqual(["decline", "insure"]);
  expect(fromShoe.values.insure).toBeCloseTo(5 * (3 * (16 / 49) - 1), 12);
  expect(compareWithBest(fromSeen, "decline").cost).toBeCloseTo(5 * (3 * (16 / 45) - 1), 12);
});

test("even money is weighed against the payout", () => {
  const { values, best } = coached("blackjack", "A 9 K A", { rules: { decks: 1 } });
  expect([best, values["even-money"]]).toEqual(["decline", 10]);
  expect(values.decline).toBeCloseTo(15 * (34 / 49), 12);
  expect(coached("blackjack", "A 9 K A", { rules: { blackjackPays: "6:5", evenMoney: true } }).best).toBe(
    "even-money",
  );
});

test("Caribbean 21's insurance costs in proportion to the amount", () => {
  const advice = coached("caribbean21", "9 9 A", { rules: { decks: 8 } });
  const lossPerChip = 1 - 10 * (128 / 413) * (127 / 412);
  expect(compareWithBest(advice, "insure:2").cost).toBeCloseTo(2 * lossPerChip, 12);
  expect(compareWithBest(advice, "insure").cost).toBeCloseTo(5 * lossPerChip, 12);
  expect(compareWithBest(advice, advice.best)).toBeNull();
});

test("a human banker draws when behind, and stands on a tie", () => {
  const options = { preset: "two-players", rules: { cards: 40 }, moves: ["stand"] };
  const behind = coached("seven-and-a-half", "7 6", options);
  // From 6, an ace wins at once; a half must be followed by an ace or another half.
  const win = 4 / 38 + (12 / 38) * (15 / 37);
  expect([behind.best, behind.values.stand]).toEqual(["hit", -10]);
  expect(behind.values.hit).toBeCloseTo(10 * (2 * win - 1), 12);
  expect(coached("seven-and-a-half", "6 6", options).best).toBe("stand");
});

function expectSound(round, seen) {
  const advice = advise(round, seen);
  expect(Object.keys(advice.values).sort()).toEqual([...round.need.moves].sort());
  expect(Object.values(advice.values).every(Number.isFinite)).toBe(true);
  expect(compareWithBest(advice, advice.best)).toBeNull();
  for (const why of [whyBest(advice), ...Object.values(advice.whyNot ?? {})]) {
    expect(englishCoach.why(why, round.book.game.words)).not.toMatch(/NaN|undefined|Infinity/);
  }
}

/** As if all but `left` of the unseen cards had been shown. */
function nearlyAllSeen(book, seen, left, offset) {
  const unseen = fullShoe(book);
  for (const card of seen) unseen.splice(unseen.indexOf(card), 1);
  for (let kept = 0; kept < left; kept++) unseen.splice((offset * (kept + 1)) % unseen.length, 1);
  return [...seen, ...unseen];
}

test.each(GAME_IDS)("every decision of %s gets sound advice, however few cards are left", (game) => {
  let decisions = 0;
  const property = fc.property(anyScenario(game), ({ options, bets, choices }) => {
    const purse = 40 + options.purse + 15 * bets.length;
    // A family's bank needs a seat of its own, and twice the stakes.
    const isFamily = rulebook(game, { rules: options.rules }).banker?.family;
    const family = { players: ["Banker", ...bets.map((_, seat) => `Player ${seat}`)], purse: 2 * purse };
    const table = createTable(game, { ...options, purse, ...(isFamily && family) });
    const { players, banker } = table.view();
    const bettors = players.filter(({ name }) => name !== banker);
    table.bet(
      ...(isFamily ? bettors.map(({ name }, seat) => ({ player: name, bet: bets[seat] ?? 1 })) : bets),
    );
    for (const choice of choices.slice(0, 8)) {
      if (table.moves.length === 0) break;
      const { shoe } = restoreState(table.save());
      const round = roundInTurn(table);
      const seen = seenCards(shoe);
      const few = nearlyAllSeen(round.book, seen, shoe.faceDown.length + (choice % 7), choice);
      for (const known of [null, seen, few]) expectSound(round, known);
      decisions++;
      table.play(table.moves[choice % table.moves.length]);
    }
  });
  fc.assert(property, { numRuns: 30, seed: 21 });
  expect(decisions).toBeGreaterThan(30);
});

test("a free move is explained by whose chips are at risk, and a free hand is valued on the house's stake", () => {
  const free = coached("free-bet", "6 T 3 8");
  expect(free.best).toBe("double");
  expect(free.sentence).toMatch(/^The house’s chips win for you, and cost nothing to lose: doubling wins/);
  const { ev } = solveHand("free-bet", { cards: "8 9", vs: "8", free: true });
  const onFreeHand = coached("free-bet", "8 T 8 8 T 9", { moves: ["split", "stand"] });
  expect(onFreeHand).toMatchObject({
    best: "hit",
    stake: 10,
    values: { hit: expect.closeTo(10 * ev.hit, 9) },
  });
  expect(solveHand("free-bet", { cards: "8 9", vs: "8", afterSplit: true }).best).toBe("stand");
});

test("in Spanish 21 the suits, the number of cards and a double all change the advice", () => {
  const best = (cards, moves = []) => coached("spanish21", cards, { moves }).best;
  expect([best("7s K 8h 4d"), best("7s K 8s 4d")]).toEqual(["stand", "hit"]);
  expect([best("K K 5 2"), best("2 K 3 2 4 6", ["hit", "hit"])]).toEqual(["stand", "hit"]);
  expect(coached("spanish21", "6 K 5 9 4", { moves: ["double"] })).toMatchObject({
    best: "surrender",
    values: { surrender: -10 },
  });
});

test("a double for less is valued for its amount, whether it is chosen or all that the purse holds", () => {
  const rules = { doubleForLess: true };
  const whole = coached("blackjack", "6 T 5 6", { rules });
  const perChip = whole.values.double / 20;
  expect(compareWithBest(whole, "double:10")).toBeNull();
  const mistake = compareWithBest(whole, "double:4");
  expect(mistake.cost).toBeCloseTo(6 * perChip, 9);
  expect(englishCoach.mistake(mistake)).toMatch(/a double is worth most at the whole stake/);
  const short = coached("blackjack", "6 T 5 6", { rules, purse: 14.5 });
  expect(short.values.double).toBeCloseTo(14 * perChip, 9);
  expect(compareWithBest(short, "double:4")).toBeNull();
});
