import * as v from "valibot";
import { toNumber } from "../../core/chips.ts";
import { type Rulebook, type RuleChoice, seatCount } from "../../core/game.ts";
import { dealtPlace } from "../../core/hidden.ts";
import { handAt, isOver, type Round } from "../../core/round.ts";
import { checkFormat, countSchema, nameSchema, validate } from "../../core/schema.ts";
import { settle } from "../../core/settlement.ts";
import { viewMoves } from "../../core/view.ts";
import { rulebook } from "../../games/index.ts";
import type { SettledRecord } from "../../history/record.ts";
import {
  type LiveSnapshot,
  NIGHT_PAUSE_HOURS,
  type OpenDecision,
  protocolFor,
  type ServerMessages,
  type TableInfo,
} from "../../table/live/protocol.ts";
import { reduceLive } from "../../table/live/reduce.ts";
import {
  type LiveCommand,
  type LiveEvent,
  type LiveState,
  nextCommitment,
  restoreLiveState,
  saveLiveState,
} from "../../table/live/state.ts";
import { ownCards, seatedPlayers, type TableState } from "../../table/state.ts";
import { snapshotOf } from "../../table/view.ts";
import type { TableWrite } from "../store/store.ts";

const memberSchema = v.object({
  name: nameSchema,
  /** Empty from the host's `let-back` until its return key is used. */
  tokenHash: v.string(),
  returnKeyHash: v.optional(v.string()),
  /** When the member's last round was settled. */
  playedAt: v.optional(v.number()),
  /** A member who is not watching is given a free seat on returning. */
  watching: v.boolean(),
  removed: v.boolean(),
  /** The ids of the member's latest accepted commands, oldest first. */
  recentIds: v.array(v.string()),
});

/** Someone who has joined the table, and holds a token for it. */
export type Member = Readonly<v.InferOutput<typeof memberSchema>>;

/** The latest run of rounds with no long pause between them. */
const nightSchema = v.object({ firstRound: countSchema, playedAt: v.number() });

/** A live table and its members: everything that must survive a crash. It holds the shoe, so it is never sent. */
export interface ActorState {
  readonly live: LiveState;
  /** Who has the host's controls now: the table's owner, or a stand-in. */
  readonly host: string | null;
  /** Set once the table has been handed over. Until then the owner is the founder, who is the first member. */
  readonly owner?: string;
  /** The newest protocol that the table's rules have ever needed, if above 1. Its history still holds those rules. */
  readonly protocol?: number;
  readonly listed: boolean;
  readonly tableName?: string | undefined;
  readonly night?: Readonly<v.InferOutput<typeof nightSchema>>;
  readonly members: readonly Member[];
}

/** Collects the changes and events of the next commit. No client sees them until then, and a refusal discards them. */
export class Transaction {
  state: ActorState;
  readonly events: LiveEvent[] = [];
  readonly now = Date.now();

  constructor(state: ActorState) {
    this.state = state;
  }

  get table(): TableState {
    return this.state.live.table;
  }

  update(changes: Partial<ActorState>): void {
    this.state = { ...this.state, ...changes };
  }

  updateMember(name: string, changes: Partial<Member>): void {
    const { members } = this.state;
    this.update({ members: members.map((each) => (each.name === name ? { ...each, ...changes } : each)) });
  }

  /** Runs a command through the live table's reducer. */
  dispatch(command: LiveCommand): void {
    const { state: live, events } = reduceLive(this.state.live, command, this.now);
    this.events.push(...events);
    this.update({ live });
    const protocol = protocolFor(live.table.book);
    if (protocol > protocolOf(this.state)) this.update({ protocol });
    for (const event of events) if (event.type === "settled") this.#noteRound(event.record);
  }

  #noteRound({ number, banker, bets }: SettledRecord): void {
    const playedAt = this.now;
    const players = new Set([banker, ...bets.map(({ player }) => player)]);
    this.update({
      night: { firstRound: firstRoundTonight(this.state, playedAt) ?? number, playedAt },
      members: this.state.members.map((each) => (players.has(each.name) ? { ...each, playedAt } : each)),
    });
  }
}

/** Gives `undefined` if no round has been settled since the last long pause. */
export const firstRoundTonight = ({ night }: ActorState, now: number): number | undefined =>
  night && now - night.playedAt < NIGHT_PAUSE_HOURS * 3_600_000 ? night.firstRound : undefined;

const tableNameField = ({ tableName }: ActorState) => (tableName === undefined ? {} : { tableName });

