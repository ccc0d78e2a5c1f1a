// Compiles a game's rules into look-ups over the hand graph, by asking the rulebook's own functions about each kind
// of hand. The solver and the simulator read the rules only from this model, which depends on no shoe.
import type { Card } from "../../core/cards.ts";
import { type Chips, chips, NO_CHIPS, plus } from "../../core/chips.ts";
import type { PlayMove, TableFacts } from "../../core/definition.ts";
import { cardsDealtTo, type Rulebook } from "../../core/game.ts";
import { emptyHand, type Hand, NO_SCORE, riding, type Stakes } from "../../core/hand.ts";
import { BUST, buildHandGraph, childOf, type HandGraph } from "../../core/hand-graph.ts";
import { isFree, offerTo, ruleRefusal } from "../../core/legality.ts";
import { sameRules } from "../../core/options.ts";
import { emptyMemo, Interner } from "../../util/data.ts";
import { DealerPlays, listUpCards, type UpCards } from "./dealer.ts";
import type { SharedMemos } from "./dealer-memo.ts";
import { type HandRules, HandRulesCompiler, type OutPayoffs } from "./hand-rules.ts";
import { HandSlots } from "./hand-slots.ts";
import { PlayerHands } from "./tagged-hands.ts";

/** Stands for a missing index, such as the split card of an unsplit hand. */
export const NONE = -1;

/** The opening bet of the model's hands, and the number of the stake with which a round begins. */
export const MODEL_BET = chips(1);
export const OPENING_STAKE = 0;

/** The chips on a hand, numbered as they are met. */
interface StakeEntry {
  readonly stakes: Stakes;
  readonly bust: OutPayoffs;
  /** At `kind * (denominations + 1) + first + 1`. */
  readonly handRules: (HandRules | undefined)[];
  /** At `first + 1`. */
  readonly slots: (HandSlots | undefined)[];
  /** The memo of `doubleMatters`, by `first` and then node: 0 until known, then 1 for no and 2 for yes. */
  doubleMatters: Uint8Array | undefined;
  /** The stake after a paid double and after a free one. */
  readonly doubled: (number | undefined)[];
}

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
  /** What the largest raise multiplies the stake by, and with it every result; 1 where there is no raise. */
  readonly raiseFactor: number;
  /** By hand: hands of one kind have the same score, size and tag, so the rules cannot tell them apart. */
  readonly kindOf: Int32Array;
  readonly #kinds: number;
  readonly #stakes = new Interner<StakeEntry>();
  #drawsLeft: Uint8Array | undefined;
  readonly #compiler: HandRulesCompiler;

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
    this.#compiler = new HandRulesCompiler(book, graph.distinctScores, this.tables, this.dealerPlays);
    this.openingCards = cardsDealtTo(book, "seats");
    this.hasHole = book.deal.includes("hole");
    this.splitsAnyTwo = book.moves.includes("split") && book.splitBy === "any" && book.maxHands > 1;
    this.raiseFactor = book.moves.includes("raise") ? 1 + book.maxRaise : 1;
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
      bust: this.#compiler.outPayoffs({
        ...emptyHand(0, MODEL_BET),
        ...stakes,
        score: { ...NO_SCORE, bust: true },
      }),
      handRules: emptyMemo(this.#kinds * (this.graph.denominations + 1)),
      slots: emptyMemo(this.graph.denominations + 1),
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
    memo[slot] ??= this.#compiler.rulesOf(this.hand(hand, first, stake));
    return memo[slot];
  }

  handSlots(first: number, stake: number): HandSlots {
    const { slots } = this.#stakes.values[stake]!;
    slots[first + 1] ??= new HandSlots(this.hands.count);
    return slots[first + 1]!;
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
    const { maxDoubles, isFree, game } = this.book;
    // Under a limit, a chart may have rows for doubled hands, and those need the true stake.
    const isLimitFar =
      maxDoubles === Number.POSITIVE_INFINITY ||
      (maxDoubles > 1 &&
        game.hasPlainChart &&
        this.stakesOf(stake).doubles + this.#mostDraws(hand) <= maxDoubles);
    if (isLimitFar && !isFree && !this.hands.isTagged(hand) && !this.#doubleMatters(hand, first, stake))
      return stake;
    return this.doubledStake(stake, this.handRules(hand, first, stake).isFreeDouble);
  }

  /** The opening stake, multiplied by a raise. */
  raisedStake(factor: number): number {
    return this.stakeNumber({ ...this.stakesOf(OPENING_STAKE), stake: chips(factor) });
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

  mayRaise(hand: number, stake: number): boolean {
    const isOpening = this.graph.sizes[this.hands.nodeOf[hand]!] === this.openingCards;
    return this.raiseFactor > 1 && isOpening && stake === OPENING_STAKE;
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
      hidden: undefined,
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

  /** The most cards that this hand could still take, with the one that busts it. */
  #mostDraws(node: number): number {
    const { graph } = this;
    this.#drawsLeft ??= new Uint8Array(graph.nodes);
    this.#drawsLeft[node] ||=
      1 +
      Math.max(
        ...graph.cards
          .map((_, drawn) => childOf(graph, node, drawn))
          .map((child) => (child === BUST ? 0 : this.#mostDraws(child))),
      );
    return this.#drawsLeft[node]!;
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
}

/** A model for several solves from the full shoe. It takes some megabytes more, and saves about a third of each. */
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
