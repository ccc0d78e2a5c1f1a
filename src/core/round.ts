import type { Card } from "./cards.ts";
import { type Chips, HALF, NO_CHIPS, negate, plus, times } from "./chips.ts";
import type { Rulebook } from "./game.ts";
import { type Hand, lost, type Outcome, pushed, type Score, won } from "./hand.ts";
import type { Move, MoveName } from "./moves.ts";
import type { CommonReason } from "./words.ts";

/** A betting box: one seat's bets in a round. Boxes with the same `player` share one purse. */
export interface Box {
  readonly seat: number;
  readonly player: string;
  readonly bet: Chips;
  /** The player's purse before any of this round's bets left it. */
  readonly purse: Chips;
  readonly insurance: Chips;
}

export interface DealerHand {
  /** The face-up cards, in the order dealt. */
  readonly cards: readonly Card[];
  readonly score: Score;
  readonly upCard: Card | undefined;
  /** The state of the hole card. After a peek it is `found` if it makes a natural, and `clear` if not. */
  readonly hole: "none" | "down" | "clear" | "found" | "shown";
}

/** `by` is a seat's number, or `"bank"` when a banker must decide. */
export interface Decision {
  readonly type: "move";
  readonly by: number | "bank";
  readonly moves: readonly MoveName[];
}

/** What a round is waiting for. A player answers a `Decision`, and the shoe answers the others. */
export type Need =
  | { readonly type: "card"; readonly to: number | "bank" }
  | { readonly type: "hole" }
  | { readonly type: "peek" }
  | { readonly type: "reveal" }
  | Decision
  | { readonly type: "done" };

/**
 * Something that the whole table saw. Steps are stored and sent, so their fields are a public format. A card's `to` is
 * an index into the round's `hands` at that moment, or `"bank"` for the dealer's hand.
 */
export type Step =
  | { readonly type: "card"; readonly to: number | "bank"; readonly card: Card }
  | { readonly type: "hole" }
  | { readonly type: "peek"; readonly found: boolean }
  | { readonly type: "reveal"; readonly card: Card }
  | { readonly type: "move"; readonly by: number | "bank"; readonly move: Move; readonly timedOut?: true }
  | { readonly type: "reshuffle" }
  | { readonly type: "void" };

/** A round holds no secrets: the hole card and the order of the cards live in the shoe. */
export interface Round {
  readonly book: Rulebook;
  readonly boxes: readonly Box[];
  /** The hands of all the boxes, in playing order. */
  readonly hands: readonly Hand[];
  readonly dealer: DealerHand;
  readonly phase: "offers" | "peek" | "play" | "dealer" | "settled" | "void";
  /** The index of the hand in turn. Within a phase it only rises, so a hand that has stood is never reopened. */
  readonly turn: number;
  /** The queue of cards to deal before anything else happens. */
  readonly toDeal: readonly Need[];
  readonly need: Need;
}

export const isHoleFaceDown = ({ hole }: DealerHand): boolean => hole !== "none" && hole !== "shown";

export const isOver = (round: Round): boolean => round.need.type === "done";

/** These two look-ups are unchecked, because their indexes come from the round itself. */
export const handAt = (round: Round, index: number): Hand => round.hands[index] as Hand;
export const boxAt = (round: Round, index: number): Box => round.boxes[index] as Box;

/** The outcome of a hand that has bust, surrendered or taken even money; `undefined` for one still in play. */
export function earlyOutcome(hand: Hand): Outcome<CommonReason> | undefined {
  if (hand.score.bust) return lost("bust", hand.stake);
  if (hand.exitMove === "surrender") return lost("surrender", times(hand.stake, HALF));
  return hand.exitMove === "even-money" ? won("even-money", hand.stake) : undefined;
}

export const outcomeAgainst = (book: Rulebook, hand: Hand, dealer: Score): Outcome =>
  earlyOutcome(hand) ?? book.showdown(hand, dealer);

// The functions below settle a round that is over.

export const handOutcome = (round: Round, hand: Hand): Outcome =>
  round.phase === "void" ? pushed("void") : outcomeAgainst(round.book, hand, round.dealer.score);

export function insuranceNet({ book, dealer, phase }: Round, { insurance }: Box): Chips {
  if (insurance === 0 || !book.insurance || phase === "void") return NO_CHIPS;
  return dealer.score.natural ? times(insurance, book.insurance.pays) : negate(insurance);
}

/** What the box won or lost on its hands and its insurance together. */
export function boxNet(round: Round, index: number): Chips {
  let net = insuranceNet(round, boxAt(round, index));
  for (const hand of round.hands) if (hand.box === index) net = plus(net, handOutcome(round, hand).net);
  return net;
}

/** The net result of each box. */
export const settle = (round: Round): Chips[] => round.boxes.map((_, index) => boxNet(round, index));
