// Lists every hand that is not bust (about 3,000 in Blackjack), each with links to the hands that one more card
// makes. The order of a hand's cards does not matter, so a hand is a multiset, and the links form an acyclic graph.
import { type Card, rankOf } from "./cards.ts";
import type { Score } from "./definition.ts";
import { badGame } from "./errors.ts";
import type { Rulebook } from "./game.ts";
import { MOST_TAGGED_CARDS, NO_SCORE } from "./hand.ts";

/** The node of the hand with no cards. */
export const EMPTY = 0;
/** Stands for a node, where the hand is bust. */
export const BUST = -1;

/** The most cards that a hand may hold without a bust, and the most hands that a game may have. */
export const MOST_CARDS = 31;
const MOST_NODES = 100_000;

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
  /** At the same index: the class of the score with that card added, bust or not. */
  readonly nextScore: Uint16Array;
  /** By node: the hand's cards, their number, their score and that score's class. */
  readonly hands: readonly (readonly Card[])[];
  readonly sizes: Uint8Array;
  readonly scores: readonly Score[];
  readonly scoreOf: Uint16Array;
  /** By node: the sum of the cards' values. */
  readonly points: readonly number[];
  /** By class: each distinct score that any cards make, with the busts. Class 0 is the empty hand's. */
  readonly distinctScores: readonly Score[];
  denominationOf(card: Card): number;
}

/** Equal scores get equal keys. Most games add no field of their own, and a number is the quicker key. */
function keyOf(score: Score): number | string {
  const flags = Number(score.soft) + 2 * Number(score.bust) + 4 * Number(score.natural);
  return Object.keys(score).length === 4 && Number.isInteger(score.total * 2)
    ? score.total * 16 + flags
    : JSON.stringify(score);
}

export const spell = (cards: readonly Card[]): string => cards.map(rankOf).join(" ");

/** Throws if the game's `score` lets a hand go on for ever, or brings a bust hand back. */
export function buildHandGraph(book: Rulebook): HandGraph {
  const byValue = new Map(book.pack.cards.toReversed().map((card) => [book.value(card), card]));
  const values = [...byValue.keys()].sort((a, b) => a - b);
  const cards = values.map((value) => byValue.get(value)!);
  const denominations = cards.length;
  const hands: Card[][] = [[]];
  const distinctScores = [NO_SCORE];
  const classByKey = new Map<number | string, number>();
  const scoreOf = [0];
  const points = [0];
  const held = Array.from(cards, () => 0);
  const next: number[] = [];
  const nextScore: number[] = [];
  // A hand is first made by adding its highest card. These give that card, and the hand that it was added to.
  const highest = [0];
  const parents = [EMPTY];

  function classOf(score: Score): number {
    const key = keyOf(score);
    if (!classByKey.has(key)) classByKey.set(key, distinctScores.push(score) - 1);
    return classByKey.get(key)!;
  }

  function addNode(parent: number, drawn: number, scoreClass: number): number {
    const hand = [...hands[parent]!, cards[drawn]!];
    if (hand.length > MOST_CARDS || hands.length === MOST_NODES) throw endless(book, hand);
    for (let each = 0; each < denominations; each++)
      held.push(held[parent * denominations + each]! + (each === drawn ? 1 : 0));
    scoreOf.push(scoreClass);
    points.push(points[parent]! + values[drawn]!);
    highest.push(drawn);
    parents.push(parent);
    return hands.push(hand) - 1;
  }

  for (let node = 0; node < hands.length; node++) {
    const handValues = [...hands[node]!.map(book.value), 0];
    for (let drawn = 0; drawn < denominations; drawn++) {
      // A shoe holds one wild card. The link for a second is never followed, and only has to end the hand.
      if (cards[drawn] === book.wild && held[node * denominations + drawn]! > 0) {
        next.push(BUST);
        nextScore.push(classOf({ ...book.scoreValues([values[drawn]!]), bust: true }));
        continue;
      }
      // With a lower card, the same hand is reached by adding that card first and the highest card last.
      const isNew = drawn >= highest[node]!;
      const before = isNew ? BUST : next[parents[node]! * denominations + drawn]!;
      if (before !== BUST) {
        next.push(next[before * denominations + highest[node]!]!);
        nextScore.push(nextScore[before * denominations + highest[node]!]!);
        continue;
      }
      handValues[handValues.length - 1] = values[drawn]!;
      const score = book.scoreValues(handValues);
      if (!score.bust && !isNew)
        throw revived(book, [...hands[parents[node]!]!, cards[drawn]!], hands[node]!);
      nextScore.push(classOf(score));
      next.push(score.bust ? BUST : addNode(node, drawn, classOf(score)));
    }
  }
  const denominationByCard = new Map(book.pack.cards.map((card) => [card, values.indexOf(book.value(card))]));
  return {
    denominations,
    nodes: hands.length,
    cards,
    next: Int32Array.from(next),
    held: Uint8Array.from(held),
    nextScore: Uint16Array.from(nextScore),
    hands,
    sizes: Uint8Array.from(hands, (hand) => hand.length),
    scores: scoreOf.map((scoreClass) => distinctScores[scoreClass]!),
    scoreOf: Uint16Array.from(scoreOf),
    points,
    distinctScores,
    denominationOf: (card) => denominationByCard.get(card)!,
  };
}

const endless = ({ id }: Rulebook, hand: readonly Card[]) =>
  badGame(
    id,
    `score does not bust ${spell(hand)}, so a round might never end. Every hand must bust by its ${MOST_CARDS + 1}nd card, and at most ${MOST_NODES.toLocaleString("en")} sets of values may escape a bust`,
  );

const revived = ({ id }: Rulebook, bust: readonly Card[], hand: readonly Card[]) =>
  badGame(
    id,
    `score busts ${spell(bust)}, but not ${spell([...bust, hand.at(-1)!])}. A bust hand must stay bust with more cards`,
  );

/** Calls `visit` with each set of cards that a game's `tag` is asked about, other than a bust, in the pack's order. */
export function visitSmallHands(
  { pack }: Rulebook,
  graph: HandGraph,
  visit: (cards: readonly Card[], node: number) => void,
): void {
  const denominations = pack.cards.map(graph.denominationOf);
  function extend(cards: readonly Card[], node: number, from: number): void {
    for (let index = from; index < pack.cards.length; index++) {
      const child = childOf(graph, node, denominations[index]!);
      if (child === BUST) continue;
      const longer = [...cards, pack.cards[index]!];
      visit(longer, child);
      if (longer.length < MOST_TAGGED_CARDS) extend(longer, child, index);
    }
  }
  extend([], EMPTY, 0);
}

export const childOf = (graph: HandGraph, node: number, denomination: number): number =>
  node === BUST ? BUST : graph.next[node * graph.denominations + denomination]!;

export const nodeOf = (graph: HandGraph, cards: readonly Card[]): number =>
  cards.reduce((node, card) => childOf(graph, node, graph.denominationOf(card)), EMPTY);
