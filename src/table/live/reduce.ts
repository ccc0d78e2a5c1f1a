import { chips } from "../../core/chips.ts";
import { UpcardError } from "../../core/errors.ts";
import { seatCount } from "../../core/game.ts";
import { sameRules } from "../../core/options.ts";
import { needsShuffle } from "../../core/shoe.ts";
import { commitmentTo, provenShoe } from "../../history/proof.ts";
import type { ForcedMove } from "../../history/record.ts";
import { wholeNumbers } from "../../util/data.ts";
import { quote } from "../../util/text.ts";
import { checkBettingOpen, isBroke, reduceTable, refill } from "../reduce.ts";
import {
  nextBanker,
  nextRoundNumber,
  playerInTurn,
  playerNamed,
  roundInPlay,
  STARTING_PURSE,
  seatedPlayers,
  shoeSeed,
  type TableCommand,
  type TableEvent,
  type TablePlayer,
  type TableState,
} from "../state.ts";
import { RefusalError } from "./protocol.ts";
import {
  clockOf,
  type LiveCommand,
  type LiveEvent,
  type LiveSettings,
  type LiveState,
  spentShoe,
} from "./state.ts";

export interface LiveTransition {
  readonly state: LiveState;
  readonly events: readonly LiveEvent[];
}

const BETWEEN_ROUNDS: readonly LiveCommand["type"][] = ["bet", "refill", "configure", "retire"];

/** One command's work: the time, and the events so far. */
interface Work {
  readonly now: number;
  readonly events: LiveEvent[];
}

function atTable(state: LiveState, command: TableCommand, { now, events }: Work): LiveState {
  const after = reduceTable(state.table, command, now);
  events.push(...after.events);
  return { ...state, table: after.state };
}

/** Makes the move that the clock would have made for a player who has left, and notes the cause in the record. */
function forceMove(state: LiveState, work: Work): LiveState {
  const { decision, record } = state.table;
  const move: ForcedMove = { step: record?.steps.length ?? 0, cause: state.closed ? "closed" : "left" };
  const table = { ...state.table, record: record && { ...record, forced: [...(record.forced ?? []), move] } };
  return atTable({ ...state, table }, { type: "timeout", decision }, work);
}

function bet(state: LiveState, command: Extract<LiveCommand, { type: "bet" }>, work: Work): LiveState {
  const { player, round, bet, entropy: value } = command;
  const seat = seatedPlayers(state.table).find(({ name }) => name === player)?.seats[0];
  if (seat === undefined) throw new UpcardError("bad-bet", `${quote(player)} has no seat.`);
  const entropy = state.entropy.filter((given) => given.player !== player);
  if (value !== undefined) entropy.push({ player, value });
  return { ...atTable(state, { type: "bet", player, round, seat, bet }, work), entropy };
}

/** Shuffles the next shoe from its committed seed and the randomness of those who have bet. */
function beginShoe(state: LiveState, { events }: Work): LiveState {
  const { table } = state;
  const number = table.shoeNumber + 1;
  const seed = shoeSeed(table.secret, number);
  const entropy = table.bets.flatMap((placed) =>
    state.entropy.filter(({ player }) => player === placed.player),
  );
  const proof = {
    number,
    rules: table.book.storedRules,
    commitment: commitmentTo(seed),
    entropy,
    seed: null,
  };
  events.push({ type: "shuffle", shoe: number }, { type: "proof", proof });
  return {
    ...state,
    proof,
    table: { ...table, shoeNumber: number, shoe: provenShoe(table.book, seed, entropy) },
  };
}

/** Only between rounds, and only of a shoe that will deal no more. */
function reveal(state: LiveState, { events }: Work): LiveState {
  if (state.proof?.seed !== null) return state;
  const proof = { ...state.proof, seed: shoeSeed(state.table.secret, state.proof.number) };
  events.push({ type: "proof", proof });
  return { ...state, proof };
}

function deal(state: LiveState, round: number, work: Work): LiveState {
  checkBettingOpen(state.table, round);
  const ready = needsShuffle(state.table.shoe) ? beginShoe(state, work) : state;
  return { ...atTable(ready, { type: "deal", round }, work), entropy: [] };
}

function timeOut(state: LiveState, decision: number, work: Work): LiveState {
  const { table } = state;
  const isBetting = !roundInPlay(table) && decision === table.decision;
  return isBetting
    ? deal(state, nextRoundNumber(table), work)
    : atTable(state, { type: "timeout", decision }, work);
}

/** Bets are taken back. New rules retire the shoe. */
function configure(state: LiveState, settings: LiveSettings, work: Work): LiveState {
  const { book, limits } = settings;
  const old = state.table;
  if (book.id !== old.book.id || seatCount(book) !== seatCount(old.book)) {
    throw new UpcardError(
      "bad-option",
      "A table keeps its game and its number of seats. Open another for that.",
    );
  }
  const table = { ...old, limits, clock: clockOf(settings), bets: [] };
  if (sameRules(book.rules, old.book.rules)) return { ...state, table };
  const earlierRounds = nextRoundNumber(old) - 1;
  return {
    ...reveal(state, work),
    table: { ...table, book, shoe: spentShoe(book), round: null, record: null, earlierRounds },
  };
}

