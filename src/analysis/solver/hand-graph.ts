import type { Card } from "../../core/cards.ts";
import type { Rulebook } from "../../core/game.ts";
import type { Score } from "../../core/hand.ts";

export const EMPTY = 0;
export const BUST = -1;

/** More copies of one kind than any hand and its split partners can hold. */
export const KEY_BASE = 32;

/**
 * Every hand that is not bust, as a multiset of kinds (cards of one value, lowest first). Nodes are numbered
 * by size, so a hand always comes before the hands that it can become.
 */
export interface HandGraph {
  readonly denominations: number;
  /** A card to stand for each kind. */
  readonly cards: readonly Card[];
  readonly nodes: number;
  /** At `node * kinds + kind`: the hand with that card added, or `BUST`. */
  readonly next: Int32Array;
  /** At `node * kinds + kind`: how many of that kind the hand holds. */
  readonly held: Uint8Array;
  readonly hands: readonly (readonly Card[])[];
  readonly sizes: Uint8Array;
  readonly scores: readonly Score[];
  /** A number for each multiset, such that adding a card adds its kind's `keyOfKind`. */
  readonly keys: Float64Array;
  readonly keySteps: readonly number[];
  denominationOf(card: Card): number;
}

export function buildHandGraph(book: Rulebook): HandGraph {
  const byValue = new Map(book.pack.cards.toReversed().map((card) => [book.value(card), card]));
  const values = [...byValue.keys()].sort((a, b) => a - b);
  const cards = values.map((value) => byValue.get(value)!);
  const kinds = cards.length;
  const keyOfKind = cards.map((_, kind) => KEY_BASE ** kind);
  const hands: Card[][] = [[]];
  const scores = [book.score([], false)];
  const keys = [0];
  const held = Array.from(cards, () => 0);
  const next: number[] = [];
  const known = new Map<number, number>();

  function add(parent: number, kind: number, key: number): number {
    const hand = [...hands[parent]!, cards[kind]!];
    const score = book.score(hand, false);
    if (score.bust) return BUST;
    for (let each = 0; each < kinds; each++)
      held.push(held[parent * kinds + each]! + (each === kind ? 1 : 0));
    scores.push(score);
    keys.push(key);
    known.set(key, hands.length);
    return hands.push(hand) - 1;
  }

  for (let node = 0; node < hands.length; node++) {
    let child = EMPTY;
    for (let kind = 0; kind < kinds; kind++) {
      const key = keys[node]! + keyOfKind[kind]!;
      // Once one kind busts the hand, every higher kind does.
      if (child !== BUST) child = known.get(key) ?? add(node, kind, key);
      next.push(child);
    }
  }
  return {
    denominations: kinds,
    cards,
    nodes: hands.length,
    next: Int32Array.from(next),
    held: Uint8Array.from(held),
    hands,
    sizes: Uint8Array.from(hands, (hand) => hand.length),
    scores,
    keys: Float64Array.from(keys),
    keySteps: keyOfKind,
    denominationOf: (card) => values.indexOf(book.value(card)),
  };
}

export const childOf = (graph: HandGraph, node: number, kind: number): number =>
  node === BUST ? BUST : graph.next[node * graph.denominations + kind]!;

export const nodeOf = (graph: HandGraph, cards: readonly Card[]): number =>
  cards.reduce((node, card) => childOf(graph, node, graph.denominationOf(card)), EMPTY);

/** An array to be filled on demand. Reading one that is too short would undo the optimisation of the reader. */
export const emptySlots = <Item>(length: number): (Item | undefined)[] => new Array(length).fill(undefined);
