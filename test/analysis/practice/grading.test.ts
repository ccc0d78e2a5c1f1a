import { describe, expect, test } from "vitest";
import { exactly, fairCount } from "../../../src/analysis/practice/fair-count.ts";
import { gradeMove, pricedGrades } from "../../../src/analysis/practice/moves.ts";
import { gradeWager } from "../../../src/analysis/practice/wagers.ts";
import { rulebook } from "../../../src/games/index.ts";
import { createTable } from "../../../src/index.ts";
import { restoreState } from "../../../src/table/save.ts";
import { countNamed, planWith } from "../../support/plans.ts";

const plan = planWith();

function roundOf(game, cards, rules = {}) {
  const table = createTable(game, { cards, rules });
  table.bet(10);
  return { round: restoreState(table.save()).round, seen: table.seen };
}

const marks = (grades) => grades.map(({ kind, right }) => `${kind} ${right}`);

describe("a fair count", () => {
  const sixDecks = { book: rulebook("blackjack") };
  /** A running count of +9, with 2.3 decks left. */
  const seen = [...Array(9).fill("5s"), ...Array(183).fill("8s")];

  test("takes the half deck on either side, and no more", () => {
    const count = fairCount(sixDecks, plan.count, seen);
    expect(count).toEqual({ count: 3, fair: [3, 4] });
    const isRight = (bet, hands) => gradeWager(plan, count, { bet, hands }).right;
    expect([isRight(25, 1), isRight(150, 1), isRight(800, 2), isRight(800, 1)]).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  test("is centred on the plan's own rounding", () => {
    expect(fairCount(sixDecks, { ...plan.count, deckEstimate: 1 }, seen)).toEqual({ count: 4, fair: [3, 4] });
  });

  test("is exact for an unbalanced count", () => {
    expect(fairCount(sixDecks, countNamed("ko"), seen)).toEqual(exactly(-11));
  });

  test("makes both sides of an index right", () => {
    const { round } = roundOf("blackjack", "T 9 6 T");
    const graded = (fair, move) => marks(gradeMove(plan, round, { count: 0, fair }, move));
    expect([graded([0, 1], "hit"), graded([0, 1], "stand"), graded([-1, 0], "stand")].flat()).toEqual([
      "play true",
      "play true",
      "play false",
    ]);
  });
});

test("too large a bet costs chips only without the edge", () => {
  const large = { bet: 800, hands: 2 };
  expect(gradeWager(plan, exactly(-1), large).cost).toBeCloseTo(1575 * 0.01);
  expect(gradeWager(plan, exactly(3), large)).toMatchObject({ right: false, cost: 0 });
});

test("an index for a total does not stop a pair from being split", () => {
  const { round } = roundOf("blackjack", "8 9 8 T");
  expect(gradeMove(plan, round, exactly(5), "split")).toMatchObject([
    { right: true, departs: false, index: null },
  ]);
});

test("even money has an index of its own", () => {
  const { round } = roundOf("blackjack", "A 9 K A");
  const taken = (count) =>
    marks(gradeMove({ ...plan, evenMoneyFrom: 6 }, round, exactly(count), "even-money"));
  expect([taken(5), taken(6)].flat()).toEqual(["insurance false", "insurance true"]);
});

test("a double for less is an error, which costs its share of the double's gain", () => {
  const { round, seen } = roundOf("blackjack", "6 9 5 6", { doubleForLess: true });
  const [whole, most, little] = ["double:10", "double:8", "double:2"].flatMap((move) =>
    pricedGrades(plan, round, exactly(0), seen, move),
  );
  expect([whole.right, most.right, most.cost > 0]).toEqual([true, false, true]);
  expect(little.cost).toBeCloseTo(4 * most.cost);
});

test("in Caribbean 21 a first play is also a decision to go without insurance", () => {
  const { round } = roundOf("caribbean21", "K Q A");
  const graded = (count, move) => marks(gradeMove({ ...plan, indices: [] }, round, exactly(count), move));
  expect(graded(2, "stand")).toEqual(["insurance true", "play true"]);
  expect(graded(3, "stand")).toEqual(["insurance false", "play true"]);
  expect([graded(3, "insure:5"), graded(3, "insure:2"), graded(2, "insure:5")].flat()).toEqual([
    "insurance true",
    "insurance false",
    "insurance false",
  ]);
});
