// How a plan's score changes with each graded decision and each answer in a drill.
import type { MoveGrade, PricedGrade } from "../../analysis/practice/moves.ts";
import type { WagerGrade } from "../../analysis/practice/wagers.ts";
import { LEARNT_AFTER } from "../storage/journal/journal.ts";
import type { PlanError, Score, UngradedMove } from "../storage/practice.ts";

export const MOST_ERRORS = 60;
const MOST_UNGRADED = 30;

const NO_TALLY = { asked: 0, right: 0, cost: 0 };

export const NO_SCORE: Score = {
  version: 1,
  rounds: 0,
  peeks: 0,
  countedAfter: 0,
  tallies: { bet: NO_TALLY, play: NO_TALLY, insurance: NO_TALLY, count: NO_TALLY },
  departures: 0,
  errors: [],
  ungraded: [],
};

export function withTally(score: Score, kind: keyof Score["tallies"], isRight: boolean, chips = 0): Score {
  const { asked, right, cost } = score.tallies[kind];
  const tally = { asked: asked + 1, right: right + Number(isRight), cost: cost + chips };
  return { ...score, tallies: { ...score.tallies, [kind]: tally } };
}

const FIRST_TIME = { times: 1, streak: 0 };

export const betError = ({ count, made, wanted, cost }: WagerGrade): PlanError => ({
  kind: "bet",
  key: `bet ${count}`,
  ...{ count, made, wanted, cost, ...FIRST_TIME },
});

export const trayError = (discards: number): PlanError => ({
  kind: "tray",
  key: `tray ${discards}`,
  ...{ discards, cost: 0, ...FIRST_TIME },
});

export function moveError(
  { kind, count, made, wanted, situation: { total, soft, pairOf, against } }: MoveGrade,
  { record, own }: Pick<UngradedMove, "record" | "own">,
  cost: number,
): PlanError {
  // Insurance does not depend on the hand.
  const hand = kind === "play" ? [total, soft, pairOf, against] : [];
  const situation = { total, soft, pairOf, against };
  const key = [kind, ...hand, wanted].join(" ");
  return { kind, key, count, made, wanted, situation, record, own, cost, ...FIRST_TIME };
}

/** Merges the error with those like it, and makes it due again. The list is costliest first, and loses its cheapest. */
export function withError(score: Score, error: PlanError): Score {
  const before = score.errors.find(({ key }) => key === error.key);
  const merged = { ...error, cost: error.cost + (before?.cost ?? 0), times: 1 + (before?.times ?? 0) };
  const others = score.errors.filter((each) => each !== before).slice(0, MOST_ERRORS - 1);
  return { ...score, errors: [...others, merged].sort((a, b) => b.cost - a.cost) };
}

export function withWager(score: Score, grade: WagerGrade): Score {
  const tallied = withTally(score, "bet", grade.right, grade.cost);
  return grade.right ? tallied : withError(tallied, betError(grade));
}

export const withUngraded = (score: Score, move: UngradedMove): Score => ({
  ...score,
  ungraded: [...score.ungraded, move].slice(-MOST_UNGRADED),
});

/** Changes nothing if another tab has graded the move meanwhile. */
export function withGrades(before: Score, move: UngradedMove, grades: readonly PricedGrade[]): Score {
  const ungraded = before.ungraded.filter(({ id }) => id !== move.id);
  if (ungraded.length === before.ungraded.length) return before;
  return grades.reduce<Score>(
    (score, grade) => {
      const tallied = withTally(score, grade.kind, grade.right, grade.cost);
      if (!grade.right) return withError(tallied, moveError(grade, move, grade.cost));
      return { ...tallied, departures: tallied.departures + Number(grade.departs) };
    },
    { ...before, ungraded },
  );
}

/** Records a drill's answer to a past error, which is dropped once it is learnt. */
export const withAnswer = (score: Score, key: string, right: boolean): Score => ({
  ...score,
  errors: score.errors
    .map((error) => (error.key === key ? { ...error, streak: right ? error.streak + 1 : 0 } : error))
    .filter(({ streak }) => streak < LEARNT_AFTER),
});