function perform(state: LiveState, command: LiveCommand, work: Work): LiveState {
  const { table } = state;
  switch (command.type) {
    case "sit":
      return sit(state, command.player, work.events);
    case "leave":
      return leave(state, command.player);
    case "bet":
      return bet(state, command, work);
    case "deal":
      return deal(state, command.round, work);
    case "move":
    case "refill":
      return atTable(state, command, work);
    case "timeout":
      return timeOut(state, command.decision, work);
    case "configure":
      return configure(state, command.settings, work);
    case "retire":
      return { ...state, table: { ...table, shoe: spentShoe(table.book) } };
    case "resume":
      return { ...state, table: { ...table, deadline: work.now + (table.clock?.decisionMs ?? 0) } };
    case "extend":
      return { ...state, table: { ...table, deadline: Math.max(table.deadline ?? 0, command.deadline) } };
    case "close":
      return {
        ...seatedPlayers(table)
          .map(({ name }) => name)
          .reduce(leave, state),
        closed: true,
      };
  }
}

/** What follows from any command: leavers stand and go, a finished shoe is revealed, and the betting clock is set. */
function followUp(before: LiveState, work: Work): LiveState {
  let state = before;
  while (state.leaving.includes(playerInTurn(state.table) ?? "")) state = forceMove(state, work);
  if (roundInPlay(state.table)) return state;
  state = state.leaving.reduce(leave, { ...state, leaving: [] });
  if (state.closed || needsShuffle(state.table.shoe)) state = reveal(state, work);
  const { table } = state;
  // Against a banker there is one bet and so no betting window, whose end could deal against someone who is away.
  const isWindowOpen = table.bets.length > 0 && table.banker === null;
  const deadline = isWindowOpen ? (table.deadline ?? work.now + (table.clock?.decisionMs ?? 0)) : null;
  return deadline === table.deadline ? state : { ...state, table: { ...table, deadline } };
}

/** As pure as the table's own reducer, which does all the playing. A refusal throws and changes nothing. */
export function reduceLive(state: LiveState, command: LiveCommand, now: number): LiveTransition {
  if (state.closed) throw new RefusalError("closed", "This table is closed.");
  if (BETWEEN_ROUNDS.includes(command.type) && roundInPlay(state.table)) {
    throw new RefusalError("in-play", "A round is in play: wait until it is settled.");
  }
  const work: Work = { now, events: [] };
  return { state: followUp(perform(state, command, work), work), events: work.events };
}

export function freeSeat({ book, players }: TableState): number | undefined {
  return wholeNumbers(0, seatCount(book) - 1).find(
    (seat) => !players.some(({ seats }) => seats.includes(seat)),
  );
}

/** A change of company between rounds calls for a new banker, where there is one. */
function withPlayers(table: TableState, players: readonly TablePlayer[]): TableState {
  const changed = { ...table, players };
  if (!table.book.banker || roundInPlay(table)) return changed;
  return { ...changed, banker: nextBanker({ ...changed, banker: null }), bets: [] };
}

/** A starting purse that cannot cover the least bet is refilled at once, whatever round the others are playing. */
function newcomer(table: TableState, name: string, events: LiveEvent[]): TablePlayer {
  const player = { name, purse: chips(STARTING_PURSE), seats: [], wins: 0 };
  events.push({ type: "grant", player: name, amount: STARTING_PURSE });
  const alone = { ...table, players: [player], round: null };
  const refills: TableEvent[] = [];
  if (isBroke(alone, player)) refill(alone, name, refills);
  events.push(...refills);
  return playerNamed(alone, name);
}

/** Someone new gets a purse; someone who has been here before gets theirs back. They play from the next round. */
export function sit(state: LiveState, name: string, events: LiveEvent[]): LiveState {
  const { table } = state;
  const known = table.players.find((player) => player.name === name);
  if (known?.seats.length) return { ...state, leaving: state.leaving.filter((leaver) => leaver !== name) };
  const seat = freeSeat(table);
  if (seat === undefined) throw new RefusalError("seats-taken", "Every seat is taken.");
  const player = { ...(known ?? newcomer(table, name, events)), seats: [seat] };
  return {
    ...state,
    table: withPlayers(table, [...table.players.filter((other) => other !== known), player]),
  };
}

export function leave(state: LiveState, name: string): LiveState {
  const { table, leaving } = state;
  if (!seatedPlayers(table).some((player) => player.name === name)) return state;
  const round = roundInPlay(table);
  if (round && (table.banker === name || round.boxes.some(({ player }) => player === name))) {
    return leaving.includes(name) ? state : { ...state, leaving: [...leaving, name] };
  }
  const players = table.players.map((player) => (player.name === name ? { ...player, seats: [] } : player));
  const bets = table.bets.filter(({ player }) => player !== name);
  return { ...state, table: withPlayers({ ...table, bets }, players) };
}

/** Whether there is a bet, and nobody to wait for: every seated player who `isPresent` has bet, or is the banker. */
export function everyoneHasBet({ table }: LiveState, isPresent: (player: string) => boolean): boolean {
  const hasBet = (name: string): boolean => table.bets.some(({ player }) => player === name);
  return (
    table.bets.length > 0 &&
    seatedPlayers(table).every(({ name }) => hasBet(name) || name === table.banker || !isPresent(name))
  );
}
