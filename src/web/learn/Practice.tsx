import "../play/table/table.css";
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { learnText } from "../i18n/screens.ts";
import { TableCoach } from "../play/coach/coach.ts";
import { Dock } from "../play/dock/Dock.tsx";
import { MoveDock } from "../play/dock/MoveDock.tsx";
import { Felt } from "../play/felt/Felt.tsx";
import type { TableConnection } from "../play/state/connection.ts";
import type { DisplayState } from "../play/state/display.ts";
import { Button } from "../ui/Button.tsx";
import { preloadCourts } from "../ui/Card.tsx";

interface PracticeTableProps {
  display: DisplayState;
  connection: TableConnection;
  /** The instruction or feedback, shown above the felt. */
  note: ComponentChildren;
  /** If given, it is shown in place of the move buttons. */
  dock: ComponentChildren;
  /** The move whose button is highlighted. */
  pointAt?: string | undefined;
}

export function PracticeTable({ display, connection, note, dock, pointAt }: PracticeTableProps) {
  // Practice has its own feedback, so this coach is never started.
  const coach = useMemo(() => new TableCoach(connection), [connection]);
  useEffect(() => void preloadCourts(display.book.pack.name), [display.book]);
  return (
    <main class="table practice" data-point-at={pointAt}>
      <div class="teacher" role="status">
        <p>{note}</p>
      </div>
      <Felt display={display} connection={connection} />
      <Dock question={[display.frame?.number, display.frame?.steps.length, !dock].join()}>
        {dock || <MoveDock display={display} connection={connection} coach={coach} />}
      </Dock>
    </main>
  );
}

/** The button that carries the exercise forward. Enter presses it. */
export const MainButton = (props: Omit<ComponentProps<typeof Button>, "tone" | "shortcut">) => (
  <Button tone="primary" shortcut="Enter" {...props} />
);

/** Returns the score since the drill was opened, to show in the bar, and a function that adds an answer to it. */
export function useScore() {
  const [{ right, asked }, setScore] = useState({ right: 0, asked: 0 });
  const mark = (isRight: boolean): void =>
    setScore((score) => ({ right: score.right + Number(isRight), asked: score.asked + 1 }));
  return [asked > 0 && <p class="tally">{learnText.score(right, asked)}</p>, mark] as const;
}

/** `wrong` says what was wrong with an answer; without it, the answer was right. */
export const AnswerMark = ({ wrong }: { wrong: string | undefined }) => (
  <strong class="verdict" data-right={!wrong}>
    <span aria-hidden="true">{wrong ? "✗" : "✓"} </span>
    {wrong ?? learnText.right}
  </strong>
);
