// Values splits. An unseen card changes no expectation, so each hand of a split is valued as if it were played
// first. With resplits, only the pattern of second cards (pair card or not) matters, and the patterns are summed by
// inclusion and exclusion. As in `HandEvaluator`, values count only the deals that get past the peek.
import { type FixedStrategy, HandEvaluator } from "./hand-evaluator.ts";
import { childOf, EMPTY } from "./hand-graph.ts";
import { SPLIT } from "./model.ts";
import type { Subgame } from "./subgame.ts";

/** Divided by the cards in the shoe, this is well above what a split's other cards can add to its value. */
const PRUNING_MARGIN = 16;
const MIN_CARDS_TO_PRUNE = 48;

const binomial = (n: number, k: number): number => (k === 0 ? 1 : (binomial(n - 1, k - 1) * n) / k);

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
      const strategy = this.#strategy ?? (chooser && ((node, doubled) => chooser.choice(node, doubled)));
      evaluator = new HandEvaluator(this.#subgame, { first, other, extra }, strategy);
      this.#evaluators.set(key, evaluator);
    }
    return evaluator;
  }

  /** The value of all the split's hands together. `copies` counts the cards left that would allow a resplit. */
  value(first: number, second: number, maxHands: number, copies: number): number {
    if (maxHands === 2) return this.#oneHand(first, second, 1) + this.#oneHand(second, first, 1);
    if (this.#subgame.model.splitsAnyTwo)
      return this.#resplitAny([first, second], maxHands - 2, first, second);
    let best = this.#resplitPair(first, maxHands, copies);
    // A fixed strategy that splits a pair does so whenever it may, but best play may stop at fewer hands.
    for (let limit = 2; limit < maxHands && !this.#strategy; limit++)
      best = Math.max(best, this.#resplitPair(first, limit, copies));
    return best;
  }

  /**
   * Whether splitting a pair falls so far short of `unsplit`, the pair's value as one hand, that its exact value
   * is not needed. The estimate leaves the pair's other card in the shoe, so it reuses the dealer's memoised
   * chances. It ignores resplits, which only repeat the same losing trade.
   */
  canPrune(denomination: number, unsplit: number): boolean {
    const { model, total } = this.#subgame;
    if (model.splitsAnyTwo || total < MIN_CARDS_TO_PRUNE) return false;
    const pairAgain = this.handEvaluator(denomination, denomination, 0).value(this.#pairOf(denomination), 0);
    const threshold = Math.min(unsplit, pairAgain) - PRUNING_MARGIN / total;
    return 2 * this.#oneHand(denomination, denomination, 0) < threshold;
  }

  #pairOf(denomination: number): number {
    const { graph } = this.#subgame.model;
    return childOf(graph, childOf(graph, EMPTY, denomination), denomination);
  }

  #oneHand(first: number, other: number, extra: number): number {
    const start = childOf(this.#subgame.model.graph, EMPTY, first);
    return this.handEvaluator(first, other, extra).drawValue(start, 0);
  }

  /**
   * "This card is not a pair card" is "any card" less "a pair card". Expanding each such card in that way leaves
   * only shoes with some pair cards removed, and needs no division.
   */
  #resplitPair(card: number, maxHands: number, copies: number): number {
    const unseen = this.#subgame.total - 2;
    const pair = this.#pairOf(card);
    const pairChance = (drawn: number): number => (copies > drawn ? (copies - drawn) / (unseen - drawn) : 0);
    const runChance = (run: number): number => (run === 0 ? 1 : runChance(run - 1) * pairChance(run - 1));

    /** One pattern's value times its chance. Of its `hands`, `unpaired` are known not to have drawn a pair card. */
    const patternValue = (hands: number, unpaired: number): number => {
      let sum = 0;
      for (let swapped = 0; swapped <= unpaired; swapped++) {
        const drawn = hands - 2 + swapped;
        const weight = (swapped % 2 ? -1 : 1) * runChance(drawn);
        if (weight === 0 || (swapped === unpaired && hands === unpaired)) continue;
        const anyCard = this.#oneHand(card, card, drawn + 1);
        const paired =
          pairChance(drawn) && pairChance(drawn) * this.handEvaluator(card, card, drawn + 1).value(pair, 0);
        sum += weight * (hands - unpaired) * binomial(unpaired, swapped) * anyCard;
        if (swapped < unpaired)
          sum += weight * unpaired * binomial(unpaired - 1, swapped) * (anyCard - paired);
      }
      return sum;
    };
    const sumPatterns = (hands: number, unpaired: number): number =>
      hands === maxHands || unpaired === hands
        ? patternValue(hands, unpaired)
        : sumPatterns(hands + 1, unpaired) + sumPatterns(hands, unpaired + 1);
    return sumPatterns(2, 0);
  }

  /**
   * An estimate, for games that split any two cards more than once. Each hand is valued with only one other card
   * out of the shoe: `left` or `right`, the two cards of the first split.
   */
  #resplitAny(waiting: readonly number[], splitsLeft: number, left: number, right: number): number {
    const [first, ...rest] = waiting;
    if (first === undefined) return 0;
    const { graph } = this.#subgame.model;
    const evaluator = this.handEvaluator(first, first === right ? left : right);
    const start = childOf(graph, EMPTY, first);
    const others = this.#resplitAny(rest, splitsLeft, left, right);
    if (splitsLeft === 0) return evaluator.drawValue(start, 0) + others;
    let sum = 0;
    for (let drawn = 0; drawn < graph.denominations; drawn++) {
      const chance = evaluator.chance(start, drawn);
      if (chance === 0) continue;
      const node = childOf(graph, start, drawn);
      const kept = evaluator.value(node, 0) + others;
      const fixedMove = this.#strategy?.(node, 0, evaluator.handRules(node, 0).moves | SPLIT);
      const split = (): number => this.#resplitAny([first, drawn, ...rest], splitsLeft - 1, left, right);
      if (fixedMove === undefined) sum += chance * Math.max(kept, split());
      else sum += chance * (fixedMove === SPLIT ? split() : kept);
    }
    return sum;
  }
}
