import { BUST, EMPTY, type HandGraph } from "../../core/hand-graph.ts";
import { emptyMemo } from "../../util/data.ts";

const MAX_EXTRA = 15;

/** The cards of a split that lie in the seat's other hands: `extra` cards of the denomination `other`. */
export interface OtherCards {
  readonly other: number;
  readonly extra: number;
  /** By node: the number of the set that these cards make with that hand, or 0 until it is known. */
  readonly setOf: Int32Array;
}

/**
 * Numbers the sets of cards that a player can remove: a hand, and the other cards of its split. Equal sets share
 * a number, and a set that is itself a hand has that hand's node.
 */
export class RemovedSets {
  readonly graph: HandGraph;
  count: number;
  /** Carries the graph's `next` on past a bust, for cards that are added in rising order. */
  readonly #beyond = new Map<number, number>();
  readonly #others: (OtherCards | undefined)[];

  constructor(graph: HandGraph) {
    this.graph = graph;
    this.count = graph.nodes;
    this.#others = emptyMemo(graph.denominations * (MAX_EXTRA + 1));
  }

  otherCards(other: number, extra: number): OtherCards {
    const index = extra === 0 ? 0 : extra * this.graph.denominations + other;
    this.#others[index] ??= { other, extra, setOf: new Int32Array(this.graph.nodes) };
    return this.#others[index];
  }

  /** Finds the set's number, and notes it in `setOf`. */
  find(node: number, { other, extra, setOf }: OtherCards): number {
    const { next, denominations } = this.graph;
    const joined = extra === 0 ? BUST : next[node * denominations + other]!;
    if (joined === BUST) setOf[node] = extra === 0 ? node : this.#walk(node, other, extra);
    else {
      const fewer = this.otherCards(other, extra - 1);
      setOf[node] = fewer.setOf[joined] || this.find(joined, fewer);
    }
    return setOf[node]!;
  }

  #walk(node: number, other: number, extra: number): number {
    const { next, denominations, held, nodes } = this.graph;
    let set = EMPTY;
    for (let each = 0; each < denominations; each++) {
      for (
        let copies = held[node * denominations + each]! + (each === other ? extra : 0);
        copies > 0;
        copies--
      ) {
        const link = set * denominations + each;
        set = set < nodes && next[link] !== BUST ? next[link]! : (this.#beyond.get(link) ?? this.#add(link));
      }
    }
    return set;
  }

  #add(link: number): number {
    this.#beyond.set(link, this.count);
    return this.count++;
  }
}
