import type { Mechanics, Score } from "../../core/definition.ts";
import { sum } from "../../util/data.ts";
import { byTotals } from "../common/twenty-one.ts";
import type { SevenAndAHalfRules as Rules } from "./options.ts";

const TARGET = 7.5;

function score(values: readonly number[]): Score {
  const total = sum(values);
  return { total, soft: false, bust: total > TARGET, natural: false };
}

const mayDraw = ({ total }: Score): boolean => total < TARGET;

export const mechanics = (rules: Rules): Mechanics => ({
  pack: "spanish",
  without: rules.cards === 40 ? ["8", "9"] : [],
  decks: 1,
  seats: 1,
  betsOptional: true,
  deal: ["seats"],
  value: (rank) => (Number(rank) <= 7 ? Number(rank) : 0.5),
  score,
  moves: ["hit"],
  refuse: (_move, hand) => (mayDraw(hand.score) ? undefined : "at-seven-and-a-half"),
  dealerDraws: (dealer, hand) => dealer.total < hand.score.total,
  banker: rules.bank === "player" ? { mayDraw, alternates: rules.nextBank === "alternate" } : undefined,
  showdown: (hand, dealer) => byTotals(hand.score, dealer, true),
});
