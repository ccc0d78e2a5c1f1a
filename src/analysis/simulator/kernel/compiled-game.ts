// A game and a strategy as typed arrays, so that the simulator's loops hold no rule and make only look-ups. It is
// plain data, which is how a game whose rules are functions reaches a worker thread.
import type { Card } from "../../../core/cards.ts";
import { MAX_COUNT } from "../../counting/systems.ts";

/** The opening bet. Amounts are in hundredths of it. */
export const BET = 100;

/** A bucket is a count plus `MAX_COUNT`, so that it can index an array. */
export const BUCKETS = 2 * MAX_COUNT + 1;

/** A card is its denomination in the low four bits, and its place in the pack above them. */
export const DENOMINATION_MASK = 15;
export const PLACE_SHIFT = 4;

/** The most hands that a seat can have. */
export const SEAT_HANDS = 8;

/** The payout of a hand that took even money. */
export const PAID_EVEN = 0;

export const NO_OFFER = 0;
export const INSURANCE = 1;
export const EVEN_MONEY = 2;
/** Insurance that gains from a full shoe. It is always bought, unless a count says when. */
export const GAINFUL_INSURANCE = 3;

/** Who receives each step of the opening deal. */
export const SEATS = 0;
export const HOLE = 1;
export const UP_CARD = 2;

/** A counting system and its bets, in whole hundredths. */
export interface CompiledCount {
  readonly isCounting: boolean;
  /** By a card's place in the pack. */
  readonly tags: Int32Array;
  readonly isBalanced: boolean;
  /** The running count after a shuffle. */
  readonly initial: number;
  /** The decks left are rounded to a multiple of this, or not at all if it is 0. */
  readonly deckEstimate: number;
  /** By bucket: the bet on each of the player's hands, and their number. */
  readonly bets: Int32Array;
  readonly hands: Uint8Array;
  /** Below this bucket, the player leaves for a fresh shoe. */
  readonly leaveBelow: number;
  /** By offer: the lowest bucket at which it is taken. */
  readonly takenFrom: Int32Array;
}

/** How hands are played. Hands that are played and paid alike share a class, which keeps these arrays small. */
export interface CompiledHands {
  readonly hands: number;
  readonly handClasses: number;
  /** At `hand * denominations + denomination`: the hand with that card, or `BUST`. */
  readonly next: Int32Array;
  /** By hand: where suits matter, its offset in `nextByPlace`, which takes a card's place in the pack; otherwise -1. */
  readonly placeRows: Int32Array;
  readonly nextByPlace: Int32Array;
  /** At `(stake * (denominations + 1) + origin) * hands + hand`. `origin` is the split denomination plus one, or 0. */
  readonly handClassOf: Int32Array;
  /**
   * At `(up * handClasses + handClass) * 2`, plus one if the hand may split or raise, which no game has both of: a move,
   * or `~row` where it depends on the count.
   */
  readonly moves: Int32Array;
  /** At `row * BUCKETS + bucket`. */
  readonly movesByCount: Uint8Array;
  /** By hand class: the payouts for standing and for surrender. */
  readonly payoutOf: Int32Array;
  readonly surrenderOf: Int32Array;
  /** By hand class: 1 if it can only stand, so that it has nothing left to hide. */
  readonly mustStand: Uint8Array;
  /** By hand class: the stake after a double. Where it is the same stake, the double multiplies all amounts by two. */
  readonly doubledStakeOf: Int32Array;
  /** By stake: the payout for a bust, the chips riding in opening bets, and 1 if it has doubled. */
  readonly bustOf: Int32Array;
  readonly ridingOf: Float64Array;
  readonly hasDoubled: Uint8Array;
  /** By stake: the player's own part of the chips riding, and the stake's number in the solver's model. */
  readonly ownChipsOf: Float64Array;
  readonly modelStakeOf: Int32Array;
  /** At `(up * 16 + first rank) * 16 + second rank`: bit n is set if a seat with n hands may split these cards. */
  readonly splitsWith: Uint16Array;
  /** At `(first rank * 16 + second rank) * 2 + isResplit`: the stake of the hand that a split adds. */
  readonly splitStakes: Uint8Array;
}

