// Values a hand by dynamic programming over the hand graph: a hand is worth its best move, and a draw is worth the
// mean of the hands that it leads to. Values count only the deals that get past the peek, so no step has to
// condition on it. Divide by `pastPeek` once, at the end, for the value given that the peek found nothing.
import { BUST, childOf, type HandGraph } from "./hand-graph.ts";
import { DOUBLE, type HandRules, HIT, NONE, STAND, SURRENDER } from "./model.ts";
import type { Subgame } from "./subgame.ts";

/** A way to play against one up card, such as a chart's column. It picks one of the `legal` moves. */
export type FixedStrategy = (node: number, doubled: number, legal: number) => number;

/** A hand that began with `first`, while `extra` cards of the denomination `other` lie in the seat's other hands. */
interface SplitOrigin {
  readonly first: number;
  readonly other: number;
  readonly extra: number;
}

export const UNSPLIT: SplitOrigin = { first: NONE, other: 0, extra: 0 };

/** A later move must gain more than this to replace an earlier one, so that rounding never decides a tie. */
const TIE_MARGIN = 1e-13;

/** Values a hand and all that it can become without a further split, per unit of its stake at the time. */
export class HandEvaluator {
  readonly subgame: Subgame;
  readonly #graph: HandGraph;
  readonly #origin: SplitOrigin;
  readonly #strategy: FixedStrategy | undefined;
  readonly #counts: Float64Array;
  readonly #total: number;
  /** The memo, at `node * 2 + doubled`. A choice of 0 marks a hand that is not yet valued. */
  readonly #values: Float64Array;
  readonly #choices: Uint8Array;

  /** Without a `strategy`, each hand makes its best move. */
  constructor(subgame: Subgame, origin: SplitOrigin, strategy?: FixedStrategy) {
    this.subgame = subgame;
    this.#graph = subgame.model.graph;
    this.#origin = origin;
    this.#strategy = strategy;
    this.#counts = subgame.counts.slice();
    this.#counts[origin.other]! -= origin.extra;
    this.#total = subgame.total - origin.extra;
    this.#values = new Float64Array(this.#graph.nodes * 2);
    this.#choices = new Uint8Array(this.#graph.nodes * 2);
  }

