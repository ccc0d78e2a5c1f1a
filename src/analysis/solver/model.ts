import type { Card } from "../../core/cards.ts";
import { chips, NO_CHIPS } from "../../core/chips.ts";
import { UpcardError } from "../../core/errors.ts";
import type { PlayMove, Rulebook } from "../../core/game.ts";
import type { Hand, Score } from "../../core/hand.ts";
import { earlyOutcome } from "../../core/round.ts";
import { TakenSets } from "./dealer-memo.ts";
import { BANK_BUST, BankPolynomial } from "./dealer-polynomial.ts";
import { BUST, buildHandGraph, childOf, EMPTY, emptySlots, type HandGraph } from "./hand-graph.ts";

/** A set of policies must fit the bits of an integer. */
export const MOST_POLICIES = 31;

/** In place of a kind: a hand that was not split, or a bank that shows no card before the players act. */
export const NONE = -1;

/** What the rules say of a hand, per unit of its stake. */
export interface HandRules {
  /** Splitting aside, which depends on the very cards and on the seat's other hands. */
  readonly moves: number;
  /** Which of the bank's ways of drawing it is met with. */
  readonly policy: number;
  /** What standing nets against each of the model's `outcomes`. */
  readonly payoffs: Float64Array;
  readonly surrendered: number;
}

const areAlike = (a: HandRules, b: HandRules): boolean =>
  a.moves === b.moves &&
  a.policy === b.policy &&
  a.payoffs.every((payoff, outcome) => payoff === b.payoffs[outcome]);

/** Numbers the distinct keys of a list, and keeps the place of each one's first item. */
function classify<Item>(items: readonly Item[], keyOf: (item: Item, place: number) => number) {
  const ids = new Map<number, number>();
  const firsts: number[] = [];
  const classOf = items.map((item, place) => {
    const key = keyOf(item, place);
    if (!ids.has(key)) ids.set(key, firsts.push(place) - 1);
    return ids.get(key)!;
  });
  return { classOf: Int32Array.from(classOf), firsts };
}

const outcomeKey = ({ total, natural }: Score): number => total * 4 + (natural ? 1 : 0);
const scoreKey = (score: Score): number => outcomeKey(score) * 2 + (score.soft ? 1 : 0);

/** The engine can play more games than the solver can value. */
function checkReach(book: Rulebook, highest: Card): void {
  const dealt = (to: string): Card[] => book.deal.filter((pass) => pass === to).map(() => highest);
  const refusal = (why: string) =>
    new UpcardError("bad-option", `The solver cannot value a game in which ${why}.`);
  if (dealt("dealer").length > 1) throw refusal("the bank shows more than one card");
  if (
    [dealt("seats"), [...dealt("dealer"), ...dealt("hole")]].some((cards) => book.score(cards, false).bust)
  ) {
    throw refusal("the opening deal can bust a hand");
  }
}

const BET = chips(100);
const DOUBLED_BET = chips(200);

/**
 * A rulebook compiled into tables by asking its own functions; it depends on no shoe. Two hands are taken to
 * be alike when they share their score, number of cards and first card after a split, and both or neither
 * have doubled.
 */
export class GameModel {
  readonly book: Rulebook;
  readonly graph: HandGraph;
  /** The bank's scores that a showdown can tell apart, with a bust first. */
  readonly outcomes: readonly Score[];
  readonly openingCards: number;
  readonly hasHole: boolean;
  /** Any two cards may be split, and not only a pair. */
  readonly splitsUnlike: boolean;
  /** The kinds that the bank can show before the players act. */
  readonly upDenominations: readonly number[];
  readonly takenSets: TakenSets;
  readonly #outcomeOf: Int32Array;
  readonly #bankScores: ReturnType<typeof classify>;
  readonly #shapes: ReturnType<typeof classify>;
  readonly #profiles: (HandRules | undefined)[];
  /** By first kind, then node: 0 until known, then 1 for no and 2 for yes. */
  readonly #doubleMatters: Uint8Array;
  readonly #policies: string[] = [];
  readonly #polynomials = new Map<string, BankPolynomial>();

