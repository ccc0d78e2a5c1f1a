import { at } from "../util/data.ts";
import type { Card } from "./cards.ts";
import { toNumber } from "./chips.ts";
import type { Result } from "./definition.ts";
import type { Hand } from "./hand.ts";
import { type OwnCard, withOwnCards } from "./hidden.ts";
import { doubleCost, freeMoves, maxInsurance, raiseCost } from "./legality.ts";
import type { MoveName } from "./moves.ts";
import { boxAt, type DealerHand, handAt, isHoleFaceDown, isOver, type Round } from "./round.ts";
import { boxNet, earlyOutcome, handOutcome, insuranceNet, sideBetOutcome } from "./settlement.ts";
import type { PlacedSideBet } from "./side-bets.ts";
import { reasonText } from "./words.ts";

// Views are plain copies for the library's callers. Amounts are in chips, and a value that is not known yet is `null`.

export interface HandView {
  /** The cards that the viewer knows, in the order dealt. `total` and `soft` are theirs. */
  cards: Card[];
  /** The hand has a card that lies face down. */
  faceDown: boolean;
  /** That card, if the view is its owner's. It is then among `cards` too. */
  hiddenCard: Card | null;
  /** How many of the hand's cards were dealt before the face-down one; `null` if there is none. */
  hiddenIndex: number | null;
  total: number;
  soft: boolean;
  /** What the player has put on the hand. */
  stake: number;
  /** What the house has put on it, for free doubles and splits. */
  free: number;
  /** How often it has doubled. */
  doubles: number;
  result: Result | null;
  net: number | null;
  /** A code such as `"blackjack"` or `"tie"`. */
  reason: string | null;
  /** The reason in words. */
  why: string | null;
}

interface SideBetView {
  name: string;
  stake: number;
  net: number | null;
  /** The names of the pay table's lines that paid. */
  lines: string[];
}

export interface SeatView {
  seat: number;
  player: string;
  bet: number;
  hands: HandView[];
  insurance: number;
  insuranceNet: number | null;
  sides: SideBetView[];
  /** The result of the hands, the insurance and the side bets together. */
  net: number | null;
}

interface DealerView {
  /** The face-up cards, in the order dealt. */
  cards: Card[];
  total: number;
  soft: boolean;
  /** A hole card is lying face down. */
  faceDown: boolean;
  /** That card, if the view is that of a banker who holds it. It is not among `cards`. */
  hiddenCard: Card | null;
}

export interface TurnView {
  seat: number | "bank";
  /** The hand in turn, which is also among its seat's `hands`; `null` on a banker's turn. */
  hand: HandView | null;
  /** Its index in its seat's `hands`; `null` on a banker's turn. */
  handIndex: number | null;
  moves: MoveName[];
  /** What `insure` would buy; 0 when it is not among the moves. */
  maxInsurance: number;
  /** What `double` would take from the purse; 0 when it is free, or not among the moves. */
  maxDouble: number;
  /** What `raise` would add; 0 when it is not among the moves. */
  maxRaise: number;
  /** Those of `moves` whose stake the house would put up. */
  freeMoves: MoveName[];
}

export interface RoundView {
  settled: boolean;
  seats: SeatView[];
  dealer: DealerView;
  turn: TurnView | null;
}

const NO_OWN_CARDS: readonly OwnCard[] = [];

function viewHand(round: Round, hand: Hand): HandView {
  const outcome = isOver(round) ? handOutcome(round, hand) : earlyOutcome(round, hand);
  return {
    cards: hand.cards.slice(),
    faceDown: hand.hidden !== undefined,
    hiddenCard: hand.hidden?.card ?? null,
    hiddenIndex: hand.hidden?.index ?? null,
    total: hand.score.total,
    soft: hand.score.soft,
    stake: toNumber(hand.stake),
    free: toNumber(hand.free),
    doubles: hand.doubles,
    result: outcome?.result ?? null,
    net: outcome ? toNumber(outcome.net) : null,
    reason: outcome?.reason ?? null,
    why: outcome ? reasonText(round.book.game.words, outcome.reason) : null,
  };
}

function viewSideBet(round: Round, index: number, placed: PlacedSideBet): SideBetView {
  const { name, lines } = placed.sideBet;
  const outcome = isOver(round) ? sideBetOutcome(round, index, placed) : undefined;
  return {
    name,
    stake: toNumber(placed.stake),
    net: outcome ? toNumber(outcome.net) : null,
    lines: outcome?.lines.map((line) => at(lines, line).name) ?? [],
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
    sides: box.sides.map((placed) => viewSideBet(round, index, placed)),
    net: settled ? toNumber(boxNet(round, index)) : null,
  };
}

/** The moves of the open decision, and what they would cost. */
export const viewMoves = (round: Round, moves: readonly MoveName[]) => ({
  moves: moves.slice(),
  maxInsurance: moves.includes("insure") ? toNumber(maxInsurance(round)) : 0,
  maxDouble: moves.includes("double") ? toNumber(doubleCost(round)) : 0,
  maxRaise: moves.includes("raise") ? toNumber(raiseCost(round)) : 0,
  freeMoves: freeMoves(round),
});

function viewTurn(round: Round, seats: readonly SeatView[]): TurnView | null {
  const { need } = round;
  if (need.type !== "move") return null;
  const { moves, maxInsurance, maxDouble, maxRaise, freeMoves } = viewMoves(round, need.moves);
  let hand: HandView | null = null;
  let handIndex: number | null = null;
  if (need.by !== "bank") {
    const { box } = handAt(round, round.turn);
    handIndex = round.turn - round.hands.findIndex((each) => each.box === box);
    hand = at(at(seats, box).hands, handIndex);
  }
  return { seat: need.by, hand, handIndex, moves, maxInsurance, maxDouble, maxRaise, freeMoves };
}

const viewDealer = (dealer: DealerHand, own: readonly OwnCard[]): DealerView => ({
  cards: dealer.cards.slice(),
  total: dealer.score.total,
  soft: dealer.score.soft,
  faceDown: isHoleFaceDown(dealer),
  hiddenCard: (isHoleFaceDown(dealer) && own.find(({ to }) => to === "bank")?.card) || null,
});

/** `own` are the face-down cards that the viewer knows. */
export function viewRound(shown: Round, own: readonly OwnCard[] = NO_OWN_CARDS): RoundView {
  const round = withOwnCards(shown, own);
  const seats = round.boxes.map((_, index) => viewSeat(round, index));
  return {
    settled: isOver(round),
    seats,
    dealer: viewDealer(round.dealer, own),
    turn: viewTurn(round, seats),
  };
}
