import type { HandFacts, Mechanics, Score, Showdown } from "../../core/definition.ts";
import { push, win } from "../../core/hand.ts";
import type { games } from "../../locales/en/games.ts";
import {
  byTotals,
  DEALER_BLACKJACK,
  dealtAsBlackjack,
  isShortOf17,
  isSplitAce,
  TEN,
  TWENTY_ONE,
} from "../common/twenty-one.ts";
import type { FreeBetRules as Rules } from "./options.ts";

function showdown({ score }: HandFacts, dealer: Score): Showdown {
  if (score.natural !== dealer.natural) return score.natural ? win("blackjack", [3, 2]) : DEALER_BLACKJACK;
  return dealer.total === 22 ? push("dealer-22") : byTotals(score, dealer, false);
}

export const mechanics = (rules: Rules): Mechanics => ({
  ...dealtAsBlackjack(rules),
  moves: ["hit", "double", "split"],
  refuse(move, hand): keyof typeof games.freeBet.refusals | undefined {
    if (hand.score.total === TWENTY_ONE || hand.doubled) return "hand-complete";
    if (move !== "split" && isSplitAce(hand)) return "split-ace";
    return move !== "hit" && hand.size > 2 ? "first-two-cards" : undefined;
  },
  isFree: (move, { score: { total, soft } }) =>
    move === "split" ? total !== 2 * TEN : !soft && total >= 9 && total <= 11,
  dealerDraws: (dealer, hand) => !hand.score.natural && isShortOf17(dealer, rules.dealerHitsSoft17),
  showdown,
});
