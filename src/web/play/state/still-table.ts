import { signal } from "@preact/signals";
import type { Rulebook } from "../../../core/game.ts";
import type { RoundRecord } from "../../../history/record.ts";
import { readTableOptions } from "../../../table/setup.ts";
import { newTableState } from "../../../table/state.ts";
import { type Snapshot, snapshotOf } from "../../../table/view.ts";
import type { TableConnection } from "./connection.ts";

/** A table that only shows a round, as a drill or a replay does. It deals no card and takes no bet, so its limits are 0. */
export function stillTable(
  book: Rulebook,
  record: RoundRecord,
  fields: Partial<Snapshot> = {},
): TableConnection {
  const blank = snapshotOf(newTableState(readTableOptions(book.id, { rules: book.rules })));
  const snapshot = signal({ ...blank, limits: { min: 0, max: 0 }, record, banker: record.banker, ...fields });
  return { snapshot, controls: () => true, bet() {}, move() {}, refill() {} };
}
