import { BUST, EMPTY, type HandGraph } from "./hand-graph.ts";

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
  graph: HandGraph,
  play: BankPlay,
  start: number,
  withBusts: boolean,
  lows: Products,
  highs: Products,
): Term[] {
  const { denominations: kinds, held, next } = graph;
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
  constructor(graph: HandGraph, play: BankPlay, start: number, withBusts: boolean) {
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

/** A product's number is packed beside others in one integer, and masked on the way out. */
export const PRODUCT_BITS = 11;
export const PRODUCT_MASK = (1 << PRODUCT_BITS) - 1;

/** What `multiplyOut` last computed, by product number. The empty product is number 0. */
export const products = new Float64Array(PRODUCT_MASK + 1).fill(1);

/** Products of falling factorials of the shoe's counts, each one factor longer than an earlier one. */
export class Products {
  /** For each product after the empty one: the earlier product, the kind, and how many of it were drawn before. */
  readonly #recipes: number[] = [];
  readonly #known = new Map<number, number>();

  /** The number of the product for the cards `drawn` of the kinds `from` up to `to`. */
  of(drawn: Uint8Array, from: number, to: number): number {
    let product = 0;
    for (let kind = from; kind < to; kind++) {
      for (let before = 0; before < drawn[kind]!; before++) {
        const recipe = product | (kind << PRODUCT_BITS) | (before << 15);
        if (!this.#known.has(recipe)) this.#known.set(recipe, this.#recipes.push(recipe));
        product = this.#known.get(recipe)!;
      }
    }
    if (product > PRODUCT_MASK) throw new RangeError("The bank has too many final hands for the solver");
    return product;
  }

  /** Each recipe, with its own product in the top bits. In this order, no multiplication waits for the one before it. */
  shortestFirst(): Int32Array {
    const lengths = [0];
    for (const recipe of this.#recipes) lengths.push(lengths[recipe & PRODUCT_MASK]! + 1);
    const order = this.#recipes.map((_, index) => index + 1).sort((a, b) => lengths[a]! - lengths[b]!);
    return Int32Array.from(order, (product) => this.#recipes[product - 1]! | (product << 20));
  }
}

export function multiplyOut(recipes: Int32Array, counts: Float64Array): void {
  for (let index = 0; index < recipes.length; index++) {
    const recipe = recipes[index]!;
    const left = counts[(recipe >> PRODUCT_BITS) & 15]! - ((recipe >> 15) & 31);
    products[(recipe >> 20) & PRODUCT_MASK] = left > 0 ? products[recipe & PRODUCT_MASK]! * left : 0;
  }
}
