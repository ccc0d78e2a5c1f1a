// Compiles a game's rules into look-ups over the hand graph, by asking the rulebook's own functions about each kind
// of hand. The solver and the simulator read the rules only from this model, which depends on no shoe.
import type { Card } from "../../core/cards.ts";
import { type Chips, chips, NO_CHIPS, plus } from "../../core/chips.ts";
import type { PlayMove, Score, TableFacts } from "../../core/definition.ts";
import { cardsDealtTo, type Rulebook } from "../../core/game.ts";
import { emptyHand, type Hand, NO_SCORE, outcomeAgainst, riding, type Stakes } from "../../core/hand.ts";
import { BUST, buildHandGraph, childOf, type HandGraph } from "../../core/hand-graph.ts";
import { isFree, offerTo, ruleRefusal } from "../../core/legality.ts";
import { sameRules } from "../../core/options.ts";
import { emptyMemo, Interner } from "../../util/data.ts";
import { DealerPlays, listUpCards, type UpCards } from "./dealer.ts";
import type { SharedMemos } from "./dealer-memo.ts";
import type { DealerPlay } from "./dealer-polynomial.ts";
import { PlayerHands } from "./tagged-hands.ts";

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

/** Stands for a missing index, such as the split card of an unsplit hand. */
export const NONE = -1;

/** The opening bet of the model's hands, and the number of the stake with which a round begins. */
export const MODEL_BET = chips(1);
export const OPENING_STAKE = 0;

/** What a hand that is out nets: usually, and where the hole card makes a natural that no peek found. */
export interface OutPayoffs {
  readonly usual: number;
  readonly againstNatural: number;
}

/** What the rules say of one hand. Amounts are per unit of all the chips riding on it. */
export interface HandRules {
  /** By table: the legal moves, without the split, which depends on the ranks and on the seat's other hands. */
  readonly moves: Uint8Array;
  readonly dealer: DealerPlay;
  /** By the class of a score at which the dealer stops: what standing nets, and 1, 0 or -1 for a win, push or loss. */
  readonly payoffs: Float64Array;
  readonly results: Int8Array;
  readonly surrender: OutPayoffs;
  readonly isFreeDouble: boolean;
  /** Twice the stake is paid twice as much. */
  readonly isProportional: boolean;
}

/** The chips on a hand, numbered as they are met. */
interface StakeEntry {
  readonly stakes: Stakes;
  readonly bust: OutPayoffs;
  /** At `kind * (denominations + 1) + first + 1`. */
  readonly handRules: (HandRules | undefined)[];
  /** The memo of `doubleMatters`, by `first` and then node: 0 until known, then 1 for no and 2 for yes. */
  doubleMatters: Uint8Array | undefined;
  /** The stake after a paid double and after a free one. */
  readonly doubled: (number | undefined)[];
}

const A_NATURAL: Score = { ...NO_SCORE, natural: true };
const RESULT_SIGNS = { win: 1, push: 0, lose: -1 };

const hasSameScoring = (a: Rulebook, b: Rulebook): boolean =>
  a.scoreValues === b.scoreValues &&
  a.pack.cards.join() === b.pack.cards.join() &&
  a.pack.cards.every((card) => a.value(card) === b.value(card));

/**
 * The model's methods name a hand by its number among `hands`, by `first` (the denomination that was split, or `NONE`)
 * and by the number of its `stake`. `up` is a place in `ups`.
 */
export class GameModel {
  readonly book: Rulebook;
  readonly graph: HandGraph;
  readonly hands: PlayerHands;
  readonly dealerPlays: DealerPlays;
  readonly ups: readonly UpCards[];
  readonly tables: readonly TableFacts[];
  readonly openingCards: number;
  readonly hasHole: boolean;
  /** Whether any two cards may be split, and not only a pair. */
  readonly splitsAnyTwo: boolean;
  /** By hand: hands of one kind have the same score, size and tag, so the rules cannot tell them apart. */
  readonly kindOf: Int32Array;
  readonly #kinds: number;
  readonly #stakes = new Interner<StakeEntry>();
  readonly #distinctRules = new Map<string, HandRules[]>();

  /** Where it is set, the dealer's chances from the full shoe are kept here from one solve to the next. */
  fullShoeMemos: SharedMemos | undefined;

