import { BUST, EMPTY, type Graph } from "./hand-graph.ts";
import { multiplyOut, PRODUCT_BITS, PRODUCT_MASK, Products, products } from "./products.ts";

/** Outcome 0 is the bank's bust. */
export const BANK_BUST = 0;

/** The kinds below this one are low. Of the splits tried, it leaves the least work in the two steps together. */
export const LOW_KINDS = 3;

/** How the bank plays against some hand, and how its hands are told apart at the showdown. */
export interface BankPlay {
  draws(node: number): boolean;
  outcomeOf(node: number): number;
  /** Orders the outcomes; a bust is the weakest. */
  strength(outcome: number): number;
}

/** By a number of cards: one over the orders in which the shoe could deal that many. */
const perOrder = new Float64Array(32).fill(1);

interface Term {
  readonly outcome: number;
  readonly cards: number;
  readonly orders: number;
  readonly low: number;
  readonly high: number;
}

function listTerms(
  graph: Graph,
  play: BankPlay,
  start: number,
  withBusts: boolean,
  lows: Products,
  highs: Products,
): Term[] {
  const { kinds, held, next } = graph;
  const orders = new Float64Array(graph.nodes);
  const drawn = new Uint8Array(kinds);
  const terms: Term[] = [];
  function finish(node: number, outcome: number, last: number): void {
    let cards = 0;
    for (let kind = 0; kind < kinds; kind++) {
      drawn[kind] = held[node * kinds + kind]! - held[start * kinds + kind]! + (kind === last ? 1 : 0);
      cards += drawn[kind]!;
    }
    const low = lows.of(drawn, 0, LOW_KINDS);
    terms.push({ outcome, cards, orders: orders[node]!, low, high: highs.of(drawn, LOW_KINDS, kinds) });
  }
  orders[start] = 1;
  for (let node = EMPTY; node < graph.nodes; node++) {
    if (orders[node] === 0) continue;
    if (!play.draws(node)) {
      finish(node, play.outcomeOf(node), -1);
      continue;
    }
    for (let kind = 0; kind < kinds; kind++) {
      const child = next[node * kinds + kind]!;
      if (child !== BUST) orders[child]! += orders[node]!;
      else if (withBusts) finish(node, BANK_BUST, kind);
    }
  }
  return terms.sort((a, b) => play.strength(b.outcome) - play.strength(a.outcome) || a.high - b.high);
}

/**
 * The chance of each of the bank's outcomes, as a polynomial in the shoe's counts. Every order of a set of
 * cards is equally likely, so there is one term for each final hand, weighted by its number of legal orders.
 *
 * It is evaluated in two steps. Fixing the low counts and the total leaves a much shorter polynomial in the high
 * counts, which serves every shoe that agrees on those.
 */
export class BankPolynomial {
  /** The outcomes that it has terms for, strongest first. */
  readonly outcomes: Int32Array;
  /** How many coefficients the shorter polynomial has. */
  readonly shortLength: number;
  readonly #lowRecipes: Int32Array;
  readonly #highRecipes: Int32Array;
  /** Two numbers a term: its low product, cards and short term packed together, and its orders. */
  readonly #terms: Int32Array;
  /** The high product of each short term, and where each outcome's short terms end. */
  readonly #highs: Int32Array;
  readonly #ends: Int32Array;
  readonly #longest: number;

  /** Terms for a bust are needed only where the shoe could run dry; otherwise a bust is what is left over. */
  constructor(graph: Graph, play: BankPlay, start: number, withBusts: boolean) {
    const lowProducts = new Products();
    const highProducts = new Products();
    const terms = listTerms(graph, play, start, withBusts, lowProducts, highProducts);
    const highs: number[] = [];
    const ends: number[] = [];
    this.#terms = new Int32Array(terms.length * 2);
    terms.forEach(({ outcome, cards, low, high, orders }, index) => {
      this.#terms[index * 2] = low | (cards << PRODUCT_BITS) | (highs.length << 16);
      this.#terms[index * 2 + 1] = orders;
      const after = terms[index + 1];
      if (after?.outcome !== outcome || after.high !== high) highs.push(high);
      if (after?.outcome !== outcome) ends.push(highs.length);
    });
    this.outcomes = Int32Array.from(new Set(terms.map((term) => term.outcome)));
    this.shortLength = highs.length;
    this.#lowRecipes = lowProducts.shortestFirst();
    this.#highRecipes = highProducts.shortestFirst();
    this.#highs = Int32Array.from(highs);
    this.#ends = Int32Array.from(ends);
    this.#longest = terms.reduce((most, term) => Math.max(most, term.cards), 0);
  }

  /** Adds the shorter polynomial's coefficients to the zeros of `short`, from `start` on. */
  shorten(counts: Float64Array, total: number, short: Float64Array, start: number): void {
    multiplyOut(this.#lowRecipes, counts);
    for (let cards = 1, orders = 1; cards <= this.#longest; cards++) {
      orders *= total - cards + 1;
      perOrder[cards & 31] = total - cards > -0.5 ? 1 / orders : 0;
    }
    const terms = this.#terms;
    for (let index = 0; index < terms.length; index = (index + 2) | 0) {
      const term = terms[index]!;
      short[(start + (term >>> 16)) | 0]! +=
        terms[index | 1]! * products[term & PRODUCT_MASK]! * perOrder[(term >> PRODUCT_BITS) & 31]!;
    }
  }

  /** Writes each outcome's chance to `into`, from `offset` on. */
  evaluate(
    counts: Float64Array,
    short: Float64Array,
    start: number,
    into: Float64Array,
    offset: number,
  ): void {
    multiplyOut(this.#highRecipes, counts);
    const highs = this.#highs;
    const ends = this.#ends;
    for (let place = 0, term = 0; place < ends.length; place++) {
      let sum = 0;
      for (const end = ends[place]!; term < end; term = (term + 1) | 0) {
        sum += short[(start + term) | 0]! * products[highs[term]! & PRODUCT_MASK]!;
      }
      into[offset + place] = sum;
    }
  }
}
