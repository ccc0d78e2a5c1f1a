import { type BankPolynomial, LOW_KINDS } from "./dealer-polynomial.ts";
import { emptySlots, type HandGraph, KEY_BASE } from "./hand-graph.ts";
import type { GameModel } from "./model.ts";

/** Shortened polynomials are kept this many to an array, since arrays are dear to make and to copy. */
const PAGE = 32;

/** One polynomial and one shoe. It remembers the bank's chances for each set of cards that players take out. */
export class BankMemo {
  readonly outcomes: Int32Array;
  /** A chance for each of the `outcomes`, from the place that `placeOf` gives. It is replaced as it grows. */
  chances = new Float64Array(0);
  readonly #model: GameModel;
  readonly #polynomial: BankPolynomial;
  readonly #counts: Float64Array;
  readonly #total: number;
  readonly #left: Float64Array;
  #known = new Uint8Array(0);
  /** The shortened polynomials, and the number of each, by the low cards and the count of cards taken out. */
  readonly #pages: Float64Array[] = [];
  readonly #numbers = new Map<number, number>();

  constructor(model: GameModel, polynomial: BankPolynomial, counts: Float64Array, total: number) {
    this.outcomes = polynomial.outcomes;
    this.#model = model;
    this.#polynomial = polynomial;
    this.#counts = counts;
    this.#total = total;
    this.#left = new Float64Array(counts.length);
  }

  /** With the hand at `node` out of the shoe, and `extra` cards of kind `other`. */
  placeOf(node: number, other: number, extra: number): number {
    const set = this.#model.takenSets.numberOf(node, other, extra);
    if (set >= this.#known.length) this.#makeRoom(this.#model.takenSets.count + set);
    const place = set * this.outcomes.length;
    if (this.#known[set] === 0) this.#compute(node, other, extra, place);
    this.#known[set] = 1;
    return place;
  }

  #makeRoom(sets: number): void {
    const known = new Uint8Array(sets);
    const chances = new Float64Array(sets * this.outcomes.length);
    known.set(this.#known);
    chances.set(this.chances);
    this.#known = known;
    this.chances = chances;
  }

  #compute(node: number, other: number, extra: number, place: number): void {
    const { denominations: kinds, held, sizes } = this.#model.graph;
    const taken = sizes[node]! + extra;
    let key = taken;
    for (let kind = 0; kind < kinds; kind++) {
      const out = held[node * kinds + kind]! + (kind === other ? extra : 0);
      this.#left[kind] = this.#counts[kind]! - out;
      if (kind < LOW_KINDS) key = key * KEY_BASE + out;
    }
    const polynomial = this.#polynomial;
    const known = this.#numbers.get(key);
    const number = known ?? this.#numbers.size;
    const start = (number % PAGE) * polynomial.shortLength;
    if (number === this.#pages.length * PAGE)
      this.#pages.push(new Float64Array(PAGE * polynomial.shortLength));
    const page = this.#pages[(number / PAGE) | 0]!;
    if (known === undefined) {
      polynomial.shorten(this.#left, this.#total - taken, page, start);
      this.#numbers.set(key, number);
    }
    polynomial.evaluate(this.#left, page, start, this.chances, place);
  }
}

const MOST_EXTRA = 15;

/**
 * Numbers the sets of cards that can be out of the shoe: a hand, and some cards of one kind beside it. A hand
 * alone keeps its node's number. Equal sets get one number, so that the bank's chances are computed once.
 */
export class TakenSets {
  readonly #graph: HandGraph;
  readonly #numbers = new Map<number, number>();
  readonly #tables: (Int32Array | undefined)[];
  count: number;

  constructor(graph: HandGraph) {
    this.#graph = graph;
    this.#tables = emptySlots(graph.denominations * (MOST_EXTRA + 1));
    this.count = graph.nodes;
  }

  numberOf(node: number, other: number, extra: number): number {
    if (extra === 0) return node;
    const place = extra * this.#graph.denominations + other;
    this.#tables[place] ??= new Int32Array(this.#graph.nodes);
    const table = this.#tables[place];
    table[node] ||= this.#find(node, other, extra);
    return table[node];
  }

  #find(node: number, other: number, extra: number): number {
    const { next, denominations: kinds, keys, keySteps: keyOfKind } = this.#graph;
    const joined = next[node * kinds + other]!;
    if (joined >= 0) return this.numberOf(joined, other, extra - 1);
    const key = keys[node]! + extra * keyOfKind[other]!;
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.count++);
    return this.#numbers.get(key)!;
  }
}
