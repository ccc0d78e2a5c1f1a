// Memoises the dealer's chances for one shoe, by the set of cards that the player has removed from it. Most of
// the solver's time goes on these chances, and many hands remove the same cards.
import type { HandGraph } from "../../core/hand-graph.ts";
import { emptyMemo } from "../../util/data.ts";
import { type DealerPolynomial, LOW_DENOMINATIONS } from "./dealer-polynomial.ts";

const MAX_EXTRA = 15;
/** No hand and its split partners hold this many copies of a card. */
const KEY_BASE = 64;

/**
 * Numbers the sets of cards that a player can remove: a hand, plus `extra` cards of the denomination `other` in
 * the other hands of a split. Equal sets share a number, and a set that is itself a hand has that hand's node.
 */
export class RemovedSets {
  readonly graph: HandGraph;
  count: number;
  readonly #numberByKey = new Map<string, number>();
  /** By `extra` and `other`, then by node: the set's number, or 0 until it is known. */
  readonly #memos: (Int32Array | undefined)[];

  constructor(graph: HandGraph) {
    this.graph = graph;
    this.count = graph.nodes;
    this.#memos = emptyMemo(graph.denominations * (MAX_EXTRA + 1));
  }

  numberOf(node: number, other: number, extra: number): number {
    if (extra === 0) return node;
    const index = extra * this.graph.denominations + other;
    this.#memos[index] ??= new Int32Array(this.graph.nodes);
    const memo = this.#memos[index];
    memo[node] ||= this.#find(node, other, extra);
    return memo[node];
  }

  #find(node: number, other: number, extra: number): number {
    const { next, denominations, held } = this.graph;
    const joined = next[node * denominations + other]!;
    if (joined >= 0) return this.numberOf(joined, other, extra - 1);
    let key = "";
    for (let each = 0; each < denominations; each++)
      key += String.fromCharCode(held[node * denominations + each]! + (each === other ? extra : 0));
    if (!this.#numberByKey.has(key)) this.#numberByKey.set(key, this.count++);
    return this.#numberByKey.get(key)!;
  }
}

/** Reduced polynomials are stored this many to an array, because typed arrays are slow to allocate and to copy. */
const PAGE = 32;

/** Lets solves of one shoe, even under different rules, share the dealer's chances. */
export type SharedMemos = Map<DealerPolynomial, DealerMemo>;

export class DealerMemo {
  readonly outcomes: Int32Array;
  /** A chance for each of `outcomes`, from the index that `offsetOf` gives. That call may replace the array. */
  chances = new Float64Array(0);
  readonly #sets: RemovedSets;
  readonly #polynomial: DealerPolynomial;
  readonly #counts: Float64Array;
  readonly #total: number;
  readonly #left: Float64Array;
  #isKnown = new Uint8Array(0);
  /** The reduced polynomials. Each is numbered by a key made of the low cards removed and the count of all. */
  readonly #pages: Float64Array[] = [];
  readonly #reducedByKey = new Map<number, number>();

  constructor(sets: RemovedSets, polynomial: DealerPolynomial, counts: Float64Array, total: number) {
    this.outcomes = polynomial.outcomes;
    this.#sets = sets;
    this.#polynomial = polynomial;
    this.#counts = counts;
    this.#total = total;
    this.#left = new Float64Array(counts.length);
  }

  /** Where the chances begin for the shoe without the hand at `node` and `extra` cards of denomination `other`. */
  offsetOf(node: number, other: number, extra: number): number {
    const set = this.#sets.numberOf(node, other, extra);
    if (set >= this.#isKnown.length) this.#grow(this.#sets.count + set);
    const offset = set * this.outcomes.length;
    if (this.#isKnown[set] === 0) this.#compute(node, other, extra, offset);
    this.#isKnown[set] = 1;
    return offset;
  }

  #grow(sets: number): void {
    const isKnown = new Uint8Array(sets);
    const chances = new Float64Array(sets * this.outcomes.length);
    isKnown.set(this.#isKnown);
    chances.set(this.chances);
    this.#isKnown = isKnown;
    this.chances = chances;
  }

  #compute(node: number, other: number, extra: number, offset: number): void {
    const { denominations, held, sizes } = this.#sets.graph;
    const removed = sizes[node]! + extra;
    let key = removed;
    for (let each = 0; each < denominations; each++) {
      const copies = held[node * denominations + each]! + (each === other ? extra : 0);
      this.#left[each] = this.#counts[each]! - copies;
      if (each < LOW_DENOMINATIONS) key = key * KEY_BASE + copies;
    }
    const polynomial = this.#polynomial;
    const known = this.#reducedByKey.get(key);
    const number = known ?? this.#reducedByKey.size;
    const start = (number % PAGE) * polynomial.reducedLength;
    if (number === this.#pages.length * PAGE)
      this.#pages.push(new Float64Array(PAGE * polynomial.reducedLength));
    const page = this.#pages[(number / PAGE) | 0]!;
    if (known === undefined) {
      polynomial.reduce(this.#left, this.#total - removed, page, start);
      this.#reducedByKey.set(key, number);
    }
    polynomial.evaluate(this.#left, page, start, this.chances, offset);
  }
}
