// Compiles a game's rules into look-ups over the hand graph, by asking the rulebook's own functions about each
// hand. The solver and the simulator read the rules only from this model, which depends on no shoe.

import type { Card } from "../../core/cards.ts";
import { chips, NO_CHIPS } from "../../core/chips.ts";
import { UpcardError } from "../../core/errors.ts";
import type { PlayMove, Rulebook } from "../../core/game.ts";
import { emptyHand, type Hand, type Score } from "../../core/hand.ts";
import { earlyOutcome } from "../../core/round.ts";
import { RemovedSets } from "./dealer-memo.ts";
import { DEALER_BUST, DealerPolynomial } from "./dealer-polynomial.ts";
import { BUST, buildHandGraph, childOf, EMPTY, emptyMemo, type HandGraph } from "./hand-graph.ts";

/** Moves are bits, so that a set of moves is one small integer. */
export const STAND = 1;
export const HIT = 2;
export const DOUBLE = 4;
export const SURRENDER = 8;
export const SPLIT = 16;
export const BIT_OF = { stand: STAND, hit: HIT, double: DOUBLE, surrender: SURRENDER, split: SPLIT };

/** A move that plays a hand, as opposed to a move about insurance. */
export type HandMove = keyof typeof BIT_OF;
export const HAND_MOVES = Object.keys(BIT_OF) as readonly HandMove[];
export const movesIn = (set: number): HandMove[] => HAND_MOVES.filter((move) => set & BIT_OF[move]);

/** A set of dealer policies must fit the bits of an integer. */
export const MAX_POLICIES = 31;

/** Stands for a missing index, such as the split card of an unsplit hand, or the up card where none is shown. */
export const NONE = -1;

/** What the rules say of one hand. Amounts are per unit of its stake. */
export interface HandRules {
  /** The legal moves, without the split, which depends on the ranks and on the seat's other hands. */
  readonly moves: number;
  /** The dealer's policy against this hand: the number of one rule for when to draw. */
  readonly policy: number;
  /** What standing nets against each of the model's `outcomes`. */
  readonly payoffs: Float64Array;
  readonly surrenderPayoff: number;
}

const areEqual = (a: HandRules, b: HandRules): boolean =>
  a.moves === b.moves &&
  a.policy === b.policy &&
  a.payoffs.every((payoff, outcome) => payoff === b.payoffs[outcome]);

/** Groups the nodes by a key. Gives each node's class, and the first node of each class. */
function classify(graph: HandGraph, keyOf: (score: Score, node: number) => number) {
  const classByKey = new Map<number, number>();
  const firstNodes: number[] = [];
  const classOf = graph.scores.map((score, node) => {
    const key = keyOf(score, node);
    if (!classByKey.has(key)) classByKey.set(key, firstNodes.push(node) - 1);
    return classByKey.get(key)!;
  });
  return { classOf: Int32Array.from(classOf), firstNodes };
}

const outcomeKey = ({ total, natural }: Score): number => total * 4 + (natural ? 1 : 0);
const scoreKey = (score: Score): number => outcomeKey(score) * 2 + (score.soft ? 1 : 0);

/** The engine can play more games than the solver can value. */
function checkSolvable(book: Rulebook, highest: Card): void {
  const dealt = (...to: Rulebook["deal"]): Card[] =>
    book.deal.filter((each) => to.includes(each)).map(() => highest);
  const unsolvable = (why: string) =>
    new UpcardError("bad-option", `The solver cannot value a game in which ${why}.`);
  if (dealt("dealer").length > 1) throw unsolvable("the bank shows more than one card");
  if ([dealt("seats"), dealt("dealer", "hole")].some((cards) => book.score(cards, false).bust))
    throw unsolvable("the opening deal can bust a hand");
}

const MODEL_BET = chips(100);
const DOUBLED_BET = chips(200);

/**
 * The model assumes that the rules treat two hands alike when they share their score, their number of cards and
 * their split card, and both or neither have doubled. Its methods name a hand by `node`, by `first` (the
 * denomination that was split, or `NONE`) and by `doubled` (0 or 1). `up` is the up card's denomination.
 */
