// The named card-counting systems. The page imports this file, so it must import neither the solver nor any strings.

import { type Card, isRed } from "../../core/cards.ts";
import type { Rulebook } from "../../core/game.ts";
import { at, sum } from "../../util/data.ts";

/** How a player keeps the count. Balanced tags give a true count, and others a running count. */
export interface CountRule {
  /** One for each value of card, lowest first, in whole hundredths at the finest. */
  readonly tags: readonly number[];
  /** A tag of ½ is 1 for a red card, and 0 for a black one. */
  readonly byColor?: true;
  /** The running count once every card has been seen. By default it is one deck's sum. */
  readonly endsAt?: number;
  /** For a true count, the decks left are rounded to the nearest multiple of this. By default they are exact. */
  readonly deckEstimate?: number;
}

export interface CountSystem extends CountRule {
  readonly name: string;
  readonly title: string;
}

export const COUNT_SYSTEMS: readonly CountSystem[] = [
  { name: "hi-lo", title: "Hi-Lo", tags: [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1] },
  { name: "ko", title: "KO", tags: [-1, 1, 1, 1, 1, 1, 1, 0, 0, -1] },
  { name: "omega-2", title: "Omega II", tags: [0, 1, 1, 2, 2, 2, 1, 0, -1, -2] },
  { name: "zen", title: "Zen", tags: [-1, 1, 1, 2, 2, 2, 1, 0, 0, -2] },
  { name: "hi-opt-1", title: "Hi-Opt I", tags: [0, 0, 1, 1, 1, 1, 0, 0, 0, -1] },
  { name: "hi-opt-2", title: "Hi-Opt II", tags: [0, 1, 1, 2, 2, 1, 1, 0, 0, -2] },
  { name: "halves", title: "Halves", tags: [-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1] },
  { name: "red-7", title: "Red 7", tags: [-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1], byColor: true, endsAt: 0 },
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

export function tagOfCard(game: HasRulebook, { tags, byColor }: CountRule, card: Card): number {
  const tag = at(tags, cardValues(game).indexOf(game.book.value(card)));
  return byColor && tag === 0.5 ? Number(isRed(card)) : tag;
}

/** The running count after a shuffle. */
export function startingCount(game: HasRulebook, { tags, endsAt }: CountRule): number {
  const imbalance = deckSum(game, tags);
  return Math.round(100 * ((endsAt ?? imbalance) - imbalance * game.book.decks)) / 100 + 0;
}

/** The unseen cards as the player judges them. They are never none. */
export function judgedCards(unseen: number, deck: number, deckEstimate: number | undefined): number {
  if (!deckEstimate) return Math.max(1, unseen);
  return Math.max(1, Math.round(unseen / deck / deckEstimate)) * deckEstimate * deck;
}

/** The running count of the cards seen since the shuffle, and the count by which to bet and play, as the simulator keeps it. */
export function countOf(game: HasRulebook, rule: CountRule, seen: readonly Card[]) {
  const { pack, decks } = game.book;
  const deck = pack.cards.length;
  const tags = new Map(pack.cards.map((card) => [card, Math.round(100 * tagOfCard(game, rule, card))]));
  const hundredths =
    Math.round(100 * startingCount(game, rule)) + sum(seen.map((card) => tags.get(card) ?? 0));
  const cards = isBalanced(game, rule.tags)
    ? judgedCards(deck * decks - seen.length, deck, rule.deckEstimate)
    : deck;
  const count = Math.floor((hundredths * deck) / Math.round(100 * cards));
  return { running: hundredths / 100, count: Math.max(-MAX_COUNT, Math.min(MAX_COUNT, count)) + 0 };
}