  constructor(book: Rulebook) {
    const graph = buildHandGraph(book);
    checkReach(book, graph.cards.at(-1)!);
    const outcomes = classify(graph.scores, outcomeKey);
    this.book = book;
    this.graph = graph;
    this.takenSets = new TakenSets(graph);
    // The empty hand is no outcome, so its place goes to the bust.
    const bust = book.score([...graph.hands.at(-1)!, ...graph.cards], false);
    this.outcomes = outcomes.firsts.map((node) => (node === EMPTY ? bust : graph.scores[node]!));
    this.openingCards = book.deal.filter((pass) => pass === "seats").length;
    this.hasHole = book.deal.includes("hole");
    this.splitsUnlike = this.splitLimit(graph.cards.slice(0, 2), 1) > 1;
    this.upDenominations = book.deal.includes("dealer") ? graph.cards.map((_, kind) => kind) : [NONE];
    this.#outcomeOf = outcomes.classOf;
    this.#bankScores = classify(graph.scores, scoreKey);
    this.#shapes = classify(graph.scores, (score, node) => scoreKey(score) * 64 + graph.hands[node]!.length);
    this.#profiles = emptySlots(this.#shapes.firsts.length * 4 * (graph.denominations + 1));
    this.#doubleMatters = new Uint8Array((graph.denominations + 1) * graph.nodes);
  }