  /** If `similar` scores cards in the same way, the two models share all that depends only on that. */
  constructor(book: Rulebook, similar?: GameModel) {
    const shared = similar && hasSameScoring(book, similar.book) ? similar : undefined;
    const graph = shared?.graph ?? buildHandGraph(book);
    const hands = new PlayerHands(book, graph);
    const kinds = new Interner<null>();
    this.book = book;
    this.graph = graph;
    this.hands = hands;
    this.dealerPlays = shared?.dealerPlays ?? new DealerPlays(graph);
    ({ ups: this.ups, tables: this.tables } = listUpCards(book, graph));
    this.fullShoeMemos =
      shared?.fullShoeMemos && shared.book.decks === book.decks ? new Map(shared.fullShoeMemos) : undefined;
    this.openingCards = cardsDealtTo(book, "seats");
    this.hasHole = book.deal.includes("hole");
    this.splitsAnyTwo = book.moves.includes("split") && book.splitBy === "any" && book.maxHands > 1;
    this.kindOf = hands.nodeOf.map((node, hand) => {
      const key = graph.scoreOf[node]! * 64 + graph.sizes[node]!;
      const tag = hands.tagOf(hand);
      return kinds.numberOf(tag === undefined ? key : `${key} ${tag}`, () => null);
    });
    this.#kinds = kinds.values.length;
    this.stakeNumber(emptyHand(0, MODEL_BET));
  }