  handRules(node: number, doubled: number): HandRules {
    return this.subgame.model.handRules(node, this.#origin.first, doubled, this.subgame.insurable);
  }

  value(node: number, doubled: number): number {
    const slot = node * 2 + doubled;
    if (this.#choices[slot] === 0) this.#decide(node, doubled, slot);
    return this.#values[slot]!;
  }

  choice(node: number, doubled: number): number {
    this.value(node, doubled);
    return this.#choices[node * 2 + doubled]!;
  }

  moveValue(node: number, doubled: number, move: number): number {
    if (move === HIT) return this.drawValue(node, doubled);
    if (move === DOUBLE) return 2 * this.drawValue(node, this.#flagAfterDouble(node));
    const rules = this.handRules(node, doubled);
    if (move === SURRENDER) return rules.surrenderPayoff * this.pastPeek(node);
    return this.subgame.standValue(rules, node, this.#origin.other, this.#origin.extra, this.pastPeek(node));
  }

  /** The chance that the next card has this denomination, before the peek is taken into account. */
  chance(node: number, denomination: number): number {
    const left = this.#left(node, denomination);
    return left > 0 ? left / this.#unseen(node) : 0;
  }

  /** The chance that the peek finds nothing. */
  pastPeek(node: number): number {
    const { peekedFor } = this.subgame;
    return peekedFor === NONE ? 1 : 1 - this.chance(node, peekedFor);
  }

  /** The chance that the next card has this denomination and that the peek finds nothing. */
  chancePastPeek(node: number, denomination: number): number {
    const { peekedFor } = this.subgame;
    const chance = this.chance(node, denomination);
    if (peekedFor === NONE || chance === 0) return chance;
    const naturals = Math.max(0, this.#left(node, peekedFor) - (denomination === peekedFor ? 1 : 0));
    return chance * (1 - naturals / Math.max(1, this.#unseen(node) - 1));
  }

  /** The value of taking one card and playing on. With no card left to take, the round is void. */
  drawValue(node: number, doubled: number): number {
    const { denominations, next, held } = this.#graph;
    const unseen = this.#unseen(node);
    if (unseen < (this.subgame.model.hasHole ? 2 : 1)) return 0;
    const { peekedFor } = this.subgame;
    let sum = 0;
    let busts = 0;
    let naturals = 0;
    let bustingNaturals = 0;
    for (let drawn = 0, link = node * denominations; drawn < denominations; drawn++, link++) {
      const left = this.#counts[drawn]! - held[link]!;
      if (left <= 0) continue;
      const child = next[link]!;
      const asHole = drawn === peekedFor ? left : 0;
      naturals += asHole;
      if (child !== BUST) sum += left * this.value(child, doubled);
      else {
        busts += left;
        bustingNaturals += asHole;
      }
    }
    // A bust loses only in deals that get past the peek, where the hole card is any card but the one drawn.
    return (sum - busts + (busts * naturals - bustingNaturals) / Math.max(1, unseen - 1)) / unseen;
  }

  /** Where doubling changes nothing but the stake, the undoubled hands' values are reused. */
  #flagAfterDouble(node: number): number {
    return this.subgame.model.doubleMatters(node, this.#origin.first) ? 1 : 0;
  }

  #left(node: number, denomination: number): number {
    return this.#counts[denomination]! - this.#graph.held[node * this.#graph.denominations + denomination]!;
  }

  #unseen(node: number): number {
    return this.#total - this.#graph.sizes[node]!;
  }

  #decide(node: number, doubled: number, slot: number): void {
    const { moves } = this.handRules(node, doubled);
    const considered = this.#strategy && moves !== STAND ? this.#strategy(node, doubled, moves) : moves;
    let value = 0;
    let best = Number.NEGATIVE_INFINITY;
    for (let move = STAND; move <= SURRENDER; move *= 2) {
      if ((considered & move) === 0) continue;
      // The hit was valued just before, so a double that draws to the same hands is worth twice that value.
      const isSameDraw = move === DOUBLE && considered & HIT && doubled === this.#flagAfterDouble(node);
      value = isSameDraw ? 2 * value : this.moveValue(node, doubled, move);
      if (value > best + TIE_MARGIN) {
        best = value;
        this.#choices[slot] = move;
      }
    }
    this.#values[slot] = best;
  }
}

/** The chances that a hand wins and that it loses; it pushes otherwise. A surrender counts as a loss. */
export interface WinLoss {
  readonly win: number;
  readonly lose: number;
}

/**
 * How often a hand wins and loses if it takes one card and then follows the evaluator's choices, given that the
 * peek found nothing. The evaluator must have no extra cards out of the shoe.
 */
export function winLossAfterDraw(evaluator: HandEvaluator, start: number, startDoubled: number): WinLoss {
  const { subgame } = evaluator;
  const { graph } = subgame.model;
  const memo = new Map<number, WinLoss>();

  function draw(node: number, doubled: number): WinLoss {
    let [win, lose] = [0, 0];
    for (let drawn = 0; drawn < graph.denominations; drawn++) {
      const chance = evaluator.chance(node, drawn);
      const child = childOf(graph, node, drawn);
      if (child === BUST) lose += evaluator.chancePastPeek(node, drawn);
      else if (chance > 0) {
        const after = memo.get(child * 2 + doubled) ?? play(child, doubled);
        memo.set(child * 2 + doubled, after);
        win += chance * after.win;
        lose += chance * after.lose;
      }
    }
    return { win, lose };
  }

  function play(node: number, doubled: number): WinLoss {
    const choice = evaluator.choice(node, doubled);
    const pastPeek = evaluator.pastPeek(node);
    if (choice === SURRENDER) return { win: 0, lose: pastPeek };
    if (choice !== STAND) return draw(node, choice === DOUBLE ? 1 : doubled);
    const rules = evaluator.handRules(node, doubled);
    const chanceOf = (sign: number): number => {
      const payoffs = rules.payoffs.map((payoff) => Number(Math.sign(payoff) === sign));
      return subgame.standValue({ ...rules, payoffs }, node, 0, 0, pastPeek);
    };
    return { win: chanceOf(1), lose: chanceOf(-1) };
  }

  const { win, lose } = draw(start, startDoubled);
  return { win: win / evaluator.pastPeek(start), lose: lose / evaluator.pastPeek(start) };
}
