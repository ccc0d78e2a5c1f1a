import type { Rulebook } from "../../core/game.ts";

/** In the order of a count's tags. */
export const cardValues = (book: Rulebook): number[] =>
  [...new Set(book.pack.cards.map((card) => book.value(card)))].sort((a, b) => a - b);

export function isBalanced(book: Rulebook, tags: readonly number[]): boolean {
  const values = cardValues(book);
  const hundredths = book.pack.cards.map((card) =>
    Math.round(100 * (tags[values.indexOf(book.value(card))] ?? 0)),
  );
  return hundredths.reduce((sum, tag) => sum + tag, 0) === 0;
}
