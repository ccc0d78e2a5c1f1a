import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Advice, judgeByAdvice, listedValues, whyBest } from "../../analysis/coach/advice.ts";
import type { Rulebook } from "../../core/game.ts";
import { dealtPlace } from "../../core/hidden.ts";
import { type Move, type MoveName, moveNameOf } from "../../core/moves.ts";
import { type GameId, rulebook } from "../../games/index.ts";
import { playerAt } from "../../history/record.ts";
import { coachWords as coach, gameWords, t } from "../i18n/index.ts";
import { learnText } from "../i18n/screens.ts";
import { gameAndRulesOf, WorkerClient } from "../platform/background.ts";
import { href } from "../platform/router.ts";
import { MoveValue } from "../play/coach/CoachNotes.tsx";
import { staticConnection } from "../play/state/connection.ts";
import { type DisplayState, lastFrame } from "../play/state/display.ts";
import { dueMistakes, LEARNT_AFTER, markAnswer } from "../storage/journal/journal.ts";
import { costsOf, type PastMistake } from "../storage/journal/records.ts";
import { Button } from "../ui/Button.tsx";
import { Placeholder, TitleBar } from "../ui/Page.tsx";
import type { DrillQuestion } from "./drill-questions.ts";
import type { DrillTopic } from "./drill-topics.ts";
import type { LearnApi } from "./learn.worker.ts";
import { AnswerMark, MainButton, PracticeTable, useScore } from "./Practice.tsx";

const words = learnText.drill;
/** Mistakes are asked in batches, costliest first. A batch is small so that each mistake soon comes round again. */
const MISTAKES_PER_BATCH = 8;

interface Exercise extends DrillQuestion {
  readonly book: Rulebook;
  readonly past?: PastMistake;
}

/** Gives the next exercise, or `null` when none is left. */
type ExerciseSource = () => Promise<Exercise | null>;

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
    return { ...question, book };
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
    return { ...question, book, past };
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

const isRight = ({ advice, chartMove }: Exercise, move: Move): boolean =>
  judgeByAdvice(advice, move, chartMove)?.followsChart ?? true;

function Feedback({ exercise, move }: { exercise: Exercise; move: Move }) {
  const { advice, chartMove, book, past } = exercise;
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

interface NumberedExercise {
  readonly exercise: Exercise;
  readonly number: number;
}

/** A table that stays at the exercise's decision, and passes the player's move to `answer`. */
function tableAtDecision(
  { exercise: { book, record, own }, number }: NumberedExercise,
  answer: (move: Move) => void,
) {
  const frame = lastFrame(book, { ...record, number });
  const { need } = frame.round;
  const inTurn = need.type === "move" ? playerAt(record, need.by) : null;
  const connection = {
    ...staticConnection(book, record, { decision: number, inTurn }),
    hiddenCard: (_: number, dealt: number) =>
      own.find(({ to }) => dealtPlace(frame.round, to) === dealt)?.card,
    move: answer,
  };
  const display: DisplayState = {
    book,
    table: connection.snapshot.peek(),
    frame,
    dealing: false,
    shuffled: false,
  };
  return { display, connection };
}

interface ExerciseTableProps {
  current: NumberedExercise;
  onAnswer(right: boolean): void;
  onNext(): void;
}

function ExerciseTable({ current, onAnswer, onNext }: ExerciseTableProps) {
  const { exercise, number } = current;
  const [answer, setAnswer] = useState<{ number: number; move: Move }>();
  const move = answer?.number === number ? answer.move : undefined;
  const { display, connection } = useMemo(
    () => tableAtDecision(current, (made) => setAnswer({ number, move: made })),
    [current, number],
  );
  const marked = useRef(0);
  useEffect(() => {
    if (!move || marked.current === number) return;
    marked.current = number;
    onAnswer(isRight(exercise, move));
  });
  const note = move ? <Feedback exercise={exercise} move={move} /> : <strong>{words.ask}</strong>;
  const dock = move && (
    <>
      <MoveValues advice={exercise.advice} played={move} />
      <div class="dock-row main">
        <MainButton onClick={() => marked.current === number && onNext()}>{learnText.next}</MainButton>
      </div>
    </>
  );
  return <PracticeTable display={display} connection={connection} note={note} dock={dock} />;
}

interface DrillProps {
  game: string;
  title: string;
  createSource(): ExerciseSource;
}

export function Drill({ game, title, createSource }: DrillProps) {
  const [nextExercise] = useState(createSource);
  const [number, setNumber] = useState(1);
  const [current, setCurrent] = useState<NumberedExercise | "loading" | "none" | "failed">("loading");
  const [score, mark] = useScore();
  /** The next mistake is chosen only once the last answer is stored. */
  const answerSaved = useRef(Promise.resolve());
  useEffect(() => {
    answerSaved.current.then(nextExercise).then(
      (exercise) => setCurrent(exercise ? { exercise, number } : "none"),
      () => setCurrent("failed"),
    );
  }, [nextExercise, number]);

  function record({ past }: Exercise, right: boolean): void {
    mark(right);
    if (past) answerSaved.current = markAnswer(past.key, right).catch(() => setCurrent("failed"));
  }

  return (
    <div class="table-screen" data-game={game}>
      <TitleBar title={title} parent={href("learn")}>
        {score}
      </TitleBar>
      {typeof current === "string" ? (
        <Placeholder text={{ loading: t.common.loading, none: words.noneDue, failed: words.failed }[current]}>
          {current === "failed" && <Button onClick={() => setNumber(number + 1)}>{t.common.retry}</Button>}
          {current === "none" && (
            <a class="button" data-tone="primary" href={href("play", game)}>
              {learnText.lesson.play}
            </a>
          )}
        </Placeholder>
      ) : (
        <ExerciseTable
          current={current}
          onAnswer={(right) => record(current.exercise, right)}
          onNext={() => setNumber(current.number + 1)}
        />
      )}
    </div>
  );
}
