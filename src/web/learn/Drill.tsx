import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Rulebook } from "../../core/game.ts";
import type { OwnCard } from "../../core/hidden.ts";
import { dealtPlace } from "../../core/hidden.ts";
import type { Move } from "../../core/moves.ts";
import type { RoundRecord } from "../../history/record.ts";
import { playerAt } from "../../history/record.ts";
import { t } from "../i18n/index.ts";
import { learnText } from "../i18n/screens.ts";
import { href } from "../platform/router.ts";
import { staticConnection } from "../play/state/connection.ts";
import { type DisplayState, lastFrame } from "../play/state/display.ts";
import { Button } from "../ui/Button.tsx";
import { Placeholder, TitleBar } from "../ui/Page.tsx";
import { MainButton, PracticeTable, useScore } from "./Practice.tsx";

const words = learnText.drill;

/** One decision of a drill, and how its answer is marked. */
export interface Exercise {
  readonly book: Rulebook;
  /** The round so far, ending at the decision. */
  readonly record: RoundRecord;
  /** The player's face-down card, which the record does not hold. */
  readonly own: readonly OwnCard[];
  readonly question: string;
  isRight(move: Move): boolean;
  feedback(move: Move): ComponentChildren;
  /** Shown in the dock, once the move is made. */
  details?(move: Move): ComponentChildren;
  /** Stores how the question was answered. */
  remember?(move: Move, right: boolean): Promise<void> | void;
}

/** Gives the next exercise, or `null` when none is left. */
export type ExerciseSource = () => Promise<Exercise | null>;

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
  onAnswer(move: Move): void;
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
    onAnswer(move);
  });
  const note = move ? exercise.feedback(move) : <strong>{exercise.question}</strong>;
  const dock = move && (
    <>
      {exercise.details?.(move)}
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
  /** Where Back leads, and the table that is offered once nothing is left to ask. */
  parent?: string;
  table?: string;
}

export function Drill({
  game,
  title,
  createSource,
  parent = href("learn"),
  table = href("play", game),
}: DrillProps) {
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

  function record(exercise: Exercise, move: Move): void {
    const right = exercise.isRight(move);
    mark(right);
    answerSaved.current = Promise.resolve(exercise.remember?.(move, right)).catch(() => setCurrent("failed"));
  }

  return (
    <div class="table-screen" data-game={game}>
      <TitleBar title={title} parent={parent}>
        {score}
      </TitleBar>
      {typeof current === "string" ? (
        <Placeholder text={{ loading: t.common.loading, none: words.noneDue, failed: words.failed }[current]}>
          {current === "failed" && <Button onClick={() => setNumber(number + 1)}>{t.common.retry}</Button>}
          {current === "none" && (
            <a class="button" data-tone="primary" href={table}>
              {learnText.lesson.play}
            </a>
          )}
        </Placeholder>
      ) : (
        <ExerciseTable
          current={current}
          onAnswer={(move) => record(current.exercise, move)}
          onNext={() => setNumber(current.number + 1)}
        />
      )}
    </div>
  );
}
