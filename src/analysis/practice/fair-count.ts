// The counts that a player who judges the tray by eye could fairly have reached. It imports no solver.
import type { Card } from "../../core/cards.ts";
import { shoeSize } from "../../core/game.ts";
import { wholeNumbers } from "../../util/data.ts";
import { type CountRule, countOf, type HasRulebook, isBalanced, MAX_COUNT } from "../counting/systems.ts";

export interface FairCount {
  /** The plan's own count, as the simulator keeps it. */
  readonly count: number;
  /** Every count by which a decision is right, `count` included. */
  readonly fair: readonly number[];
}

/** For a count that the player is told. */
export const exactly = (count: number): FairCount => ({ count, fair: [count] });

/** The multiples of `step` on each side of `decks`. No estimate is of no cards. */
export const estimatesOf = (decks: number, step: number): number[] =>
  [Math.floor, Math.ceil].map((round) => Math.max(1, round(decks / step)) * step);

export const decksLeft = ({ book }: HasRulebook, gone: number): number =>
  (shoeSize(book) - gone) / book.pack.cards.length;

/** The decks left may be exact, rounded as the plan rounds them, or taken as the half deck on either side. */
export function fairCount(game: HasRulebook, rule: CountRule, seen: readonly Card[]): FairCount {
  const { running, count } = countOf(game, rule, seen);
  if (!isBalanced(game, rule.tags)) return exactly(count);
  const byEye = estimatesOf(decksLeft(game, seen.length), 0.5).map((decks) => Math.floor(running / decks));
  const counts = [count, countOf(game, { ...rule, deckEstimate: 0 }, seen).count, ...byEye];
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  return { count, fair: wholeNumbers(Math.max(-MAX_COUNT, least), Math.min(MAX_COUNT, most)) };
}
