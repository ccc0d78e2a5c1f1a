import { everyoneHasBet } from "../../table/live/seating.ts";
import { nextRoundNumber, roundInPlay } from "../../table/state.ts";
import type { ServerLimits } from "../settings.ts";
import { type Draft, type HostedTable, seatedNames } from "./state.ts";

/** Long enough to reload the page without being dealt out. */
const BET_GRACE_MS = 3000;

export interface Attendance {
  /** Longest connected first. */
  readonly connected: readonly string[];
  /** Zero for someone who is connected. */
  awayMs(name: string): number;
}

function passHosting(draft: Draft, { connected, awayMs }: Attendance, limits: ServerLimits): void {
  const { host } = draft.table;
  if (host !== null && awayMs(host) < limits.hostSeconds * 1000) return;
  const players = seatedNames(draft.table);
  const heir = connected.find((name) => players.includes(name)) ?? connected[0];
  if (heir !== undefined) draft.change({ host: heir });
}

/** What the table does unasked: it frees abandoned seats, finds a host, and deals when nobody is left to bet. */
export function keepUp(draft: Draft, attendance: Attendance, limits: ServerLimits): void {
  if (draft.table.live.closed) return;
  const { awayMs } = attendance;
  for (const player of seatedNames(draft.table)) {
    const isGone = awayMs(player) >= limits.seatSeconds * 1000;
    if (isGone && !draft.table.live.leaving.includes(player)) draft.play({ type: "leave", player });
  }
  passHosting(draft, attendance, limits);
  const { live } = draft.table;
  if (!roundInPlay(live.table) && everyoneHasBet(live, (name) => awayMs(name) < BET_GRACE_MS)) {
    draft.play({ type: "deal", round: nextRoundNumber(live.table) });
  }
}

export function runClock(draft: Draft): void {
  const { deadline, decision } = draft.table.live.table;
  if (deadline !== null && deadline <= draft.now) draft.play({ type: "timeout", decision });
}

/** No round is in play, and no bet waits for one. */
export const isAtRest = ({ live }: HostedTable): boolean =>
  !roundInPlay(live.table) && live.table.bets.length === 0;
