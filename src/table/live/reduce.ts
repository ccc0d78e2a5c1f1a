import { chips } from "../../core/chips.ts";
import { UpcardError } from "../../core/errors.ts";
import { seatCount } from "../../core/game.ts";
import { sameRules } from "../../core/options.ts";
import { needsShuffle } from "../../core/shoe.ts";
import { commitmentTo, provenShoe } from "../../history/proof.ts";
import type { ForcedMove } from "../../history/record.ts";
import { quote } from "../../util/text.ts";
import { betForComputers, refillComputers } from "../computers.ts";
import { checkBettingOpen, isBroke, reduceTable, refill } from "../reduce.ts";
import { freeSeat, isBankFull, passBank, withPlayers, withSolventBank } from "../seating.ts";
import {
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
import {
  clockOf,
  type LiveCommand,
  type LiveEvent,
  type LiveSettings,
  type LiveState,
  placeholderShoe,
} from "./state.ts";

interface LiveTransition {
  readonly state: LiveState;
  readonly events: readonly LiveEvent[];
}

const BETWEEN_ROUNDS: readonly LiveCommand["type"][] = [
  "bet",
  "refill",
  "configure",
  "retire",
  "pass-bank",
  "relieve-banker",
  "call-for-bets",
];

/** The time of the command being run, and the events that it has caused so far. */
interface CommandContext {
  readonly now: number;
  readonly events: LiveEvent[];
}

/** Wraps `reduceTable` with seats, a betting window and committed shuffles. It is pure, and throws to refuse. */
export function reduceLive(state: LiveState, command: LiveCommand, now: number): LiveTransition {
  if (state.closed) throw new UpcardError("closed", "This table is closed.");
  if (BETWEEN_ROUNDS.includes(command.type) && roundInPlay(state.table)) {
    throw new UpcardError("in-play", "A round is in play: wait until it is settled.");
  }
  const context: CommandContext = { now, events: [] };
  return { state: afterCommand(runCommand(state, command, context), context), events: context.events };
}

function runCommand(state: LiveState, command: LiveCommand, context: CommandContext): LiveState {
  const { table } = state;
  switch (command.type) {
    case "sit":
      return sit(state, command, context.events);
    case "leave":
      return leave(state, command.player);
    case "bet":
      return takeBet(state, command, context);
    case "deal":
      return closeBetting(state, command.round, context);
    case "move":
    case "refill":
    case "pass-bank":
      return runAtTable(state, command, context);
    case "relieve-banker":
      return { ...state, table: passBank(table, (name) => command.present.includes(name)) };
    case "call-for-bets":
      return { ...state, table: callForBets(table, command.player) };
    case "timeout":
      return timeOut(state, command.decision, context);
    case "configure":
      return configure(state, command.settings, context);
    case "retire":
      return { ...state, table: { ...table, shoe: placeholderShoe(table.book) } };
    case "resume":
      return { ...state, table: { ...table, deadline: context.now + (table.clock?.decisionMs ?? 0) } };
    case "extend":
      return { ...state, table: { ...table, deadline: Math.max(table.deadline ?? 0, command.deadline) } };
    case "close":
      return { ...seatedPlayers(table).reduce((rest, { name }) => leave(rest, name), state), closed: true };
  }
}

/**
 * Runs after every command. It stands the hands of players who have left and frees their seats, refills the computers, reveals a finished
 * shoe, and starts or stops the betting window.
 */
function afterCommand(before: LiveState, context: CommandContext): LiveState {
  let state = before;
  while (state.leaving.includes(playerInTurn(state.table) ?? "")) state = forceMove(state, context);
  if (roundInPlay(state.table)) return state;
  state = state.leaving.reduce(leave, { ...state, leaving: [] });
  if (state.closed || needsShuffle(state.table.shoe)) state = revealSeed(state, context);
  const { state: table, events } = refillComputers(state.table);
  context.events.push(...events);
  // Between two people there is only one bet, and so no window, whose timeout could deal while the banker is away.
  const isWindowOpen = table.bets.length > 0 && (table.banker === null || table.book.banker?.family);
  const deadline = isWindowOpen ? (table.deadline ?? context.now + (table.clock?.decisionMs ?? 0)) : null;
  return deadline === table.deadline && table === state.table
    ? state
    : { ...state, table: { ...table, deadline } };
}

function runAtTable(state: LiveState, command: TableCommand, { now, events }: CommandContext): LiveState {
  const after = reduceTable(state.table, command, now);
  events.push(...after.events);
  return { ...state, table: after.state };
}

/** Makes the move that the clock would have made for a player who has left, and notes the cause in the record. */
function forceMove(state: LiveState, context: CommandContext): LiveState {
  const { decision, record } = state.table;
  const move: ForcedMove = { step: record?.steps.length ?? 0, cause: state.closed ? "closed" : "left" };
  const table = { ...state.table, record: record && { ...record, forced: [...(record.forced ?? []), move] } };
  return runAtTable({ ...state, table }, { type: "timeout", decision }, context);
}

function takeBet(
  state: LiveState,
  command: Extract<LiveCommand, { type: "bet" }>,
  context: CommandContext,
): LiveState {
  const { player, round, bet, sides, entropy: value } = command;
  const seat = seatedPlayers(state.table).find(({ name }) => name === player)?.seats[0];
  if (seat === undefined) throw new UpcardError("bad-bet", `${quote(player)} has no seat.`);
  const entropy = state.entropy.filter((given) => given.player !== player);
  if (value !== undefined) entropy.push({ player, value });
  return { ...runAtTable(state, { type: "bet", player, round, seat, bet, sides }, context), entropy };
}

function callForBets(table: TableState, player: string): TableState {
  if (player !== table.banker)
    throw new UpcardError("illegal-move", "Only the banker calls for the computers' bets.");
  const called = betForComputers(table);
  if (called.bets.length === 0) throw new UpcardError("bad-bet", "No computer can bet against this bank.");
  return called;
}

/** Shuffles the next shoe from its committed seed and the entropy of the players who have bet. */
function beginShoe(state: LiveState, { events }: CommandContext): LiveState {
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

/** Publishes the shoe's seed. Call it only between rounds, for a shoe that will deal no more cards. */
function revealSeed(state: LiveState, { events }: CommandContext): LiveState {
  if (state.proof?.seed !== null) return state;
  const proof = { ...state.proof, seed: shoeSeed(state.table.secret, state.proof.number) };
  events.push({ type: "proof", proof });
  return { ...state, proof };
}

function closeBetting(before: LiveState, round: number, context: CommandContext): LiveState {
  checkBettingOpen(before.table, round);
  const state = { ...before, table: betForComputers(before.table) };
  const ready = needsShuffle(state.table.shoe) ? beginShoe(state, context) : state;
  return { ...runAtTable(ready, { type: "deal", round }, context), entropy: [] };
}

function timeOut(state: LiveState, decision: number, context: CommandContext): LiveState {
  const { table } = state;
  const isBetting = !roundInPlay(table) && decision === table.decision;
  return isBetting
    ? closeBetting(state, nextRoundNumber(table), context)
    : runAtTable(state, { type: "timeout", decision }, context);
}

/** Changes the settings and withdraws all bets. A change of rules also retires the shoe. */
function configure(state: LiveState, settings: LiveSettings, context: CommandContext): LiveState {
  const { book, limits } = settings;
  const old = state.table;
  if (book.id !== old.book.id || seatCount(book) !== seatCount(old.book)) {
    throw new UpcardError(
      "bad-option",
      "A table keeps its game and its number of seats. Open another for that.",
    );
  }
  const table = withSolventBank({ ...old, limits, clock: clockOf(settings), bets: [] });
  if (sameRules(book.rules, old.book.rules)) return { ...state, table };
  const earlierRounds = nextRoundNumber(old) - 1;
  return {
    ...revealSeed(state, context),
    table: withSolventBank({
      ...table,
      book,
      shoe: placeholderShoe(book),
      round: null,
      record: null,
      earlierRounds,
    }),
  };
}

/** A starting purse that cannot cover the minimum bet is refilled at once, even while the others are in a round. */
function newPlayer(table: TableState, name: string, events: LiveEvent[]): TablePlayer {
  const player = { name, purse: chips(STARTING_PURSE), seats: [], wins: 0 };
  events.push({ type: "grant", player: name, amount: STARTING_PURSE });
  const alone = { ...table, players: [player], round: null };
  const refills: TableEvent[] = [];
  if (isBroke(alone, player)) refill(alone, name, refills);
  events.push(...refills);
  return playerNamed(alone, name);
}

/** Seats a player from the next round. A new player gets a purse, and a returning player gets their old one back. */
function sit(
  state: LiveState,
  { player: name, computer }: Extract<LiveCommand, { type: "sit" }>,
  events: LiveEvent[],
): LiveState {
  const { table } = state;
  const known = table.players.find((player) => player.name === name);
  if (known?.seats.length) return { ...state, leaving: state.leaving.filter((leaver) => leaver !== name) };
  const seat = freeSeat(table);
  if (seat === undefined) throw new UpcardError("seats-taken", "Every seat is taken.");
  const player = {
    ...(known ?? newPlayer(table, name, events)),
    seats: [seat],
    ...(computer && { computer }),
  };
  return {
    ...state,
    table: withPlayers(table, [...table.players.filter((other) => other !== known), player]),
  };
}

/** Frees the player's seat. If they are in the round in play, that waits until the round is settled. */
function leave(state: LiveState, name: string): LiveState {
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

/** Whether the round can be dealt: there is a bet, and every seated person who `isPresent` and could bet has done so. */
export function everyoneHasBet({ table }: LiveState, isPresent: (player: string) => boolean): boolean {
  const hasBet = (name: string): boolean => table.bets.some(({ player }) => player === name);
  return (
    table.bets.length > 0 &&
    (isBankFull(table) ||
      seatedPlayers(table).every(
        ({ name, computer }) => computer || hasBet(name) || name === table.banker || !isPresent(name),
      ))
  );
}
