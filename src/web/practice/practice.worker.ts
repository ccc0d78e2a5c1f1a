import { expose } from "comlink";
import { advise } from "../../analysis/coach/coach.ts";
import { ownCardsIn } from "../../analysis/coach/known-cards.ts";
import type { Plan } from "../../analysis/counting/plan.ts";
import { exactly, fairCount } from "../../analysis/practice/fair-count.ts";
import {
  gradeMove,
  type MoveGrade,
  type PricedGrade,
  pricedGrades,
  rulingAt,
} from "../../analysis/practice/moves.ts";
import type { Card } from "../../core/cards.ts";
import { withOwnCards } from "../../core/hidden.ts";
import type { Move } from "../../core/moves.ts";
import type { Round } from "../../core/round.ts";
import { rulebook } from "../../games/index.ts";
import { replay } from "../../history/record.ts";
import { type PostedRound, unpackRound } from "../play/state/posted-round.ts";
import type { UngradedMove } from "../storage/practice.ts";
import { type CountQuestion, indexQuestion } from "./index-questions.ts";

const bookOf = ({ game, rules }: Plan) => rulebook(game, { rules });

const roundOf = (plan: Plan, { record, own }: Pick<CountQuestion, "record" | "own">): Round =>
  withOwnCards(replay(bookOf(plan), record), own);

/** A player counts their own face-down card too. */
const countIn = (plan: Plan, round: Round, seen: readonly Card[]) =>
  fairCount(round, plan.count, [...seen, ...ownCardsIn(round).map(({ card }) => card)]);

const api = {
  /** A damaged move gets no grade, so that it does not hold up those after it. */
  grade(plan: Plan, ungraded: UngradedMove): PricedGrade[] {
    try {
      const { seen, move } = ungraded;
      const round = roundOf(plan, ungraded);
      return pricedGrades(plan, round, countIn(plan, round, seen), seen, move);
    } catch {
      return [];
    }
  },

  hint(plan: Plan, posted: PostedRound, seen: readonly Card[]) {
    const round = unpackRound(posted);
    const advice = advise(round, seen);
    if (!advice || round.need.type !== "move") return null;
    return { advice, ruling: rulingAt(plan, round, round.need, countIn(plan, round, seen).count) };
  },

  /** The error in a move, or else the departure that it rightly made; `null` if it has neither. */
  judge(plan: Plan, posted: PostedRound, seen: readonly Card[], move: Move) {
    const round = unpackRound(posted);
    const grades = pricedGrades(plan, round, countIn(plan, round, seen), seen, move);
    const grade = grades.findLast(({ right }) => !right) ?? grades.find(({ departs }) => departs);
    const advice = grade && advise(round, seen);
    return grade && advice ? { grade, advice } : null;
  },

  question: (plan: Plan): CountQuestion | undefined => indexQuestion(bookOf(plan), plan),

  /** The grade of each move on offer. Where insurance is sold during play, only what is asked about is graded. */
  answers(plan: Plan, question: CountQuestion): [Move, MoveGrade][] {
    const round = roundOf(plan, question);
    return (round.need.type === "move" ? round.need.moves : []).flatMap((move) => {
      const grades = gradeMove(plan, round, exactly(question.count), move);
      const grade = grades.find(({ kind }) => kind === question.kind) ?? grades[0];
      return grade ? [[move, grade] satisfies [Move, MoveGrade]] : [];
    });
  },
};

export type PracticeApi = typeof api;

expose(api);
