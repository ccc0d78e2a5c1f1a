import { signal } from "@preact/signals";
import type { Move } from "../../core/moves.ts";
import { readOptions } from "../../table/setup.ts";
import { snapshotOf } from "../../table/snapshot.ts";
import { openTable } from "../../table/state.ts";
import type { Connection } from "../table/connection.ts";
import type { Scene } from "../table/director.ts";
import { lastFrame } from "../table/frame.ts";
import type { Exercise } from "./exercises.ts";

/** A table held at one decision: a move is handed to `answer`, and no card follows it. */
export function stillTable(
  { book, record }: Exercise,
  number: number,
  answer: (move: Move) => void,
): { scene: Scene; connection: Connection } {
  const frame = lastFrame(book, { ...record, number });
  const { need, boxes, hands, turn } = frame.round;
  const banking = need.type === "move" && need.by === "bank";
  const table = {
    ...snapshotOf(openTable(readOptions(book.id, { rules: book.rules }))),
    record,
    banker: record.banker,
    decision: number,
    inTurn: (banking ? record.banker : boxes[hands[turn]?.box ?? 0]?.player) ?? null,
  };
  return {
    scene: { book, table, frame, dealing: false, shuffled: false },
    connection: { snapshot: signal(table), controls: () => true, move: answer, bet() {}, refill() {} },
  };
}