export class GameModel {
  readonly book: Rulebook;
  readonly graph: HandGraph;
  /** The dealer's scores that a showdown can tell apart, with the bust first. */
  readonly outcomes: readonly Score[];
  readonly openingCards: number;
  readonly hasHole: boolean;
  /** Whether any two cards may be split, and not only a pair. */
  readonly splitsAnyTwo: boolean;
  /** Every denomination, or just `NONE` where the dealer shows no card before the players act. */
  readonly upDenominations: readonly number[];
  readonly removedSets: RemovedSets;
  readonly #outcomeOf: Int32Array;
  readonly #byScore: ReturnType<typeof classify>;
  readonly #byScoreAndSize: ReturnType<typeof classify>;
  readonly #handRules: (HandRules | undefined)[];
  /** The memo of `doubleMatters`, by `first` and then node: 0 until known, then 1 for no and 2 for yes. */
  readonly #doubleMatters: Uint8Array;
  /** Each policy has a character for each class of `#byScore`: "1" where the dealer draws. */
  readonly #policies: string[] = [];
  readonly #polynomials = new Map<string, DealerPolynomial>();

  constructor(book: Rulebook) {
    const graph = buildHandGraph(book);
    checkSolvable(book, graph.cards.at(-1)!);
    const byOutcome = classify(graph, outcomeKey);
    this.book = book;
    this.graph = graph;
    this.removedSets = new RemovedSets(graph);
    // The dealer never finishes with an empty hand, so the bust takes that outcome's number.
    const bust = book.score([...graph.hands.at(-1)!, ...graph.cards], false);
    this.outcomes = byOutcome.firstNodes.map((node) => (node === EMPTY ? bust : graph.scores[node]!));
    this.openingCards = book.deal.filter((to) => to === "seats").length;
    this.hasHole = book.deal.includes("hole");
    this.splitsAnyTwo = this.splitLimit(graph.cards.slice(0, 2), 1) > 1;
    this.upDenominations = book.deal.includes("dealer") ? [...graph.cards.keys()] : [NONE];
    this.#outcomeOf = byOutcome.classOf;
    this.#byScore = classify(graph, scoreKey);
    this.#byScoreAndSize = classify(graph, (score, node) => scoreKey(score) * 64 + graph.sizes[node]!);
    this.#handRules = emptyMemo(this.#byScoreAndSize.firstNodes.length * 4 * (graph.denominations + 1));
    this.#doubleMatters = new Uint8Array((graph.denominations + 1) * graph.nodes);
  }

  /** `insurable` is 1 under an up card for which `isInsurable` holds. */
  handRules(node: number, first: number, doubled: number, insurable = 0): HandRules {
    const variant = this.#byScoreAndSize.classOf[node]! * 4 + insurable * 2 + doubled;
    const slot = variant * (this.graph.denominations + 1) + first + 1;
    this.#handRules[slot] ??= this.#internHandRules(node, first, doubled, insurable);
    return this.#handRules[slot];
  }

