import type { HandFacts, Mechanics, Score, Showdown } from "../../core/definition.ts";
import { lose, win } from "../../core/hand.ts";
import { ACE, byTotals, DEALER_STANDS_ON, pointsOf, TWENTY_ONE } from "../common/twenty-one.ts";
import type { Caribbean21Rules as Rules } from "./options.ts";

/** An ace is always 1, so three cards that include one make 21 only with two tens. */
function score(values: readonly number[]): Score {
  let total = 0;
  for (const value of values) total += value;
  const natural = total === TWENTY_ONE && values.length === 3 && values.includes(ACE);
  return { total, soft: false, bust: total > TWENTY_ONE, natural };
}

function showdown({ score, split }: HandFacts, dealer: Score, rules: Rules): Showdown {
  if (score.natural && (!dealer.natural || rules.playerWinsTopTie)) {
    const hasBonus = !split || rules.bonusAfterSplit;
    return hasBonus ? { ...win("caribbean21", [3, 2]), on: rules.bonusOn } : win("caribbean21");
  }
  return dealer.natural && !score.natural ? lose("dealer-caribbean21") : byTotals(score, dealer, true);
}

export const mechanics = (rules: Rules): Mechanics => ({
  decks: rules.decks,
  penetration: rules.penetration,
  deal: ["seats", "seats", "dealer"],
  value: pointsOf,
  score,
  naturalAfterSplit: true,
  moves: ["hit", "double", "split", "surrender", "insure"],
  splitBy: "any",
  maxHands: rules.maxHands,
  maxDoubles: rules.maxDoubles || Number.POSITIVE_INFINITY,
  insurance: rules.insurance ? { pays: [9, 1], decidedBy: 3 } : undefined,
  refuse(move, hand, { upCard, mayInsure }) {
    if (move === "insure" || hand.score.total < TWENTY_ONE) return undefined;
    // A 21 stands automatically. While it can still insure, its turn stays open and it may also surrender.
    return move === "surrender" && mayInsure && rules.insurance && upCard === ACE ? undefined : "at-21";
  },
  dealerDraws: (dealer) => dealer.total < DEALER_STANDS_ON,
  showdown: (hand, dealer) => showdown(hand, dealer, rules),
});