/** If a player may hold the bank in this game, one always does, since the game would otherwise have only one seat. */
export function liveRulebook(game: string, choice: RuleChoice): Rulebook {
  const book = rulebook(game, choice);
  const { bankerRules } = book.game;
  return bankerRules ? rulebook(game, { rules: { ...book.rules, ...bankerRules } }) : book;
}

export const protocolOf = ({ protocol = 1 }: ActorState): number => protocol;

export const seatedNames = ({ live }: ActorState): string[] =>
  seatedPlayers(live.table).map(({ name }) => name);

/** Those of the seated who are people, and so can be connected or away. */
export const seatedPeople = ({ live }: ActorState): string[] =>
  seatedPlayers(live.table).flatMap(({ name, computer }) => (computer ? [] : [name]));

export const clockSecondsOf = ({ clock }: TableState): number => (clock?.decisionMs ?? 0) / 1000;

/** The person who is host whenever connected. If an older save has its founder removed, that is the current host. */
export function tableOwnerOf({ owner, members: [founder], host }: ActorState): string | null {
  return owner ?? (founder && !founder.removed ? founder.name : host);
}

/** The table's owner while someone else has the host's controls, and otherwise `null`. */
export function standsInFor(state: ActorState): string | null {
  const owner = tableOwnerOf(state);
  return state.host === null || state.host === owner ? null : owner;
}

export const tableInfoOf = (code: string, state: ActorState): TableInfo => ({
  code,
  ...tableNameField(state),
  game: state.live.table.book.id,
  host: state.host,
  seated: seatedNames(state).length,
  seats: seatCount(state.live.table.book),
});

function turnOf(round: Round | null): OpenDecision | null {
  if (round?.need.type !== "move") return null;
  const { by, moves } = round.need;
  const hand = by === "bank" ? by : round.turn;
  const { total, soft } = (hand === "bank" ? round.dealer : handAt(round, hand)).score;
  return { hand, total, soft, ...viewMoves(round, moves) };
}

/** Every client gets the same snapshot. A face-down card goes to its owner in a message of its own. */
export function liveSnapshot(
  code: string,
  version: number,
  state: ActorState,
  connected: readonly string[],
): LiveSnapshot {
  const { live, host, listed } = state;
  const { table } = live;
  const players = seatedNames(state);
  return {
    ...snapshotOf(table),
    turn: turnOf(table.round),
    nets: table.round && isOver(table.round) ? settle(table.round).map(toNumber) : null,
    code,
    ...tableNameField(state),
    version,
    now: Date.now(),
    host,
    standsInFor: standsInFor(state),
    listed,
    clockSeconds: clockSecondsOf(table),
    seats: seatCount(table.book),
    away: seatedPeople(state).filter((name) => !connected.includes(name)),
    spectators: connected.filter((name) => !players.includes(name)),
    proof: live.proof,
    nextCommitment: nextCommitment(live),
    closed: live.closed,
  };
}

export function ownCardsMessage(
  { live: { table } }: ActorState,
  name: string,
): ServerMessages["cards"] | undefined {
  const { round, record } = table;
  const own = ownCards(table, name);
  if (!round || !record || own.length === 0) return undefined;
  return { round: record.number, cards: own.map((card) => ({ ...card, dealt: dealtPlace(round, card.to) })) };
}

const FORMAT = "upcard-hosted-table";
const VERSION = 1;

export const tableWriteOf = (code: string, version: number, state: ActorState): TableWrite => ({
  info: tableInfoOf(code, state),
  listed: state.listed,
  closed: state.live.closed,
  version,
  save: JSON.stringify({ format: FORMAT, version: VERSION, ...state, live: saveLiveState(state.live) }),
  purses: new Map(state.live.table.players.map(({ name, purse }) => [name, purse])),
});

const saveSchema = v.object({
  live: v.unknown(),
  host: v.nullable(nameSchema),
  owner: v.exactOptional(nameSchema),
  protocol: v.exactOptional(countSchema),
  listed: v.boolean(),
  tableName: v.exactOptional(v.string()),
  night: v.exactOptional(nightSchema),
  members: v.array(memberSchema),
});

export function restoreActorState(save: string): ActorState {
  const data: unknown = JSON.parse(save);
  checkFormat(data, FORMAT, VERSION, "the hosted table");
  const { live, ...rest } = validate(saveSchema, data, "the hosted table");
  return { live: restoreLiveState(live), ...rest };
}
