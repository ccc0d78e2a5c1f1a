import { at } from "../../util/data.ts";
import { FURTHEST_COUNT } from "../simulator/kernel/spec.ts";
import { type Composition, countsOf, fullComposition } from "../solver/composition.ts";
import type { GameModel } from "../solver/model.ts";
import { isBalanced } from "./systems.ts";

/** Shoes are solved at these tilts, in standard deviations of one card's tag. For Hi-Lo a step is four counts. */
const TILTS = [-0.27, -0.18, -0.09, 0, 0.09, 0.18, 0.27];
/** Indices are sought this far either way, in the same unit: to about ±10 for Hi-Lo. */
const REACH = 0.23;
/** However lopsided the tags, no value of card gains or loses more than this share. */
const LARGEST_CHANGE = 0.6;
/** About what is on the table at a shoe's first decision. */
const FEWEST_SEEN = 4;

/** What a count says of the unseen cards: their mean tag. */
export interface CountLevel {
  readonly count: number;
  readonly meanTag: number;
}

/** Relates a system's counts to the make-up of the shoe. */
export class CountScale {
  /** Average shoes, from the poorest count to the richest. */
  readonly stocks: readonly Composition[];
  /** The counts for which indices are sought, in rising order. */
  readonly levels: readonly CountLevel[];

  constructor(model: GameModel, tags: readonly number[]) {
    const { book, graph } = model;
    const full = fullComposition(model);
    const counts = countsOf(model, full);
    const deck = book.pack.cards.length;
    const cards = deck * book.decks;
    const mean = counts.reduce((sum, count, kind) => sum + count * at(tags, kind), 0) / cards;
    const variance =
      counts.reduce((sum, count, kind) => sum + count * (at(tags, kind) - mean) ** 2, 0) / cards;
    const furthest = Math.max(...tags.map((tag) => Math.abs(tag - mean)));
    const slope = Math.min(variance ** -0.5, LARGEST_CHANGE / (furthest * Math.max(...TILTS)));

    // Each keeps the full number of cards: those dealt earlier are a random sample in all but their count, so a
    // hand's own cards tell as much of the rest as they would off the top.
    this.stocks = TILTS.map(
      (tilt) =>
        new Map(
          [...full].map(([rank, copies]) => {
            const tag = at(tags, graph.kindOf(`${rank}${at(book.pack.suits, 0)}`));
            return [rank, copies * (1 - tilt * slope * (tag - mean))];
          }),
        ),
    );

    /** A running count means more late in the shoe, so each depth is weighted by how often it shows this count. */
    function meanTagAtRunning(count: number): number {
      const unseenTags = mean * deck - count;
      const deepest = Math.max(FEWEST_SEEN, Math.min(cards - 1, cards * book.penetration));
      const depths = Array.from({ length: deepest - FEWEST_SEEN + 1 }, (_, step) => {
        const unseen = cards - FEWEST_SEEN - step;
        const spread = (variance * unseen * (cards - unseen)) / (cards - 1);
        return { unseen, logChance: -((unseenTags - mean * unseen) ** 2 / spread + Math.log(spread)) / 2 };
      });
      const likeliest = Math.max(...depths.map(({ logChance }) => logChance));
      const weights = depths.map(({ logChance }) => Math.exp(logChance - likeliest));
      const sum = depths.reduce(
        (total, { unseen }, step) => total + (at(weights, step) * unseenTags) / unseen,
        0,
      );
      return sum / weights.reduce((total, weight) => total + weight);
    }

    const isTrueCount = isBalanced(model, tags);
    // A count is floored, so it stands for the middle of its span; but whole tags make a whole running count.
    const middle = isTrueCount || !tags.every(Number.isInteger) ? 0.5 : 0;
    this.levels = Array.from({ length: 2 * FURTHEST_COUNT + 1 }, (_, bucket) => {
      const count = bucket - FURTHEST_COUNT;
      return { count, meanTag: isTrueCount ? -(count + middle) / deck : meanTagAtRunning(count + middle) };
    }).filter(({ meanTag }) => Math.abs(meanTag - mean) <= REACH * slope * variance);
  }
}