/** How the dealer plays, and what finished hands are paid. A dealer's hand is a node, or `~outcome` once it is bust. */
export interface CompiledDealer {
  readonly outcomes: number;
  readonly reasonCodes: readonly string[];
  /** At `node * denominations + denomination`. */
  readonly dealerNext: Int32Array;
  /** By node: its number of cards, the policies under which the dealer draws, and the outcome of stopping there. */
  readonly sizes: Uint8Array;
  readonly drawsUnder: Int32Array;
  readonly outcomeOf: Int32Array;
  /** By outcome. */
  readonly isNatural: Uint8Array;
  /** By payout: the bit of the dealer's policy against it, or 0 for a hand that is out. */
  readonly policyBit: Int32Array;
  /** By payout: 1 if a hand that is out is paid differently against a natural. */
  readonly turnsOnNatural: Uint8Array;
  /** At `payout * outcomes + outcome`. */
  readonly pays: Float64Array;
  readonly reasons: Int32Array;
}

export interface CompiledGame extends CompiledHands, CompiledDealer {
  readonly seed: string;
  /** With one hand for the player, who sits last. */
  readonly seats: number;
  readonly count: CompiledCount;
  /** One deck: its cards, and the same in the form that the loops deal. */
  readonly pack: readonly Card[];
  readonly deck: Uint16Array;
  readonly ranks: number;
  readonly decks: number;
  readonly cut: number;
  readonly denominations: number;
  readonly deal: Uint8Array;
  /** Whether each seat keeps a card face down. */
  readonly faceDown: boolean;
  /** What a raise multiplies all amounts by; 1 where there is no raise. */
  readonly raiseFactor: number;
  readonly splitsInTurn: boolean;
  /** By the node of the dealer's face-up cards: their number among the up cards. */
  readonly upOf: Int32Array;
  /** By up card: 1 if a natural is found before anyone plays, by a peek or because it shows. */
  readonly findsNatural: Uint8Array;
  /** At `up * openings + hand`. Insurance that is sold in play is bought at the first move. */
  readonly offers: Uint8Array;
  readonly openings: number;
  readonly sellsInsuranceInPlay: boolean;
  /** What half a bet of insurance wins, and how many of the dealer's cards decide it. */
  readonly insuranceWin: number;
  readonly insuranceCards: number;
  /** At `((first * pack.length + second) * pack.length + up card) * 2 + natural`, by places: the side bets' net. */
  readonly sideNets: Float64Array | undefined;
}

export const mostSeats = ({ seats, count }: Pick<CompiledGame, "seats" | "count">): number =>
  seats - 1 + Math.max(...count.hands);

/** Rounds are tallied by how deep in the shoe they begin, in steps of one card for each deck. */
export const depthOf = ({ decks }: CompiledGame, dealt: number): number => Math.floor(dealt / decks);

export function handWith(game: CompiledGame, hand: number, card: number): number {
  const row = game.placeRows[hand]!;
  return row < 0
    ? game.next[hand * game.denominations + (card & DENOMINATION_MASK)]!
    : game.nextByPlace[row + (card >> PLACE_SHIFT)]!;
}

export const dealerWith = (game: CompiledGame, node: number, card: number): number =>
  game.dealerNext[node * game.denominations + (card & DENOMINATION_MASK)]!;

/** Two cards' ranks, as `splitsWith` and `splitStakes` take them. */
export const ranksOf = ({ ranks }: CompiledGame, first: number, second: number): number =>
  ((first >> PLACE_SHIFT) % ranks) * 16 + ((second >> PLACE_SHIFT) % ranks);

export const outcomeAt = ({ outcomeOf }: CompiledDealer, dealer: number): number =>
  dealer < 0 ? ~dealer : outcomeOf[dealer]!;

/** What half a bet of insurance nets against the dealer's outcome. */
export const insuranceNet = (game: CompiledGame, outcome: number): number =>
  game.isNatural[outcome] ? game.insuranceWin : -BET / 2;
