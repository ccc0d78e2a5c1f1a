import type { Card } from "./cards.ts";
import { toNumber } from "./chips.ts";
import type { Hand, Result } from "./hand.ts";
import { mostInsurance } from "./legality.ts";
import { copied } from "./lists.ts";
import type { MoveName } from "./moves.ts";
import { isOver, type Round } from "./round.ts";
import { earlyOutcome, handOutcome, insuranceNet, settle } from "./settle.ts";
import { reasonText } from "./words.ts";

/** Views are plain copies, with amounts in chips. What is not known yet is `null`. */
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
  /** Hands and insurance together. */
  net: number | null;
}

export interface DealerView {
  /** Only those shown, in the order dealt. */
  cards: Card[];
  total: number;
  soft: boolean;
  /** A hole card is lying face down. */
  faceDown: boolean;
}

export interface TurnView {
  seat: number | "bank";
  /** The hand in turn, which is also among its seat's `hands`; `null` on the bank's turn. */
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
    cards: copied(hand.cards),
    total: hand.score.total,
    soft: hand.score.soft,
    stake: toNumber(hand.stake),
    result: outcome ? outcome.result : null,
    net: outcome ? toNumber(outcome.net) : null,
    reason: outcome ? outcome.reason : null,
    why: outcome ? reasonText(round.book.game.words, outcome.reason) : null,
  };
}

function viewTurn(round: Round, hands: readonly HandView[]): TurnView | null {
  const { need } = round;
  if (need.type !== "move") return null;
  return {
    seat: need.by,
    hand: hands[round.turn] ?? null,
    moves: copied(need.moves),
    maxInsurance: need.moves.includes("insure") ? toNumber(mostInsurance(round)) : 0,
  };
}

export function viewRound(round: Round): RoundView {
  const { cards, score, hole } = round.bank;
  const hands = round.hands.map((hand) => viewHand(round, hand));
  const nets = isOver(round) ? settle(round).map(toNumber) : undefined;
  return {
    settled: nets !== undefined,
    seats: round.boxes.map((box, index) => ({
      seat: box.seat,
      player: box.player,
      bet: toNumber(box.bet),
      hands: hands.filter((_, place) => round.hands[place]?.box === index),
      insurance: toNumber(box.insurance),
      insuranceNet: nets ? toNumber(insuranceNet(round, box)) : null,
      net: nets?.[index] ?? null,
    })),
    dealer: {
      cards: copied(cards),
      total: score.total,
      soft: score.soft,
      faceDown: hole !== "none" && hole !== "shown",
    },
    turn: viewTurn(round, hands),
  };
}
