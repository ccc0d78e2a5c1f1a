import * as v from "valibot";
import { toNumber } from "../../core/chips.ts";
import { type Rulebook, type RuleChoice, seatCount } from "../../core/game.ts";
import { maxInsurance } from "../../core/legality.ts";
import { handAt, isOver, type Round, settle } from "../../core/round.ts";
import { checkFormat, countSchema, nameSchema, validate } from "../../core/schema.ts";
import { rulebook } from "../../games/index.ts";
import { type LiveSnapshot, protocolFor, type TableInfo, type Turn } from "../../table/live/protocol.ts";
import { reduceLive } from "../../table/live/reduce.ts";
import {
  type LiveCommand,
  type LiveEvent,
  type LiveState,
  nextCommitment,
  restoreLiveState,
  saveLiveState,
} from "../../table/live/state.ts";
import { seatedPlayers } from "../../table/state.ts";
import { snapshotOf } from "../../table/view.ts";
import type { TableRow } from "../store/store.ts";
import { standsInFor } from "./members.ts";

const memberSchema = v.object({
  name: nameSchema,
  tokenHash: v.string(),
  /** One who is not watching is given a free seat on their return. */
  watching: v.boolean(),
  removed: v.boolean(),
  /** Of their latest commands that counted, oldest first. */
  recentIds: v.array(v.string()),
});

/** Someone who has been given a token. */
export type Member = Readonly<v.InferOutput<typeof memberSchema>>;

/** A live table and its company: all that must outlast a crash. Private. */
export interface HostedTable {
  readonly live: LiveState;
  /** Who has the host's controls now: the owner, or someone who stands in. */
  readonly host: string | null;
  /** Set once the table has been handed over. Until then it is its founder's, who is the first member. */
  readonly owner?: string;
  /** The newest protocol that its rules have ever needed, if not the first. Its history still holds those rules. */
  readonly protocol?: number;
  readonly listed: boolean;
  readonly members: readonly Member[];
}

/** Work towards the next commit. Nobody sees it before then, and a refusal throws it away. */
export class Draft {
  table: HostedTable;
  readonly events: LiveEvent[] = [];
  readonly now = Date.now();

  constructor(table: HostedTable) {
    this.table = table;
  }

  change(changes: Partial<HostedTable>): void {
    this.table = { ...this.table, ...changes };
  }

  changeMember(name: string, changes: Partial<Member>): void {
    this.change({
      members: this.table.members.map((member) =>
        member.name === name ? { ...member, ...changes } : member,
      ),
    });
  }

  play(command: LiveCommand): void {
    const { state, events } = reduceLive(this.table.live, command, this.now);
    this.events.push(...events);
    this.change({ live: state });
    const protocol = protocolFor(state.table.book);
    if (protocol > protocolOf(this.table)) this.change({ protocol });
  }
}

/** A game whose bank a player may hold is always played so, since it would otherwise seat only one. */
export function liveRulebook(game: string, choice: RuleChoice): Rulebook {
  const book = rulebook(game, choice);
  const { bankerRules } = book.game;
  return bankerRules ? rulebook(game, { rules: { ...book.rules, ...bankerRules } }) : book;
}

export const protocolOf = ({ protocol = 1 }: HostedTable): number => protocol;

export const seatedNames = ({ live }: HostedTable): string[] =>
  seatedPlayers(live.table).map(({ name }) => name);

export const clockSecondsOf = ({ live }: HostedTable): number => (live.table.clock?.decisionMs ?? 0) / 1000;

export const infoOf = (code: string, table: HostedTable): TableInfo => ({
  code,
  game: table.live.table.book.id,
  host: table.host,
  seated: seatedNames(table).length,
  seats: seatCount(table.live.table.book),
});

const FORMAT = "upcard-hosted-table";
const VERSION = 1;

export const rowOf = (code: string, version: number, table: HostedTable): TableRow => ({
  info: infoOf(code, table),
  listed: table.listed,
  closed: table.live.closed,
  version,
  save: JSON.stringify({ format: FORMAT, version: VERSION, ...table, live: saveLiveState(table.live) }),
  purses: new Map(table.live.table.players.map(({ name, purse }) => [name, purse])),
});

const saveSchema = v.object({
  live: v.unknown(),
  host: v.nullable(nameSchema),
  owner: v.exactOptional(nameSchema),
  protocol: v.exactOptional(countSchema),
  listed: v.boolean(),
  members: v.array(memberSchema),
});

export function restoreHostedTable(save: string): HostedTable {
  const data: unknown = JSON.parse(save);
  checkFormat(data, FORMAT, VERSION, "the hosted table");
  const { live, ...rest } = validate(saveSchema, data, "the hosted table");
  return { live: restoreLiveState(live), ...rest };
}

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
