import { createHash, randomBytes } from "node:crypto";
import {
  CLOCK_SECONDS,
  type JoinRequest,
  type OpenRequest,
  RefusalError,
  TOKEN_LENGTH,
} from "../../table/live/protocol.ts";
import { freeSeat } from "../../table/live/reduce.ts";
import { newLiveState } from "../../table/live/state.ts";
import { randomSecret } from "../../table/setup.ts";
import { DEFAULT_LIMITS } from "../../table/state.ts";
import { quote } from "../../util/text.ts";
import type { Attendance } from "./roster.ts";
import { Draft, type HostedTable, liveRulebook, type Member, seatedNames } from "./state.ts";

export interface Admitted {
  readonly name: string;
  readonly token: string;
}

interface Door {
  readonly maxMembers: number;
  isConnected(name: string): boolean;
}

/** Every guest's purse is written with each step of the table, so even those who have gone need a bound. */
const MOST_GUESTS = 10_000;

const newToken = (): string => randomBytes(24).toString("base64url");

const hashOf = (token: string): string => createHash("sha256").update(token).digest("base64url");

export function memberWith({ members }: HostedTable, token: string): Member | undefined {
  const tokenHash = hashOf(token);
  return members.find((member) => member.tokenHash === tokenHash);
}

/** Names that differ only in case, spacing or unseen characters would pass for each other. */
const likeness = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");

function readmit(draft: Draft, member: Member): void {
  const { live } = draft.table;
  if (member.removed) throw new RefusalError("removed", "The host removed you from this table.");
  const { name } = member;
  const canSit = seatedNames(draft.table).includes(name)
    ? live.leaving.includes(name)
    : freeSeat(live.table) !== undefined;
  if (canSit && !member.watching) draft.play({ type: "sit", player: name });
}

/**
 * Guests who have gone do not count against `maxMembers`. One who had a purse keeps it, and one who was removed stays
 * out, so those are kept. A spectator loses nothing by being forgotten.
 */
function makeRoom(draft: Draft, { maxMembers, isConnected }: Door): void {
  const { members, live, host } = draft.table;
  if (members.length < maxMembers) return;
  const staying = new Set([...seatedNames(draft.table), host, ownerOf(draft.table)]);
  const isHere = ({ name }: Member): boolean => staying.has(name) || isConnected(name);
  if (members.filter(isHere).length >= maxMembers) {
    throw new RefusalError("table-full", `A table has room for ${maxMembers} people at once.`);
  }
  const withPurse = new Set(live.table.players.map(({ name }) => name));
  const kept = members.flatMap((member) => {
    if (isHere(member)) return member;
    return member.removed || withPurse.has(member.name) ? { ...member, recentIds: [] } : [];
  });
  if (kept.length >= Math.max(maxMembers, MOST_GUESTS)) {
    throw new RefusalError(
      "table-full",
      `This table has had ${kept.length} guests, the most it can. Open another.`,
    );
  }
  draft.change({ members: kept });
}

function enrol(draft: Draft, { name, token }: Admitted, watch: boolean): void {
  const { members, live } = draft.table;
  if (members.some((member) => likeness(member.name) === likeness(name))) {
    throw new RefusalError("name-taken", `Someone at this table is already called ${quote(name)}.`);
  }
  const watching = watch || freeSeat(live.table) === undefined;
  draft.change({
    members: [...members, { name, tokenHash: hashOf(token), watching, removed: false, recentIds: [] }],
  });
  if (!watching) draft.play({ type: "sit", player: name });
}

export function admit(draft: Draft, request: JoinRequest, door: Door): Admitted {
  const { name, token = newToken(), watch = false } = request;
  const member = memberWith(draft.table, token);
  if (member) {
    readmit(draft, member);
    return { name: member.name, token };
  }
  if (name === undefined) {
    throw request.token === undefined
      ? new RefusalError("bad-input", "A name is needed.")
      : new RefusalError("bad-token", "This table does not know that token. Join with a name.");
  }
  if (token.length < TOKEN_LENGTH.least) {
    throw new RefusalError(
      "bad-token",
      `A token of your own needs at least ${TOKEN_LENGTH.least} random characters.`,
    );
  }
  makeRoom(draft, door);
  enrol(draft, { name, token }, watch);
  return { name, token };
}

/** A new table with its host seated. */
export function newTable(request: OpenRequest): { draft: Draft; token: string } {
  const { game, name, limits = DEFAULT_LIMITS, clockSeconds = CLOCK_SECONDS.usual, listed = false } = request;
  const live = newLiveState({ book: liveRulebook(game, request), limits, clockSeconds }, randomSecret());
  const draft = new Draft({ live, host: name, listed, members: [] });
  const token = newToken();
  enrol(draft, { name, token }, false);
  return { draft, token };
}

/** Who is host whenever they are connected. An older table may have removed its founder, and is then its host's. */
export function ownerOf({ owner, members: [founder], host }: HostedTable): string | null {
  return owner ?? (founder && !founder.removed ? founder.name : host);
}

/** The owner, while someone else has the host's controls. */
export function standsInFor(table: HostedTable): string | null {
  const owner = ownerOf(table);
  return table.host === null || table.host === owner ? null : owner;
}

const holdsSeat = (table: HostedTable, name: string): boolean =>
  seatedNames(table).includes(name) && !table.live.leaving.includes(name);

/** Someone who only watches is never given the table. */
const heirAmong = (table: HostedTable, connected: readonly string[]): string | undefined =>
  connected.find((name) => holdsSeat(table, name));

/** An owner gives the table away for good. A stand-in can pass on only the standing in. */
export function handOver(draft: Draft, heir: string, connected: readonly string[]): void {
  if (!connected.includes(heir) || !holdsSeat(draft.table, heir)) {
    throw new RefusalError("bad-input", `Only a seated player who is here can be host, not ${quote(heir)}.`);
  }
  draft.change(standsInFor(draft.table) === null ? { host: heir, owner: heir } : { host: heir });
}

/** For a host who has left. With no player to take it over, the table stays its owner's. */
export function resign(draft: Draft, connected: readonly string[]): void {
  const heir = heirAmong(draft.table, connected);
  if (heir === undefined) draft.change({ host: null });
  else handOver(draft, heir, connected);
}

function rightfulHost(table: HostedTable, { connected, awayMs }: Attendance, patienceMs: number) {
  const { host } = table;
  const owner = ownerOf(table);
  if (owner !== null && connected.includes(owner)) return owner;
  if (host === null) return heirAmong(table, connected) ?? null;
  const staysHost = awayMs(host) < patienceMs && (host === owner || holdsSeat(table, host));
  return staysHost ? host : (heirAmong(table, connected) ?? owner);
}

/** Finds a stand-in for a host who has been away for `patienceMs`, and gives the table back to an owner who is here. */
export function appointHost(draft: Draft, attendance: Attendance, patienceMs: number): void {
  const host = rightfulHost(draft.table, attendance, patienceMs);
  if (host !== draft.table.host) draft.change({ host });
}
