// A count stands for too many shoes to solve. So a few average shoes are solved, from poor to rich, and each count's
// values are interpolated between them. The common measure is the mean tag of the unseen cards.
import { at, sum } from "../../util/data.ts";
import { MOVES, moveSlot } from "../chart/decisions.ts";
import {
  type Composition,
  copiesOf,
  denominationCounts,
  fullComposition,
  kindsOf,
} from "../solver/composition.ts";
import { STAND } from "../solver/hand-rules.ts";
import type { GameModel } from "../solver/model.ts";
import { type CountRule, isBalanced, MAX_COUNT } from "./systems.ts";

/** How far each sample shoe is tilted, in standard deviations of one card's tag. For Hi-Lo a step is four counts. */
const TILTS = [-0.27, -0.18, -0.09, 0, 0.09, 0.18, 0.27];
/** Indices are sought this far either way, in the same unit: to about ±10 for Hi-Lo. */
const INDEX_RANGE = 0.23;
/** However lopsided the tags are, no denomination gains or loses more than this share of its cards. */
const MAX_CHANGE = 0.6;
/** About how many cards are on the table at a shoe's first decision. */
const MIN_SEEN = 4;

/** A count, with the mean tag of the unseen cards that it implies. */
export interface CountLevel {
  readonly count: number;
  readonly meanTag: number;
}

/** The mean and the variance of a card's tag, in a shoe with these counts of each denomination. */
export function tagMoments(counts: Float64Array, tags: readonly number[]) {
  const cards = sum(counts);
  const mean = sum(counts.map((count, each) => count * at(tags, each))) / cards;
  return { mean, variance: sum(counts.map((count, each) => count * (at(tags, each) - mean) ** 2)) / cards };
}

/** The shoes to solve, from the poorest to the richest, and the counts at which to seek indices, in rising order. */
export function sampleShoesFor(model: GameModel, { tags, byColor, endsAt }: CountRule) {
  const { book, graph } = model;
  const full = fullComposition(model);
  const counts = denominationCounts(model);
  const deck = book.pack.cards.length;
  const cards = deck * book.decks;
  const { mean, variance } = tagMoments(counts, tags);
  const furthest = Math.max(...tags.map((tag) => Math.abs(tag - mean)));
  const slope = Math.min(variance ** -0.5, MAX_CHANGE / (furthest * Math.max(...TILTS)));

  // A tilted shoe keeps the full number of cards. The cards dealt earlier are a random sample in all but their
  // count, so a hand's own cards say as much about the rest as they would in a fresh shoe.
  const tilted = (tilt: number): Composition =>
    new Map(
      graph.cards.flatMap((card, each) =>
        // The one wild card cannot be more or less plentiful.
        card === book.wild
          ? [[card, 1] as const]
          : kindsOf(model, each).map(
              (kind) =>
                [kind, copiesOf(full, [kind]) * (1 - tilt * slope * (at(tags, each) - mean))] as const,
            ),
      ),
    );

  /** A running count means more late in the shoe, so each depth is weighted by how often it shows this count. */
  function meanTagAtRunning(count: number): number {
    const unseenTags = (endsAt ?? mean * deck) - count;
    const deepest = Math.max(MIN_SEEN, Math.min(cards - 1, cards * book.penetration));
    const depths = Array.from({ length: deepest - MIN_SEEN + 1 }, (_, step) => {
      const unseen = cards - MIN_SEEN - step;
      const spread = (variance * unseen * (cards - unseen)) / (cards - 1);
      return { unseen, logChance: -((unseenTags - mean * unseen) ** 2 / spread + Math.log(spread)) / 2 };
    });
    const likeliest = Math.max(...depths.map(({ logChance }) => logChance));
    const weights = depths.map(({ logChance }) => Math.exp(logChance - likeliest));
    return sum(depths.map(({ unseen }, step) => (at(weights, step) * unseenTags) / unseen)) / sum(weights);
  }

  const isTrueCount = isBalanced(model, tags);
  // A count is floored, so it stands for the middle of its span. A running count of whole tags is exact.
  const middle = isTrueCount || !(byColor || tags.every(Number.isInteger)) ? 0.5 : 0;
  const levels = Array.from({ length: 2 * MAX_COUNT + 1 }, (_, bucket): CountLevel => {
    const count = bucket - MAX_COUNT;
    return { count, meanTag: isTrueCount ? -(count + middle) / deck : meanTagAtRunning(count + middle) };
  });
  return {
    // The full shoe goes unnamed, so that it can use what the model keeps of it.
    compositions: TILTS.map((tilt) => (tilt === 0 ? undefined : tilted(tilt))),
    levels: levels.filter(({ meanTag }) => Math.abs(meanTag - mean) <= INDEX_RANGE * slope * variance),
  };
}

