import { RefusalError } from "../../table/live/protocol.ts";
import { quote } from "../../util/text.ts";
import type { Attendance } from "./roster.ts";
import { type Draft, type HostedTable, seatedNames } from "./state.ts";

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
