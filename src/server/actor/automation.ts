import { everyoneHasBet } from "../../table/live/reduce.ts";
import { nextRoundNumber, playerInTurn, roundInPlay } from "../../table/state.ts";
import type { ServerLimits } from "../common/settings.ts";
import { appointHost } from "./members.ts";
import type { Attendance } from "./roster.ts";
import { clockSecondsOf, type Draft, type HostedTable, seatedNames } from "./state.ts";

/** Long enough to reload the page without being dealt out. */
const BET_GRACE_MS = 3000;
/** Long enough to find a rebuilt table, for a page whose tries are up to 8 seconds apart. */
const RECONNECT_MS = 12_000;

function freeAbandonedSeats(draft: Draft, { awayMs }: Attendance, patienceMs: number): void {
  for (const player of seatedNames(draft.table)) {
    const isGone = awayMs(player) >= patienceMs;
    if (isGone && !draft.table.live.leaving.includes(player)) draft.play({ type: "leave", player });
  }
}

/** A table's shortest clock would run out before everyone had found it again. */
function allowForReconnecting(draft: Draft, { since, hasBeenSeen }: Attendance): void {
  const { table } = draft.table.live;
  const deadline = since + RECONNECT_MS;
  if (table.deadline === null || table.deadline >= deadline) return;
  const inTurn = playerInTurn(table);
  const awaited = inTurn === null ? seatedNames(draft.table) : [inTurn];
  if (!awaited.every(hasBeenSeen)) draft.play({ type: "extend", deadline });
}

function isReadyToDeal({ table, now }: Draft, attendance: Attendance): boolean {
  const { live } = table;
  const { connected, since, awayMs, hasBeenSeen } = attendance;
  if (roundInPlay(live.table)) return false;
  // Two people play for each other's chips, so neither is dealt to while away.
  if (live.table.banker !== null && !seatedNames(table).every((name) => connected.includes(name)))
    return false;
  // A restart cut everyone off, so those who are not back yet get a whole betting window.
  const isFirstWindow = now < since + Math.max(RECONNECT_MS, clockSecondsOf(table) * 1000);
  return everyoneHasBet(live, (name) => (hasBeenSeen(name) ? awayMs(name) < BET_GRACE_MS : isFirstWindow));
}

/** What the table does unasked: it frees abandoned seats, finds a host, and deals when nobody is left to bet. */
export function keepUp(draft: Draft, attendance: Attendance, limits: ServerLimits): void {
  if (draft.table.live.closed) return;
  freeAbandonedSeats(draft, attendance, limits.seatSeconds * 1000);
  appointHost(draft, attendance, limits.hostSeconds * 1000);
  if (isReadyToDeal(draft, attendance)) {
    draft.play({ type: "deal", round: nextRoundNumber(draft.table.live.table) });
  }
  allowForReconnecting(draft, attendance);
}

export function runClock(draft: Draft): void {
  const { deadline, decision } = draft.table.live.table;
  if (deadline !== null && deadline <= draft.now) draft.play({ type: "timeout", decision });
}

/** No round is in play, and no bet waits for one. */
export const isAtRest = ({ live }: HostedTable): boolean =>
  !roundInPlay(live.table) && live.table.bets.length === 0;
