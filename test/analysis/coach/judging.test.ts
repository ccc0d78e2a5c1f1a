import { expect, test } from "vitest";
import { listedValues, whyBest } from "../../../src/analysis/coach/advice.ts";
import { advise, chartMoveIn, judgeMove } from "../../../src/analysis/coach/coach.ts";
import { seenBeforeRound } from "../../../src/analysis/coach/known-cards.ts";
import { coachWordsIn } from "../../../src/analysis/coach/words.ts";
import { seenCards } from "../../../src/core/shoe.ts";
import { createTable } from "../../../src/index.ts";
import { coach as english } from "../../../src/locales/en/coach.ts";
import { coach as spanish } from "../../../src/locales/es/coach.ts";
import { restoreState } from "../../../src/table/save.ts";

const englishCoach = coachWordsIn(english);
const spanishCoach = coachWordsIn(spanish);

function stateAt(game, cards, { bets = [10], moves = [], ...options } = {}) {
  const table = createTable(game, { cards, ...options });
  table.bet(...bets);
  for (const move of moves) table.play(move);
  return restoreState(table.save());
}

const roundAt = (...args) => stateAt(...args).round;

test.each([
  ["T 9 2 K 4", { moves: ["hit"] }, "hit", "stand"],
  ["T 9 2 4", {}, "stand", "hit"],
])("on %s neither the chart's move nor the best is a mistake", (cards, options, byChart, best) => {
  const round = roundAt("blackjack", cards, options);
  expect(judgeMove(round, null, byChart)).toMatchObject({ followsChart: true, better: best });
  expect(judgeMove(round, null, best)).toBeNull();
});

test("any other move is a mistake, even where the chart is not best", () => {
  expect(judgeMove(roundAt("blackjack", "T 9 2 4"), null, "double")).toMatchObject({ followsChart: false });
});

test.each([
  ["A 9 7 4", {}, "double"],
  ["A 9 7 4", { purse: 10 }, "stand"],
  ["8 9 8 T", { purse: 10 }, "hit"],
  ["A 9 K A", {}, "decline"],
  ["A 9 K A", { rules: { blackjackPays: "6:5", evenMoney: true } }, "even-money"],
])("the chart's move for %s with %j is %s", (cards, options, move) => {
  expect(chartMoveIn(roundAt("blackjack", cards, options))).toBe(move);
});

test("the chart's move is no mistake from the cards seen either", () => {
  const { round, shoe } = stateAt("blackjack", "2 3 4 9 5 6 7 A", {
    bets: [10, 10, 10],
    rules: { decks: 1 },
  });
  const verdict = judgeMove(round, seenCards(shoe), "decline");
  expect(verdict.followsChart).toBe(true);
  expect(englishCoach.exception(verdict)).toBe(
    "Hand 1 · The chart never insures 7 against an ace. With the cards seen, insuring is better by 0.33 chips on average.",
  );
});

test("Caribbean 21's insurance is valued alone, and listed after the plays when it loses", () => {
  const advice = advise(roundAt("caribbean21", "5 6 A", { rules: { decks: 8 } }), null);
  expect(advice.values.insure).toBeCloseTo(5 * (10 * (128 / 413) * (127 / 412) - 1), 12);
  expect(advice.values.insure).toBeLessThan(0);
  expect(listedValues(advice).at(-1)[0]).toBe("insure");
});

test("passing up insurance that gains is no mistake, and does not excuse a misplay", () => {
  const twenty = roundAt("caribbean21", "9 8 A 3", { rules: { decks: 1 }, moves: ["hit"] });
  expect(judgeMove(twenty, null, "stand")).toMatchObject({ followsChart: true, better: "insure" });
  expect(
    judgeMove(roundAt("caribbean21", "2 3 A", { rules: { decks: 1 } }), null, "surrender"),
  ).toMatchObject({
    followsChart: false,
  });
});

test.each([
  [
    "8 9 8 6",
    "stand",
    /^Splitting wins \d+% of the time and loses \d+% on each of two hands; standing wins 42% and loses 58%\.$/,
  ],
  ["T 9 6 T", "hit", /^Hitting wins 20% of the time and loses 74%, which is worse than giving up half\.$/],
  ["T 9 2 7", "surrender", /^Hitting wins \d+% of the time and loses \d+%, which beats giving up half\.$/],
])("the reason against %s's %s gives chances, not the values again", (cards, move, reason) => {
  const round = roundAt("blackjack", cards, { rules: { surrender: true } });
  expect(englishCoach.why(judgeMove(round, null, move).why, round.book.game.words)).toMatch(reason);
});

test("where the chances favour the worse move, the reason names what outweighs them", () => {
  const round = roundAt("caribbean21", "2 3 T");
  expect(englishCoach.why(judgeMove(round, null, "stand").why, round.book.game.words)).toBe(
    "Hitting wins 14% of the time and standing 23%, but a later double or surrender tips the balance.",
  );
});

test("the chances of a split's hands add up to its value, where nothing follows but one card", () => {
  const advice = advise(roundAt("blackjack", "A 9 A T"), null);
  const [{ win, lose }] = whyBest(advice).endings;
  expect(20 * (win - lose)).toBeCloseTo(advice.values.split, 9);
});

test("a banker's mistake names the person and both totals, and costs no chips without a bet", () => {
  const options = { preset: "two-players", bets: [0], moves: ["stand"] };
  const verdict = judgeMove(roundAt("seven-and-a-half", "7 10", options), null, "stand");
  expect(englishCoach.mistake(verdict, "Bo")).toMatch(
    /^Bo · Hitting was best on ½ against 7; standing would lose 0\.\d\d chips more on average, were 1 chip bet\.$/,
  );
  expect(spanishCoach.mistake(verdict, "Bo")).toMatch(/^Bo · Con ½ contra 7 era mejor pedir; .* de media/);
});

test("the cards seen before a round are told from its own, unless the shoe has changed", () => {
  const table = createTable("blackjack", { cards: "Ts 9s Th 8s 5s Td 6s 7s 9h" });
  for (const move of ["stand", "double"]) {
    table.bet(10);
    table.play(move);
  }
  const { record, shoe } = restoreState(table.save());
  expect(seenBeforeRound(record, seenCards(shoe))).toEqual(["Ts", "9s", "Th", "8s"]);
  expect(seenBeforeRound(record, [])).toBeNull();
});
