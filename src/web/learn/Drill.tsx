import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Advice, listedValues, verdictOn, whyBest } from "../../analysis/coach/advice.ts";
import { type Move, type MoveName, moveNameOf } from "../../core/moves.ts";
import { playerAt } from "../../history/record.ts";
import { gameWords, t } from "../i18n/index.ts";
import { learnText } from "../i18n/learn.ts";
import { href } from "../platform/router.ts";
import { MoveValue } from "../play/coach/CoachNotes.tsx";
import { staticConnection } from "../play/state/connection.ts";
import type { DisplayState } from "../play/state/display.ts";
import { lastFrame } from "../play/state/display.ts";
import { LEARNT_AFTER, markAnswer } from "../storage/journal/journal.ts";
import { costsOf, type PastMistake } from "../storage/journal/records.ts";
import { Button } from "../ui/Button.tsx";
import { Placeholder, TitleBar } from "../ui/Page.tsx";
import type { Exercise, Exercises } from "./exercises.ts";
import { PracticeTable } from "./Practice.tsx";
import { useScore, Verdict } from "./Score.tsx";

const words = learnText.drill;
const coach = t.coach.words;

/** Each wrong move made at the table, with what it has cost; the costliest first. */
const historyOf = (past: PastMistake): string =>
  (Object.entries(costsOf(past)) as [MoveName, number][])
    .sort(([, a], [, b]) => b - a)
    .map(([move, cost], place) => words.before(t.moves[move], cost > 0 ? coach.chips(cost) : null, place > 0))
    .join(" ");

/** The first right answer recalls the mistake, and the others count towards learning it. */
function progressOn(past: PastMistake): string {
  const { streak } = past;
  if (streak === 0) return historyOf(past);
  return streak + 1 < LEARNT_AFTER ? words.streak(streak + 1, LEARNT_AFTER) : words.learnt;
}

const isRight = ({ advice, chartMove }: Exercise, move: Move): boolean =>
  verdictOn(advice, move, chartMove)?.followsChart ?? true;

function Feedback({ exercise, move }: { exercise: Exercise; move: Move }) {
  const { advice, chartMove, book, past } = exercise;
  const verdict = verdictOn(advice, move, chartMove);
  const mistake = verdict?.followsChart ? null : verdict;
  const reason = verdict?.followsChart
    ? coach.exception(verdict)
    : coach.why(verdict?.why ?? whyBest(advice), gameWords(book));
  return (
    <>
      <Verdict wrong={mistake ? coach.mistake(mistake) : undefined} /> {reason}{" "}
      {past && !mistake && progressOn(past)}
    </>
  );
}

const Values = ({ advice, played }: { advice: Advice; played: Move }) => (
  <ul class="values" aria-label={coach.footnote(advice)}>
    {listedValues(advice).map(([move, value]) => (
      <li key={move} data-played={move === moveNameOf(played) || undefined}>
        {t.moves[move]} <MoveValue value={value} best={move === advice.best} />
        {move === moveNameOf(played) && <small>{t.coach.played}</small>}
      </li>
    ))}
  </ul>
);

interface Asked {
  readonly exercise: Exercise;
  readonly number: number;
}

/** The table, held at the exercise's decision. A move is handed to `answer`. */
function pose({ exercise: { book, record }, number }: Asked, answer: (move: Move) => void) {
  const frame = lastFrame(book, { ...record, number });
  const { need } = frame.round;
  const inTurn = need.type === "move" ? playerAt(record, need.by) : null;
  const connection = { ...staticConnection(book, record, { decision: number, inTurn }), move: answer };
  const display: DisplayState = {
    book,
    table: connection.snapshot.peek(),
    frame,
    dealing: false,
    shuffled: false,
  };
  return { display, connection };
}

interface QuestionProps {
  asked: Asked;
  onAnswer(right: boolean): void;
  onNext(): void;
}

function Question({ asked, onAnswer, onNext }: QuestionProps) {
  const { exercise, number } = asked;
  const [answer, setAnswer] = useState<{ number: number; move: Move }>();
  const move = answer?.number === number ? answer.move : undefined;
  const { display, connection } = useMemo(
    () => pose(asked, (made) => setAnswer({ number, move: made })),
    [asked, number],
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
      <Values advice={exercise.advice} played={move} />
      <div class="dock-row main">
        <Button tone="primary" shortcut="Enter" onClick={() => marked.current === number && onNext()}>
          {learnText.next}
        </Button>
      </div>
    </>
  );
  return <PracticeTable display={display} connection={connection} note={note} dock={dock} />;
}

export function Drill({ game, title, open }: { game: string; title: string; open(): Exercises }) {
  const [exercises] = useState(open);
  const [number, setNumber] = useState(1);
  const [asked, setAsked] = useState<Asked | "loading" | "none" | "failed">("loading");
  const [score, mark] = useScore();
  /** The next mistake is chosen only once the last answer is stored. */
  const stored = useRef(Promise.resolve());
  useEffect(() => {
    stored.current.then(exercises).then(
      (exercise) => setAsked(exercise ? { exercise, number } : "none"),
      () => setAsked("failed"),
    );
  }, [exercises, number]);

  function record({ past }: Exercise, right: boolean): void {
    mark(right);
    if (past) stored.current = markAnswer(past.key, right).catch(() => setAsked("failed"));
  }

  return (
    <div class="table-screen" data-game={game}>
      <TitleBar title={title} parent={href("learn")}>
        {score}
      </TitleBar>
      {typeof asked === "string" ? (
        <Placeholder text={{ loading: t.common.loading, none: words.noneDue, failed: words.failed }[asked]}>
          {asked === "failed" && <Button onClick={() => setNumber(number + 1)}>{t.common.retry}</Button>}
          {asked === "none" && (
            <a class="button" data-tone="primary" href={href("play", game)}>
              {learnText.lesson.play}
            </a>
          )}
        </Placeholder>
      ) : (
        <Question
          asked={asked}
          onAnswer={(right) => record(asked.exercise, right)}
          onNext={() => setNumber(asked.number + 1)}
        />
      )}
    </div>
  );
}
