// Reads the arguments that a table's methods take. A local table and a live one take the same.
import { badInput, UpcardError } from "../core/errors.ts";
import { checkBetCount } from "../core/game.ts";
import { checkKeys } from "../core/schema.ts";
import type { SideStakes } from "../core/side-bets.ts";
import { at, isRecord } from "../util/data.ts";
import { quote } from "../util/text.ts";
import { playerNamed, type TableState } from "./state.ts";

/** An opening bet, alone or with side bets: `{ bet: 10, sides: { "21+3": 5 } }`. */
export type SeatBet = number | { readonly bet: number; readonly sides?: SideStakes | undefined };

/** A bet that says whose it is, and so need not be in seat order. */
export type NamedBet = Exclude<SeatBet, number> & { readonly player: string };

export interface MoveOptions {
  /** The move is refused unless this player is in turn. */
  readonly player?: string;
  /** The view's `decision`. With it, a repeated or late call is refused as stale. */
  readonly decision?: number | undefined;
}

interface Stakes {
  readonly bet: number | null;
  readonly sides?: SideStakes | undefined;
}

export function readStakes(given: SeatBet | null, fields = ["bet", "sides"]): Stakes {
  if (typeof given !== "object" || !isRecord(given)) return { bet: given as number | null };
  checkKeys("bet field", given, fields);
  return given;
}

const isNamed = (given: unknown): given is NamedBet => isRecord(given) && "player" in given;

function seatOfNamedBet(state: TableState, bets: readonly NamedBet[], index: number) {
  const { name, seats } = playerNamed(state, at(bets, index).player);
  const seat = seats[bets.slice(0, index).filter(({ player }) => player === name).length];
  if (seat === undefined) throw new UpcardError("bad-bet", `${quote(name)} has more bets than seats.`);
  return { player: name, seat };
}

function seatInOrder({ players, banker }: TableState, index: number, count: number) {
  let left = index;
  for (const { name, seats } of players) {
    if (name === banker) continue;
    if (left < seats.length) return { player: name, seat: at(seats, left) };
    left -= seats.length;
  }
  if (index === 0) throw new UpcardError("bad-bet", "Nobody is seated to play: join a player first.");
  throw new UpcardError("bad-bet", `${count} bets were given for ${index} seated to play.`);
}

/** Finds the player and the seat of each bet. The amounts are the reducer's to check. */
export function readBets(state: TableState, bets: readonly (SeatBet | NamedBet | null)[]) {
  checkBetCount(state.book, bets.length);
  const named = bets.filter(isNamed);
  if (named.length > 0 && named.length < bets.length)
    throw new UpcardError("bad-bet", "Name the player of every bet, or of none.");
  return bets.map((given, index) => {
    const { bet, sides } = readStakes(given, ["bet", "sides", "player"]);
    const { player, seat } =
      named.length > 0 ? seatOfNamedBet(state, named, index) : seatInOrder(state, index, bets.length);
    return { player, seat, bet, sides };
  });
}

export function readMoveOptions(given: number | MoveOptions | undefined): MoveOptions {
  if (given === undefined || typeof given === "number") return { decision: given };
  checkKeys("move option", given, ["player", "decision"]);
  // A failed look-up of the user must not move for whoever is in turn.
  if ("player" in given && typeof given.player !== "string")
    throw new UpcardError("bad-option", `A move's player is a name, not ${quote(given.player)}.`);
  if (given.decision !== undefined && typeof given.decision !== "number")
    throw new UpcardError("bad-option", `A decision is a number, not ${quote(given.decision)}.`);
  return given;
}

export function checkListener(listener: unknown): void {
  if (typeof listener !== "function") throw badInput("A listener must be a function.");
}