  /** 1 if a hand in play may insure under this up card. Insurance is priced apart, but can hold a turn open. */
  isInsurable(up: number): number {
    return Number(this.#allows("insure", this.hand(EMPTY, NONE, 0), 1, this.graph.cards[up]));
  }

  /** The offer that the rules make to an opening hand before it is played, if any. */
  offerTo(node: number, up: number): "insure" | "even-money" | undefined {
    const upCard = this.graph.cards[up];
    const isOpening = this.graph.sizes[node] === this.openingCards;
    return upCard && isOpening ? this.book.offer?.(this.hand(node, NONE, 0), upCard) : undefined;
  }

  /** Whether any hand that this one can become is played or paid differently for having doubled. */
  doubleMatters(node: number, first: number): boolean {
    const memo = this.#doubleMatters;
    const slot = (first + 1) * this.graph.nodes + node;
    for (let drawn = 0; memo[slot] === 0; drawn++) {
      const child = drawn < this.graph.denominations ? childOf(this.graph, node, drawn) : BUST;
      if (child === BUST) memo[slot] = 1;
      else if (
        this.handRules(child, first, 0) !== this.handRules(child, first, 1) ||
        this.doubleMatters(child, first)
      )
        memo[slot] = 2;
    }
    return memo[slot] === 2;
  }

  hand(node: number, first: number, doubled: number): Hand {
    const cards = this.graph.hands[node]!.slice();
    if (first !== NONE) cards.unshift(...cards.splice(cards.indexOf(this.graph.cards[first]!), 1));
    return this.#handOf(cards, first !== NONE, doubled === 1);
  }

  /** How many hands these cards can become, at a seat that has `hands` now: 1 if they may not be split. */
  splitLimit(cards: readonly Card[], hands: number): number {
    if (!this.#allows("split", this.#handOf(cards, hands > 1, false), hands)) return 1;
    const pairAgain = this.#handOf([cards[0]!, cards[0]!], true, false);
    let limit = 2;
    while (this.#allows("split", pairAgain, hands + limit - 1)) limit++;
    return limit;
  }

  /** The dealer takes the cards of the opening deal, and at least one, whatever the policy says. */
  dealerDraws(policy: number, node: number): boolean {
    const isForced = this.graph.sizes[node]! < (this.hasHole ? 2 : 1);
    return isForced || this.#policies[policy]![this.#byScore.classOf[node]!] === "1";
  }

  dealerEverDraws(policy: number): boolean {
    return this.#policies[policy]!.includes("1");
  }

  outcomeOf(node: number): number {
    return node === BUST ? DEALER_BUST : this.#outcomeOf[node]!;
  }

  upNode(up: number): number {
    return up === NONE ? EMPTY : childOf(this.graph, EMPTY, up);
  }

  polynomial(policy: number, up: number, withBusts: boolean): DealerPolynomial {
    const key = `${policy} ${up} ${withBusts}`;
    const play = {
      draws: (node: number) => this.dealerDraws(policy, node),
      outcomeOf: (node: number) => this.outcomeOf(node),
      strength: (outcome: number) => (outcome === DEALER_BUST ? -1 : outcomeKey(this.outcomes[outcome]!)),
    };
    const polynomial =
      this.#polynomials.get(key) ?? new DealerPolynomial(this.graph, play, this.upNode(up), withBusts);
    this.#polynomials.set(key, polynomial);
    return polynomial;
  }

  #handOf(cards: readonly Card[], split: boolean, doubled: boolean): Hand {
    const stake = doubled ? DOUBLED_BET : MODEL_BET;
    return { ...emptyHand(0, MODEL_BET), cards, score: this.book.score(cards, split), stake, doubled, split };
  }

  #allows(move: PlayMove, hand: Hand, hands: number, upCard?: Card): boolean {
    const situation = { hands, upCard, insuranceRoom: upCard ? MODEL_BET : NO_CHIPS };
    return this.book.moves.includes(move) && this.book.refuse(move, hand, situation) === undefined;
  }

  /** A doubled hand shares the undoubled hand's object where they are equal, so that `!==` compares them. */
  #internHandRules(node: number, first: number, doubled: number, insurable: number): HandRules {
    const upCard = insurable ? this.graph.cards.find((_, up) => this.isInsurable(up)) : undefined;
    const rules = this.#compileHandRules(this.hand(node, first, doubled), upCard);
    const undoubled = doubled ? this.handRules(node, first, 0, insurable) : rules;
    return areEqual(rules, undoubled) ? undoubled : rules;
  }

  #compileHandRules(hand: Hand, upCard: Card | undefined): HandRules {
    const { book, graph } = this;
    const hands = hand.split ? 2 : 1;
    let draws = "";
    for (const node of this.#byScore.firstNodes)
      draws += book.dealerDraws(graph.scores[node]!, hand) ? "1" : "0";
    if (!this.#policies.includes(draws)) this.#policies.push(draws);
    const payoffs = new Float64Array(this.outcomes.length);
    for (let outcome = 0; outcome < payoffs.length; outcome++)
      payoffs[outcome] = book.showdown(hand, this.outcomes[outcome]!).net / hand.stake;
    return {
      moves:
        STAND |
        (this.#allows("hit", hand, hands, upCard) ? HIT : 0) |
        (this.#allows("double", hand, hands, upCard) ? DOUBLE : 0) |
        (this.#allows("surrender", hand, hands, upCard) ? SURRENDER : 0),
      policy: this.#policies.indexOf(draws),
      payoffs,
      surrenderPayoff: earlyOutcome({ ...hand, exitMove: "surrender" })!.net / hand.stake,
    };
  }
}

const CACHED_MODELS = 4;
const modelCache = new Map<string, GameModel>();

/** Compiling the rules costs more than valuing most hands, so models are kept in a small LRU cache. */
export function modelFor(book: Rulebook): GameModel {
  const key = JSON.stringify([book.id, book.rules]);
  const model = modelCache.get(key) ?? new GameModel(book);
  modelCache.delete(key);
  modelCache.set(key, model);
  const [oldest = ""] = modelCache.keys();
  if (modelCache.size > CACHED_MODELS) modelCache.delete(oldest);
  return model;
}
