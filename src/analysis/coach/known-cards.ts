import type { Card } from "../../core/cards.ts";
import { handAt, type Round } from "../../core/round.ts";

export const cardsOnShow = ({ hands, bank }: Round): Card[] => [
  ...hands.flatMap((hand) => hand.cards),
  ...bank.cards,
];

/** All that a chart knows of: the hand, the up card, and the other card of a split. */
export function chartCards(round: Round): Card[] {
  const { hands, turn, bank } = round;
  const hand = handAt(round, turn);
  const partner = [hands[turn - 1], hands[turn + 1]].find((other) => other?.box === hand.box);
  return [...hand.cards, ...bank.cards, ...(partner?.cards.slice(0, 1) ?? [])];
}
