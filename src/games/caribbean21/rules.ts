import { type Card, FRENCH, isAce } from "../../core/cards.ts";
import { type Chips, HALF, plus, times } from "../../core/chips.ts";
import type { Mechanics, SeatContext } from "../../core/game.ts";
import { type Hand, lost, type Outcome, type Score, won } from "../../core/hand.ts";
import { DEALER_STANDS_ON, pointsOf, TWENTY_ONE } from "../common/twenty-one.ts";
import type { Caribbean21Rules as Rules } from "./options.ts";

export type Refusal = "at-21" | "two-cards-only" | "most-hands" | "no-insurance" | "no-ace";

export type Reason = "caribbean21" | "dealer-caribbean21" | "dealer-bust" | "higher" | "lower" | "tie-loses";

/** An ace is always 1, so three cards that include one make 21 only with two tens. */
function score(cards: readonly Card[]): Score {
  let total = 0;
  for (const card of cards) total += pointsOf(card);
  const natural = total === TWENTY_ONE && cards.length === 3 && cards.some(isAce);
  return { total, soft: false, bust: total > TWENTY_ONE, natural };
}

function refuseInsurance({ upCard }: SeatContext, rules: Rules): Refusal | undefined {
  if (!rules.insurance) return "no-insurance";
  return isAce(upCard) ? undefined : "no-ace";
}

const couldInsure = (seat: SeatContext, rules: Rules): boolean =>
  seat.insuranceRoom > 0 && refuseInsurance(seat, rules) === undefined;

function caribbeanWinnings({ stake, bet, split }: Hand, rules: Rules): Chips {
  if (split && !rules.bonusAfterSplit) return stake;
  return plus(stake, times(rules.bonusOn === "stake" ? stake : bet, HALF));
}

function showdown(hand: Hand, dealer: Score, rules: Rules): Outcome<Reason> {
  const { stake, score } = hand;
  if (score.natural && (!dealer.natural || rules.playerWinsTopTie)) {
    return won("caribbean21", caribbeanWinnings(hand, rules));
  }
  if (dealer.natural && !score.natural) return lost("dealer-caribbean21", stake);
  if (dealer.bust) return won("dealer-bust", stake);
  if (score.total > dealer.total) return won("higher", stake);
  return lost(score.total < dealer.total ? "lower" : "tie-loses", stake);
}

export const mechanics = (rules: Rules): Mechanics<Refusal, Reason> => ({
  pack: FRENCH,
  decks: rules.decks,
  penetration: rules.penetration,
  seats: 7,
  betsOptional: false,
  deal: ["seats", "seats", "dealer"],
  moves: ["hit", "double", "split", "surrender", "insure"],
  disabledMoves: rules.insurance ? [] : ["insure"],
  ...(rules.insurance && { insurance: { pays: [9, 1], decidedBy: 3 } }),
  value: pointsOf,
  score,
  refuse(move, hand, seat) {
    if (move === "insure") return refuseInsurance(seat, rules);
    // A 21 stands automatically. While it can still insure, its turn stays open and it may also surrender.
    if (hand.score.total === TWENTY_ONE) {
      return move === "surrender" && couldInsure(seat, rules) ? undefined : "at-21";
    }
    if (move !== "split") return undefined;
    if (hand.cards.length > 2) return "two-cards-only";
    return seat.hands >= rules.maxHands ? "most-hands" : undefined;
  },
  dealerDraws: (dealer) => dealer.total < DEALER_STANDS_ON,
  showdown: (hand, dealer) => showdown(hand, dealer, rules),
});
