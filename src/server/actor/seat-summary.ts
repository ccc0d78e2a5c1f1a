import { toNumber } from "../../core/chips.ts";
import type { SeatClaim, SeatSummary } from "../../table/live/protocol.ts";
import type { StoredTable } from "../store/store.ts";
import { hashToken, memberWithReturnKey, memberWithToken } from "./members.ts";
import { type ActorState, restoreActorState, seatedNames, tableInfoOf } from "./state.ts";

const MOST_PEOPLE = 12;

function peopleOf(state: ActorState): string[] {
  const withPurse = new Set(state.live.table.players.map(({ name }) => name));
  const regulars = state.members
    .filter(({ name, removed }) => withPurse.has(name) && !removed)
    .sort((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0));
  return [...new Set([...seatedNames(state), ...regulars.map(({ name }) => name)])].slice(0, MOST_PEOPLE);
}

/** Gives `null` unless the table is open and the claim would be let in, so it tells a stranger nothing. */
export function seatSummaryOf(stored: StoredTable | undefined, claim: SeatClaim): SeatSummary | null {
  const secret = "token" in claim ? claim.token : claim.returnKey;
  // Restoring a save takes time, which a stranger should neither cause nor be able to measure.
  if (!stored || stored.closed || !stored.save.includes(hashToken(secret))) return null;
  const state = restoreActorState(stored.save);
  const member = ("token" in claim ? memberWithToken : memberWithReturnKey)(state, secret);
  if (!member || member.removed) return null;
  const player = state.live.table.players.find(({ name }) => name === member.name);
  return {
    ...tableInfoOf(stored.info.code, state),
    name: member.name,
    purse: player ? toNumber(player.purse) : null,
    playedAt: member.playedAt ?? null,
    people: peopleOf(state),
  };
}
