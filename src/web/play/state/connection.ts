import { type ReadonlySignal, signal } from "@preact/signals";
import type { Rulebook } from "../../../core/game.ts";
import type { Move } from "../../../core/moves.ts";
import type { RoundRecord } from "../../../history/record.ts";
import { newTableState } from "../../../table/seating.ts";
import { readTableOptions } from "../../../table/setup.ts";
import { type Snapshot, snapshotOf } from "../../../table/view.ts";
import type { BoxBet } from "./box-bets.ts";

interface LiveStatus {
  /** Seated players whose connection is down. */
  readonly away: readonly string[];
  /** Why the table refused this device's last request. */
  readonly refusal: string | undefined;
}

/** What the table screen needs from whatever runs the table: this page, or a server. */
export interface TableConnection {
  readonly snapshot: ReadonlySignal<Snapshot>;
  /** Present only at a live table, where others play from their own devices. */
  readonly live?: ReadonlySignal<LiveStatus>;
  /** Whether this device moves for the player. */
  controls(player: string): boolean;
  /** Bets on the player's seats in order, and declares the player ready for the deal. */
  bet(player: string, boxes: readonly BoxBet[]): void;
  move(move: Move, decision: number): void;
  refill(player: string): void;
  /** Present only where the players may reset the score and the purses. */
  newMatch?(): void;
}

/** A table that only shows a round, for a drill or a replay. It deals no card and takes no bet, so its limits are 0. */
export function staticConnection(
  book: Rulebook,
  record: RoundRecord,
  fields: Partial<Snapshot> = {},
): TableConnection {
  const blank = snapshotOf(newTableState(readTableOptions(book.id, { rules: book.rules })));
  const snapshot = signal({ ...blank, limits: { min: 0, max: 0 }, record, banker: record.banker, ...fields });
  return { snapshot, controls: () => true, bet() {}, move() {}, refill() {} };
}