  /** `first` is the kind that a split hand began with. `doubled` is 0 or 1. `insurable` is as `isInsurable` says. */
  handRules(node: number, first: number, doubled: number, insurable = 0): HandRules {
    const slot =
      (this.#shapes.classOf[node]! * 4 + insurable * 2 + doubled) * (this.graph.denominations + 1) +
      first +
      1;
    this.#profiles[slot] ??= this.#newProfile(node, first, doubled, insurable);
    return this.#profiles[slot];
  }

  /** 1 if a hand in play may insure under this up card. Insurance is priced apart, but can hold a turn open. */
  isInsurable(up: number): number {
    return Number(this.#allows("insure", this.hand(EMPTY, NONE, 0), 1, this.graph.cards[up]));
  }

  /** Whether any hand that this one can become is played or paid differently for having doubled. */
  doubleMatters(node: number, first: number): boolean {
    const known = this.#doubleMatters;
    const slot = (first + 1) * this.graph.nodes + node;
    for (let kind = 0; known[slot] === 0; kind++) {
      const child = kind < this.graph.denominations ? childOf(this.graph, node, kind) : BUST;
      if (child === BUST) known[slot] = 1;
      else if (
        this.handRules(child, first, 0) !== this.handRules(child, first, 1) ||
        this.doubleMatters(child, first)
      )
        known[slot] = 2;
    }
    return known[slot] === 2;
  }

  hand(node: number, first: number, doubled: number): Hand {
    const cards = this.graph.hands[node]!.slice();
    if (first !== NONE) cards.unshift(...cards.splice(cards.indexOf(this.graph.cards[first]!), 1));
    return this.#holding(cards, first !== NONE, doubled === 1);
  }

  /** How many hands these cards can become, at a seat that has `hands` now: 1 if they may not be split. */
  splitLimit(cards: readonly Card[], hands: number): number {
    if (!this.#allows("split", this.#holding(cards, hands > 1, false), hands)) return 1;
    const again = this.#holding([cards[0]!, cards[0]!], true, false);
    let room = 2;
    while (this.#allows("split", again, hands + room - 1)) room++;
    return room;
  }

  /** The bank takes the cards of the opening deal, and at least one, before its policy has a say. */
  dealerDraws(policy: number, node: number): boolean {
    const unasked = this.graph.hands[node]!.length < (this.hasHole ? 2 : 1);
    return unasked || this.#policies[policy]![this.#bankScores.classOf[node]!] === "1";
  }

  drawsAtAll(policy: number): boolean {
    return this.#policies[policy]!.includes("1");
  }

  outcomeOf(node: number): number {
    return node === BUST ? 0 : this.#outcomeOf[node]!;
  }

  upNode(up: number): number {
    return up === NONE ? EMPTY : childOf(this.graph, EMPTY, up);
  }

  polynomial(policy: number, up: number, withBusts: boolean): BankPolynomial {
    const name = `${policy} ${up} ${withBusts}`;
    const play = {
      draws: (node: number) => this.dealerDraws(policy, node),
      outcomeOf: (node: number) => this.outcomeOf(node),
      strength: (outcome: number) => (outcome === BANK_BUST ? -1 : outcomeKey(this.outcomes[outcome]!)),
    };
    const polynomial =
      this.#polynomials.get(name) ?? new BankPolynomial(this.graph, play, this.upNode(up), withBusts);
    this.#polynomials.set(name, polynomial);
    return polynomial;
  }

  #holding(cards: readonly Card[], split: boolean, doubled: boolean): Hand {
    const score = this.book.score(cards, split);
    return {
      box: 0,
      cards,
      score,
      bet: BET,
      stake: doubled ? DOUBLED_BET : BET,
      doubled,
      split,
      exitMove: undefined,
    };
  }

  #allows(move: PlayMove, hand: Hand, hands: number, upCard?: Card): boolean {
    const situation = { hands, upCard, insuranceRoom: upCard ? BET : NO_CHIPS };
    return this.book.moves.includes(move) && this.book.refuse(move, hand, situation) === undefined;
  }

  /** Equal profiles of a doubled and an undoubled hand are one object, so that they can be told equal at once. */
  #newProfile(node: number, first: number, doubled: number, insurable: number): HandRules {
    const upCard = insurable ? this.graph.cards.find((_, up) => this.isInsurable(up)) : undefined;
    const profile = this.#describe(this.hand(node, first, doubled), upCard);
    const undoubled = doubled ? this.handRules(node, first, 0, insurable) : profile;
    return areAlike(profile, undoubled) ? undoubled : profile;
  }

  #describe(hand: Hand, upCard: Card | undefined): HandRules {
    const { book, graph } = this;
    const hands = hand.split ? 2 : 1;
    let draws = "";
    for (const node of this.#bankScores.firsts)
      draws += book.dealerDraws(graph.scores[node]!, hand) ? "1" : "0";
    if (!this.#policies.includes(draws)) this.#policies.push(draws);
    const payoffs = new Float64Array(this.outcomes.length);
    for (let outcome = 0; outcome < payoffs.length; outcome++) {
      payoffs[outcome] = book.showdown(hand, this.outcomes[outcome]!).net / hand.stake;
    }
    return {
      moves:
        STAND |
        (this.#allows("hit", hand, hands, upCard) ? HIT : 0) |
        (this.#allows("double", hand, hands, upCard) ? DOUBLE : 0) |
        (this.#allows("surrender", hand, hands, upCard) ? SURRENDER : 0),
      policy: this.#policies.indexOf(draws),
      payoffs,
      surrendered: earlyOutcome({ ...hand, exitMove: "surrender" })!.net / hand.stake,
    };
  }
}

/** Moves as bits, so that a set of them is one small integer. */
export const STAND = 1;
export const HIT = 2;
export const DOUBLE = 4;
export const SURRENDER = 8;
export const SPLIT = 16;

export const BIT_OF = { stand: STAND, hit: HIT, double: DOUBLE, surrender: SURRENDER, split: SPLIT };

/** A move that plays a hand, as opposed to one about insurance. */
export type HandMove = keyof typeof BIT_OF;

export const HAND_MOVES = Object.keys(BIT_OF) as readonly HandMove[];

export const movesIn = (set: number): HandMove[] => HAND_MOVES.filter((move) => set & BIT_OF[move]);

const KEPT_MODELS = 4;
const recent = new Map<string, GameModel>();

/** Compiling rules costs more than valuing most hands, so the last few are kept. No result is. */
export function modelFor(book: Rulebook): GameModel {
  const name = JSON.stringify([book.id, book.rules]);
  const model = recent.get(name) ?? new GameModel(book);
  recent.delete(name);
  recent.set(name, model);
  const [oldest = ""] = recent.keys();
  if (recent.size > KEPT_MODELS) recent.delete(oldest);
  return model;
}
