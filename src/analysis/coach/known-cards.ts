// Which cards a player knows of. The first page imports this file, so it must not import the solver.
import type { Card } from "../../core/cards.ts";
import { handAt, type Round } from "../../core/round.ts";
import type { RoundRecord } from "../../history/record.ts";

export const cardsOnShow = ({ hands, dealer }: Round): Card[] => [
  ...hands.flatMap((hand) => hand.cards),
  ...dealer.cards,
];

/** The only cards that a chart takes into account: the hand, the up card, and the other card of a split. */
export function chartCards(round: Round): Card[] {
  const { hands, turn, dealer } = round;
  const hand = handAt(round, turn);
  const partner = [hands[turn - 1], hands[turn + 1]].find((other) => other?.box === hand.box);
  return [...hand.cards, ...dealer.cards, ...(partner?.cards.slice(0, 1) ?? [])];
}

/**
 * The cards seen before the round began, given all the cards `seen` by its latest step. It is `null` if the shoe has
 * been shuffled since then, because they can no longer be told.
 */
export function seenBeforeRound({ steps }: RoundRecord, seen: readonly Card[]): Card[] | null {
  if (steps.some(({ type }) => type === "reshuffle")) return null;
  const shown = steps.flatMap((step) => ("card" in step ? [step.card] : []));
  const start = seen.length - shown.length;
  // A hole card is shown later than it is dealt, so the two lists differ in order.
  const endsWithRound = start >= 0 && seen.slice(start).sort().join() === shown.sort().join();
  return endsWithRound ? seen.slice(0, start) : null;
}
