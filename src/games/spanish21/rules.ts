import { type Card, rankOf, suitOf } from "../../core/cards.ts";
import type { HandFacts, Mechanics, Score, Showdown } from "../../core/definition.ts";
import { win } from "../../core/hand.ts";
import type { games } from "../../locales/en/games.ts";
import {
  byTotals,
  DEALER_BLACKJACK,
  dealtAsBlackjack,
  isShortOf17,
  TWENTY_ONE,
} from "../common/twenty-one.ts";
import type { Spanish21Rules as Rules } from "./options.ts";

const BONUS_BY_TAG: Readonly<Record<string, Showdown>> = {
  mixed: win("mixed-bonus", [3, 2]),
  suited: win("suited-bonus", [2, 1]),
  spades: win("spades-bonus", [3, 1]),
};

const isSixToEight = (card: Card): boolean => card >= "6" && card < "9";

/** Names 6-7-8 and 7-7-7, which are the only ways to make 21 from three of those ranks, by their suits. */
function tag(cards: readonly Card[]): string | undefined {
  if (!cards.every(isSixToEight)) return undefined;
  if (cards.reduce((total, card) => total + Number(rankOf(card)), 0) !== TWENTY_ONE) return undefined;
  const suits = new Set(cards.map(suitOf));
  return suits.size > 1 ? "mixed" : suits.has("s") ? "spades" : "suited";
}

function bonus({ tag, size }: HandFacts): Showdown | undefined {
  if (size >= 7) return win("seven-cards", [3, 1]);
  if (size === 6) return win("six-cards", [2, 1]);
  if (size === 5) return win("five-cards", [3, 2]);
  return tag === undefined ? undefined : BONUS_BY_TAG[tag];
}

function showdown(hand: HandFacts, dealer: Score): Showdown {
  const { score } = hand;
  if (score.natural) return win("blackjack", [3, 2]);
  if (dealer.natural) return DEALER_BLACKJACK;
  if (score.total < TWENTY_ONE) return byTotals(score, dealer, false);
  return (hand.doubled ? undefined : bonus(hand)) ?? win("twenty-one");
}

export const mechanics = (rules: Rules): Mechanics => ({
  ...dealtAsBlackjack(rules),
  without: ["T"],
  tag,
  moves: ["hit", "double", "split", "surrender"],
  maxDoubles: rules.maxDoubles,
  refuse(move, hand): keyof typeof games.spanish21.refusals | undefined {
    if (hand.score.total === TWENTY_ONE) return "at-21";
    if (move === "hit") return hand.doubled ? "no-hit-after-double" : undefined;
    if (move !== "surrender" || hand.doubled) return undefined;
    return hand.size === 2 && !hand.split ? undefined : "surrender-first";
  },
  // A 21 has already won.
  dealerDraws: (dealer, hand) => hand.score.total < TWENTY_ONE && isShortOf17(dealer, rules.dealerHitsSoft17),
  showdown,
});
