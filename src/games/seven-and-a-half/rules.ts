import { type Card, rankOf, SPANISH_40, SPANISH_48 } from "../../core/cards.ts";
import type { Mechanics } from "../../core/game.ts";
import { type Hand, lost, type Outcome, type Score, won } from "../../core/hand.ts";
import type { SevenAndAHalfRules as Rules } from "./options.ts";

export type Refusal = "at-seven-and-a-half";

export type Reason = "dealer-bust" | "higher" | "lower" | "tie-loses";

const TARGET = 7.5;

function value(card: Card): number {
  const number = Number(rankOf(card));
  return number <= 7 ? number : 0.5;
}

function score(cards: readonly Card[]): Score {
  const total = cards.reduce((sum, card) => sum + value(card), 0);
  return { total, soft: false, bust: total > TARGET, natural: false };
}

const mayDraw = ({ total }: Score): boolean => total < TARGET;

function showdown({ score, stake }: Hand, dealer: Score): Outcome<Reason> {
  if (dealer.bust) return won("dealer-bust", stake);
  if (score.total > dealer.total) return won("higher", stake);
  return lost(score.total < dealer.total ? "lower" : "tie-loses", stake);
}

export const mechanics = (rules: Rules): Mechanics<Refusal, Reason> => ({
  pack: rules.cards === 40 ? SPANISH_40 : SPANISH_48,
  decks: 1,
  penetration: 0,
  seats: 1,
  betsOptional: true,
  deal: ["seats"],
  moves: ["hit"],
  value,
  score,
  refuse: (_move, hand) => (mayDraw(hand.score) ? undefined : "at-seven-and-a-half"),
  dealerDraws: (dealer, hand) => dealer.total < hand.score.total,
  ...(rules.bank === "player" && { banker: { mayDraw, alternates: rules.nextBank === "alternate" } }),
  showdown,
});
