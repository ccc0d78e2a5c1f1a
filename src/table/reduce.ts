import { type Chips, chips, minus, plus, toNumber } from "../core/chips.ts";
import { badInput, UpcardError } from "../core/errors.ts";
import { checkBet, type Rulebook } from "../core/game.ts";
import { timeoutMove } from "../core/legality.ts";
import { moveNameOf } from "../core/moves.ts";
import { boxAt, isOver, type Round, type Step } from "../core/round.ts";
import { handOutcome, settle } from "../core/settlement.ts";
import { clearTable, copyShoe, draw, needsShuffle, newShoe } from "../core/shoe.ts";
import { placeSideBets, type SideStakes } from "../core/side-bets.ts";
import { checkMove, copyRound, takeStep } from "../core/state-machine.ts";
import { type RoundRecord, roundFromBets, withNets } from "../history/record.ts";
import { type Mutable, withFields } from "../util/data.ts";
import { quote } from "../util/text.ts";
import { bankerAfter, bankOdds, canCover, passBank, withSolventBank } from "./seating.ts";
import {
  copyState,
  costOf,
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
  totalBets,
} from "./state.ts";

export interface Transition {
  readonly state: TableState;
  readonly events: readonly TableEvent[];
}

/**
 * Returns the table after one command, and the events that the command caused. It reads no clock and draws no
 * randomness, so the same commands always give the same table. The caller sends `timeout` once `state.deadline` has
 * passed.
 */
export function reduceTable(before: TableState, command: TableCommand, now: number): Transition {
  const state = copyState(before);
  const events: TableEvent[] = [];
  switch (command.type) {
    case "bet":
      checkBettingOpen(state, command.round);
      placeBet(state, command);
      break;
    case "deal":
      checkBettingOpen(state, command.round);
      beginRound(state, events);
      restartClock(state, now, events);
      break;
    case "move":
    case "timeout":
      decide(state, command, now, events);
      break;
    case "refill":
      refill(state, command.player, events);
      return { state: withSolventBank(state), events };
    case "pass-bank":
      return giveUpBank(state, command.player);
  }
  return { state, events };
}

function giveUpBank(before: TableState, player: string): Transition {
  if (!before.book.banker?.family || player !== before.banker)
    throw new UpcardError("illegal-move", `${quote(player)} holds no bank that can be given up.`);
  if (roundInPlay(before))
    throw new UpcardError("in-play", "The bank can be given up only between rounds: finish this one first.");
  const state = passBank(before);
  if (state.banker === player || state.banker === null)
    throw new UpcardError("illegal-move", "Nobody else can cover the least bet.");
  return { state, events: [{ type: "pass-bank", player, to: state.banker }] };
}

export function checkBettingOpen(state: TableState, round: number): void {
  if (roundInPlay(state)) throw new UpcardError("bad-bet", "A round is in play: finish it first.");
  if (round !== nextRoundNumber(state))
    throw new UpcardError("stale", `Round ${round} is not the next round.`);
}

/** Sets the seat's bet for the next round. A bet of `null` withdraws it. */
function placeBet(state: Mutable<TableState>, command: Extract<TableCommand, { type: "bet" }>): void {
  const { player: name, seat, bet } = command;
  const player = playerNamed(state, name);
  if (!player.seats.includes(seat))
    throw new UpcardError("bad-bet", `${quote(name)} does not hold that seat.`);
  if (state.book.banker && state.banker === null) throw new UpcardError("bad-bet", "It takes two to play.");
  if (name === state.banker) throw new UpcardError("bad-bet", "The banker does not bet.");
  const bets = state.bets.filter((placed) => placed.seat !== seat);
  if (bet !== null) {
    checkLimits(state, bet);
    const sides = offeredSideBets(state.book, command.sides, bet);
    const placed = sides ? { seat, player: name, bet, sides } : { seat, player: name, bet };
    checkPurses(state, player, placed, bets);
    bets.push(placed);
  }
  state.bets = bets.sort((a, b) => a.seat - b.seat);
}

function checkLimits({ book, limits }: TableState, bet: number): void {
  checkBet(book, bet, limits);
  if (bet !== 0 && (bet < limits.min || bet > limits.max)) {
    throw new UpcardError(
      "bad-bet",
      `This table takes bets from ${limits.min} to ${limits.max}, not ${bet}.`,
    );
  }
}

/** The stakes as they are stored: in the game's order, and `undefined` if there are none. */
function offeredSideBets(book: Rulebook, stakes: unknown, bet: number): SideStakes | undefined {
  const placed = placeSideBets(book.sideBets, stakes, bet);
  if (placed.length === 0) return undefined;
  const barred = placed.find(({ sideBet }) => !sideBet.isOffered)?.sideBet.name;
  if (barred)
    throw new UpcardError(
      "bad-bet",
      `This table does not offer ${barred}. Its rules would need "${barred}": true.`,
    );
  return Object.fromEntries(placed.map(({ sideBet, stake }) => [sideBet.name, toNumber(stake)]));
}

function checkPurses(
  state: TableState,
  player: TablePlayer,
  placed: PlacedBet,
  others: readonly PlacedBet[],
): void {
  const { banker } = state;
  const { bet, sides } = placed;
  const left = minus(player.purse, totalBets(others, player.name));
  if (chips(costOf(placed)) > left) {
    const asked = sides ? `${bet}, with ${costOf(placed) - bet} on side bets,` : bet;
    throw new UpcardError(
      "bad-bet",
      `A bet of ${asked} is more than the ${toNumber(left)} left in the purse.`,
    );
  }
  if (banker === null) return;
  const holder = playerNamed(state, banker);
  if (canCover(state.book, holder, [...others, placed])) return;
  const purse = toNumber(holder.purse);
  throw new UpcardError(
    "bad-bet",
    state.book.banker?.family
      ? `The ${purse} in the banker's purse could not pay a bet of ${bet}, and the others, at ${bankOdds(state.book)} to 1.`
      : `A bet of ${bet} is more than the ${purse} in the banker's purse.`,
  );
}

