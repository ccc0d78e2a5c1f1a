import { at } from "../../util/data.ts";
import { MOVE_SETS } from "../chart/decisions.ts";
import { type Composition, denominationCounts, fullComposition } from "../solver/composition.ts";
import { type GameModel, STAND } from "../solver/model.ts";
import { isBalanced, MAX_COUNT } from "./systems.ts";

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
    const counts = denominationCounts(model, full);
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
            const tag = at(tags, graph.denominationOf(`${rank}${at(book.pack.suits, 0)}`));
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
    this.levels = Array.from({ length: 2 * MAX_COUNT + 1 }, (_, bucket) => {
      const count = bucket - MAX_COUNT;
      return { count, meanTag: isTrueCount ? -(count + middle) / deck : meanTagAtRunning(count + middle) };
    }).filter(({ meanTag }) => Math.abs(meanTag - mean) <= REACH * slope * variance);
  }
}

function addTo(sums: Float64Array, place: number, amount: number): void {
  sums[place] = (sums[place] ?? 0) + amount;
}

/** What one shoe says of some cases: in each, the moves' values, and the mean tag of the cards still unseen. */
export class Sample {
  /** All three are sums over a case's hands, by weight. */
  readonly weights: Float64Array;
  readonly meanTags: Float64Array;
  readonly worths: Float64Array;

  constructor(cases: number) {
    this.weights = new Float64Array(cases);
    this.meanTags = new Float64Array(cases);
    this.worths = new Float64Array(cases * MOVE_SETS);
  }

  /** Every hand must give a value for standing, with which it is weighed. */
  add(place: number, move: number, weight: number, value: number, meanTag: number): void {
    addTo(this.worths, place * MOVE_SETS + move, weight * value);
    if (move !== STAND) return;
    addTo(this.weights, place, weight);
    addTo(this.meanTags, place, weight * meanTag);
  }
}

/**
 * Each case's worths where the unseen cards have this mean tag, on the line through the two nearest samples. Each
 * case is placed by its own cards, since they are already in the count. Samples are in falling order of mean tag.
 */
export function worthsAt(all: readonly Sample[], meanTag: number): Float64Array {
  const { weights } = at(all, 0);
  const worths = new Float64Array(weights.length * MOVE_SETS);
  for (let place = 0; place < weights.length; place++) {
    // A small shoe poor in some card may not deal this case at all.
    const samples = all.filter((sample) => sample.weights[place] !== 0);
    if (samples.length < 2) continue;
    const tagOf = (sample: Sample): number => at(sample.meanTags, place) / at(sample.weights, place);
    let next = 1;
    while (next < samples.length - 1 && tagOf(at(samples, next)) > meanTag) next++;
    const before = at(samples, next - 1);
    const after = at(samples, next);
    const share = (meanTag - tagOf(before)) / (tagOf(after) - tagOf(before));
    const weight = at((share < 0.5 ? before : after).weights, place);
    for (let move = STAND; move < MOVE_SETS; move *= 2) {
      const slot = place * MOVE_SETS + move;
      const valueIn = (sample: Sample): number => at(sample.worths, slot) / at(sample.weights, place);
      worths[slot] = weight * ((1 - share) * valueIn(before) + share * valueIn(after));
    }
  }
  return worths;
}
