import { type Card, FRENCH, isAce, rankOf } from "../../core/cards.ts";
import { type Odds, times } from "../../core/chips.ts";
import type { Mechanics, SeatContext } from "../../core/game.ts";
import { type Hand, lost, type Outcome, pushed, type Score, won } from "../../core/hand.ts";
import { at } from "../../util/data.ts";
import { DEALER_STANDS_ON, pointsOf, TWENTY_ONE } from "../common/twenty-one.ts";
import { MOST_CARDS, type BlackjackRules as Rules } from "./options.ts";

export type Refusal =
  | "hand-complete"
  | "split-ace"
  | "first-two-cards"
  | "no-double-after-split"
  | "double-total"
  | "not-a-pair"
  | "most-hands"
  | "no-resplit-aces"
  | "no-surrender"
  | "no-surrender-after-split";

export type Reason =
  "blackjack" | "charlie" | "dealer-blackjack" | "dealer-bust" | "higher" | "lower" | "tie" | "tie-loses";

const BLACKJACK_ODDS: Record<Rules["blackjackPays"], Odds> = {
  "3:2": [3, 2],
  "7:5": [7, 5],
  "6:5": [6, 5],
  "1:1": [1, 1],
  "2:1": [2, 1],
};

const LOWEST_DOUBLE = { "9-11": 9, "10-11": 10 };

function score(cards: readonly Card[], split: boolean): Score {
  let hard = 0;
  let hasAce = false;
  for (const card of cards) {
    const points = pointsOf(card);
    hard += points;
    hasAce ||= points === 1;
  }
  const soft = hasAce && hard + 10 <= TWENTY_ONE;
  const total = soft ? hard + 10 : hard;
  return {
    total,
    soft,
    bust: total > TWENTY_ONE,
    natural: total === TWENTY_ONE && cards.length === 2 && !split,
  };
}

const isCharlie = (hand: Hand, rules: Rules): boolean =>
  rules.charlie > 0 && hand.cards.length >= rules.charlie;
const isSplitAce = (hand: Hand): boolean => hand.split && isAce(hand.cards[0]);

const isComplete = (hand: Hand, rules: Rules): boolean =>
  hand.score.total === TWENTY_ONE ||
  hand.doubled ||
  hand.cards.length >= MOST_CARDS ||
  isCharlie(hand, rules);

function isPair({ cards }: Hand, { splitBy }: Rules): boolean {
  const kind = splitBy === "rank" ? rankOf : pointsOf;
  return kind(at(cards, 0)) === kind(at(cards, 1));
}

/** Split aces get one card each, unless the house lets them draw. */
const refuseHit = (hand: Hand, rules: Rules): Refusal | undefined =>
  isSplitAce(hand) && !rules.hitSplitAces ? "split-ace" : undefined;

function refuseDouble(hand: Hand, rules: Rules): Refusal | undefined {
  const { total, soft } = hand.score;
  if (hand.split && !rules.doubleAfterSplit) return "no-double-after-split";
  if (rules.doubleOn !== "any" && (soft || total < LOWEST_DOUBLE[rules.doubleOn] || total > 11)) {
    return "double-total";
  }
  return refuseHit(hand, rules);
}

function refuseSplit(hand: Hand, { hands }: SeatContext, rules: Rules): Refusal | undefined {
  if (!isPair(hand, rules)) return "not-a-pair";
  if (isSplitAce(hand) && !rules.resplitAces) return "no-resplit-aces";
  return hands >= rules.maxHands ? "most-hands" : undefined;
}

/**
 * No card that the dealer draws can change the result of a blackjack or a Charlie, so the dealer does not draw for
 * them.
 */
function dealerDraws({ total, soft }: Score, hand: Hand, rules: Rules): boolean {
  if (hand.score.natural || isCharlie(hand, rules)) return false;
  return total < DEALER_STANDS_ON || (total === DEALER_STANDS_ON && soft && rules.dealerHitsSoft17);
}

function showdown(hand: Hand, dealer: Score, rules: Rules): Outcome<Reason> {
  const { stake, score } = hand;
  if (score.natural !== dealer.natural) {
    return score.natural
      ? won("blackjack", times(stake, BLACKJACK_ODDS[rules.blackjackPays]))
      : lost("dealer-blackjack", stake);
  }
  if (isCharlie(hand, rules)) return won("charlie", stake);
  if (dealer.bust) return won("dealer-bust", stake);
  if (score.total > dealer.total) return won("higher", stake);
  if (score.total < dealer.total) return lost("lower", stake);
  return rules.tiesLose ? lost("tie-loses", stake) : pushed("tie");
}

export const mechanics = (rules: Rules): Mechanics<Refusal, Reason> => ({
  pack: FRENCH,
  decks: rules.decks,
  penetration: rules.penetration,
  seats: 7,
  betsOptional: false,
  deal: ["seats", "hole", "seats", "dealer"],
  moves: ["hit", "double", "split", "surrender"],
  disabledMoves: rules.surrender ? [] : ["surrender"],
  ...(rules.insurance && { insurance: { pays: [2, 1], decidedBy: 2 } }),
  offersEvenMoney: rules.evenMoney,
  pairSplitting: { doubleAfter: rules.doubleAfterSplit },
  value: pointsOf,
  score,
  offer(hand, upCard) {
    if (!isAce(upCard)) return undefined;
    if (hand.score.natural && rules.evenMoney) return "even-money";
    return rules.insurance ? "insure" : undefined;
  },
  peeks: (upCard) =>
    isAce(upCard) ? rules.peek !== "none" : rules.peek === "ace-and-ten" && pointsOf(upCard) === 10,
  refuse(move, hand, seat) {
    if (isComplete(hand, rules)) return "hand-complete";
    if (move === "hit") return refuseHit(hand, rules);
    if (move === "surrender" && !rules.surrender) return "no-surrender";
    if (hand.cards.length > 2) return "first-two-cards";
    if (move === "double") return refuseDouble(hand, rules);
    if (move === "split") return refuseSplit(hand, seat, rules);
    return hand.split ? "no-surrender-after-split" : undefined;
  },
  dealerDraws: (dealer, hand) => dealerDraws(dealer, hand, rules),
  showdown: (hand, dealer) => showdown(hand, dealer, rules),
});
