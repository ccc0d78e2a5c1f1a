import { checkBet } from "../core/bets.ts";
import { type Chips, chips, minus, NO_CHIPS, plus, toNumber } from "../core/chips.ts";
import { UpcardError } from "../core/errors.ts";
import { appended } from "../core/lists.ts";
import { quote } from "../util/text.ts";
import {
  type Draft,
  nextRoundNumber,
  type PlacedBet,
  type Player,
  playerNamed,
  roundInPlay,
  STARTING_PURSE,
  type TableEvent,
  type TableState,
} from "./state.ts";

export function checkBettingOpen(state: TableState, round: number): void {
  if (roundInPlay(state)) throw new UpcardError("bad-bet", "A round is in play: finish it first.");
  if (round !== nextRoundNumber(state))
    throw new UpcardError("stale", `Round ${round} is not the next round.`);
}

export function betsOf(bets: readonly PlacedBet[], player: string): Chips {
  let total = NO_CHIPS;
  for (const placed of bets) if (placed.player === player) total = plus(total, chips(placed.bet));
  return total;
}

function checkAmount(state: TableState, player: Player, bet: number, others: readonly PlacedBet[]): void {
  const { book, limits, banker } = state;
  checkBet(book, bet, limits);
  if (bet !== 0 && (bet < limits.min || bet > limits.max)) {
    throw new UpcardError(
      "bad-bet",
      `This table takes bets from ${limits.min} to ${limits.max}, not ${bet}.`,
    );
  }
  const left = minus(player.purse, betsOf(others, player.name));
  if (chips(bet) > left) {
    throw new UpcardError("bad-bet", `A bet of ${bet} is more than the ${toNumber(left)} left in the purse.`);
  }
  const bank = banker === null ? undefined : playerNamed(state, banker).purse;
  if (bank !== undefined && chips(bet) > bank) {
    throw new UpcardError(
      "bad-bet",
      `A bet of ${bet} is more than the ${toNumber(bank)} in the banker's purse.`,
    );
  }
}

/** Sets the seat's bet for the next round; `null` takes it back. */
export function placeBet(state: Draft, name: string, seat: number, bet: number | null): void {
  const player = playerNamed(state, name);
  if (!player.seats.includes(seat))
    throw new UpcardError("bad-bet", `${quote(name)} does not hold that seat.`);
  if (state.book.banker && state.banker === null) throw new UpcardError("bad-bet", "It takes two to play.");
  if (name === state.banker) throw new UpcardError("bad-bet", "The banker does not bet.");
  const others = state.bets.filter((placed) => placed.seat !== seat);
  if (bet !== null) checkAmount(state, player, bet, others);
  const bets = bet === null ? others : appended(others, { seat, player: name, bet });
  state.bets = bets.length > 1 ? bets.sort((a, b) => a.seat - b.seat) : bets;
}

/** Where a starting purse would not cover one bet, a refill is this many least bets. */
const HIGH_STAKES_REFILL = 10;

export const isBroke = (state: TableState, player: Player): boolean =>
  !roundInPlay(state) && player.purse < chips(state.limits.min);

export function refill(state: Draft, name: string, events: TableEvent[]): void {
  const player = playerNamed(state, name);
  if (!isBroke(state, player)) {
    throw new UpcardError(
      "bad-input",
      "A purse is refilled only between rounds, when it is below the least bet.",
    );
  }
  const { min } = state.limits;
  const purse = chips(min > STARTING_PURSE ? min * HIGH_STAKES_REFILL : STARTING_PURSE);
  state.players = state.players.map((each) => (each === player ? { ...each, purse } : each));
  events.push({ type: "refill", player: name, amount: toNumber(minus(purse, player.purse)) });
}
