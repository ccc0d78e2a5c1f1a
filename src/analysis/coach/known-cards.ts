// Which cards a player knows of. The first page imports this file, so it must not import the solver.
import type { Card } from "../../core/cards.ts";
import { badInput } from "../../core/errors.ts";
import type { Rulebook } from "../../core/game.ts";
import { handsOf, type OwnCard, ownCardBefore, withOwnCards } from "../../core/hidden.ts";
import { boxAt, handAt, type Round } from "../../core/round.ts";
import { type RoundRecord, replay } from "../../history/record.ts";
import { quote } from "../../util/text.ts";

/** The face-up cards. A face-down card is never among them, even for its owner. */
export function cardsOnShow({ hands, dealer }: Round): Card[] {
  const shown: Card[] = [];
  for (const { cards, hidden } of hands)
    shown.push(...(hidden?.card ? cards.toSpliced(hidden.index, 1) : cards));
  return shown.concat(dealer.cards);
}

/** The face-down cards that `withOwnCards` has put into the round. */
export const ownCardsIn = ({ hands }: Round): OwnCard[] =>
  hands.flatMap(({ hidden }, to) => (hidden?.card ? [{ to, card: hidden.card }] : []));

/** Throws if the hand in turn has a face-down card that the round does not give. */
export function checkOwnCard(round: Round): void {
  const { hidden, box } = handAt(round, round.turn);
  if (hidden && !hidden.card)
    throw badInput(`Cannot value the hand without the face-down card of ${quote(boxAt(round, box).player)}.`);
}

/**
 * The round before a step of its record, as the player then in turn knew it. A record that is not settled may not
 * have shown their face-down cards yet, so `own` gives those that they hold now.
 */
export function knownAt(
  book: Rulebook,
  record: RoundRecord,
  step: number,
  own: readonly OwnCard[] = [],
): Round {
  const round = replay(book, record, step);
  const hand = round.hands[round.turn];
  if (!hand) return round;
  const later = record.steps.slice(step);
  const held = handsOf(round, boxAt(round, hand.box).player).flatMap((to) =>
    [...ownCardBefore(later, to), ...own.filter((card) => card.to === to)].slice(0, 1),
  );
  return withOwnCards(round, held);
}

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
