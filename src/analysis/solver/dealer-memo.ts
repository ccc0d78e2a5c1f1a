// Memoises the dealer's chances for one shoe, by the set of cards that the player has removed from it, since many
// hands remove the same cards.
import type { DealerPolynomial } from "./dealer-polynomial.ts";
import { KernelJob, type PolynomialKernel, polynomialKernel } from "./polynomial-kernel.ts";
import { PART_OUTCOMES } from "./polynomial-part.ts";
import type { OtherCards, RemovedSets } from "./removed-sets.ts";

/** Chances are kept in pages, because typed arrays are slow to grow. A place is a page's number and an index in it. */
const PAGE_BITS = 12;
const PAGE_LENGTH = 1 << PAGE_BITS;
/** A single decision may need many memos, and little of each. */
const FIRST_PAGE_LENGTH = 256;

/** Lets solves of one shoe, even under different rules, share the dealer's chances. */
export type SharedMemos = Map<DealerPolynomial, DealerMemo>;

export class DealerMemo {
  readonly outcomes: Int32Array;
  readonly #sets: RemovedSets;
  readonly #jobs: readonly KernelJob[];
  readonly #kernel: PolynomialKernel | undefined;
  readonly #pages: Float64Array[] = [];
  /** By set: the place of its chances, or 0 until they are known. */
  #places: Int32Array;
  #nextPlace = 0;
  #pageEnd = 0;

  constructor(sets: RemovedSets, { outcomes, parts }: DealerPolynomial, counts: Float64Array, total: number) {
    this.outcomes = outcomes;
    this.#sets = sets;
    this.#places = new Int32Array(sets.count);
    this.#jobs = parts.map((part) => new KernelJob(part, counts, total));
    this.#kernel = this.#jobs.every((job) => job.fits) ? polynomialKernel() : undefined;
  }

  /** The chance of each of `outcomes`, from the shoe without the hand at `node`. */
  chances(node: number): Float64Array {
    const place = this.#places[node] || this.#placeOf(node, this.#sets.otherCards(0, 0));
    const start = place % PAGE_LENGTH;
    return this.#pages[place >> PAGE_BITS]!.subarray(start, start + this.outcomes.length);
  }

  /** The sum over `outcomes` of chance times payoff, where payoffs are by score class and measured from `base`. */
  meanPayoff(node: number, others: OtherCards, payoffs: Float64Array, base: number): number {
    const { outcomes } = this;
    const set = others.setOf[node]!;
    const place =
      (set !== 0 && set < this.#places.length && this.#places[set]) || this.#placeOf(node, others);
    const page = this.#pages[place >> PAGE_BITS]!;
    let mean = 0;
    for (let index = 0, at = place & (PAGE_LENGTH - 1); index < outcomes.length; index++, at++)
      mean += page[at]! * (payoffs[outcomes[index]!]! - base);
    return mean;
  }

  #placeOf(node: number, others: OtherCards): number {
    const set = others.setOf[node] || this.#sets.find(node, others);
    if (set >= this.#places.length) {
      const places = new Int32Array(set * 2);
      places.set(this.#places);
      this.#places = places;
    }
    this.#places[set] ||= this.#compute(node, others);
    return this.#places[set];
  }

  #addPage(): void {
    const start = this.#pages.length * PAGE_LENGTH;
    const length = start === 0 ? FIRST_PAGE_LENGTH : PAGE_LENGTH;
    this.#pages.push(new Float64Array(Math.max(length, 1 + this.#jobs.length * PART_OUTCOMES)));
    // No chances are at place 0.
    this.#nextPlace = start + 1;
    this.#pageEnd = start + length;
  }

  #compute(node: number, { other, extra }: OtherCards): number {
    const jobs = this.#jobs;
    if (this.#nextPlace + jobs.length * PART_OUTCOMES >= this.#pageEnd) this.#addPage();
    const place = this.#nextPlace;
    this.#nextPlace += this.outcomes.length;
    const page = this.#pages[place >> PAGE_BITS]!;
    let at = place & (PAGE_LENGTH - 1);
    const { denominations, held, sizes } = this.#sets.graph;
    const kernel = this.#kernel;
    if (!kernel) {
      for (const { part, counts, total } of jobs) {
        const left = counts.slice();
        for (let each = 0; each < denominations; each++) left[each]! -= held[node * denominations + each]!;
        left[other]! -= extra;
        part.evaluate(left, total - sizes[node]! - extra, page, at);
        at += PART_OUTCOMES;
      }
      return place;
    }
    const { removed, chances } = kernel;
    for (let each = 0; each < denominations; each++) removed[each] = held[node * denominations + each]!;
    removed[other]! += extra;
    for (let part = 0; part < jobs.length; part++) {
      kernel.evaluate(jobs[part]!, sizes[node]! + extra);
      for (let outcome = 0; outcome < PART_OUTCOMES; outcome++) page[at++] = chances[outcome]!;
    }
    return place;
  }
}
