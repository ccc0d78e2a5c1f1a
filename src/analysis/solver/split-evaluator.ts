import { type FixedStrategy, HandEvaluator } from "./hand-evaluator.ts";
import { childOf, EMPTY } from "./hand-graph.ts";
import { SPLIT } from "./model.ts";
import type { Subgame } from "./subgame.ts";

/** Over the cards in the shoe, this is well above what the other cards of a split can do to a pair's value. */
const REMOVAL_ALLOWANCE = 16;
const FEWEST_TO_JUDGE = 48;

const binomial = (n: number, k: number): number => (k === 0 ? 1 : (binomial(n - 1, k - 1) * n) / k);

/** The values of splitting against one up card. Like a pass's, they count only deals that get past the peek. */
export class SplitEvaluator {
  readonly #matchup: Subgame;
  readonly #plan: FixedStrategy | undefined;
  readonly #passes = new Map<number, HandEvaluator>();

  constructor(matchup: Subgame, plan: FixedStrategy | undefined) {
    this.#matchup = matchup;
    this.#plan = plan;
  }

  /** Every hand plays as if the other card of the split were all that lay outside it, however many do. */
  handEvaluator(first: number, other: number, extra = 1): HandEvaluator {
    const { denominations: kinds } = this.#matchup.model.graph;
    const key = (extra * kinds + first) * kinds + other;
    let pass = this.#passes.get(key);
    if (!pass) {
      const leader = extra > 1 ? this.handEvaluator(first, other) : undefined;
      const plan = this.#plan ?? (leader && ((node, doubled) => leader.choice(node, doubled)));
      pass = new HandEvaluator(this.#matchup, { first, other, extra }, plan);
      this.#passes.set(key, pass);
    }
    return pass;
  }

  /**
   * Both hands together, when they may become `room` hands. `copies` are the cards left that would let a pair
   * be split again. An unseen card changes no expectation, so each hand is valued as if it were played first.
   */
  value(first: number, second: number, room: number, copies: number): number {
    if (room === 2) return this.#oneHand(first, second, 1) + this.#oneHand(second, first, 1);
    if (this.#matchup.model.splitsUnlike) return this.#resplitAny([first, second], room - 2, first, second);
    let best = this.#resplitPair(first, room, copies);
    // A plan that splits a pair does so whenever it may; best play may stop at fewer hands.
    for (let most = 2; most < room && !this.#plan; most++) {
      best = Math.max(best, this.#resplitPair(first, most, copies));
    }
    return best;
  }

  /**
   * Whether splitting the pair loses so clearly that its exact value is not needed. It is judged from a hand with
   * the pair's other card put back, which needs no new chances of the bank's. A resplit only makes the same
   * losing trade again. `unsplit` is the value of playing the pair whole.
   */
  canPrune(kind: number, unsplit: number): boolean {
    const { model, total } = this.#matchup;
    if (model.splitsUnlike || total < FEWEST_TO_JUDGE) return false;
    const pair = childOf(model.graph, childOf(model.graph, EMPTY, kind), kind);
    const kept = Math.min(unsplit, this.handEvaluator(kind, kind, 0).value(pair, 0));
    return 2 * this.#oneHand(kind, kind, 0) < kept - REMOVAL_ALLOWANCE / total;
  }

  #oneHand(first: number, other: number, extra: number): number {
    return this.handEvaluator(first, other, extra).draw(childOf(this.#matchup.model.graph, EMPTY, first), 0);
  }

  /**
   * Sums over the patterns of second cards, pair card or not. "This card is not a pair card" is "any card"
   * less "a pair card", so inclusion and exclusion leaves only shoes with some pair cards out, and no division.
   */
  #resplitPair(kind: number, most: number, copies: number): number {
    const { graph } = this.#matchup.model;
    const unseen = this.#matchup.total - 2;
    const pair = childOf(graph, childOf(graph, EMPTY, kind), kind);
    const pairChance = (drawn: number): number => (copies > drawn ? (copies - drawn) / (unseen - drawn) : 0);
    const run = (length: number): number => (length === 0 ? 1 : run(length - 1) * pairChance(length - 1));

    const finished = (hands: number, unpaired: number): number => {
      let sum = 0;
      for (let swapped = 0; swapped <= unpaired; swapped++) {
        const drawn = hands - 2 + swapped;
        const weight = (swapped % 2 ? -1 : 1) * run(drawn);
        if (weight === 0 || (swapped === unpaired && hands === unpaired)) continue;
        const anyCard = this.#oneHand(kind, kind, drawn + 1);
        const paired =
          pairChance(drawn) && pairChance(drawn) * this.handEvaluator(kind, kind, drawn + 1).value(pair, 0);
        sum += weight * (hands - unpaired) * binomial(unpaired, swapped) * anyCard;
        if (swapped < unpaired)
          sum += weight * unpaired * binomial(unpaired - 1, swapped) * (anyCard - paired);
      }
      return sum;
    };
    const patterns = (hands: number, unpaired: number): number =>
      hands === most || unpaired === hands
        ? finished(hands, unpaired)
        : patterns(hands + 1, unpaired) + patterns(hands, unpaired + 1);
    return patterns(2, 0);
  }

  /**
   * An estimate, for games that split any two cards more than once: each hand is valued with only one other
   * card out of the shoe, one of the two that were first split.
   */
  #resplitAny(waiting: readonly number[], spare: number, left: number, right: number): number {
    const [first, ...rest] = waiting;
    if (first === undefined) return 0;
    const { graph } = this.#matchup.model;
    const pass = this.handEvaluator(first, first === right ? left : right);
    const start = childOf(graph, EMPTY, first);
    const others = this.#resplitAny(rest, spare, left, right);
    if (spare === 0) return pass.draw(start, 0) + others;
    let sum = 0;
    for (let kind = 0; kind < graph.denominations; kind++) {
      const chance = pass.chance(start, kind);
      if (chance === 0) continue;
      const node = childOf(graph, start, kind);
      const kept = pass.value(node, 0) + others;
      const planned = this.#plan?.(node, 0, pass.handRules(node, 0).moves | SPLIT);
      const split = (): number => this.#resplitAny([first, kind, ...rest], spare - 1, left, right);
      if (planned === undefined) sum += chance * Math.max(kept, split());
      else sum += chance * (planned === SPLIT ? split() : kept);
    }
    return sum;
  }
}
