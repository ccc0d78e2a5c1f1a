// Numbers a player's hands. Most are just nodes of the hand graph, which knows only values. Where a game's `tag` can
// tell a node's cards apart, now or within three cards, each way of holding that node gets a number after the nodes.
import type { Card } from "../../core/cards.ts";
import type { Rulebook } from "../../core/game.ts";
import { MOST_TAGGED_CARDS, tagOf } from "../../core/hand.ts";
import { BUST, childOf, EMPTY, type HandGraph, visitSmallHands } from "../../core/hand-graph.ts";
import { emptyMemo, Interner } from "../../util/data.ts";

/** One card of a denomination, and the hand that it makes. */
export interface Branch {
  readonly card: Card;
  readonly hand: number;
}

interface TaggedHand {
  readonly node: number;
  /** The hand's very cards or, at three cards, where only the tag still matters, an example. */
  readonly cards: readonly Card[];
  readonly tag: string | undefined;
}

export const NO_CARDS: readonly Card[] = [];

/** By node: 1 if some cards of that node have a tag, or could get one. */
function findTaggedNodes(book: Rulebook, graph: HandGraph): Uint8Array {
  const isTagged = new Uint8Array(graph.nodes);
  visitSmallHands(book, graph, (cards, node) => {
    if (!isTagged[node] && tagOf(book, cards) !== undefined) isTagged[node] = 1;
  });
  for (let node = graph.sizes.findLastIndex((size) => size < MOST_TAGGED_CARDS); node >= EMPTY; node--)
    if (graph.cards.some((_, drawn) => isTagged[childOf(graph, node, drawn)])) isTagged[node] = 1;
  return isTagged;
}

export class PlayerHands {
  readonly count: number;
  /** By hand. */
  readonly nodeOf: Int32Array;
  /** Every hand, from the fewest cards up. */
  readonly bySize: Int32Array;
  /** By hand and then denomination: where the cards of that denomination lead, if they do not all lead to one node. */
  readonly branches: (readonly (readonly Branch[] | undefined)[] | undefined)[];
  readonly #graph: HandGraph;
  readonly #decks: number;
  readonly #tagged: readonly TaggedHand[];

  constructor(book: Rulebook, graph: HandGraph) {
    const tagged = new Interner<TaggedHand>();
    this.branches = emptyMemo(graph.nodes);
    if (book.tag) {
      const isTagged = findTaggedNodes(book, graph);
      const byDenomination = graph.cards.map((_, each) =>
        book.pack.cards.filter((card) => graph.denominationOf(card) === each),
      );
      const numberOf = (cards: readonly Card[], node: number): number => {
        const tag = tagOf(book, cards);
        const isComplete = cards.length === MOST_TAGGED_CARDS;
        if (isComplete && tag === undefined) return node;
        const key = isComplete ? `${node} ${tag}` : cards.toSorted().join();
        return graph.nodes + tagged.numberOf(key, () => ({ node, cards, tag }));
      };
      const branchesOf = (held: readonly Card[], node: number) =>
        byDenomination.map((cards, drawn) => {
          const child = childOf(graph, node, drawn);
          return isTagged[child]
            ? cards.map((card) => ({ card, hand: numberOf([...held, card], child) }))
            : undefined;
        });
      this.branches[EMPTY] = branchesOf(NO_CARDS, EMPTY);
      // The list grows as it is walked.
      for (const { cards, node } of tagged.values)
        this.branches.push(cards.length < MOST_TAGGED_CARDS ? branchesOf(cards, node) : undefined);
    }
    this.#graph = graph;
    this.#decks = book.decks;
    this.#tagged = tagged.values;
    this.count = graph.nodes + tagged.values.length;
    this.bySize = new Int32Array(this.count);
    for (let hand = 0; hand < this.count; hand++) this.bySize[hand] = hand;
    this.nodeOf = this.bySize.slice();
    this.nodeOf.set(
      tagged.values.map(({ node }) => node),
      graph.nodes,
    );
    const sizeOf = (hand: number): number => graph.sizes[this.nodeOf[hand]!]!;
    if (tagged.values.length > 0) this.bySize.sort((a, b) => sizeOf(a) - sizeOf(b) || a - b);
  }

  isTagged(hand: number): boolean {
    return hand >= this.#graph.nodes;
  }

  cardsOf(hand: number): readonly Card[] {
    return this.#graph.hands[hand] ?? this.#tagged[hand - this.#graph.nodes]!.cards;
  }

  tagOf(hand: number): string | undefined {
    return this.isTagged(hand) ? this.#tagged[hand - this.#graph.nodes]!.tag : undefined;
  }

  withCard(hand: number, card: Card): number {
    if (hand === BUST) return BUST;
    const drawn = this.#graph.denominationOf(card);
    const branch = this.branches[hand]?.[drawn]?.find((each) => each.card === card);
    return branch?.hand ?? childOf(this.#graph, this.nodeOf[hand]!, drawn);
  }

  numberOf(cards: readonly Card[]): number {
    return cards.reduce((hand, card) => this.withCard(hand, card), EMPTY);
  }

  /**
   * Calls `visit` with each hand that a card of this denomination makes, or `BUST`, and its share of those cards.
   * Only the hand's own cards and the `known` ones count as gone: the suits of all others are as if unseen.
   */
  forEachChild(
    hand: number,
    drawn: number,
    known: readonly Card[],
    visit: (child: number, share: number) => void,
  ): void {
    const branches = this.branches[hand]?.[drawn];
    if (!branches) {
      visit(childOf(this.#graph, this.nodeOf[hand]!, drawn), 1);
      return;
    }
    const held = this.cardsOf(hand);
    const copiesLeft = ({ card }: Branch): number => {
      let copies = this.#decks;
      for (const gone of held) if (gone === card) copies--;
      for (const gone of known) if (gone === card) copies--;
      return Math.max(0, copies);
    };
    const all = branches.reduce((sum, branch) => sum + copiesLeft(branch), 0);
    for (const branch of branches) {
      const copies = copiesLeft(branch);
      if (copies > 0) visit(branch.hand, copies / all);
    }
  }
}
