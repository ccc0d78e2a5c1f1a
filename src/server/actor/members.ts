import { createHash, randomBytes } from "node:crypto";
import { UpcardError } from "../../core/errors.ts";
import {
  CLOCK_SECONDS,
  type JoinRequest,
  type OpenRequest,
  TOKEN_LENGTH,
} from "../../table/live/protocol.ts";
import { newLiveState } from "../../table/live/state.ts";
import { freeSeat } from "../../table/seating.ts";
import { randomSecret } from "../../table/setup.ts";
import { DEFAULT_LIMITS, roundInPlay } from "../../table/state.ts";
import { quote } from "../../util/text.ts";
import type { RosterView } from "./roster.ts";
import {
  type ActorState,
  liveRulebook,
  type Member,
  seatedNames,
  standsInFor,
  Transaction,
  tableOwnerOf,
} from "./state.ts";

/** Every member's purse is written with each commit, so even the members who have left need a bound. */
const MOST_STORED_MEMBERS = 10_000;

interface Credentials {
  readonly name: string;
  readonly token: string;
}

const newToken = (): string => randomBytes(24).toString("base64url");

export const hashToken = (token: string): string => createHash("sha256").update(token).digest("base64url");

export function memberWithToken({ members }: ActorState, token: string): Member | undefined {
  const tokenHash = hashToken(token);
  return members.find((member) => member.tokenHash === tokenHash);
}

export function memberWithReturnKey({ members }: ActorState, returnKey: string): Member | undefined {
  const returnKeyHash = hashToken(returnKey);
  return members.find((member) => member.returnKeyHash === returnKeyHash);
}

/** Names that differ only in case, spacing or invisible characters would pass for each other. */
const normaliseName = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");

export const isSameName = (a: string, b: string): boolean => normaliseName(a) === normaliseName(b);

function readmit(tx: Transaction, { name, removed, watching }: Member): void {
  if (removed) throw new UpcardError("removed", "The host removed you from this table.");
  const canSit = seatedNames(tx.state).includes(name)
    ? tx.state.live.leaving.includes(name)
    : freeSeat(tx.table) !== undefined;
  if (canSit && !watching) tx.dispatch({ type: "sit", player: name });
}

/**
 * Makes room for a new member, or refuses. Members who have left do not count against `maxMembers`. They stay on
 * record if they have a purse or a key to return with, or were removed and must stay out. A spectator is simply forgotten.
 */
function pruneMembers(tx: Transaction, connected: readonly string[], maxMembers: number): void {
  const { members, host } = tx.state;
  if (members.length < maxMembers) return;
  const present = new Set([...seatedNames(tx.state), ...connected, host, tableOwnerOf(tx.state)]);
  if (members.filter(({ name }) => present.has(name)).length >= maxMembers) {
    throw new UpcardError("table-full", `A table has room for ${maxMembers} people at once.`);
  }
  const withPurse = new Set(tx.table.players.map(({ name }) => name));
  const kept = members.flatMap((member) => {
    if (present.has(member.name)) return member;
    const mustStay = member.removed || member.returnKeyHash !== undefined || withPurse.has(member.name);
    return mustStay ? { ...member, recentIds: [] } : [];
  });
  if (kept.length >= Math.max(maxMembers, MOST_STORED_MEMBERS)) {
    const message = `This table has had ${kept.length} guests, the most it can. Open another.`;
    throw new UpcardError("table-full", message);
  }
  tx.update({ members: kept });
}

function addMember(tx: Transaction, { name, token }: Credentials, watch: boolean): void {
  const { members } = tx.state;
  // A computer is no member, but its name holds a purse.
  const computers = tx.table.players.filter(({ computer }) => computer);
  if ([...members, ...computers].some((other) => isSameName(other.name, name))) {
    throw new UpcardError("name-taken", `Someone at this table is already called ${quote(name)}.`);
  }
  const watching = watch || freeSeat(tx.table) === undefined;
  const member = { name, tokenHash: hashToken(token), watching, removed: false, recentIds: [] };
  tx.update({ members: [...members, member] });
  if (!watching) tx.dispatch({ type: "sit", player: name });
}

function checkOwnToken(token: string): void {
  if (token.length >= TOKEN_LENGTH.least) return;
  const message = `A token of your own needs at least ${TOKEN_LENGTH.least} random characters.`;
  throw new UpcardError("bad-token", message);
}

