import type { Card } from "./cards.ts";
import { type Chips, HALF, NO_CHIPS, negate, plus, times } from "./chips.ts";
import type { Rulebook } from "./game.ts";
import { type Hand, lost, type Outcome, pushed, type Score, won } from "./hand.ts";
import type { Move, MoveName } from "./moves.ts";
import type { CommonReason } from "./words.ts";

/** One seat's part in a round. Boxes with the same `player` draw on one purse. */
export interface Box {
  readonly seat: number;
  readonly player: string;
  readonly bet: Chips;
  /** The player's purse before any of this round's bets left it. */
  readonly purse: Chips;
  readonly insurance: Chips;
}

export interface DealerHand {
  /** Only those shown, in the order dealt. */
  readonly cards: readonly Card[];
  readonly score: Score;
  readonly upCard: Card | undefined;
  /** `clear` and `found` are the two results of a peek. */
  readonly hole: "none" | "down" | "clear" | "found" | "shown";
}

export interface Decision {
  readonly type: "move";
  readonly by: number | "bank";
  readonly moves: readonly MoveName[];
}

/** What a round is waiting for: the shoe answers the first four, a player the fifth. */
export type Need =
  | { readonly type: "card"; readonly to: number | "bank" }
  | { readonly type: "hole" }
  | { readonly type: "peek" }
  | { readonly type: "reveal" }
  | Decision
  | { readonly type: "done" };

/** One public fact. A card's `to` is a hand's place at that moment, counting from the first seat's first hand. */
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
  /** In playing order. */
  readonly hands: readonly Hand[];
  readonly dealer: DealerHand;
  readonly phase: "offers" | "peek" | "play" | "dealer" | "settled" | "void";
  /** The hand being asked or played. It only moves forward, so a hand that has stood is never reopened. */
  readonly turn: number;
  /** The queue of cards to deal before anything else happens. */
  readonly toDeal: readonly Need[];
  readonly need: Need;
}

export const isHoleFaceDown = ({ hole }: DealerHand): boolean => hole !== "none" && hole !== "shown";

export const isOver = (round: Round): boolean => round.need.type === "done";

/** Places come from the round itself, so these two look-ups cannot miss. */
export const handAt = (round: Round, place: number): Hand => round.hands[place] as Hand;
export const boxAt = (round: Round, place: number): Box => round.boxes[place] as Box;

/** The result of a hand that is out, which no card of the bank's can change. */
export function earlyOutcome(hand: Hand): Outcome<CommonReason> | undefined {
  if (hand.score.bust) return lost("bust", hand.stake);
  if (hand.exitMove === "surrender") return lost("surrender", times(hand.stake, HALF));
  return hand.exitMove === "even-money" ? won("even-money", hand.stake) : undefined;
}

export const outcomeAgainst = (book: Rulebook, hand: Hand, bank: Score): Outcome =>
  earlyOutcome(hand) ?? book.showdown(hand, bank);

/** The functions from here on are for a round that is over. */
export const handOutcome = (round: Round, hand: Hand): Outcome =>
  round.phase === "void" ? pushed("void") : outcomeAgainst(round.book, hand, round.dealer.score);

export function insuranceNet({ book, dealer, phase }: Round, { insurance }: Box): Chips {
  if (insurance === 0 || !book.insurance || phase === "void") return NO_CHIPS;
  return dealer.score.natural ? times(insurance, book.insurance.pays) : negate(insurance);
}

/** What the box at `index` won or lost in all. */
export function boxNet(round: Round, index: number): Chips {
  let net = insuranceNet(round, boxAt(round, index));
  for (const hand of round.hands) if (hand.box === index) net = plus(net, handOutcome(round, hand).net);
  return net;
}

export const settle = (round: Round): Chips[] => round.boxes.map((_, index) => boxNet(round, index));
