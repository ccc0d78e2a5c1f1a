import type { Card } from "./cards.ts";
import { type Chips, chips, NO_CHIPS } from "./chips.ts";
import type { Score } from "./definition.ts";
import type { Rulebook } from "./game.ts";
import type { Hand } from "./hand.ts";
import type { Move, MoveName } from "./moves.ts";
import { type PlacedSideBet, placeSideBets } from "./side-bets.ts";

/** A betting box: one seat's bets in a round. Boxes with the same `player` share one purse. */
export interface Box {
  readonly seat: number;
  readonly player: string;
  readonly bet: Chips;
  /** The player's purse before any of this round's bets left it. */
  readonly purse: Chips;
  readonly insurance: Chips;
  readonly sides: readonly PlacedSideBet[];
  /** The two dealt cards, once a split has parted them. */
  readonly splitCards: readonly Card[] | undefined;
}

/** A seat's bets as they are placed, in chips. */
interface SeatBets {
  readonly seat: number;
  readonly player: string;
  readonly bet: number;
  readonly sides?: unknown;
}

/** Throws if a side bet is unknown or its stake is not allowed. */
export const boxFor = (book: Rulebook, { seat, player, bet, sides }: SeatBets, purse: Chips): Box => ({
  seat,
  player,
  bet: chips(bet),
  purse,
  insurance: NO_CHIPS,
  sides: placeSideBets(book.sideBets, sides, bet),
  splitCards: undefined,
});

export interface DealerHand {
  /** The face-up cards, in the order dealt. */
  readonly cards: readonly Card[];
  readonly score: Score;
  /** The first face-up card. */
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
  /** A card face down to a hand; that card turned up; or the shoe's word, after a draw, on whether it must be. */
  | { readonly type: "down" | "show" | "check"; readonly to: number }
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
  | { readonly type: "down"; readonly to: number }
  | { readonly type: "show"; readonly to: number; readonly card: Card }
  /** The hand has drawn, and may still: its card stays face down. */
  | { readonly type: "check"; readonly to: number }
  | { readonly type: "move"; readonly by: number | "bank"; readonly move: Move; readonly timedOut?: true }
  | { readonly type: "reshuffle" }
  | { readonly type: "void" };

/** A round holds no secrets: the face-down cards and the order of the cards live in the shoe. */
export interface Round {
  readonly book: Rulebook;
  readonly boxes: readonly Box[];
  /** The banker, with their purse before this round, where that limits raises. */
  readonly bank: { readonly player: string; readonly purse: Chips } | undefined;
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

/** Whether the need takes a new card from the shoe. */
export const isDeal = ({ type }: Need): boolean => type === "card" || type === "hole" || type === "down";

export const isOver = (round: Round): boolean => round.need.type === "done";

/** These two look-ups are unchecked, because their indexes come from the round itself. */
export const handAt = (round: Round, index: number): Hand => round.hands[index] as Hand;
export const boxAt = (round: Round, index: number): Box => round.boxes[index] as Box;
