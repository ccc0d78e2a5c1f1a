// The named card-counting systems. The page imports this file, so it must import neither the solver nor any strings.

import type { Rulebook } from "../../core/game.ts";
import { at, sum } from "../../util/data.ts";

export interface CountSystem {
  readonly name: string;
  readonly title: string;
  /** By card value, ace first. */
  readonly tags: readonly number[];
}

export const COUNT_SYSTEMS: readonly CountSystem[] = [
  { name: "hi-lo", title: "Hi-Lo", tags: [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1] },
  { name: "ko", title: "KO", tags: [-1, 1, 1, 1, 1, 1, 1, 0, 0, -1] },
  { name: "omega-2", title: "Omega II", tags: [0, 1, 1, 2, 2, 2, 1, 0, -1, -2] },
  { name: "zen", title: "Zen", tags: [-1, 1, 1, 2, 2, 2, 1, 0, 0, -2] },
];

/** A count beyond this, either way, is treated as this. */
export const MAX_COUNT = 60;

export const withPlainMinus = (text: string): string => text.replaceAll("−", "-");

/** Gives NaN unless the word is a plain decimal numeral. */
export const parseDecimal = (word: string): number =>
  /^[+-]?(\d+|\d*\.\d+)$/.test(word) ? Number(word) : Number.NaN;

export const isHundredths = (value: number): boolean =>
  Math.abs(value * 100 - Math.round(value * 100)) < 1e-9;

/** A `GameModel` fits this type, but the page can pass a rulebook without compiling one. */
export interface HasRulebook {
  readonly book: Rulebook;
}

/** The values of the game's cards, in the order of a system's tags. */
export const cardValues = ({ book }: HasRulebook): number[] =>
  [...new Set(book.pack.cards.map((card) => book.value(card)))].sort((a, b) => a - b);

/** The named systems that have a tag for each of this game's cards. */
export const systemsFor = (game: HasRulebook): CountSystem[] =>
  COUNT_SYSTEMS.filter(({ tags }) => tags.length === cardValues(game).length);

/** What one deck's tags add up to. */
export function deckSum({ book }: HasRulebook, tags: readonly number[]): number {
  const values = cardValues({ book });
  const hundredths = book.pack.cards.map((card) =>
    Math.round(at(tags, values.indexOf(book.value(card))) * 100),
  );
  return sum(hundredths) / 100;
}

export const isBalanced = (game: HasRulebook, tags: readonly number[]): boolean => deckSum(game, tags) === 0;
