import type { ReadonlySignal } from "@preact/signals";
import type { Move } from "../../../core/moves.ts";
import type { Snapshot } from "../../../table/view.ts";

export interface Company {
  /** Seated players whose connection is down. */
  readonly away: readonly string[];
  /** Why the table refused the last thing asked of it. */
  readonly refusal: string | undefined;
}

/** What the table's screen needs from whoever runs the table. */
export interface TableConnection {
  readonly snapshot: ReadonlySignal<Snapshot>;
  /** Only where others play from their own devices. */
  readonly company?: ReadonlySignal<Company>;
  /** Whether this device moves for the player. */
  controls(player: string): boolean;
  /** Bets on the player's seats in order, and is ready for the deal. */
  bet(player: string, amounts: readonly number[]): void;
  move(move: Move, decision: number): void;
  refill(player: string): void;
  /** Only where the players may start again from nothing. */
  newMatch?(): void;
}
