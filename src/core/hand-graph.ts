// Lists every hand that is not bust (about 3,000 in Blackjack), each with links to the hands that one more card
// makes. The order of a hand's cards does not matter, so a hand is a multiset, and the links form an acyclic graph.
import { appended } from "../util/data.ts";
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
const FIRST_NODES = 4096;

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
  /** By node: the denomination from which every card busts the hand. */
  readonly bustsFrom: Uint8Array;
  /** By denomination: the most cards of it that any hand holds. */
  readonly mostHeld: Uint8Array;
  /** By node: the sum of the cards' values. */
  readonly points: readonly number[];
  /** By class: each distinct score that any cards make, with the busts. Class 0 is the empty hand's. */
  readonly distinctScores: readonly Score[];
  denominationOf(card: Card): number;
}

/** Equal scores get equal keys. Most games add no field of their own, and a number is the quicker key. */
function keyOf(score: Score): number | string {
  const flags = Number(score.soft) + 2 * Number(score.bust) + 4 * Number(score.natural);
  let fields = 0;
  for (const _ in score) fields++;
  return fields === 4 && Number.isInteger(score.total * 2) ? score.total * 16 + flags : JSON.stringify(score);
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
  const mostHeld = new Uint8Array(denominations);
  // These have room for more nodes than there are yet.
  let held = new Uint8Array(FIRST_NODES * denominations);
  let next = new Int32Array(held.length);
  let nextScore = new Uint16Array(held.length);
  const bustsFrom: number[] = [];
  // A hand is first made by adding its highest card. These give that card, and the hand that it was added to.
  const highest = [0];
  const parents = [EMPTY];
  const valuesOf: number[][] = [[]];

  function classOf(score: Score): number {
    const key = keyOf(score);
    if (!classByKey.has(key)) classByKey.set(key, distinctScores.push(score) - 1);
    return classByKey.get(key)!;
  }

  function addNode(parent: number, drawn: number, scoreClass: number): number {
    const hand = appended(hands[parent]!, cards[drawn]!);
    if (hand.length > MOST_CARDS || hands.length === MOST_NODES) throw endless(book, hand);
    const start = hands.length * denominations;
    if (start === held.length) {
      held = copiedInto(new Uint8Array(start * 2), held);
      next = copiedInto(new Int32Array(start * 2), next);
      nextScore = copiedInto(new Uint16Array(start * 2), nextScore);
    }
    held.copyWithin(start, parent * denominations, (parent + 1) * denominations);
    mostHeld[drawn] = Math.max(mostHeld[drawn]!, ++held[start + drawn]!);
    scoreOf.push(scoreClass);
    points.push(points[parent]! + values[drawn]!);
    highest.push(drawn);
    parents.push(parent);
    valuesOf.push(appended(valuesOf[parent]!, values[drawn]!));
    return hands.push(hand) - 1;
  }

  function linkNode(node: number): void {
    const handValues = appended(valuesOf[node]!, 0);
    const last = highest[node]!;
    let survivors = 0;
    for (let drawn = 0, link = node * denominations; drawn < denominations; drawn++, link++) {
      // With a lower card, the same hand is reached by adding that card first and the highest card last.
      const before = drawn >= last ? BUST : next[parents[node]! * denominations + drawn]!;
      let child = BUST;
      let scoreClass: number;
      if (cards[drawn] === book.wild && held[link]! > 0) {
        // A shoe holds one wild card. The link for a second is never followed, and only has to end the hand.
        scoreClass = classOf({ ...book.scoreValues([values[drawn]!]), bust: true });
      } else if (before !== BUST) {
        child = next[before * denominations + last]!;
        scoreClass = nextScore[before * denominations + last]!;
      } else {
        handValues[handValues.length - 1] = values[drawn]!;
        const score = book.scoreValues(handValues);
        if (!score.bust && drawn < last)
          throw revived(book, [...hands[parents[node]!]!, cards[drawn]!], hands[node]!);
        scoreClass = classOf(score);
        if (!score.bust) child = addNode(node, drawn, scoreClass);
      }
      next[link] = child;
      nextScore[link] = scoreClass;
      if (child !== BUST) survivors = drawn + 1;
    }
    bustsFrom.push(survivors);
  }

  for (let node = EMPTY; node < hands.length; node++) linkNode(node);
  const links = hands.length * denominations;
  const denominationByCard = new Map(book.pack.cards.map((card) => [card, values.indexOf(book.value(card))]));
  return {
    denominations,
    nodes: hands.length,
    cards,
    next: next.slice(0, links),
    held: held.slice(0, links),
    nextScore: nextScore.slice(0, links),
    hands,
    sizes: new Uint8Array(hands.map((hand) => hand.length)),
    scores: scoreOf.map((scoreClass) => distinctScores[scoreClass]!),
    scoreOf: new Uint16Array(scoreOf),
    bustsFrom: new Uint8Array(bustsFrom),
    mostHeld,
    points,
    distinctScores,
    denominationOf: (card) => denominationByCard.get(card)!,
  };
}

function copiedInto<Items extends { set(items: ArrayLike<number>): void }>(
  to: Items,
  from: ArrayLike<number>,
): Items {
  to.set(from);
  return to;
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
