// What a program that hosts a table does outside of play: it moves chips in and out, and seats and unseats players.
import {
  chips,
  denoised,
  isExactAmount,
  LARGEST_PURSE,
  minus,
  plus,
  times,
  toNumber,
} from "../core/chips.ts";
import { badInput, UpcardError } from "../core/errors.ts";
import { totalStaked } from "../core/legality.ts";
import { nameSchema, validate } from "../core/schema.ts";
import { withPurseChange } from "../core/state-machine.ts";
import { type RoundTransfer, signedAmount, type Transfer } from "../history/record.ts";
import { quote } from "../util/text.ts";
import type { Transition } from "./reduce.ts";
import { bankOdds, freeSeat, withPlayers, withSolventBank } from "./seating.ts";
import { playerNamed, roundInPlay, type TableState } from "./state.ts";

/** Each is kept in the round's record, which must stay small. */
const MOST_TRANSFERS_A_ROUND = 1000;

function readAmount(what: string, given: unknown): number {
  const amount = denoised(given);
  if (typeof amount === "number" && amount >= 0 && amount <= LARGEST_PURSE && isExactAmount(amount))
    return amount;
  throw badInput(`${what} is a number from 0 to a trillion chips, in whole hundredths, not ${quote(given)}.`);
}

/** The chips that are not at stake. A banker's stake is all that the seats could win. */
function freeChips(state: TableState, name: string): number {
  const round = roundInPlay(state);
  const { purse } = playerNamed(state, name);
  if (!round) return toNumber(purse);
  if (name !== state.banker) return toNumber(minus(purse, totalStaked(round, name)));
  return toNumber(
    round.hands.reduce((left, { stake }) => minus(left, times(stake, [bankOdds(state.book), 1])), purse),
  );
}

/** During a round, the purse also decides which moves are legal, so the round and its record take the transfer too. */
function addToRound(state: TableState, transfer: Omit<RoundTransfer, "step">): TableState {
  const { record } = state;
  const round = roundInPlay(state);
  if (!round || !record) return state;
  const transfers = [...(record.transfers ?? []), { ...transfer, step: record.steps.length }];
  if (transfers.length > MOST_TRANSFERS_A_ROUND) {
    const most = MOST_TRANSFERS_A_ROUND.toLocaleString("en");
    throw new UpcardError(
      "in-play",
      `A round takes at most ${most} deposits and withdrawals: finish it first.`,
    );
  }
  return {
    ...state,
    round: withPurseChange(round, transfer.player, signedAmount(transfer)),
    record: { ...record, transfers },
  };
}

/** A transfer of 0 is allowed, so that a caller can empty any purse, and it changes nothing. */
export function transferChips(state: TableState, asked: Omit<RoundTransfer, "step">): Transition {
  const { type, player: name } = asked;
  const player = playerNamed(state, name);
  const amount = readAmount(type === "deposit" ? "A deposit" : "A withdrawal", asked.amount);
  const transfer = { ...asked, amount };
  const free = freeChips(state, name);
  if (type === "withdraw" && amount > free)
    throw new UpcardError("short-purse", `${quote(name)} has ${free} that is not at stake, not ${amount}.`);
  const purse = plus(player.purse, signedAmount(transfer));
  if (type === "deposit" && purse > chips(LARGEST_PURSE))
    throw badInput(`A deposit of ${amount} would take the purse of ${quote(name)} over a trillion chips.`);
  if (amount === 0) return { state, events: [] };
  const players = state.players.map((each) => (each === player ? { ...each, purse } : each));
  return { state: withSolventBank(addToRound({ ...state, players }, transfer)), events: [transfer] };
}

function checkBetweenRounds(state: TableState, action: Transfer["type"]): void {
  if (roundInPlay(state))
    throw new UpcardError("in-play", `Players ${action} between rounds: finish this one first.`);
}

/** Gives the newcomer the first free seat. A lone player who held every seat keeps only the first. */
export function seatPlayer(state: TableState, given: unknown, amount: unknown): Transition {
  const name = validate(nameSchema, given, "the player's name");
  const purse = readAmount("A purse", amount);
  if (state.players.some((player) => player.name === name))
    throw new UpcardError("name-taken", `Someone called ${quote(name)} is already at this table.`);
  checkBetweenRounds(state, "join");
  const others = state.players.map((player) => ({ ...player, seats: player.seats.slice(0, 1) }));
  const seat = freeSeat({ ...state, players: others });
  if (seat === undefined) throw new UpcardError("seats-taken", "Every seat is taken.");
  // Players are in seat order, and every seat before the first free one is taken.
  const players = others.toSpliced(seat, 0, { name, purse: chips(purse), seats: [seat], wins: 0 });
  return { state: withPlayers(state, players), events: [{ type: "join", player: name, amount: purse }] };
}

export function unseatPlayer(state: TableState, name: string): Transition {
  const player = playerNamed(state, name);
  checkBetweenRounds(state, "leave");
  const players = state.players.filter((other) => other !== player);
  const amount = toNumber(player.purse);
  return { state: withPlayers(state, players), events: [{ type: "leave", player: name, amount }] };
}
