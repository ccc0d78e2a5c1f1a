// The forward counterpart of `HandEvaluator`: how much of some weight, such as a chance, reaches each hand.
import { BUST } from "../../core/hand-graph.ts";
import type { HandEvaluator } from "./hand-evaluator.ts";
import { NO_CARDS } from "./tagged-hands.ts";

export class Reach {
  readonly evaluator: HandEvaluator;
  /** The stakes that have been reached, and for each of them the weights by hand. */
  readonly #stakes: number[] = [];
  readonly #weights: Float64Array[] = [];

  constructor(evaluator: HandEvaluator) {
    this.evaluator = evaluator;
  }

  add(hand: number, stake: number, weight: number): void {
    this.#weightsAt(stake)[hand]! += weight;
  }

  /** Shares `weight` among the hands that one more card makes. The share of the busts is dropped. */
  draw(hand: number, stake: number, weight: number): void {
    const { graph, hands } = this.evaluator.subgame.model;
    const node = hands.nodeOf[hand]!;
    const weights = this.#weightsAt(stake);
    for (let drawn = 0; drawn < graph.bustsFrom[node]!; drawn++) {
      const child = graph.next[node * graph.denominations + drawn]!;
      if (child === BUST) continue;
      const reaching = weight * this.evaluator.chance(node, drawn);
      if (!hands.branches[hand]) weights[child]! += reaching;
      else this.#shareAmongSuits(hand, drawn, reaching, weights);
    }
  }

  /** Visits the hands that have any weight, from the fewest cards up, so `visit` may draw to the hand that it is given. */
  forEach(visit: (hand: number, stake: number, weight: number) => void): void {
    const { bySize } = this.evaluator.subgame.model.hands;
    for (let place = 0; place < bySize.length; place++) {
      const hand = bySize[place]!;
      for (let index = 0; index < this.#stakes.length; index++) {
        const weight = this.#weights[index]![hand]!;
        if (weight !== 0) visit(hand, this.#stakes[index]!, weight);
      }
    }
  }

  #shareAmongSuits(hand: number, drawn: number, weight: number, weights: Float64Array): void {
    this.evaluator.subgame.model.hands.forEachChild(hand, drawn, NO_CARDS, (tagged, share) => {
      weights[tagged]! += weight * share;
    });
  }

  #weightsAt(stake: number): Float64Array {
    if (!this.#stakes.includes(stake)) {
      this.#stakes.push(stake);
      this.#weights.push(new Float64Array(this.evaluator.subgame.model.hands.count));
    }
    return this.#weights[this.#stakes.indexOf(stake)]!;
  }
}