  /** The number of these chips, which are scaled here to an opening bet of `MODEL_BET`. */
  stakeNumber({ bet, stake, free, doubles, isFirst }: Stakes): number {
    const scaled = (amount: number) => (bet === 0 ? NO_CHIPS : (((amount * MODEL_BET) / bet) as Chips));
    const own = bet === 0 ? MODEL_BET : scaled(stake);
    const holdsOriginal = isFirst || this.book.naturalTakes !== "original";
    const stakes: Stakes = {
      bet: MODEL_BET,
      stake: own,
      free: scaled(free),
      doubles,
      isFirst: holdsOriginal,
    };
    return this.#stakes.numberOf(`${own} ${stakes.free} ${doubles} ${holdsOriginal}`, () => ({
      stakes,
      bust: this.#outPayoffs({ ...emptyHand(0, MODEL_BET), ...stakes, score: { ...NO_SCORE, bust: true } }),
      handRules: emptyMemo(this.#kinds * (this.graph.denominations + 1)),
      doubleMatters: undefined,
      doubled: emptyMemo(2),
    }));
  }

  stakesOf(stake: number): Stakes {
    return this.#stakes.values[stake]!.stakes;
  }

  bustPayoffs(stake: number): OutPayoffs {
    return this.#stakes.values[stake]!.bust;
  }

  handRules(hand: number, first: number, stake: number): HandRules {
    const memo = this.#stakes.values[stake]!.handRules;
    const slot = this.kindOf[hand]! * (this.graph.denominations + 1) + first + 1;
    memo[slot] ??= this.#intern(this.#compileHandRules(this.hand(hand, first, stake)));
    return memo[slot];
  }

  /** The stake that a double really leaves. */
  doubledStake(stake: number, isFreeDouble: boolean): number {
    const { stakes, doubled } = this.#stakes.values[stake]!;
    const part = isFreeDouble ? "free" : "stake";
    doubled[Number(isFreeDouble)] ??= this.stakeNumber({
      ...stakes,
      [part]: plus(stakes[part], riding(stakes)),
      doubles: stakes.doubles + 1,
    });
    return doubled[Number(isFreeDouble)]!;
  }

  /** The stake at which to go on after a double. It is `stake` itself where doubling changes nothing but the amounts. */
  stakeAfterDouble(hand: number, first: number, stake: number): number {
    const mayReuse =
      this.book.maxDoubles === Number.POSITIVE_INFINITY && !this.book.isFree && !this.hands.isTagged(hand);
    if (mayReuse && !this.#doubleMatters(hand, first, stake)) return stake;
    return this.doubledStake(stake, this.handRules(hand, first, stake).isFreeDouble);
  }

  /** The stake of the hand that a split of these cards adds. */
  splitStake(cards: readonly Card[], isResplit: boolean): number {
    const free = isFree(this.book, "split", this.#pair(cards, isResplit)) ? MODEL_BET : NO_CHIPS;
    return this.stakeNumber({
      bet: MODEL_BET,
      stake: free ? NO_CHIPS : MODEL_BET,
      free,
      doubles: 0,
      isFirst: false,
    });
  }

  /** Whether a seat that has `hands` now may split these cards. */
  maySplit(cards: readonly Card[], hands: number, up: number): boolean {
    return this.#allows("split", this.#pair(cards, hands > 1), this.tables[this.ups[up]!.table]!, hands);
  }

  /** How many hands these cards can become, at a seat that has `hands` now: 1 if they may not be split. */
  splitLimit(cards: readonly Card[], hands: number, up: number): number {
    if (!this.maySplit(cards, hands, up)) return 1;
    // Where any two cards split, the limit is that of the freest pair that could follow.
    const seconds = this.splitsAnyTwo ? this.graph.cards : [cards[0]!];
    const mayResplit = (held: number): boolean =>
      cards.some((first) => seconds.some((second) => this.maySplit([first, second], held, up)));
    let limit = 2;
    while (mayResplit(hands + limit - 1)) limit++;
    return limit;
  }

  /** Whether a hand in play may insure under this up card. Insurance is priced apart, but can hold a turn open. */
  isInsurable(hand: number, up: number): boolean {
    return this.#allows("insure", this.hand(hand, NONE, OPENING_STAKE), this.tables[this.ups[up]!.table]!, 1);
  }

  /** The offer that the rules make to an opening hand before it is played, if any. */
  offerTo(hand: number, up: number): "insure" | "even-money" | undefined {
    if (this.graph.sizes[this.hands.nodeOf[hand]!] !== this.openingCards) return undefined;
    const [upCard] = this.graph.hands[this.ups[up]!.node]!;
    return offerTo(this.book, this.hand(hand, NONE, OPENING_STAKE), upCard);
  }

  /** The place in `ups` of the dealer's face-up cards; `NONE` if the game shows another number of cards. */
  upOf(cards: readonly Card[]): number {
    const node = this.hands.nodeOf[this.hands.numberOf(cards)];
    return this.ups.findIndex((up) => up.node === node);
  }

  /** The dealer takes the cards of the opening deal, and at least one, whatever `draws` says. */
  dealerDraws(draws: Uint8Array, node: number): boolean {
    return this.graph.sizes[node]! < this.ups[0]!.fewestCards || draws[this.graph.scoreOf[node]!] === 1;
  }

  /** The engine's form of a hand. */
  hand(hand: number, first: number, stake: number): Hand {
    return this.#handOf(this.hands.cardsOf(hand), this.hands.tagOf(hand), this.graph.cards[first], stake);
  }

  #pair(cards: readonly Card[], isSplit: boolean): Hand {
    return this.#handOf(cards, undefined, isSplit ? cards[0] : undefined, OPENING_STAKE);
  }

  #handOf(
    cards: readonly Card[],
    tag: string | undefined,
    splitCard: Card | undefined,
    stakeNumber: number,
  ): Hand {
    const { bet, stake, free, doubles, isFirst } = this.stakesOf(stakeNumber);
    const split = splitCard !== undefined;
    const score = this.book.score(cards, split);
    const splitValue = split ? this.book.value(splitCard) : 0;
    const doubled = doubles > 0;
    const size = cards.length;
    return {
      box: 0,
      cards,
      score,
      size,
      tag,
      bet,
      stake,
      free,
      doubles,
      doubled,
      split,
      splitValue,
      isFirst,
      exitMove: undefined,
    };
  }

  #allows(move: PlayMove, hand: Hand, table: TableFacts, hands: number): boolean {
    return this.book.moves.includes(move) && ruleRefusal(this.book, move, hand, table, hands) === undefined;
  }

  /** Whether any hand that this one can become is played or paid differently, chip for chip, after one more double. */
  #doubleMatters(node: number, first: number, stake: number): boolean {
    const { graph } = this;
    const entry = this.#stakes.values[stake]!;
    entry.doubleMatters ??= new Uint8Array((graph.denominations + 1) * graph.nodes);
    const memo = entry.doubleMatters;
    const slot = (first + 1) * graph.nodes + node;
    if (memo[slot] !== 0) return memo[slot] === 2;
    const doubled = this.doubledStake(stake, false);
    let matters = false;
    for (let drawn = 0; drawn < graph.denominations && !matters; drawn++) {
      const child = childOf(graph, node, drawn);
      if (child === BUST) continue;
      const after = this.handRules(child, first, doubled);
      matters =
        after !== this.handRules(child, first, stake) ||
        !after.isProportional ||
        this.#doubleMatters(child, first, stake);
    }
    matters ||= this.book.naturalTakes !== "all";
    memo[slot] = matters ? 2 : 1;
    return matters;
  }

  #outPayoffs(hand: Hand): OutPayoffs {
    const against = (dealer: Score): number => outcomeAgainst(this.book, hand, dealer).net / riding(hand);
    return { usual: against(NO_SCORE), againstNatural: against(A_NATURAL) };
  }

  /** Equal rules share one object, so that `!==` compares them. */
  #intern(rules: HandRules): HandRules {
    const { moves, dealer, payoffs, results, surrender, isFreeDouble, isProportional } = rules;
    const alike = this.#distinctRules.get(dealer.key) ?? [];
    const known = alike.find(
      (other) =>
        payoffs.every(
          (payoff, score) => payoff === other.payoffs[score] && results[score] === other.results[score],
        ) &&
        moves.every((legal, table) => legal === other.moves[table]) &&
        surrender.usual === other.surrender.usual &&
        surrender.againstNatural === other.surrender.againstNatural &&
        isFreeDouble === other.isFreeDouble &&
        isProportional === other.isProportional,
    );
    if (!known) this.#distinctRules.set(dealer.key, [...alike, rules]);
    return known ?? rules;
  }

  #compileHandRules(hand: Hand): HandRules {
    const { book, tables } = this;
    const scores = this.graph.distinctScores;
    let pattern = "0";
    for (let score = 1; score < scores.length; score++)
      pattern += !scores[score]!.bust && book.dealerDraws(scores[score]!, hand) ? "1" : "0";
    const usual = this.dealerPlays.usual(pattern);
    const payoffs = new Float64Array(scores.length);
    const results = new Int8Array(scores.length);
    let isProportional = true;
    for (let score = 1; score < scores.length; score++) {
      const dealer = scores[score]!;
      if (usual.draws[score] && !dealer.natural) continue;
      const { net, result } = outcomeAgainst(book, hand, dealer);
      payoffs[score] = net / riding(hand);
      results[score] = RESULT_SIGNS[result];
      // Only a win at other odds than 1:1 can be on the opening bet alone.
      if (result === "win" && net !== riding(hand) && book.showdown(hand, dealer).on === "bet")
        isProportional = false;
    }
    const exceptions: number[] = [];
    usual.outcomeOf.forEach((outcome, score) => {
      if (payoffs[score] !== payoffs[outcome] || results[score] !== results[outcome]) exceptions.push(score);
    });
    const moves = new Uint8Array(tables.length).fill(STAND);
    for (const move of book.moves) {
      if (move === "split" || move === "insure") continue;
      for (let table = 0; table < tables.length; table++)
        if (ruleRefusal(book, move, hand, tables[table]!, 1) === undefined) moves[table]! |= BIT_OF[move];
    }
    return {
      moves,
      dealer: this.dealerPlays.tellingApart(usual, exceptions),
      payoffs,
      results,
      surrender: this.#outPayoffs({ ...hand, exitMove: "surrender" }),
      isFreeDouble: book.moves.includes("double") && isFree(book, "double", hand),
      isProportional,
    };
  }
}

/** A model for several solves from the full shoe. It takes tens of megabytes more, and saves about half of each. */
export function modelForManySolves(book: Rulebook): GameModel {
  const model = new GameModel(book);
  model.fullShoeMemos = new Map();
  return model;
}

const CACHED_MODELS = 4;
let cachedModels: GameModel[] = [];

/** Compiling the rules costs more than valuing most hands, so the latest models are kept, by game and rules. */
export function modelFor(book: Rulebook): GameModel {
  const model =
    cachedModels.find((each) => each.book.game === book.game && sameRules(each.book.rules, book.rules)) ??
    new GameModel(book);
  cachedModels = [model, ...cachedModels.filter((each) => each !== model)].slice(0, CACHED_MODELS);
  return model;
}