/** Revokes an absent member's token, frees their seat, and keeps their place for whoever brings `returnKey`. */
export function letBack(
  tx: Transaction,
  player: string,
  returnKey: string,
  connected: readonly string[],
): void {
  const owner = tableOwnerOf(tx.state);
  if (!tx.state.members.some(({ name }) => name === player))
    throw new UpcardError("bad-input", `Nobody called ${quote(player)} has been at this table.`);
  if (connected.includes(player)) throw new UpcardError("bad-input", `${quote(player)} is already here.`);
  if (player === owner)
    throw new UpcardError(
      "not-host",
      `You only stand in for ${quote(player)}, and cannot give their place away.`,
    );
  if (memberWithReturnKey(tx.state, returnKey))
    throw new UpcardError("bad-input", "That return key is in use. Make a new one.");
  // The host could use the key, and so see and play the person's hand.
  const round = roundInPlay(tx.table);
  if (round && (tx.table.banker === player || round.boxes.some((box) => box.player === player)))
    throw new UpcardError("in-play", `${quote(player)} is in this round: wait until it is settled.`);
  // Otherwise a founder who was removed would become the owner again.
  if (owner !== null) tx.update({ owner });
  tx.dispatch({ type: "leave", player });
  tx.updateMember(player, {
    tokenHash: "",
    returnKeyHash: hashToken(returnKey),
    removed: false,
    recentIds: [],
  });
}

/** Spends a return key: its member is known by `token` from now on. */
function redeem(tx: Transaction, returnKey: string, token: string): Member {
  const member = memberWithReturnKey(tx.state, returnKey);
  if (!member)
    throw new UpcardError("bad-token", "That return key is used or unknown. Ask the host for another.");
  checkOwnToken(token);
  tx.updateMember(member.name, { tokenHash: hashToken(token), returnKeyHash: undefined });
  return member;
}

/** Lets a member back in by their token or a return key, or adds a new member by name. */
export function admit(
  tx: Transaction,
  request: JoinRequest,
  connected: readonly string[],
  maxMembers: number,
): Credentials {
  const { name, token = newToken(), returnKey, watch = false } = request;
  const member =
    memberWithToken(tx.state, token) ?? (returnKey === undefined ? undefined : redeem(tx, returnKey, token));
  if (member) {
    readmit(tx, member);
    return { name: member.name, token };
  }
  if (name === undefined) {
    throw request.token === undefined
      ? new UpcardError("bad-input", "A name is needed.")
      : new UpcardError("bad-token", "This table does not know that token. Join with a name.");
  }
  checkOwnToken(token);
  pruneMembers(tx, connected, maxMembers);
  addMember(tx, { name, token }, watch);
  return { name, token };
}

/** The first transaction of a new table, which seats its founder, and the founder's token. */
export function openingTransaction(request: OpenRequest): { tx: Transaction; token: string } {
  const { game, name, limits = DEFAULT_LIMITS, clockSeconds = CLOCK_SECONDS.usual, listed = false } = request;
  const live = newLiveState({ book: liveRulebook(game, request), limits, clockSeconds }, randomSecret());
  const tx = new Transaction({
    live,
    host: name,
    listed,
    tableName: request.tableName ?? undefined,
    members: [],
  });
  const token = newToken();
  addMember(tx, { name, token }, false);
  return { tx, token };
}

const holdsSeat = (state: ActorState, name: string): boolean =>
  seatedNames(state).includes(name) && !state.live.leaving.includes(name);

/** The seated player who has been connected longest. A spectator is never made host. */
const nextHost = (state: ActorState, connected: readonly string[]): string | undefined =>
  connected.find((name) => holdsSeat(state, name));

/** An owner gives the table away for good. A stand-in only makes `player` the stand-in. */
export function transferHost(tx: Transaction, player: string, connected: readonly string[]): void {
  if (!connected.includes(player) || !holdsSeat(tx.state, player)) {
    throw new UpcardError("bad-input", `Only a seated player who is here can be host, not ${quote(player)}.`);
  }
  tx.update(standsInFor(tx.state) === null ? { host: player, owner: player } : { host: player });
}

/** Replaces a host who has left. If no player can take over, the table has no host and keeps its owner. */
export function resignHost(tx: Transaction, connected: readonly string[]): void {
  const player = nextHost(tx.state, connected);
  if (player === undefined) tx.update({ host: null });
  else transferHost(tx, player, connected);
}

/** The owner if connected; otherwise the current host, until they have been away for `timeoutMs`; then a stand-in. */
export function chooseHost(state: ActorState, { connected, awayMs }: RosterView, timeoutMs: number) {
  const { host } = state;
  const owner = tableOwnerOf(state);
  if (owner !== null && connected.includes(owner)) return owner;
  if (host === null) return nextHost(state, connected) ?? null;
  const staysHost = awayMs(host) < timeoutMs && (host === owner || holdsSeat(state, host));
  return staysHost ? host : (nextHost(state, connected) ?? owner);
}
