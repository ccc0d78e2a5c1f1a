// Values splits. An unseen card changes no expectation, so each hand of a split is valued as if it were played
// first. With resplits, only the pattern of second cards (pair card or not) matters, and the patterns are summed by
// inclusion and exclusion. As in `HandEvaluator`, values count only the deals that get past the peek.
import type { Card } from "../../core/cards.ts";
import { childOf, EMPTY } from "../../core/hand-graph.ts";
import { binomial } from "../../util/data.ts";
import { type FixedStrategy, HandEvaluator } from "./hand-evaluator.ts";
import { HIT, SPLIT, SURRENDER } from "./hand-rules.ts";
import { OPENING_STAKE } from "./model.ts";
import type { Subgame } from "./subgame.ts";
import { NO_CARDS } from "./tagged-hands.ts";

/** Divided by the cards in the shoe, this is well above what a split's other cards can add to its value. */
const PRUNING_MARGIN = 16;
const MIN_CARDS_TO_PRUNE = 48;

export interface Split {
  /** The two cards. Their suits count only where a tag could tell them apart. */
  readonly cards: readonly Card[];
  readonly maxHands: number;
  /** How many cards are left that would allow a resplit. */
  readonly copies: number;
  /** Given where the hand that splits has itself come from a split: its stake. */
  readonly splitStake?: number | undefined;
}

/** One hand of a split, before its second card. A later hand has no `card`, since it starts with any pair card. */
interface Half {
  readonly denomination: number;
  readonly card: Card | undefined;
  readonly stake: number;
  /** The cards of the first split that lie in the other hands. */
  readonly known: readonly Card[];
}

/** The value of a split, and the number of hands up to which it is then best to resplit. */
export interface SplitValue {
  readonly value: number;
  readonly hands: number;
}

export class SplitEvaluator {
  readonly #subgame: Subgame;
  readonly #strategy: FixedStrategy | undefined;
  readonly #evaluators = new Map<number, HandEvaluator>();

  constructor(subgame: Subgame, strategy?: FixedStrategy) {
    this.#subgame = subgame;
    this.#strategy = strategy;
  }

