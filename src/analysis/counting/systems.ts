// Card-counting systems: the named ones, and the checks on a person's own tags. The page imports this file, so it
// must not import the solver.

import { splitList } from "../../core/cards.ts";
import { UpcardError } from "../../core/errors.ts";
import type { Rulebook } from "../../core/game.ts";
import { type FactOf, problemError } from "../../core/messages.ts";
import { simProblems } from "../../locales/en/analysis.ts";
import { at, sum } from "../../util/data.ts";
import { quote } from "../../util/text.ts";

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
const MAX_TAG = 10;

export const withPlainMinus = (text: string): string => text.replaceAll("−", "-");

/** Gives NaN unless the word is a plain decimal numeral. */
export const parseDecimal = (word: string): number =>
  /^[+-]?(\d+|\d*\.\d+)$/.test(word) ? Number(word) : Number.NaN;

export const isHundredths = (value: number): boolean =>
  Math.abs(value * 100 - Math.round(value * 100)) < 1e-9;

/** A `GameModel` fits this type, but the page can pass a rulebook without compiling one. */
interface HasRulebook {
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

export const countError = (problem: FactOf<typeof simProblems>) =>
  problemError("bad-input", simProblems, problem);

function namedTags(game: HasRulebook, name: string): number[] {
  const system = COUNT_SYSTEMS.find((each) => each.name === name.trim().toLowerCase());
  if (system && systemsFor(game).includes(system)) return [...system.tags];
  const values = cardValues(game);
  throw countError(
    system
      ? { code: "unfit-count", system: system.title, title: game.book.game.words.title, values }
      : { code: "unknown-count", name, known: COUNT_SYSTEMS.map((each) => each.name), values },
  );
}

function readTag(given: unknown): number {
  const tag = typeof given === "string" ? parseDecimal(given) : given;
  if (typeof tag === "number" && Math.abs(tag) <= MAX_TAG && isHundredths(tag))
    return Math.round(tag * 100) / 100 + 0;
  throw countError({ code: "bad-tag", given, largest: MAX_TAG });
}

/** The tags of a named system, or a person's own: one for each value of card, lowest first. */
export function readTags(game: HasRulebook, nameOrList: string | readonly number[]): number[] {
  if (typeof nameOrList === "string" && /^\s*([a-z]|$)/i.test(nameOrList)) return namedTags(game, nameOrList);
  const list: unknown = typeof nameOrList === "string" ? splitList(withPlainMinus(nameOrList)) : nameOrList;
  if (!Array.isArray(list))
    throw new UpcardError("bad-input", `A count is a name or a list of tags, not ${quote(list)}.`);
  const values = cardValues(game);
  if (list.length !== values.length) throw countError({ code: "tag-number", given: list.length, values });
  const tags = Array.from(list, readTag);
  if (Math.max(...tags) - Math.min(...tags) < 1 - 1e-9) throw countError({ code: "flat-tags" });
  return tags;
}
