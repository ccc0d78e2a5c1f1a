import { type Advice, judgeByAdvice, listedValues, whyBest } from "../../analysis/coach/advice.ts";
import type { Rulebook } from "../../core/game.ts";
import { type Move, type MoveName, moveNameOf } from "../../core/moves.ts";
import { type GameId, rulebook } from "../../games/index.ts";
import { coachWords as coach, gameWords, t } from "../i18n/index.ts";
import { learnText } from "../i18n/screens.ts";
import { gameAndRulesOf, WorkerClient } from "../platform/background.ts";
import { MoveValue } from "../play/coach/CoachNotes.tsx";
import { dueMistakes, LEARNT_AFTER, markAnswer } from "../storage/journal/journal.ts";
import { costsOf, type PastMistake } from "../storage/journal/records.ts";
import type { Exercise, ExerciseSource } from "./Drill.tsx";
import type { DrillQuestion } from "./drill-questions.ts";
import type { DrillTopic } from "./drill-topics.ts";
import type { LearnApi } from "./learn.worker.ts";
import { AnswerMark } from "./Practice.tsx";

const words = learnText.drill;
/** Mistakes are asked in batches, costliest first. A batch is small so that each mistake soon comes round again. */
export const MISTAKES_PER_BATCH = 8;

interface SolvedHand extends DrillQuestion {
  readonly book: Rulebook;
  readonly past?: PastMistake;
}

const worker = new WorkerClient<LearnApi>(
  () => new Worker(new URL("./learn.worker.ts", import.meta.url), { type: "module" }),
);

/** The next question is solved while the player thinks about this one. */
export function solverExercises(book: Rulebook, topic: DrillTopic): ExerciseSource {
  const solve = () => worker.run((api) => api.question(gameAndRulesOf(book), topic));
  let prefetched: Promise<DrillQuestion | undefined> | undefined;
  return async () => {
    const question = (await prefetched) ?? (await solve());
    prefetched = solve().catch(() => undefined);
    return exerciseOf({ ...question, book });
  };
}

export function mistakeExercises(game: GameId): ExerciseSource {
  let batch: PastMistake[] = [];
  return async () => {
    if (batch.length === 0) batch = (await dueMistakes(game)).slice(0, MISTAKES_PER_BATCH);
    const past = batch.shift();
    if (!past) return null;
    const book = rulebook(game, { rules: past.rules });
    const question = await worker.run((api) => api.questionAt(gameAndRulesOf(book), past.record, past.step));
    if (!question) throw new Error("The stored mistake is at no decision.");
    return exerciseOf({ ...question, book, past });
  };
}

/** Lists each wrong move made at the table with what it has cost, costliest first. */
const pastMovesText = (past: PastMistake, best: MoveName): string =>
  (Object.entries(costsOf(past)) as [MoveName, number][])
    .sort(([, a], [, b]) => b - a)
    .map(([move, cost], place) => {
      const { free, costing } = place === 0 ? words.firstPastMove : words.otherPastMove;
      // Where a double or a raise is best, only one for less can have been a mistake.
      const forLess = move === "raise" ? words.raiseForLess : words.doubleForLess;
      const name = move === best ? forLess : t.moves[move];
      return cost > 0 ? costing(name, coach.chips(cost)) : free(name);
    })
    .join(" ");

/** After the first right answer, this recalls the mistake. After later ones, it shows the streak. */
function progressText(past: PastMistake, best: MoveName): string {
  const { streak } = past;
  if (streak === 0) return pastMovesText(past, best);
  return streak + 1 < LEARNT_AFTER ? words.streak(streak + 1, LEARNT_AFTER) : words.learnt;
}

const isRight = ({ advice, chartMove }: SolvedHand, move: Move): boolean =>
  judgeByAdvice(advice, move, chartMove)?.followsChart ?? true;

function Feedback({ solved, move }: { solved: SolvedHand; move: Move }) {
  const { advice, chartMove, book, past } = solved;
  const verdict = judgeByAdvice(advice, move, chartMove);
  const mistake = verdict?.followsChart ? null : verdict;
  const reason = verdict?.followsChart
    ? coach.exception(verdict)
    : coach.why(verdict?.why ?? whyBest(advice), gameWords(book));
  return (
    <>
      <AnswerMark wrong={mistake ? coach.mistake(mistake) : undefined} /> {reason}{" "}
      {past && !mistake && progressText(past, advice.best)}
    </>
  );
}

const MoveValues = ({ advice, played }: { advice: Advice; played: Move }) => (
  <ul class="values" aria-label={coach.footnote(advice)}>
    {listedValues(advice).map(([move, value]) => (
      <li key={move} data-played={move === moveNameOf(played) || undefined}>
        {t.moves[move]} <MoveValue value={value} best={move === advice.best} />
        {move === moveNameOf(played) && <small>{t.coach.played}</small>}
      </li>
    ))}
  </ul>
);

function exerciseOf(solved: SolvedHand): Exercise {
  const { book, record, own, advice, past } = solved;
  return {
    book,
    record,
    own,
    question: words.ask,
    isRight: (move) => isRight(solved, move),
    feedback: (move) => <Feedback solved={solved} move={move} />,
    details: (move) => <MoveValues advice={advice} played={move} />,
    remember: (_, right) => past && markAnswer(past.key, right),
  };
}