function addTo(sums: Float64Array, index: number, amount: number): void {
  sums[index] = (sums[index] ?? 0) + amount;
}

interface ShoeFacts {
  /** The shoe's mean tag before the deal. */
  readonly shoeTag: number;
  /** The chance of the up cards that are sampled. */
  readonly chance: number;
}

/** One decision in one sample shoe: its weight, and the means over its hands. */
interface DecisionMeans extends Pick<ShoeFacts, "shoeTag"> {
  /** Given the column. */
  readonly weight: number;
  /** In any round. */
  readonly reach: number;
  readonly meanTag: number;
  readonly values: readonly number[];
}

/** One sample shoe's results. Each array holds weighted sums over the hands that meet a decision. */
export class ShoeSample {
  readonly weights: Float64Array;
  readonly meanTags: Float64Array;
  /** At `moveSlot`. */
  readonly moveValues: Float64Array;
  readonly #facts: ShoeFacts;

  constructor(decisions: number, facts: ShoeFacts) {
    this.#facts = facts;
    this.weights = new Float64Array(decisions);
    this.meanTags = new Float64Array(decisions);
    this.moveValues = new Float64Array(decisions * MOVES);
  }

  /** Every hand must add a value for standing, because its weight and mean tag are counted then. */
  add(decision: number, move: number, weight: number, value: number, meanTag: number): void {
    addTo(this.moveValues, moveSlot(decision, move), weight * value);
    if (move !== STAND) return;
    addTo(this.weights, decision, weight);
    addTo(this.meanTags, decision, weight * meanTag);
  }

  meansOf(decision: number): DecisionMeans {
    const weight = at(this.weights, decision);
    const sums = this.moveValues.subarray(decision * MOVES, (decision + 1) * MOVES);
    return {
      weight,
      reach: weight * this.#facts.chance,
      shoeTag: this.#facts.shoeTag,
      meanTag: at(this.meanTags, decision) / weight,
      values: [...sums].map((each) => each / weight),
    };
  }
}

/** What is known of one decision, from each sample shoe that deals it, in falling order of mean tag. */
export type DecisionCurve = readonly DecisionMeans[];

/** By decision. A small shoe that is poor in some card may never deal one, and two shoes are needed to draw a line. */
export function curvesOf(samples: readonly ShoeSample[]): Map<number, DecisionCurve> {
  const curves = new Map<number, DecisionCurve>();
  for (const decision of at(samples, 0).weights.keys()) {
    const dealing = samples.filter((sample) => sample.weights[decision] !== 0);
    if (dealing.length >= 2)
      curves.set(
        decision,
        dealing.map((sample) => sample.meansOf(decision)),
      );
  }
  return curves;
}

/** The two samples that are nearest to `tag`, and how far it lies from the first towards the second. */
function between(curve: DecisionCurve, measure: "meanTag" | "shoeTag", tag: number) {
  let next = 1;
  while (next < curve.length - 1 && at(curve, next)[measure] > tag) next++;
  const before = at(curve, next - 1);
  const after = at(curve, next);
  return { before, after, share: (tag - before[measure]) / (after[measure] - before[measure]) };
}

/**
 * For each level, the weighted move values at its mean tag, on the line through the two nearest samples. Each decision
 * has its own mean tag in a sample, because its cards are already in the count.
 */
export function interpolateValues(
  curves: ReadonlyMap<number, DecisionCurve>,
  decisions: number,
  levels: readonly CountLevel[],
): Float64Array[] {
  return levels.map(({ meanTag }) => {
    const moveValues = new Float64Array(decisions * MOVES);
    for (const [decision, curve] of curves) {
      const { before, after, share } = between(curve, "meanTag", meanTag);
      const { weight } = share < 0.5 ? before : after;
      for (let move = 0; move < MOVES; move++)
        moveValues[decision * MOVES + move] =
          weight * ((1 - share) * at(before.values, move) + share * at(after.values, move));
    }
    return moveValues;
  });
}

/** A move's value when the unseen cards have this mean tag. */
export function valueAt(curve: DecisionCurve, move: number, meanTag: number): number {
  const { before, after, share } = between(curve, "meanTag", meanTag);
  const slot = moveSlot(0, move);
  return (1 - share) * at(before.values, slot) + share * at(after.values, slot);
}

/** The stake that reaches the decision in a round of one unit, dealt from a shoe with this mean tag. */
export function reachAt(curve: DecisionCurve, shoeTag: number): number {
  const { before, after, share } = between(curve, "shoeTag", shoeTag);
  return Math.max(0, (1 - share) * before.reach + share * after.reach);
}
