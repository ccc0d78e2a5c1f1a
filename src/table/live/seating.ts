import { chips } from "../../core/chips.ts";
import { seatCount } from "../../core/game.ts";
import { wholeNumbers } from "../../util/data.ts";
import { isBroke, refill } from "../betting.ts";
import {
  nextBanker,
  type Player,
  playerNamed,
  roundInPlay,
  STARTING_PURSE,
  seated,
  type TableEvent,
  type TableState,
} from "../state.ts";
import { RefusalError } from "./refusal.ts";
import type { LiveEvent, LiveState } from "./state.ts";

export function freeSeat({ book, players }: TableState): number | undefined {
  return wholeNumbers(0, seatCount(book) - 1).find(
    (seat) => !players.some(({ seats }) => seats.includes(seat)),
  );
}

/** A change of company between rounds calls for a new banker, where there is one. */
function withPlayers(table: TableState, players: readonly Player[]): TableState {
  const changed = { ...table, players };
  if (!table.book.banker || roundInPlay(table)) return changed;
  return { ...changed, banker: nextBanker({ ...changed, banker: null }), bets: [] };
}

/** A starting purse that cannot cover the least bet is refilled at once, whatever round the others are playing. */
function newcomer(table: TableState, name: string, events: LiveEvent[]): Player {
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
  if (!seated(table).some((player) => player.name === name)) return state;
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
    seated(table).every(({ name }) => hasBet(name) || name === table.banker || !isPresent(name))
  );
}