  /** A split hand knows of only one card in the other hands, so it chooses as if `extra` were 1, whatever it is. */
  handEvaluator(first: number, other: number, extra = 1): HandEvaluator {
    const { denominations } = this.#subgame.model.graph;
    const key = (extra * denominations + first) * denominations + other;
    let evaluator = this.#evaluators.get(key);
    if (!evaluator) {
      const chooser = extra > 1 ? this.handEvaluator(first, other) : undefined;
      const strategy = this.#strategy ?? (chooser && ((hand, stake) => chooser.choice(hand, stake)));
      evaluator = new HandEvaluator(this.#subgame, { first, other, extra }, strategy);
      this.#evaluators.set(key, evaluator);
    }
    return evaluator;
  }

  /** What `evaluate` gives, but without trying resplits where each would plainly lose to playing its pair. */
  evaluatePruned(split: Split): SplitValue {
    if (this.#strategy || split.maxHands === 2 || split.copies < 1 || !this.#hasTestedMargin(split))
      return this.evaluate(split);
    const [half] = this.#halvesOf(split);
    const { denomination } = half;
    const value = 2 * this.#oneHand(half, denomination, 1);
    const pairAgain = this.#oneHand(half, denomination, 1, denomination);
    return value < pairAgain - PRUNING_MARGIN / this.#subgame.total
      ? { value, hands: 2 }
      : this.evaluate(split);
  }

  /** The value of all the split's hands together. */
  evaluate(split: Split): SplitValue {
    const { model } = this.#subgame;
    const { cards, maxHands, copies } = split;
    const [first, second] = this.#halvesOf(split);
    if (maxHands === 2) {
      const value =
        this.#oneHand(first, second.denomination, 1) + this.#oneHand(second, first.denomination, 1);
      return { value, hands: 2 };
    }
    if (model.splitsAnyTwo) {
      const value = this.#resplitAny([first, second], maxHands - 2, first.denomination, second.denomination);
      return { value, hands: maxHands };
    }
    const later = {
      ...first,
      card: undefined,
      stake: model.splitStake([cards[0]!, cards[0]!], true),
      known: cards,
    };
    const upTo = (hands: number) => ({
      value: this.#resplitPair([first, second, later], hands, copies),
      hands,
    });
    let best = upTo(maxHands);
    // A fixed strategy that splits a pair does so whenever it may, but best play may stop at fewer hands.
    for (let hands = 2; hands < maxHands && !this.#strategy; hands++) {
      const fewer = upTo(hands);
      if (fewer.value > best.value) best = fewer;
    }
    return best;
  }

  /**
   * Whether splitting a pair falls so far short of the pair's value as one hand that its exact value
   * is not needed. The estimate leaves the pair's other card in the shoe, and plays on from the third card as if
   * there had been no split, so it reuses the values that `unsplit` has. It ignores resplits, which only repeat the
   * same losing trade.
   */
  canPrune(split: Split, unsplit: HandEvaluator): boolean {
    if (!this.#hasTestedMargin(split)) return false;
    const { model, total, upCards } = this.#subgame;
    const { graph } = model;
    const denomination = graph.denominationOf(split.cards[0]!);
    const start = childOf(graph, EMPTY, denomination);
    const stake = OPENING_STAKE;
    const withSecond = (drawn: number): number => {
      const hand = childOf(graph, start, drawn);
      const rules = model.handRules(hand, denomination, stake);
      const moves = rules.moves[upCards.table]!;
      let best = unsplit.standValue(rules, hand);
      for (let move = HIT; move <= SURRENDER; move *= 2)
        if (moves & move) best = Math.max(best, unsplit.moveValue(hand, stake, move));
      return best;
    };
    let oneHand = 0;
    for (let drawn = 0; drawn < graph.denominations; drawn++) {
      const chance = unsplit.chance(start, drawn);
      if (chance > 0) oneHand += chance * withSecond(drawn);
    }
    const whole = unsplit.value(childOf(graph, start, denomination), stake);
    return 2 * oneHand < Math.min(whole, withSecond(denomination)) - PRUNING_MARGIN / total;
  }

  /** The margin is tested for the first split of the built-in games alone, and for hands that are all alike. */
  #hasTestedMargin({ cards, splitStake }: Split): boolean {
    const { model, total } = this.#subgame;
    return (
      model.book.game.isBuiltIn &&
      !model.splitsAnyTwo &&
      total >= MIN_CARDS_TO_PRUNE &&
      splitStake === undefined &&
      model.splitStake(cards, false) === OPENING_STAKE &&
      !model.hands.isTagged(model.hands.numberOf(cards.slice(0, 1)))
    );
  }

  #halvesOf({ cards, splitStake }: Split): [Half, Half] {
    const { model } = this.#subgame;
    const half = (index: number, stake: number): Half => ({
      denomination: model.graph.denominationOf(cards[index]!),
      card: cards[index],
      stake,
      known: cards.toSpliced(index, 1),
    });
    return [half(0, splitStake ?? OPENING_STAKE), half(1, model.splitStake(cards, splitStake !== undefined))];
  }

  /** The value of one hand, with any second card or, if it is given, with one of the denomination `second`. */
  #oneHand(
    { denomination, card, stake, known }: Half,
    other: number,
    extra: number,
    second?: number,
  ): number {
    const { hands } = this.#subgame.model;
    const evaluator = this.handEvaluator(denomination, other, extra);
    const valueFrom = (start: number): number =>
      second === undefined
        ? evaluator.drawValue(start, stake, known)
        : evaluator.valueAfter(start, second, stake, known);
    if (card) return valueFrom(hands.withCard(EMPTY, card));
    let mean = 0;
    hands.forEachChild(EMPTY, denomination, known, (start, share) => {
      mean += share * valueFrom(start);
    });
    return mean;
  }

