import { BUST, childOf, type HandGraph } from "./hand-graph.ts";
import { DOUBLE, type HandRules, HIT, NONE, STAND, SURRENDER } from "./model.ts";
import type { Subgame } from "./subgame.ts";

/** A fixed way to play against one up card: it picks one of the `legal` moves. */
export type FixedStrategy = (node: number, doubled: number, legal: number) => number;

/** A hand that began with `first`, while `extra` cards of kind `other` lie in the seat's other hands. */
export interface Origin {
  readonly first: number;
  readonly other: number;
  readonly extra: number;
}

/** Of two moves closer than this the plainer is chosen, so that rounding never decides a tie. */
const ROUNDING = 1e-13;

export const UNSPLIT: Origin = { first: NONE, other: 0, extra: 0 };

/**
 * The values of one hand and all that it can become, without a further split, per unit of its stake at the
 * time. They count only the deals that get past the peek: divide by `pastPeek` for the value given that.
 */
export class HandEvaluator {
  readonly #matchup: Subgame;
  readonly #graph: HandGraph;
  readonly #origin: Origin;
  readonly #plan: FixedStrategy | undefined;
  readonly #counts: Float64Array;
  readonly #total: number;
  /** At `node * 2 + doubled`. A choice of 0 marks a hand that is not yet valued. */
  readonly #values: Float64Array;
  readonly #choices: Uint8Array;

  /** Without a `plan`, each hand makes its best move. */
  constructor(matchup: Subgame, origin: Origin, plan: FixedStrategy | undefined) {
    this.#matchup = matchup;
    this.#graph = matchup.model.graph;
    this.#origin = origin;
    this.#plan = plan;
    this.#counts = matchup.counts.slice();
    this.#counts[origin.other]! -= origin.extra;
    this.#total = matchup.total - origin.extra;
    this.#values = new Float64Array(this.#graph.nodes * 2);
    this.#choices = new Uint8Array(this.#graph.nodes * 2);
  }

  handRules(node: number, doubled: number): HandRules {
    return this.#matchup.model.handRules(node, this.#origin.first, doubled, this.#matchup.insurable);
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
    if (move === HIT) return this.draw(node, doubled);
    if (move === DOUBLE) return 2 * this.draw(node, this.#layerAfterDouble(node));
    const profile = this.handRules(node, doubled);
    if (move === SURRENDER) return profile.surrendered * this.pastPeek(node);
    return this.#matchup.stand(profile, node, this.#origin.other, this.#origin.extra, this.pastPeek(node));
  }

  /** The chance that the next card is of this kind, before the peek is taken into account. */
  chance(node: number, kind: number): number {
    const left = this.#left(node, kind);
    return left > 0 ? left / this.#unseen(node) : 0;
  }

  pastPeek(node: number): number {
    const { peekedKind } = this.#matchup;
    return peekedKind === NONE ? 1 : 1 - this.chance(node, peekedKind);
  }

  /** The chance of drawing this kind in a deal that gets past the peek. */
  chancePastPeek(node: number, kind: number): number {
    const { peekedKind } = this.#matchup;
    const chance = this.chance(node, kind);
    if (peekedKind === NONE || chance === 0) return chance;
    const found = Math.max(0, this.#left(node, peekedKind) - (kind === peekedKind ? 1 : 0));
    return chance * (1 - found / Math.max(1, this.#unseen(node) - 1));
  }

  /** Takes one card, and plays on. With no card left to take, the round is void. */
  draw(node: number, doubled: number): number {
    const { denominations: kinds, next, held } = this.#graph;
    const unseen = this.#unseen(node);
    if (unseen < (this.#matchup.model.hasHole ? 2 : 1)) return 0;
    const { peekedKind } = this.#matchup;
    let sum = 0;
    let busts = 0;
    let found = 0;
    let bustsFound = 0;
    for (let kind = 0, link = node * kinds; kind < kinds; kind++, link++) {
      const left = this.#counts[kind]! - held[link]!;
      if (left <= 0) continue;
      const child = next[link]!;
      const asHole = kind === peekedKind ? left : 0;
      found += asHole;
      if (child !== BUST) sum += left * this.value(child, doubled);
      else {
        busts += left;
        bustsFound += asHole;
      }
    }
    // A bust counts only where the hole card, which is another card than the one drawn, got past the peek.
    return (sum - busts + (busts * found - bustsFound) / Math.max(1, unseen - 1)) / unseen;
  }

  /** Where doubling changes nothing but the stake, the undoubled values serve. */
  #layerAfterDouble(node: number): number {
    return this.#matchup.model.doubleMatters(node, this.#origin.first) ? 1 : 0;
  }

  #left(node: number, kind: number): number {
    return this.#counts[kind]! - this.#graph.held[node * this.#graph.denominations + kind]!;
  }

  #unseen(node: number): number {
    return this.#total - this.#graph.sizes[node]!;
  }

  #decide(node: number, doubled: number, slot: number): void {
    const { moves } = this.handRules(node, doubled);
    const considered = this.#plan && moves !== STAND ? this.#plan(node, doubled, moves) : moves;
    let value = 0;
    let best = Number.NEGATIVE_INFINITY;
    for (let move = STAND; move <= SURRENDER; move *= 2) {
      if ((considered & move) === 0) continue;
      // A hit comes just before a double, and may draw to the very same values.
      const sameDraw = move === DOUBLE && considered & HIT && doubled === this.#layerAfterDouble(node);
      value = sameDraw ? 2 * value : this.moveValue(node, doubled, move);
      if (value > best + ROUNDING) {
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

/** How a pass's hands end, played its way, with no other cards out. Like its values, these count only deals that get past the peek. */
export class WinLossEvaluator {
  readonly #matchup: Subgame;
  readonly #pass: HandEvaluator;
  readonly #known = new Map<number, WinLoss>();

  constructor(matchup: Subgame, pass: HandEvaluator) {
    this.#matchup = matchup;
    this.#pass = pass;
  }

  /** Takes one card, and plays on. */
  drawing(node: number, doubled: number): WinLoss {
    const { graph } = this.#matchup.model;
    let [win, lose] = [0, 0];
    for (let kind = 0; kind < graph.denominations; kind++) {
      const chance = this.#pass.chance(node, kind);
      const child = childOf(graph, node, kind);
      if (child === BUST) lose += this.#pass.chancePastPeek(node, kind);
      else if (chance > 0) {
        const after = this.#playing(child, doubled);
        win += chance * after.win;
        lose += chance * after.lose;
      }
    }
    return { win, lose };
  }

  #playing(node: number, doubled: number): WinLoss {
    const ending = this.#known.get(node * 2 + doubled) ?? this.#follow(node, doubled);
    this.#known.set(node * 2 + doubled, ending);
    return ending;
  }

  #follow(node: number, doubled: number): WinLoss {
    const choice = this.#pass.choice(node, doubled);
    const pastPeek = this.#pass.pastPeek(node);
    if (choice === SURRENDER) return { win: 0, lose: pastPeek };
    if (choice !== STAND) return this.drawing(node, choice === DOUBLE ? 1 : doubled);
    const profile = this.#pass.handRules(node, doubled);
    const chanceOf = (sign: number): number => {
      const payoffs = profile.payoffs.map((payoff) => Number(Math.sign(payoff) === sign));
      return this.#matchup.stand({ ...profile, payoffs }, node, 0, 0, pastPeek);
    };
    return { win: chanceOf(1), lose: chanceOf(-1) };
  }
}
