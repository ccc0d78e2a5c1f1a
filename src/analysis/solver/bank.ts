import { BUST, EMPTY, type Graph } from "./graph.ts";

/** Outcome 0 is the bank's bust. */
export const BANK_BUST = 0;

/** Each term is split into its cards below this kind and the rest, and the terms share those halves. */
const LOW_KINDS = 3;

/** How the bank plays against some hand, and how its hands are told apart at the showdown. */
export interface BankPlay {
  draws(node: number): boolean;
  outcomeOf(node: number): number;
}

/** Products of falling factorials of the shoe's counts, each one factor longer than an earlier one. */
class Products {
  readonly parents = [0];
  readonly kinds = [0];
  readonly drawnBefore = [0];
  readonly #children = new Map<number, number>();

  of(drawn: readonly number[], from: number, to: number): number {
    let product = 0;
    for (let kind = from; kind < to; kind++) {
      for (let before = 0; before < drawn[kind]!; before++) {
        const link = product * drawn.length + kind;
        let child = this.#children.get(link);
        if (child === undefined) {
          child = this.parents.push(product) - 1;
          this.kinds.push(kind);
          this.drawnBefore.push(before);
          this.#children.set(link, child);
        }
        product = child;
      }
    }
    return product;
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
  products: Products,
): Term[] {
  const { kinds, held, next } = graph;
  const orders = new Float64Array(graph.nodes);
  const drawn = graph.cards.map(() => 0);
  const terms: Term[] = [];
  function finish(node: number, outcome: number, last: number): void {
    let cards = 0;
    for (let kind = 0; kind < kinds; kind++) {
      drawn[kind] = held[node * kinds + kind]! - held[start * kinds + kind]! + (kind === last ? 1 : 0);
      cards += drawn[kind]!;
    }
    const low = products.of(drawn, 0, LOW_KINDS);
    terms.push({ outcome, cards, orders: orders[node]!, low, high: products.of(drawn, LOW_KINDS, kinds) });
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
  return terms.sort((a, b) => a.outcome - b.outcome || a.cards - b.cards);
}

/**
 * The chance of each of the bank's outcomes, as a polynomial in the shoe's counts. Every order of a set of
 * cards is equally likely, so there is one term for each final hand, weighted by its number of legal orders.
 */
export class BankPolynomial {
  /** The outcomes that the bank can reach. */
  readonly outcomes: Int32Array;
  readonly #withBusts: boolean;
  readonly #parents: Int32Array;
  readonly #kinds: Int32Array;
  readonly #drawnBefore: Int32Array;
  readonly #products: Float64Array;
  readonly #orders: Float64Array;
  /** A term's two products, in the low and the high 16 bits. */
  readonly #halves: Int32Array;
  /** For each run of terms with one outcome and one length: where it ends, that outcome, that length. */
  readonly #runs: Int32Array;
  readonly #perOrder: Float64Array;

  /** Without `withBusts`, a bust is whatever is left over, which holds only if the shoe cannot run dry. */
  constructor(graph: Graph, play: BankPlay, start: number, withBusts: boolean) {
    const products = new Products();
    const terms = listTerms(graph, play, start, withBusts, products);
    this.outcomes = Int32Array.from(new Set([BANK_BUST, ...terms.map((term) => term.outcome)]));
    this.#withBusts = withBusts;
    this.#parents = Int32Array.from(products.parents);
    this.#kinds = Int32Array.from(products.kinds);
    this.#drawnBefore = Int32Array.from(products.drawnBefore);
    this.#products = new Float64Array(products.parents.length).fill(1);
    this.#orders = Float64Array.from(terms.map((term) => term.orders));
    this.#halves = Int32Array.from(terms.map((term) => term.low | (term.high << 16)));
    this.#runs = Int32Array.from(
      terms.flatMap(({ outcome, cards }, index) => {
        const after = terms[index + 1];
        return after?.outcome === outcome && after.cards === cards ? [] : [index + 1, outcome, cards];
      }),
    );
    this.#perOrder = new Float64Array(terms.reduce((most, term) => Math.max(most, term.cards), 0) + 1).fill(
      1,
    );
  }

  /** Adds each outcome's chance to `into`, from `offset` on. `counts` may be fractions, for an average shoe. */
  evaluate(counts: Float64Array, total: number, into: Float64Array, offset: number): void {
    const products = this.#products;
    const parents = this.#parents;
    const kinds = this.#kinds;
    const drawnBefore = this.#drawnBefore;
    for (let index = 1; index < products.length; index++) {
      const left = counts[kinds[index]!]! - drawnBefore[index]!;
      products[index] = left > 0 ? products[parents[index]!]! * left : 0;
    }
    const perOrder = this.#perOrder;
    for (let cards = 1; cards < perOrder.length; cards++) {
      perOrder[cards] = total - cards > -0.5 ? perOrder[cards - 1]! / (total - cards + 1) : 0;
    }
    const orders = this.#orders;
    const halves = this.#halves;
    const runs = this.#runs;
    let term = 0;
    let rest = 1;
    for (let run = 0; run < runs.length; run += 3) {
      let sum = 0;
      for (const end = runs[run]!; term < end; term++) {
        const pair = halves[term]!;
        sum += orders[term]! * products[pair & 0xffff]! * products[pair >> 16]!;
      }
      const chance = sum * perOrder[runs[run + 2]!]!;
      into[offset + runs[run + 1]!]! += chance;
      rest -= chance;
    }
    if (!this.#withBusts) into[offset + BANK_BUST] = Math.max(0, rest);
  }
}
