import { type Chips, chips, minus, NO_CHIPS, plus, toNumber } from "../core/chips.ts";
import { UpcardError } from "../core/errors.ts";
import { checkBet } from "../core/game.ts";
import { timeoutMove } from "../core/legality.ts";
import { appended, joined } from "../core/lists.ts";
import { moveNameOf } from "../core/moves.ts";
import { boxAt, boxNet, handOutcome, isOver, type Round, type Step } from "../core/round.ts";
import { clearTable, draw, needsShuffle, newShoe, openShoe } from "../core/shoe.ts";
import { checkMove, draftOf as roundDraftOf, takeStep } from "../core/state-machine.ts";
import { moveStep } from "../core/steps.ts";
import { type RoundRecord, roundFromBets } from "../history/record.ts";
import { quote } from "../util/text.ts";
import {
  type Draft,
  draftOf,
  nextBanker,
  nextRoundNumber,
  type PlacedBet,
  playerInTurn,
  playerNamed,
  roundInPlay,
  STARTING_PURSE,
  shoeSeed,
  type TableCommand,
  type TableEvent,
  type TablePlayer,
  type TableState,
} from "./state.ts";

export interface Transition {
  readonly state: TableState;
  readonly events: readonly TableEvent[];
}

function restartClock(state: Draft, now: number, events: readonly TableEvent[]): void {
  const { clock } = state;
  state.deadline = clock && roundInPlay(state) ? now + clock.decisionMs + clock.stepMs * events.length : null;
}

function decide(
  state: Draft,
  command: Extract<TableCommand, { decision: number }>,
  now: number,
  events: TableEvent[],
): void {
  const { round, record, decision } = state;
  if (command.decision !== decision) throw new UpcardError("stale", "That decision has already been made.");
  if (!record || round?.need.type !== "move") {
    throw new UpcardError("illegal-move", "No hand is waiting for a move: place a bet first.");
  }
  if (command.type === "move" && command.player !== playerInTurn(state)) {
    throw new UpcardError("illegal-move", `It is the turn of ${quote(playerInTurn(state))}.`);
  }
  const { by, moves } = round.need;
  const move = command.type === "move" ? command.move : timeoutMove(moves);
  checkMove(round, move);
  const step: Step =
    command.type === "move" ? moveStep(by, move) : { type: "move", by, move, timedOut: true };
  run(state, round, record, step, events);
  // Buying insurance in the middle of a turn buys no time.
  const sameTurn =
    round.phase === "play" && state.round?.turn === round.turn && moveNameOf(move) === "insure";
  if (!sameTurn) restartClock(state, now, events);
}

/**
 * The table after one command, with what happened. It reads no clock and draws no randomness, so the same
 * commands always give the same table. The host sends `timeout` when `state.deadline` has passed.
 */
export function reduceTable(before: TableState, command: TableCommand, now: number): Transition {
  const state = draftOf(before);
  const events: TableEvent[] = [];
  switch (command.type) {
    case "bet":
      checkBettingOpen(state, command.round);
      placeBet(state, command.player, command.seat, command.bet);
      break;
    case "deal":
      checkBettingOpen(state, command.round);
      deal(state, events);
      restartClock(state, now, events);
      break;
    case "move":
    case "timeout":
      decide(state, command, now, events);
      break;
    case "refill":
      refill(state, command.player, events);
      break;
  }
  return { state, events };
}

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

function checkAmount(
  state: TableState,
  player: TablePlayer,
  bet: number,
  others: readonly PlacedBet[],
): void {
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

export const isBroke = (state: TableState, player: TablePlayer): boolean =>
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

/** Pays the player's purse, and adds the hands they won to their score. */
function paid(player: TablePlayer, round: Round, banker: string | null): TablePlayer {
  const { name, seats } = player;
  let { purse, wins } = player;
  const banks = name === banker;
  for (let index = 0; index < round.boxes.length; index++) {
    if (banks) purse = minus(purse, boxNet(round, index));
    else if (boxAt(round, index).player === name) purse = plus(purse, boxNet(round, index));
  }
  if (banks) wins += bankWins(round);
  for (const hand of round.hands) {
    if (boxAt(round, hand.box).player === name && handOutcome(round, hand).result === "win") wins++;
  }
  return { name, purse, seats, wins };
}

function bankWins(round: Round): number {
  let wins = 0;
  for (const hand of round.hands) if (handOutcome(round, hand).result === "lose") wins++;
  return wins;
}

function payOut(state: Draft, round: Round, record: RoundRecord, events: TableEvent[]): void {
  const { number, shoe, banker, bets, steps } = record;
  state.players = state.players.map((player) => paid(player, round, banker));
  if (banker === null) state.houseWins += bankWins(round);
  state.banker = nextBanker(state);
  const nets = bets.map((_, index) => toNumber(boxNet(round, index)));
  events.push({ type: "settled", record: { number, shoe, banker, bets, steps, nets } });
}

/** Takes the `move`, if any, then deals until someone must decide or the round is over. The move is on trust. */
export function run(
  state: Draft,
  from: Round,
  record: RoundRecord,
  move: Step | null,
  events: TableEvent[],
): void {
  const round = roundDraftOf(from);
  const shoe = openShoe(state.shoe);
  const firstStep = events.length;
  for (let step = move ?? draw(shoe, round); step; step = draw(shoe, round)) {
    takeStep(round, step);
    events.push(step);
  }
  const steps = joined(record.steps, events as Step[], firstStep);
  state.shoe = shoe;
  state.round = round;
  state.record = {
    number: record.number,
    shoe: record.shoe,
    banker: record.banker,
    bets: record.bets,
    steps,
  };
  state.decision++;
  if (isOver(round)) payOut(state, round, state.record, events);
}

export function deal(state: Draft, events: TableEvent[]): void {
  if (state.bets.length === 0) throw new UpcardError("bad-bet", "Nobody has placed a bet.");
  if (needsShuffle(state.shoe)) {
    state.shoeNumber++;
    state.shoe = newShoe(state.book, shoeSeed(state.secret, state.shoeNumber));
    events.push({ type: "shuffle", shoe: state.shoeNumber });
  } else {
    state.shoe = clearTable(state.shoe);
  }
  const number = nextRoundNumber(state);
  const bets = state.bets.map(({ seat, player, bet }) => ({
    seat,
    player,
    bet,
    purse: toNumber(playerNamed(state, player).purse),
  }));
  state.bets = [];
  events.push({ type: "deal", round: number });
  const record = { number, shoe: state.shoeNumber, banker: state.banker, bets, steps: [] };
  run(state, roundFromBets(state.book, bets), record, null, events);
}