function beginRound(state: Mutable<TableState>, events: TableEvent[]): void {
  if (state.bets.length === 0) throw new UpcardError("bad-bet", "Nobody has placed a bet.");
  if (needsShuffle(state.shoe)) {
    state.shoeNumber++;
    state.shoe = newShoe(state.book, shoeSeed(state.secret, state.shoeNumber));
    events.push({ type: "shuffle", shoe: state.shoeNumber });
  } else {
    state.shoe = clearTable(state.shoe);
  }
  const number = nextRoundNumber(state);
  const bets = state.bets.map((bet) =>
    withFields(bet, { purse: toNumber(playerNamed(state, bet.player).purse) }),
  );
  state.bets = [];
  events.push({ type: "deal", round: number });
  const { book, banker, shoeNumber: shoe } = state;
  const record: RoundRecord =
    banker !== null && book.banker?.family
      ? { number, shoe, banker, bankPurse: toNumber(playerNamed(state, banker).purse), bets, steps: [] }
      : { number, shoe, banker, bets, steps: [] };
  dealToNextDecision(state, roundFromBets(book, record), record, null, events);
}

function decide(
  state: Mutable<TableState>,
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
  const { by } = round.need;
  const step: Step & { type: "move" } =
    command.type === "move"
      ? { type: "move", by, move: command.move }
      : { type: "move", by, move: timeoutMove(round, round.need), timedOut: true };
  checkMove(round, step.move);
  dealToNextDecision(state, round, record, step, events);
  // A banker whose time has run out is played to the end, and does not get the clock again for each card.
  if (step.timedOut && by === "bank" && roundInPlay(state)) {
    decide(state, { type: "timeout", decision: state.decision }, now, events);
    return;
  }
  // A raise, or insurance bought in the middle of a turn, does not restart the clock.
  const isSameTurn =
    round.phase === "play" &&
    state.round?.turn === round.turn &&
    ["insure", "raise"].includes(moveNameOf(step.move));
  if (!isSameTurn) restartClock(state, now, events);
}

function restartClock(state: Mutable<TableState>, now: number, events: readonly TableEvent[]): void {
  const { clock } = state;
  state.deadline = clock && roundInPlay(state) ? now + clock.decisionMs + clock.stepMs * events.length : null;
}

/** Plays `move`, which must have been checked, and then deals until someone must decide or the round is over. */
function dealToNextDecision(
  state: Mutable<TableState>,
  from: Round,
  record: RoundRecord,
  move: Step | null,
  events: TableEvent[],
): void {
  const round = copyRound(from);
  const shoe = copyShoe(state.shoe);
  const steps = record.steps.slice();
  for (let step = move ?? draw(shoe, round); step; step = draw(shoe, round)) {
    takeStep(round, step);
    steps.push(step);
    events.push(step);
  }
  state.shoe = shoe;
  state.round = round;
  state.record = withFields(record, { steps });
  state.decision++;
  if (isOver(round)) payOut(state, round, state.record, events);
}

function payOut(state: Mutable<TableState>, round: Round, record: RoundRecord, events: TableEvent[]): void {
  const nets = settle(round);
  state.players = state.players.map((player) =>
    payPlayer(player, round, nets, player.name === record.banker),
  );
  if (record.banker === null) state.houseWins += dealerWins(round);
  state.banker = bankerAfter(state, round);
  events.push({ type: "settled", record: withNets(record, nets.map(toNumber)) });
}

/** Returns the player with the round's results in their purse and score. A banker takes the other side of every bet. */
function payPlayer(
  player: TablePlayer,
  round: Round,
  nets: readonly Chips[],
  isBanker: boolean,
): TablePlayer {
  const owns = (box: number): boolean => boxAt(round, box).player === player.name;
  let { purse, wins } = player;
  nets.forEach((net, box) => {
    if (isBanker) purse = minus(purse, net);
    else if (owns(box)) purse = plus(purse, net);
  });
  if (isBanker) wins += dealerWins(round);
  for (const hand of round.hands) if (owns(hand.box) && handOutcome(round, hand).result === "win") wins++;
  return withFields(player, { purse, wins });
}

const dealerWins = (round: Round): number =>
  round.hands.filter((hand) => handOutcome(round, hand).result === "lose").length;

/** At a table whose minimum bet is more than the starting purse, a refill is this many minimum bets. */
const HIGH_STAKES_REFILL = 10;

export const isBroke = (state: TableState, player: TablePlayer): boolean =>
  !roundInPlay(state) && player.purse < chips(state.limits.min);

export function refill(state: Mutable<TableState>, name: string, events: TableEvent[]): void {
  const player = playerNamed(state, name);
  if (!isBroke(state, player)) {
    throw badInput("A purse is refilled only between rounds, when it is below the least bet.");
  }
  const { min } = state.limits;
  const purse = chips(min > STARTING_PURSE ? min * HIGH_STAKES_REFILL : STARTING_PURSE);
  state.players = state.players.map((each) => (each === player ? { ...each, purse } : each));
  events.push({ type: "refill", player: name, amount: toNumber(minus(purse, player.purse)) });
}
