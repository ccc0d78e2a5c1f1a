import { type ReadonlySignal, signal } from "@preact/signals";
import type { Card } from "../../../core/cards.ts";
import type { Rulebook } from "../../../core/game.ts";
import type { Move } from "../../../core/moves.ts";
import { cardDealtAt, type RoundRecord } from "../../../history/record.ts";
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
  /** Bets on the player's seats in order, and declares the player ready for the deal. With no bet, they sit out. */
  bet(player: string, boxes: readonly BoxBet[]): void;
  move(move: Move, decision: number): void;
  refill(player: string): void;
  /**
   * The face-down card that was dealt to `player` at this place in a round, if this device may show it now. It reads
   * signals, so a component that asks is drawn again when the answer changes.
   */
  hiddenCard(round: number, dealt: number, player: string): Card | undefined;
  /** Present only on a device that people pass round: who must take it before their card is shown, if anyone. */
  readonly cover?: { readonly waitsFor: ReadonlySignal<string | undefined>; lift(): void };
  /** Present only on such a device: those who have chosen not to bet on the next round. */
  readonly sittingOut?: ReadonlySignal<readonly string[]>;
  /** Gives up a family's bank. */
  passBank?(): void;
  /** Present only at a table on this device: lets the computers bet and deals, where no person is left who can bet. */
  deal?(): void;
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
  const hiddenCard = (_: number, dealt: number) => cardDealtAt(record, dealt);
  return { snapshot, hiddenCard, controls: () => true, bet() {}, move() {}, refill() {} };
}
