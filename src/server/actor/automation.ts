import { everyoneHasBet } from "../../table/live/reduce.ts";
import { nextRoundNumber, playerInTurn, roundInPlay, type TableState } from "../../table/state.ts";
import type { ServerLimits } from "../common/settings.ts";
import { chooseHost } from "./members.ts";
import type { RosterView } from "./roster.ts";
import { clockSecondsOf, seatedNames, type Transaction } from "./state.ts";

/** Long enough for a player to reload the page without missing the deal. */
const BET_GRACE_MS = 3000;
/** Long enough for a page to find a rebuilt table, since its retries are up to 8 seconds apart. */
const RECONNECT_MS = 12_000;

function freeAbandonedSeats(tx: Transaction, { awayMs }: RosterView, timeoutMs: number): void {
  for (const player of seatedNames(tx.state)) {
    const isGone = awayMs(player) >= timeoutMs;
    if (isGone && !tx.state.live.leaving.includes(player)) tx.dispatch({ type: "leave", player });
  }
}

/** Extends the deadline after a restart, since a short clock would run out before the players had reconnected. */
function allowForReconnecting(tx: Transaction, { startedAt, hasBeenSeen }: RosterView): void {
  const deadline = startedAt + RECONNECT_MS;
  if (tx.table.deadline === null || tx.table.deadline >= deadline) return;
  const inTurn = playerInTurn(tx.table);
  const awaited = inTurn === null ? seatedNames(tx.state) : [inTurn];
  if (!awaited.every(hasBeenSeen)) tx.dispatch({ type: "extend", deadline });
}

function isReadyToDeal({ state, table, now }: Transaction, roster: RosterView): boolean {
  const { connected, startedAt, awayMs, hasBeenSeen } = roster;
  if (roundInPlay(table)) return false;
  // With a banker, two people play for each other's chips, so the deal waits while either is away.
  if (table.banker !== null && !seatedNames(state).every((name) => connected.includes(name))) return false;
  // A restart disconnects everyone, so players who are not back yet get one whole betting window.
  const isFirstWindow = now < startedAt + Math.max(RECONNECT_MS, clockSecondsOf(table) * 1000);
  return everyoneHasBet(state.live, (name) =>
    hasBeenSeen(name) ? awayMs(name) < BET_GRACE_MS : isFirstWindow,
  );
}

/** Does what no client commands: frees abandoned seats, replaces an absent host, and deals once everyone has bet. */
export function runAutomaticActions(tx: Transaction, roster: RosterView, limits: ServerLimits): void {
  if (tx.state.live.closed) return;
  freeAbandonedSeats(tx, roster, limits.seatSeconds * 1000);
  const host = chooseHost(tx.state, roster, limits.hostSeconds * 1000);
  if (host !== tx.state.host) tx.update({ host });
  if (isReadyToDeal(tx, roster)) tx.dispatch({ type: "deal", round: nextRoundNumber(tx.table) });
  allowForReconnecting(tx, roster);
}

export function enforceDeadline(tx: Transaction): void {
  const { deadline, decision } = tx.table;
  if (deadline !== null && deadline <= tx.now) tx.dispatch({ type: "timeout", decision });
}

export const hasNothingAtStake = (table: TableState): boolean =>
  !roundInPlay(table) && table.bets.length === 0;
