import { beforeEach, expect, test, vi } from "vitest";
import { advise, chartMoveIn } from "../../../src/analysis/coach/coach.ts";
import { knownAt } from "../../../src/analysis/coach/known-cards.ts";
import { toNumber } from "../../../src/core/chips.ts";
import { withOwnCards } from "../../../src/core/hidden.ts";
import { boxNet, handOutcome } from "../../../src/core/settlement.ts";
import { guideOf } from "../../../src/games/guides.ts";
import { GAME_IDS, rulebook } from "../../../src/games/index.ts";
import { replay } from "../../../src/history/record.ts";
import { guides } from "../../../src/locales/en/guides.ts";
import { marginOf, pickQuestion, randomHand } from "../../../src/web/learn/drill-questions.ts";
import { drillTopicsOf } from "../../../src/web/learn/drill-topics.ts";
import { LessonTable } from "../../../src/web/learn/lesson-table.ts";

const lessonFor = (game) => guideOf(game, guides).lesson;

const sixToEight = expect.stringMatching(/^[678]/);
const HAND_OF_TOPIC = {
  hard: { maySplit: false, score: { soft: false } },
  soft: { maySplit: false, score: { soft: true } },
  totals: { maySplit: false, score: { soft: false } },
  pairs: { maySplit: true },
  splits: { maySplit: true },
  cards: { doubled: false, size: expect.toSatisfy((size) => size > 2) },
  suits: { cards: [sixToEight, sixToEight] },
  doubled: { doubled: true },
  free: { stake: 0, free: 1000 },
};

// The drills draw on Math.random; a fixed sequence keeps these tests repeatable.
beforeEach(() => {
  let state = 21;
  vi.spyOn(Math, "random").mockImplementation(() => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  });
});

test.each(GAME_IDS.filter(lessonFor))("the lesson of %s teaches the solver's moves, to the end", (game) => {
  for (const deal of lessonFor(game).deals) {
    const table = new LessonTable(game, deal);
    table.bet();
    for (const { move } of deal.steps) table.move(move, table.snapshot.value.decision);
    const { record } = table.snapshot.value;
    expect(replay(rulebook(game), record).phase).toBe("settled");
    const best = record.steps.flatMap(({ type }, step) =>
      type === "move" ? advise(knownAt(rulebook(game), record, step), null).best : [],
    );
    expect(best).toEqual(deal.steps.map(({ move }) => (move === "hit-down" ? "hit" : move)));
  }
});

test.each([
  [
    "spanish21",
    [
      [15, "five-cards"],
      [-10, "surrender"],
    ],
  ],
  [
    "free-bet",
    [
      [20, "higher"],
      [10, "higher", "bust"],
      [0, "dealer-22"],
    ],
  ],
])("the lesson of %s ends each deal as it says", (game, endings) => {
  const played = lessonFor(game).deals.map((deal) => {
    const table = new LessonTable(game, deal);
    table.bet();
    for (const { move } of deal.steps) table.move(move, table.snapshot.value.decision);
    const round = replay(rulebook(game), table.snapshot.value.record);
    return [toNumber(boxNet(round, 0)), ...round.hands.map((hand) => handOutcome(round, hand).reason)];
  });
  expect(played).toEqual(endings);
});

test.each([
  ["blackjack", {}, ["hard", "soft", "pairs"]],
  ["blackjack", { maxHands: 1, decks: 1, peek: "none" }, ["hard", "soft"]],
  ["caribbean21", {}, ["totals", "splits"]],
  ["spanish21", { decks: 1 }, ["hard", "soft", "pairs", "cards", "suits", "doubled"]],
  ["free-bet", { decks: 1 }, ["hard", "soft", "pairs", "free"]],
  ["free-bet", { decks: 1, maxHands: 1 }, ["hard", "soft"]],
  ["seven-and-a-half", { cards: 48 }, ["totals"]],
  ["siete-y-media", {}, ["totals"]],
  ["siete-y-media", { wildKing: true }, ["hard", "soft"]],
])("%s with %j has its drills, each with hands of its kind", (game, rules, topics) => {
  const book = rulebook(game, { rules });
  expect(drillTopicsOf(book)).toEqual(topics);
  for (const topic of topics) {
    const { record, own, advice } = pickQuestion(book, topic);
    const round = withOwnCards(replay(book, record), own);
    const hand = round.hands[round.turn];
    expect({ ...hand, maySplit: "split" in advice.values }, topic).toMatchObject(HAND_OF_TOPIC[topic]);
  }
});

test("a drill asks no hand on which the chart's move is not the best", () => {
  const book = rulebook("blackjack", { rules: { decks: 1 } });
  for (let asked = 0; asked < 40; asked++) {
    const { record, advice } = pickQuestion(book, "hard");
    expect(chartMoveIn(replay(book, record))).toBe(advice.best);
  }
});

test("a drill of Siete y Media asks about raises, draws and stands", () => {
  const book = rulebook("siete-y-media");
  const answers = Array.from({ length: 100 }, () => pickQuestion(book, "totals").advice.best);
  expect(new Set(answers)).toEqual(new Set(["raise", "hit", "stand"]));
});

test("close calls come more often than chance would bring them", () => {
  const book = rulebook("seven-and-a-half");
  const meanMargin = (ask) =>
    Array.from({ length: 1000 }, () => marginOf(ask(book, "totals"))).reduce((a, b) => a + b) / 1000;
  expect(meanMargin(pickQuestion)).toBeLessThan(0.75 * meanMargin(randomHand));
});
