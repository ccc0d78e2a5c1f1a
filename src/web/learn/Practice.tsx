import "../play/table/table.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { preloadCourts } from "../cards/Card.tsx";
import { TableCoach } from "../play/coach/coach.ts";
import { Dock } from "../play/dock/Dock.tsx";
import { MoveDock } from "../play/dock/MoveDock.tsx";
import { Felt } from "../play/felt/Felt.tsx";
import type { TableConnection } from "../play/state/connection.ts";
import type { DisplayState } from "../play/state/display.ts";

interface PracticeTableProps {
  display: DisplayState;
  connection: TableConnection;
  /** What the teacher says, above the felt. */
  note: ComponentChildren;
  /** Takes the place of the moves. */
  dock: ComponentChildren;
  /** The move to point at. */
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
