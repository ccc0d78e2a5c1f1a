import { BUST, EMPTY, type Graph } from "./graph.ts";

/** Outcome 0 is the bank's bust. */
export const BANK_BUST = 0;

/** Each term is split into its cards below this kind and the rest, and the terms share those halves. */
const LOW_KINDS = 3;

/** How the bank plays against some hand, and how its hands are told apart at the showdown. */
export interface BankPlay {
  draws(node: number): boolean;
  outcomeOf(node: number): number;
  /** Orders the outcomes; a bust is the weakest. */
  strength(outcome: number): number;
}

/**
 * Scratch space, shared by every polynomial. Indexes are packed into one integer, and masked on the way out.
 */
const INDEX_BITS = 10;
const INDEX_MASK = (1 << INDEX_BITS) - 1;
const products = new Float64Array(INDEX_MASK + 1).fill(1);
const perOrder = new Float64Array(32).fill(1);
const shoe = new Float64Array(16);

/** Products of falling factorials of the shoe's counts, each one factor longer than an earlier one. */
class Products {
  /** For each product after the empty one: the earlier product, the kind, and how many of it were drawn before. */
  readonly recipes: number[] = [];
  readonly #known = new Map<number, number>();

  of(drawn: Uint8Array, from: number, to: number): number {
    let product = 0;
    for (let kind = from; kind < to; kind++) {
      for (let before = 0; before < drawn[kind]!; before++) {
        const recipe = product | (kind << INDEX_BITS) | (before << 16);
        if (!this.#known.has(recipe)) this.#known.set(recipe, this.recipes.push(recipe));
        product = this.#known.get(recipe)!;
      }
    }
    if (product > INDEX_MASK) throw new RangeError("The bank has too many final hands for the solver");
    return product;
  }

  /** Each recipe, with its own product in the top bits. In this order, no multiplication waits for the one before it. */
  shortestFirst(): Int32Array {
    const lengths = [0];
    for (const recipe of this.recipes) lengths.push(lengths[recipe & INDEX_MASK]! + 1);
    const order = this.recipes.map((_, index) => index + 1).sort((a, b) => lengths[a]! - lengths[b]!);
    return Int32Array.from(order, (product) => this.recipes[product - 1]! | (product << 21));
  }
}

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
  factors: Products,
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
    const low = factors.of(drawn, 0, LOW_KINDS);
    terms.push({ outcome, cards, orders: orders[node]!, low, high: factors.of(drawn, LOW_KINDS, kinds) });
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
  return terms.sort((a, b) => play.strength(b.outcome) - play.strength(a.outcome) || a.cards - b.cards);
}

/**
 * The chance of each of the bank's outcomes, as a polynomial in the shoe's counts. Every order of a set of
 * cards is equally likely, so there is one term for each final hand, weighted by its number of legal orders.
 */
export class BankPolynomial {
  /** The outcomes that it has terms for, strongest first. */
  readonly outcomes: Int32Array;
  readonly #recipes: Int32Array;
  /** Two numbers a term: its two products packed together, and its orders. */
  readonly #terms: Int32Array;
  /** For each run of terms with one outcome and one length: where it ends, that outcome's place, that length. */
  readonly #runs: Int32Array;
  readonly #longest: number;

  /** Terms for a bust are needed only where the shoe could run dry; otherwise a bust is what is left over. */
  constructor(graph: Graph, play: BankPlay, start: number, withBusts: boolean) {
    const factors = new Products();
    const terms = listTerms(graph, play, start, withBusts, factors);
    const runs: number[] = [];
    const outcomes = [...new Set(terms.map((term) => term.outcome))];
    this.#terms = new Int32Array(terms.length * 2);
    terms.forEach(({ outcome, cards, low, high, orders }, index) => {
      this.#terms[index * 2] = low | (high << INDEX_BITS);
      this.#terms[index * 2 + 1] = orders;
      const after = terms[index + 1];
      if (after?.outcome !== outcome || after.cards !== cards)
        runs.push(index * 2 + 2, outcomes.indexOf(outcome), cards);
    });
    this.outcomes = Int32Array.from(outcomes);
    this.#recipes = factors.shortestFirst();
    this.#runs = Int32Array.from(runs);
    this.#longest = terms.reduce((most, term) => Math.max(most, term.cards), 0);
  }

  /** Adds the chances of the first `wanted` outcomes to `into`, from `offset` on, but for the `known` ones there. */
  evaluate(
    counts: Float64Array,
    total: number,
    into: Float64Array,
    offset: number,
    known: number,
    wanted: number,
  ): void {
    for (let kind = 0; kind < counts.length; kind++) shoe[kind & 15] = counts[kind]!;
    const recipes = this.#recipes;
    for (let index = 0; index < recipes.length; index++) {
      const recipe = recipes[index]!;
      const left = shoe[(recipe >> INDEX_BITS) & 15]! - ((recipe >> 16) & 31);
      products[(recipe >> 21) & INDEX_MASK] = left > 0 ? products[recipe & INDEX_MASK]! * left : 0;
    }
    for (let cards = 1, orders = 1; cards <= this.#longest; cards++) {
      orders *= total - cards + 1;
      perOrder[cards & 31] = total - cards > -0.5 ? 1 / orders : 0;
    }
    const terms = this.#terms;
    const runs = this.#runs;
    for (let run = 0; run < runs.length && runs[run + 1]! < wanted; run += 3) {
      if (runs[run + 1]! < known) continue;
      let sum = 0;
      for (let term = run === 0 ? 0 : runs[run - 3]!, end = runs[run]!; term < end; term = (term + 2) | 0) {
        const pair = terms[term]!;
        sum += terms[term | 1]! * products[pair & INDEX_MASK]! * products[(pair >> INDEX_BITS) & INDEX_MASK]!;
      }
      into[offset + runs[run + 1]!]! += sum * perOrder[runs[run + 2]! & 31]!;
    }
  }
}
