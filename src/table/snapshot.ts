import type { Card } from "../core/cards.ts";
import type { StoredRules } from "../core/options.ts";
import { seenCards } from "../core/shoe.ts";
import type { RoundRecord } from "../history/record.ts";
import { nextRoundNumber, type PlacedBet, type TableState } from "./state.ts";
import { type TableView, viewTable } from "./view.ts";

/** All that a screen needs, and nothing secret. It replays `record` to show the round a step at a time. */
export interface Snapshot extends Omit<TableView, "round" | "rules"> {
  readonly rules: StoredRules;
  /** The round that a bet is now for. */
  readonly nextRound: number;
  readonly bets: readonly PlacedBet[];
  readonly record: RoundRecord | null;
  /** Every card shown since the shuffle, for the coach. */
  readonly seen: readonly Card[];
  /** For each decision; 0 without a clock. */
  readonly clockSeconds: number;
  /** When the open decision or the betting window runs out, and the whole time that it was given. */
  readonly countdown: { readonly deadline: number; readonly ms: number } | null;
}

export function snapshotOf(state: TableState): Snapshot {
  const { round: _replayedFromRecord, ...view } = viewTable(state);
  const { bets, record, deadline, clock } = state;
  return {
    ...view,
    rules: state.book.storedRules,
    players: view.players.filter(({ seats }) => seats.length > 0),
    nextRound: nextRoundNumber(state),
    bets,
    record,
    seen: seenCards(state.shoe),
    clockSeconds: (clock?.decisionMs ?? 0) / 1000,
    countdown: clock && deadline !== null ? { deadline, ms: clock.decisionMs } : null,
  };
}