  /**
   * "This card is not a pair card" is "any card" less "a pair card". Expanding each such card in that way leaves
   * only shoes with some pair cards removed, and needs no division.
   */
  #resplitPair(
    [first, second, later]: readonly [Half, Half, Half],
    maxHands: number,
    copies: number,
  ): number {
    const unseen = this.#subgame.total - 2;
    const card = first.denomination;
    const pairChance = (drawn: number): number => (copies > drawn ? (copies - drawn) / (unseen - drawn) : 0);
    const runChance = (run: number): number => (run === 0 ? 1 : runChance(run - 1) * pairChance(run - 1));
    const memo = new Map<Half, number[]>([first, second, later].map((half) => [half, []]));
    /** With `drawn` more pair cards gone: the hand's value, or the part of it in which its second card is a pair card. */
    const handValue = (half: Half, drawn: number, isPaired: boolean): number => {
      const values = memo.get(half)!;
      values[drawn * 2 + Number(isPaired)] ??= isPaired
        ? pairChance(drawn) && pairChance(drawn) * this.#oneHand(half, card, drawn + 1, card)
        : this.#oneHand(half, card, drawn + 1);
      return values[drawn * 2 + Number(isPaired)]!;
    };

    /** One pattern's value times its chance. The first `unpaired` of its hands are known not to have drawn a pair card. */
    const patternValue = (hands: readonly Half[], unpaired: number): number => {
      let sum = 0;
      hands.forEach((half, place) => {
        const others = place < unpaired ? unpaired - 1 : unpaired;
        for (let swapped = 0; swapped <= others; swapped++) {
          const drawn = hands.length - 2 + swapped;
          const weight = (swapped % 2 ? -1 : 1) * binomial(others, swapped) * runChance(drawn);
          if (weight === 0) continue;
          sum +=
            weight * (handValue(half, drawn, false) - (place < unpaired ? handValue(half, drawn, true) : 0));
        }
      });
      return sum;
    };
    const sumPatterns = (hands: readonly Half[], unpaired: number): number =>
      hands.length === maxHands || unpaired === hands.length
        ? patternValue(hands, unpaired)
        : sumPatterns(hands.toSpliced(unpaired + 1, 0, later), unpaired) + sumPatterns(hands, unpaired + 1);
    return sumPatterns([first, second], 0);
  }

  /**
   * An estimate, for games that split any two cards more than once. Each hand is valued with only one other card
   * out of the shoe: `left` or `right`, the two cards of the first split.
   */
  #resplitAny(waiting: readonly Half[], splitsLeft: number, left: number, right: number): number {
    const [half, ...rest] = waiting;
    if (half === undefined) return 0;
    const { model, up } = this.#subgame;
    const { graph } = model;
    const { denomination: first, stake } = half;
    const other = first === right ? left : right;
    const evaluator = this.handEvaluator(first, other);
    const start = childOf(graph, EMPTY, first);
    const others = this.#resplitAny(rest, splitsLeft, left, right);
    if (splitsLeft === 0) return this.#oneHand(half, other, 1) + others;
    let sum = 0;
    for (let drawn = 0; drawn < graph.denominations; drawn++) {
      const chance = evaluator.chance(start, drawn);
      if (chance === 0) continue;
      const node = childOf(graph, start, drawn);
      const cards = [graph.cards[first]!, graph.cards[drawn]!];
      const kept = this.#oneHand(half, other, 1, drawn) + others;
      const split = (): number => {
        const added = {
          denomination: drawn,
          card: undefined,
          stake: model.splitStake(cards, true),
          known: NO_CARDS,
        };
        return this.#resplitAny([half, added, ...rest], splitsLeft - 1, left, right);
      };
      const fixedMove = this.#strategy?.(node, stake, evaluator.moves(node, stake) | SPLIT);
      if (!model.maySplit(cards, 2, up)) sum += chance * kept;
      else if (fixedMove === undefined) sum += chance * Math.max(kept, split());
      else sum += chance * (fixedMove === SPLIT ? split() : kept);
    }
    return sum;
  }
}
