import { everyoneHasBet } from "../../table/live/reduce.ts";
import { passBank } from "../../table/seating.ts";
import { nextRoundNumber, playerInTurn, roundInPlay, type TableState } from "../../table/state.ts";
import type { ServerLimits } from "../common/settings.ts";
import { isComputer } from "./computers.ts";
import { chooseHost } from "./members.ts";
import type { RosterView } from "./roster.ts";
import { clockSecondsOf, seatedPeople, type Transaction } from "./state.ts";

/** Long enough for a player to reload the page without missing the deal. */
const BET_GRACE_MS = 3000;
/** Long enough for a page to find a rebuilt table, since its retries are up to 8 seconds apart. */
const RECONNECT_MS = 12_000;

/** A family's bank moves on once its holder has been away for this long. */
const BANKER_GRACE_MS = 15_000;

function relieveAbsentBanker(tx: Transaction, { awayMs, connected }: RosterView): void {
  const { book, banker, players } = tx.table;
  if (!book.banker?.family || banker === null || roundInPlay(tx.table)) return;
  // With nobody there to play, the bank waits for its holder.
  const isWanted = seatedPeople(tx.state).some((name) => connected.includes(name));
  if (!isWanted || isComputer(tx.table, banker) || awayMs(banker) < BANKER_GRACE_MS) return;
  const present = players.flatMap(({ name, computer }) =>
    computer || connected.includes(name) ? [name] : [],
  );
  if (passBank(tx.table, (name) => present.includes(name)) !== tx.table)
    tx.dispatch({ type: "relieve-banker", present });
}

function freeAbandonedSeats(tx: Transaction, { awayMs }: RosterView, timeoutMs: number): void {
  for (const player of seatedPeople(tx.state)) {
    const isGone = awayMs(player) >= timeoutMs;
    if (isGone && !tx.state.live.leaving.includes(player)) tx.dispatch({ type: "leave", player });
  }
}

/** Extends the deadline after a restart, since a short clock would run out before the players had reconnected. */
function allowForReconnecting(tx: Transaction, { startedAt, hasBeenSeen }: RosterView): void {
  const deadline = startedAt + RECONNECT_MS;
  if (tx.table.deadline === null || tx.table.deadline >= deadline) return;
  const inTurn = playerInTurn(tx.table);
  const awaited =
    inTurn === null ? seatedPeople(tx.state) : seatedPeople(tx.state).filter((name) => name === inTurn);
  if (!awaited.every(hasBeenSeen)) tx.dispatch({ type: "extend", deadline });
}

function isReadyToDeal({ state, table, now }: Transaction, roster: RosterView): boolean {
  const { connected, startedAt, awayMs, hasBeenSeen } = roster;
  if (roundInPlay(table)) return false;
  // Where two people play for each other's chips, the deal waits while either is away.
  const isForTwo = table.banker !== null && !table.book.banker?.family;
  if (isForTwo && !seatedPeople(state).every((name) => connected.includes(name))) return false;
  // A restart disconnects everyone, so players who are not back yet get one whole betting window.
  const isFirstWindow = now < startedAt + Math.max(RECONNECT_MS, clockSecondsOf(table) * 1000);
  return everyoneHasBet(state.live, (name) =>
    hasBeenSeen(name) ? awayMs(name) < BET_GRACE_MS : isFirstWindow,
  );
}

/** Does what no client commands: frees abandoned seats, replaces an absent banker or host, and deals once everyone has bet. */
export function runAutomaticActions(tx: Transaction, roster: RosterView, limits: ServerLimits): void {
  if (tx.state.live.closed) return;
  freeAbandonedSeats(tx, roster, limits.seatSeconds * 1000);
  relieveAbsentBanker(tx, roster);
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
