import { at } from "../util/data.ts";
import type { Card } from "./cards.ts";
import { toNumber } from "./chips.ts";
import type { Hand, Result } from "./hand.ts";
import { maxInsurance } from "./legality.ts";
import type { MoveName } from "./moves.ts";
import {
  boxAt,
  boxNet,
  type DealerHand,
  earlyOutcome,
  handOutcome,
  insuranceNet,
  isHoleFaceDown,
  isOver,
  type Round,
} from "./round.ts";
import { reasonText } from "./words.ts";

// Views are plain copies for the library's callers. Amounts are in chips, and a value that is not known yet is `null`.

export interface HandView {
  cards: Card[];
  total: number;
  soft: boolean;
  stake: number;
  result: Result | null;
  net: number | null;
  /** A code such as `"blackjack"` or `"tie"`. */
  reason: string | null;
  /** The reason in words. */
  why: string | null;
}

export interface SeatView {
  seat: number;
  player: string;
  bet: number;
  hands: HandView[];
  insurance: number;
  insuranceNet: number | null;
  /** The result of the hands and the insurance together. */
  net: number | null;
}

interface DealerView {
  /** The face-up cards, in the order dealt. */
  cards: Card[];
  total: number;
  soft: boolean;
  /** A hole card is lying face down. */
  faceDown: boolean;
}

export interface TurnView {
  seat: number | "bank";
  /** The hand in turn, which is also among its seat's `hands`; `null` on a banker's turn. */
  hand: HandView | null;
  moves: MoveName[];
  /** What `insure` would buy; 0 when it is not among the moves. */
  maxInsurance: number;
}

export interface RoundView {
  settled: boolean;
  seats: SeatView[];
  dealer: DealerView;
  turn: TurnView | null;
}

function viewHand(round: Round, hand: Hand): HandView {
  const outcome = isOver(round) ? handOutcome(round, hand) : earlyOutcome(hand);
  return {
    cards: hand.cards.slice(),
    total: hand.score.total,
    soft: hand.score.soft,
    stake: toNumber(hand.stake),
    result: outcome?.result ?? null,
    net: outcome ? toNumber(outcome.net) : null,
    reason: outcome?.reason ?? null,
    why: outcome ? reasonText(round.book.game.words, outcome.reason) : null,
  };
}

function viewSeat(round: Round, index: number): SeatView {
  const box = boxAt(round, index);
  const settled = isOver(round);
  return {
    seat: box.seat,
    player: box.player,
    bet: toNumber(box.bet),
    hands: round.hands.filter((hand) => hand.box === index).map((hand) => viewHand(round, hand)),
    insurance: toNumber(box.insurance),
    insuranceNet: settled ? toNumber(insuranceNet(round, box)) : null,
    net: settled ? toNumber(boxNet(round, index)) : null,
  };
}

function handInTurn({ turn }: Round, seats: readonly SeatView[]): HandView | null {
  let index = turn;
  for (const { hands } of seats) {
    if (index < hands.length) return at(hands, index);
    index -= hands.length;
  }
  return null;
}

function viewTurn(round: Round, seats: readonly SeatView[]): TurnView | null {
  const { need } = round;
  if (need.type !== "move") return null;
  return {
    seat: need.by,
    hand: handInTurn(round, seats),
    moves: need.moves.slice(),
    maxInsurance: need.moves.includes("insure") ? toNumber(maxInsurance(round)) : 0,
  };
}

const viewDealer = (dealer: DealerHand): DealerView => ({
  cards: dealer.cards.slice(),
  total: dealer.score.total,
  soft: dealer.score.soft,
  faceDown: isHoleFaceDown(dealer),
});

export function viewRound(round: Round): RoundView {
  const seats = round.boxes.map((_, index) => viewSeat(round, index));
  return { settled: isOver(round), seats, dealer: viewDealer(round.dealer), turn: viewTurn(round, seats) };
}
