import type { Graph } from "./hand-graph.ts";
import { emptySlots } from "./slots.ts";

const MOST_EXTRA = 15;

/**
 * Numbers the sets of cards that can be out of the shoe: a hand, and some cards of one kind beside it. A hand
 * alone keeps its node's number. Equal sets get one number, so that the bank's chances are computed once.
 */
export class TakenSets {
  readonly #graph: Graph;
  readonly #numbers = new Map<number, number>();
  readonly #tables: (Int32Array | undefined)[];
  count: number;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#tables = emptySlots(graph.kinds * (MOST_EXTRA + 1));
    this.count = graph.nodes;
  }

  numberOf(node: number, other: number, extra: number): number {
    if (extra === 0) return node;
    const place = extra * this.#graph.kinds + other;
    this.#tables[place] ??= new Int32Array(this.#graph.nodes);
    const table = this.#tables[place];
    table[node] ||= this.#find(node, other, extra);
    return table[node];
  }

  #find(node: number, other: number, extra: number): number {
    const { next, kinds, keys, keyOfKind } = this.#graph;
    const joined = next[node * kinds + other]!;
    if (joined >= 0) return this.numberOf(joined, other, extra - 1);
    const key = keys[node]! + extra * keyOfKind[other]!;
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.count++);
    return this.#numbers.get(key)!;
  }
}
