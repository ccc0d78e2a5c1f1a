import type { HandEvaluator } from "./hand-evaluator.ts";
import { BUST, childOf } from "./hand-graph.ts";
import { DOUBLE, STAND, SURRENDER } from "./move-set.ts";
import type { Matchup } from "./subgame.ts";

/** The chances that a hand wins and that it loses; it pushes otherwise. A surrender counts as a loss. */
export interface Ending {
  readonly win: number;
  readonly lose: number;
}

/** How a pass's hands end, played its way, with no other cards out. Like its values, these count only deals that get past the peek. */
export class Endings {
  readonly #matchup: Matchup;
  readonly #pass: HandEvaluator;
  readonly #known = new Map<number, Ending>();

  constructor(matchup: Matchup, pass: HandEvaluator) {
    this.#matchup = matchup;
    this.#pass = pass;
  }

  /** Takes one card, and plays on. */
  drawing(node: number, doubled: number): Ending {
    const { graph } = this.#matchup.model;
    let [win, lose] = [0, 0];
    for (let kind = 0; kind < graph.kinds; kind++) {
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

  #playing(node: number, doubled: number): Ending {
    const ending = this.#known.get(node * 2 + doubled) ?? this.#follow(node, doubled);
    this.#known.set(node * 2 + doubled, ending);
    return ending;
  }

  #follow(node: number, doubled: number): Ending {
    const choice = this.#pass.choice(node, doubled);
    const pastPeek = this.#pass.pastPeek(node);
    if (choice === SURRENDER) return { win: 0, lose: pastPeek };
    if (choice !== STAND) return this.drawing(node, choice === DOUBLE ? 1 : doubled);
    const profile = this.#pass.profile(node, doubled);
    const chanceOf = (sign: number): number => {
      const payoffs = profile.payoffs.map((payoff) => Number(Math.sign(payoff) === sign));
      return this.#matchup.stand({ ...profile, payoffs }, node, 0, 0, pastPeek);
    };
    return { win: chanceOf(1), lose: chanceOf(-1) };
  }
}
