// A player's hand, and what it wins or loses.
import type { Card } from "./cards.ts";
import { type Chips, HALF, minChips, minus, NO_CHIPS, negate, type Odds, plus, times } from "./chips.ts";
import type { HandFacts, Result, Score, Showdown } from "./definition.ts";
import type { Rulebook } from "./game.ts";

export const NO_SCORE: Score = { total: 0, soft: false, bust: false, natural: false };
/** Stands for any natural of the dealer's, against a hand that is out. */
export const A_NATURAL: Score = { ...NO_SCORE, natural: true };

/** A game's `tag` is asked about hands of up to this many cards. */
export const MOST_TAGGED_CARDS = 3;

/** The chips on a hand. */
export interface Stakes {
  /** The opening bet. */
  readonly bet: Chips;
  /** What the player has put on the hand: its bet, and any raise or doubles. */
  readonly stake: Chips;
  /** What the house has put on it for free doubles and splits. */
  readonly free: Chips;
  readonly doubles: number;
  /** The hand is its seat's first, which is the one that holds the original bet after a split. */
  readonly isFirst: boolean;
}

/** A card that lies face down in a hand. */
interface HiddenCard {
  /** Its place among the hand's cards, and among all the cards of the round, in the order dealt. */
  readonly index: number;
  readonly dealt: number;
  /** Only `withOwnCards` sets it, and it is then among the hand's `cards` too. */
  readonly card?: Card;
}

export interface Hand extends HandFacts, Stakes {
  /** The index of the hand's box in the round's `boxes`. */
  readonly box: number;
  /** The face-up cards, in the order dealt. The score is theirs alone. */
  readonly cards: readonly Card[];
  readonly hidden: HiddenCard | undefined;
  /** The move that took the hand out of the round before the dealer played. */
  readonly exitMove: "surrender" | "even-money" | undefined;
}

export const emptyHand = (box: number, bet: Chips): Hand => ({
  box,
  cards: [],
  hidden: undefined,
  score: NO_SCORE,
  size: 0,
  tag: undefined,
  bet,
  stake: bet,
  free: NO_CHIPS,
  doubles: 0,
  doubled: false,
  split: false,
  splitValue: 0,
  isFirst: true,
  exitMove: undefined,
});

export const tagOf = ({ tag }: Rulebook, cards: readonly Card[]): string | undefined =>
  tag && cards.length <= MOST_TAGGED_CARDS ? tag(cards) : undefined;

/** All the chips on the hand, the player's and the house's. A win pays on this, and a double or a split matches it. */
export const riding = ({ stake, free }: Stakes): Chips => plus(stake, free);

/** Whether the hand has bust, surrendered or taken even money, so that the dealer need not draw against it. */
export const isOut = (hand: Hand): boolean => hand.score.bust || hand.exitMove !== undefined;

export interface Outcome {
  readonly result: Result;
  readonly reason: string;
  readonly net: Chips;
}

export const win = (reason: string, odds?: Odds): Showdown =>
  odds ? { result: "win", reason, odds } : { result: "win", reason };
export const lose = (reason: string): Showdown => ({ result: "lose", reason });
export const push = (reason: string): Showdown => ({ result: "push", reason });

const BUST = lose("bust");
const SURRENDER: Showdown = { result: "lose", reason: "surrender", odds: HALF };
const EVEN_MONEY = win("even-money");
const SURRENDER_BEATEN = lose("surrender-beaten");
const RETURNED: Outcome = { result: "push", reason: "original-bet-only", net: NO_CHIPS };

function paid(hand: Stakes, { result, reason, odds, on }: Showdown): Outcome {
  if (result === "push") return { result, reason, net: NO_CHIPS };
  const atStake = result === "win" ? riding(hand) : hand.stake;
  const atOdds = on === "bet" ? hand.bet : atStake;
  const amount = odds ? plus(times(atOdds, odds), minus(atStake, atOdds)) : atStake;
  return { result, reason, net: result === "win" ? amount : negate(amount) };
}

/** A loss to the dealer's natural, after the rules have limited what it takes. */
function limitedLoss({ naturalTakes }: Rulebook, hand: Hand, loss: Outcome): Outcome {
  if (naturalTakes === "all" || (naturalTakes === "original-and-busted" && hand.score.bust)) return loss;
  if (naturalTakes === "original" && !hand.isFirst) return RETURNED;
  const taken = minChips(negate(loss.net), hand.bet);
  return taken === negate(loss.net) ? loss : { ...loss, reason: RETURNED.reason, net: negate(taken) };
}

function showdownOf(book: Rulebook, hand: Hand, dealer: Score): Showdown {
  if (hand.score.bust) return BUST;
  if (hand.exitMove === undefined) return book.showdown(hand, dealer);
  if (hand.exitMove === "even-money") return EVEN_MONEY;
  return dealer.natural && book.naturalBeatsSurrender ? SURRENDER_BEATEN : SURRENDER;
}

/** How the hand ends if the dealer finishes with this score. */
export function outcomeAgainst(book: Rulebook, hand: Hand, dealer: Score): Outcome {
  const outcome = paid(hand, showdownOf(book, hand, dealer));
  return dealer.natural && outcome.result === "lose" ? limitedLoss(book, hand, outcome) : outcome;
}
