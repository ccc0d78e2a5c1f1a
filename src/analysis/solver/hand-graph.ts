// Lists every hand that is not bust (about 3,000 in Blackjack), each with links to the hands that one more card
// makes. The order of a hand's cards does not matter, so a hand is a multiset, and the links form an acyclic graph.
import type { Card } from "../../core/cards.ts";
import type { Rulebook } from "../../core/game.ts";
import type { Score } from "../../core/hand.ts";

/** The node of the hand with no cards. */
export const EMPTY = 0;
/** Stands for a node, where the hand is bust. */
export const BUST = -1;

/** A key has one digit in this base for each denomination. No hand and its split partners hold as many copies. */
export const KEY_BASE = 32;

/**
 * A denomination is all the cards of one value, so tens and kings share one. Denominations are numbered from 0,
 * lowest value first. Nodes are numbered by hand size, so a hand comes before every hand that it can become.
 */
export interface HandGraph {
  readonly denominations: number;
  readonly nodes: number;
  /** By denomination: a card that stands for it. */
  readonly cards: readonly Card[];
  /** At `node * denominations + denomination`: the hand with that card added, or `BUST`. */
  readonly next: Int32Array;
  /** At the same index: how many cards of that denomination the hand holds. */
  readonly held: Uint8Array;
  /** By node: the hand's cards, their number and their score. */
  readonly hands: readonly (readonly Card[])[];
  readonly sizes: Uint8Array;
  readonly scores: readonly Score[];
  /** By node: a number unique to the multiset. Adding a card adds its denomination's entry in `keySteps`. */
  readonly keys: Float64Array;
  readonly keySteps: readonly number[];
  denominationOf(card: Card): number;
}

export function buildHandGraph(book: Rulebook): HandGraph {
  const byValue = new Map(book.pack.cards.toReversed().map((card) => [book.value(card), card]));
  const values = [...byValue.keys()].sort((a, b) => a - b);
  const cards = values.map((value) => byValue.get(value)!);
  const denominations = cards.length;
  const keySteps = cards.map((_, denomination) => KEY_BASE ** denomination);
  const hands: Card[][] = [[]];
  const scores = [book.score([], false)];
  const keys = [0];
  const held = Array.from(cards, () => 0);
  const next: number[] = [];
  const nodeByKey = new Map<number, number>();

  function addNode(parent: number, drawn: number, key: number): number {
    const hand = [...hands[parent]!, cards[drawn]!];
    const score = book.score(hand, false);
    if (score.bust) return BUST;
    for (let each = 0; each < denominations; each++)
      held.push(held[parent * denominations + each]! + (each === drawn ? 1 : 0));
    scores.push(score);
    keys.push(key);
    nodeByKey.set(key, hands.length);
    return hands.push(hand) - 1;
  }

  for (let node = 0; node < hands.length; node++) {
    let child = EMPTY;
    for (let drawn = 0; drawn < denominations; drawn++) {
      const key = keys[node]! + keySteps[drawn]!;
      // Once one denomination busts the hand, every higher one does.
      if (child !== BUST) child = nodeByKey.get(key) ?? addNode(node, drawn, key);
      next.push(child);
    }
  }
  return {
    denominations,
    nodes: hands.length,
    cards,
    next: Int32Array.from(next),
    held: Uint8Array.from(held),
    hands,
    sizes: Uint8Array.from(hands, (hand) => hand.length),
    scores,
    keys: Float64Array.from(keys),
    keySteps,
    denominationOf: (card) => values.indexOf(book.value(card)),
  };
}

export const childOf = (graph: HandGraph, node: number, denomination: number): number =>
  node === BUST ? BUST : graph.next[node * graph.denominations + denomination]!;

export const nodeOf = (graph: HandGraph, cards: readonly Card[]): number =>
  cards.reduce((node, card) => childOf(graph, node, graph.denominationOf(card)), EMPTY);

/** A memo array at its full length, because a read past an array's end makes V8 deoptimise the reader. */
export const emptyMemo = <Item>(length: number): (Item | undefined)[] => new Array(length).fill(undefined);
