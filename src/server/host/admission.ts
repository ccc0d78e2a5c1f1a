import { createHash, randomBytes } from "node:crypto";
import { quote } from "../../core/errors.ts";
import { CLOCK_SECONDS, type JoinRequest, type OpenRequest } from "../../table/live/protocol.ts";
import { Refused } from "../../table/live/refusal.ts";
import { freeSeat } from "../../table/live/seating.ts";
import { openLiveTable } from "../../table/live/state.ts";
import { randomSecret } from "../../table/setup.ts";
import { DEFAULT_LIMITS } from "../../table/state.ts";
import { Draft, liveRulebook, seatedNames } from "./state.ts";

export interface Admitted {
  readonly name: string;
  readonly token: string;
}

interface Door {
  readonly maxMembers: number;
  isConnected(name: string): boolean;
}

const hashOf = (token: string): string => createHash("sha256").update(token).digest("base64url");

/** Names that differ only in case, spacing or unseen characters would pass for each other. */
const likeness = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");

function readmit(draft: Draft, token: string): Admitted {
  const tokenHash = hashOf(token);
  const { members, live } = draft.table;
  const member = members.find((known) => known.tokenHash === tokenHash);
  if (!member) throw new Refused("bad-token", "This table does not know that token. Join with a name.");
  if (member.removed) throw new Refused("removed", "The host removed you from this table.");
  const { name } = member;
  const canSit = seatedNames(draft.table).includes(name)
    ? live.leaving.includes(name)
    : freeSeat(live.table) !== undefined;
  if (canSit && !member.watching) draft.play({ type: "sit", player: name });
  return { name, token };
}

/** A spectator who never had a purse and has gone loses nothing by being forgotten. */
function makeRoom(draft: Draft, { maxMembers, isConnected }: Door): void {
  const { members, live, host } = draft.table;
  if (members.length < maxMembers) return;
  const passerBy = members.find(
    ({ name, removed }) =>
      !removed &&
      name !== host &&
      !isConnected(name) &&
      !live.table.players.some((player) => player.name === name),
  );
  if (!passerBy)
    throw new Refused("table-full", `A table remembers at most ${maxMembers} people. Open another.`);
  draft.change({ members: members.filter((member) => member !== passerBy) });
}

function enrol(draft: Draft, name: string, watch: boolean): Admitted {
  const { members, live } = draft.table;
  if (members.some((member) => likeness(member.name) === likeness(name))) {
    throw new Refused("name-taken", `Someone at this table is already called ${quote(name)}.`);
  }
  const token = randomBytes(24).toString("base64url");
  const watching = watch || freeSeat(live.table) === undefined;
  draft.change({
    members: [...members, { name, tokenHash: hashOf(token), watching, removed: false, recentIds: [] }],
  });
  if (!watching) draft.play({ type: "sit", player: name });
  return { name, token };
}

export function admit(draft: Draft, { name, token, watch = false }: JoinRequest, door: Door): Admitted {
  if (token !== undefined) return readmit(draft, token);
  if (name === undefined) throw new Refused("bad-input", "A name is needed.");
  makeRoom(draft, door);
  return enrol(draft, name, watch);
}

/** A new table with its host seated. */
export function newTable(request: OpenRequest): { draft: Draft; token: string } {
  const { game, name, limits = DEFAULT_LIMITS, clockSeconds = CLOCK_SECONDS.usual, listed = false } = request;
  const live = openLiveTable({ book: liveRulebook(game, request), limits, clockSeconds }, randomSecret());
  const draft = new Draft({ live, host: name, listed, members: [] });
  return { draft, token: enrol(draft, name, false).token };
}
