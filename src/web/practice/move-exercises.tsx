// The exercises that a plan marks: hands beside its indices, and the player's own errors of play.
import type { Plan } from "../../analysis/counting/plan.ts";
import { type Move, moveNameOf } from "../../core/moves.ts";
import { netText } from "../i18n/index.ts";
import { learnText, practiceText } from "../i18n/screens.ts";
import type { Exercise, ExerciseSource } from "../learn/Drill.tsx";
import { AnswerMark } from "../learn/Practice.tsx";
import { MISTAKES_PER_BATCH } from "../learn/solver-exercises.tsx";
import { LEARNT_AFTER } from "../storage/journal/journal.ts";
import type { PlanError } from "../storage/practice.ts";
import type { CountQuestion } from "./index-questions.ts";
import { countName, errorText, rulingText } from "./plan-text.ts";
import type { PracticeTable } from "./practice-table.ts";
import { moveError, withAnswer, withError } from "./score.ts";
import { practiceWorker } from "./scorekeeper.ts";
import { bookOfPlan } from "./seating.ts";

export const hasIndices = ({ indices, insureFrom }: Plan): boolean =>
  indices.length > 0 || insureFrom !== null;

/** What a right answer has done for a past error. */
export const progressText = ({ streak }: PlanError): string =>
  streak + 1 < LEARNT_AFTER ? learnText.drill.streak(streak + 1, LEARNT_AFTER) : learnText.drill.learnt;

async function exerciseOf(
  table: PracticeTable,
  question: CountQuestion,
  past?: PlanError,
): Promise<Exercise> {
  const { plan, keeper } = table;
  const grades = new Map(await practiceWorker.run((api) => api.answers(plan, question)));
  if (grades.size === 0) throw new Error("The question is at no decision.");
  const gradeOf = (move: Move) => grades.get(moveNameOf(move));
  return {
    book: bookOfPlan(plan),
    record: question.record,
    own: question.own,
    question: practiceText.drills.askMove(countName(plan), netText(question.count)),
    isRight: (move) => gradeOf(move)?.right ?? false,
    feedback(move) {
      const grade = gradeOf(move);
      return (
        grade && (
          <>
            <AnswerMark wrong={grade.right ? undefined : errorText(grade)} /> {rulingText(grade)}{" "}
            {past && grade.right && progressText(past)}
          </>
        )
      );
    },
    remember(move, right) {
      const grade = gradeOf(move);
      if (past) keeper.update((score) => withAnswer(score, past.key, right));
      else if (grade && !right) keeper.update((score) => withError(score, moveError(grade, question, 0)));
    },
  };
}

export const indexExercises =
  (table: PracticeTable): ExerciseSource =>
  async () => {
    const question = await practiceWorker.run((api) => api.question(table.plan));
    if (!question) throw new Error("No hand can be dealt for the plan's indices.");
    return exerciseOf(table, question);
  };

export function errorExercises(table: PracticeTable): ExerciseSource {
  let batch: (PlanError & CountQuestion)[] = [];
  return async () => {
    if (batch.length === 0)
      batch = table.keeper.score
        .peek()
        .errors.filter((error) => "record" in error)
        .slice(0, MISTAKES_PER_BATCH);
    const past = batch.shift();
    return past ? exerciseOf(table, past, past) : null;
  };
}
