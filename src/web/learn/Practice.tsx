import "../play/table/table.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { preloadCourts } from "../cards/Card.tsx";
import { Coach } from "../play/coach/coach.ts";
import { Dock } from "../play/dock/Dock.tsx";
import { MoveDock } from "../play/dock/MoveDock.tsx";
import { Felt } from "../play/felt/Felt.tsx";
import type { TableConnection } from "../play/state/connection.ts";
import type { Scene } from "../play/state/display.ts";

interface PracticeTableProps {
  scene: Scene;
  connection: TableConnection;
  /** What the teacher says, above the felt. */
  note: ComponentChildren;
  /** Takes the place of the moves. */
  dock: ComponentChildren;
  /** The move to point at. */
  pointAt?: string | undefined;
}

export function PracticeTable({ scene, connection, note, dock, pointAt }: PracticeTableProps) {
  // Practice has its own feedback, so this coach is never started.
  const coach = useMemo(() => new Coach(connection), [connection]);
  useEffect(() => void preloadCourts(scene.book.pack.name), [scene.book]);
  return (
    <main class="table practice" data-point-at={pointAt}>
      <div class="teacher" role="status">
        <p>{note}</p>
      </div>
      <Felt scene={scene} connection={connection} />
      <Dock question={[scene.frame?.number, scene.frame?.steps.length, !dock].join()}>
        {dock || <MoveDock scene={scene} connection={connection} coach={coach} />}
      </Dock>
    </main>
  );
}
