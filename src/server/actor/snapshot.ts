import { toNumber } from "../../core/chips.ts";
import { seatCount } from "../../core/game.ts";
import { maxInsurance } from "../../core/legality.ts";
import { handAt, isOver, type Round, settle } from "../../core/round.ts";
import type { LiveSnapshot, Turn } from "../../table/live/protocol.ts";
import { nextCommitment } from "../../table/live/state.ts";
import { snapshotOf } from "../../table/view.ts";
import { standsInFor } from "./hosting.ts";
import { clockSecondsOf, type HostedTable, seatedNames } from "./state.ts";

function turnOf(round: Round | null): Turn | null {
  if (round?.need.type !== "move") return null;
  const { by, moves } = round.need;
  const hand = by === "bank" ? by : round.turn;
  const { total, soft } = (hand === "bank" ? round.dealer : handAt(round, hand)).score;
  const insurable = moves.includes("insure") ? toNumber(maxInsurance(round)) : 0;
  return { hand, total, soft, moves, maxInsurance: insurable };
}

/** The same for everyone, since no player has a private card. */
export function liveSnapshot(
  code: string,
  version: number,
  table: HostedTable,
  connected: readonly string[],
): LiveSnapshot {
  const { live, host, listed } = table;
  const { round } = live.table;
  const players = seatedNames(table);
  return {
    ...snapshotOf(live.table),
    turn: turnOf(round),
    nets: round && isOver(round) ? settle(round).map(toNumber) : null,
    code,
    version,
    now: Date.now(),
    host,
    standsInFor: standsInFor(table),
    listed,
    clockSeconds: clockSecondsOf(table),
    seats: seatCount(live.table.book),
    away: players.filter((name) => !connected.includes(name)),
    spectators: connected.filter((name) => !players.includes(name)),
    proof: live.proof,
    nextCommitment: nextCommitment(live),
    closed: live.closed,
  };
}
