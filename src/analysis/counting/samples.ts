import { at } from "../../util/data.ts";
import { SETS } from "../chart/basic-strategy.ts";
import { STAND } from "../solver/move-set.ts";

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
    this.worths = new Float64Array(cases * SETS);
  }

  /** Every hand must give a value for standing, with which it is weighed. */
  add(place: number, move: number, weight: number, value: number, meanTag: number): void {
    addTo(this.worths, place * SETS + move, weight * value);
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
  const worths = new Float64Array(weights.length * SETS);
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
    for (let move = STAND; move < SETS; move *= 2) {
      const slot = place * SETS + move;
      const valueIn = (sample: Sample): number => at(sample.worths, slot) / at(sample.weights, place);
      worths[slot] = weight * ((1 - share) * valueIn(before) + share * valueIn(after));
    }
  }
  return worths;
}
