import type { Odds } from "../../core/chips.ts";
import type { HandFacts, Mechanics, Score, Showdown, TableFacts } from "../../core/definition.ts";
import { win } from "../../core/hand.ts";
import type { games } from "../../locales/en/games.ts";
import {
  ACE,
  byTotals,
  DEALER_BLACKJACK,
  dealtAsBlackjack,
  isShortOf17,
  isSplitAce,
  TEN,
  TWENTY_ONE,
} from "../common/twenty-one.ts";
import { MOST_CARDS, type BlackjackRules as Rules } from "./options.ts";

type Refusal = keyof typeof games.blackjack.refusals | "double-total";

const BLACKJACK_ODDS: Record<Rules["blackjackPays"], Odds> = {
  "3:2": [3, 2],
  "7:5": [7, 5],
  "6:5": [6, 5],
  "1:1": [1, 1],
  "2:1": [2, 1],
};

const LOWEST_DOUBLE = { "9-11": 9, "10-11": 10 };
const PEEKS_UNDER = { "ace-and-ten": [ACE, TEN], ace: [ACE], none: [] };

const isCharlie = (hand: HandFacts, rules: Rules): boolean => rules.charlie > 0 && hand.size >= rules.charlie;

const isComplete = (hand: HandFacts, rules: Rules): boolean =>
  hand.score.total === TWENTY_ONE || hand.doubled || hand.size >= MOST_CARDS || isCharlie(hand, rules);

/** Split aces get one card each, unless the house lets them draw. */
const refuseHit = (hand: HandFacts, rules: Rules): Refusal | undefined =>
  isSplitAce(hand) && !rules.hitSplitAces ? "split-ace" : undefined;

function refuseDouble(hand: HandFacts, rules: Rules): Refusal | undefined {
  const { total, soft } = hand.score;
  if (hand.split && !rules.doubleAfterSplit) return "no-double-after-split";
  if (rules.doubleOn !== "any" && (soft || total < LOWEST_DOUBLE[rules.doubleOn] || total > 11)) {
    return "double-total";
  }
  return refuseHit(hand, rules);
}

function refuseSurrender(hand: HandFacts, { upCard }: TableFacts, rules: Rules): Refusal | undefined {
  if (hand.split) return "no-surrender-after-split";
  return upCard === ACE && rules.surrenderAgainst === "not-ace" ? "no-surrender-under-ace" : undefined;
}

function showdown(hand: HandFacts, dealer: Score, rules: Rules): Showdown {
  const { score } = hand;
  if (score.natural !== dealer.natural)
    return score.natural ? win("blackjack", BLACKJACK_ODDS[rules.blackjackPays]) : DEALER_BLACKJACK;
  return isCharlie(hand, rules) ? win("charlie") : byTotals(score, dealer, rules.tiesLose);
}

export const mechanics = (rules: Rules): Mechanics => ({
  ...dealtAsBlackjack(rules),
  moves: ["hit", "double", "split", "surrender"],
  splitBy: rules.splitBy,
  splitCards: rules.splitCards,
  doubleForLess: rules.doubleForLess,
  evenMoney: rules.evenMoney,
  peeksUnder: PEEKS_UNDER[rules.peek],
  naturalTakes: rules.blackjackTakes,
  naturalBeatsSurrender: rules.blackjackBeatsSurrender,
  refuse(move, hand, table): Refusal | undefined {
    if (isComplete(hand, rules)) return "hand-complete";
    if (move === "hit") return refuseHit(hand, rules);
    if (move === "surrender" && !rules.surrender) return "no-surrender";
    if (hand.size > 2) return "first-two-cards";
    if (move === "double") return refuseDouble(hand, rules);
    if (move === "split") return isSplitAce(hand) && !rules.resplitAces ? "no-resplit-aces" : undefined;
    return refuseSurrender(hand, table, rules);
  },
  // No card that the dealer draws can change the result of a blackjack or a Charlie.
  dealerDraws: (dealer, hand) =>
    !hand.score.natural && !isCharlie(hand, rules) && isShortOf17(dealer, rules.dealerHitsSoft17),
  showdown: (hand, dealer) => showdown(hand, dealer, rules),
});
