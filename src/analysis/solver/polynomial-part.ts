// A few outcomes of the dealer's polynomial, laid out to be evaluated together. The cards of each term, other than
// those of the lowest denomination, are a path in a trie, from the highest card down, so terms share their products.
import type { HandGraph } from "../../core/hand-graph.ts";

/** Three vectors of two doubles, which is enough for Blackjack's five totals and a natural. */
export const PART_OUTCOMES = 6;

/** A factor is numbered `denomination * FACTOR_STRIDE + copies`: the count of a denomination, less that many copies. */
export const FACTOR_STRIDE = 32;

/** One final hand of the dealer: a node, and the denomination that busts it or else -1. */
export interface Term {
  readonly node: number;
  readonly bustCard: number;
  readonly orders: number;
}

/** Scratch space for `evaluate`. */
const lowestProducts = new Float64Array(FACTOR_STRIDE + 1).fill(1);
const perOrder = new Float64Array(FACTOR_STRIDE + 1).fill(1);

export class PolynomialPart {
  /**
   * By row, which is a node of the trie: its product is its parent's times its factor. Row 0 is the empty product,
   * and the rest are in falling order of their factors' denominations.
   */
  readonly parents: number[] = [0];
  readonly factors: number[] = [0];
  /** By denomination: how many rows have no lower card. */
  readonly rowsFrom: number[] = [];
  /** By term: `row * PART_OUTCOMES + outcome`, its cards of the lowest denomination, all its cards, and its orders. */
  readonly slots: Int32Array;
  readonly lowest: Uint8Array;
  readonly cards: Uint8Array;
  readonly orders: Float64Array;
  readonly mostCards: number;
  #products: Float64Array | undefined;

  /** `byOutcome` lists the hands on which the dealer finishes from the node `start`. */
  constructor(graph: HandGraph, start: number, byOutcome: readonly (readonly Term[])[]) {
    const terms = ([] as Term[]).concat(...byOutcome);
    const rows = new Int32Array(terms.length);
    for (let denomination = graph.denominations - 1; denomination > 0; denomination--) {
      this.#addRows(graph, start, terms, denomination, rows);
      this.rowsFrom[denomination] = this.parents.length;
    }
    this.slots = rows;
    this.lowest = new Uint8Array(terms.length);
    this.cards = new Uint8Array(terms.length);
    this.orders = new Float64Array(terms.length);
    for (let outcome = 0, from = 0; outcome < byOutcome.length; from += byOutcome[outcome++]!.length)
      this.#addTerms(graph, start, byOutcome[outcome]!, outcome, from);
    this.mostCards = this.cards.reduce((most, cards) => Math.max(most, cards));
  }

  /** Writes each outcome's chance into `out`, from index `at` on, where it must hold zeros. */
  evaluate(counts: Float64Array, total: number, out: Float64Array, at: number): void {
    const { parents, factors, slots, lowest, cards, orders } = this;
    this.#products ??= new Float64Array(parents.length).fill(1);
    const products = this.#products;
    for (let drawn = 0; drawn < this.mostCards; drawn++) {
      lowestProducts[drawn + 1] = lowestProducts[drawn]! * Math.max(0, counts[0]! - drawn);
      perOrder[drawn + 1] = total - drawn > 0.5 ? perOrder[drawn]! / (total - drawn) : 0;
    }
    for (let row = 1; row < parents.length; row++) {
      const left = counts[(factors[row]! / FACTOR_STRIDE) | 0]! - (factors[row]! % FACTOR_STRIDE);
      products[row] = left > 0 ? products[parents[row]!]! * left : 0;
    }
    for (let term = 0; term < slots.length; term++) {
      const product = products[(slots[term]! / PART_OUTCOMES) | 0]! * lowestProducts[lowest[term]!]!;
      out[at + (slots[term]! % PART_OUTCOMES)]! += orders[term]! * product * perOrder[cards[term]!]!;
    }
  }

  /** Moves each term's entry in `rows` on by its cards of this denomination. */
  #addRows(
    graph: HandGraph,
    start: number,
    terms: readonly Term[],
    denomination: number,
    rows: Int32Array,
  ): void {
    const { held, denominations } = graph;
    const { parents, factors } = this;
    const shown = held[start * denominations + denomination]!;
    const children = parents.map(() => 0);
    for (let term = 0; term < terms.length; term++) {
      const { node, bustCard } = terms[term]!;
      const copies = held[node * denominations + denomination]! - shown + (bustCard === denomination ? 1 : 0);
      let row = rows[term]!;
      for (let before = 0; before < copies; before++) {
        if (children[row] === 0) {
          children[row] = parents.length;
          children.push(0);
          parents.push(row);
          factors.push(denomination * FACTOR_STRIDE + before);
        }
        row = children[row]!;
      }
      rows[term] = row;
    }
  }

  #addTerms(graph: HandGraph, start: number, terms: readonly Term[], outcome: number, from: number): void {
    const { held, sizes, denominations } = graph;
    for (let index = 0, term = from; index < terms.length; index++, term++) {
      const { node, bustCard, orders } = terms[index]!;
      this.slots[term] = this.slots[term]! * PART_OUTCOMES + outcome;
      this.lowest[term] =
        held[node * denominations]! - held[start * denominations]! + (bustCard === 0 ? 1 : 0);
      this.cards[term] = sizes[node]! - sizes[start]! + (bustCard < 0 ? 0 : 1);
      this.orders[term] = orders;
    }
  }
}
