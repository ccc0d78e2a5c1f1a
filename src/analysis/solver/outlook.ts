import { BUST, childOf } from "./graph.ts";
import type { Model } from "./model.ts";
import { DOUBLE, HIT } from "./move-set.ts";

/** What the rules alone tell of all that a hand can become, for hands that began with one kind. */
class Outlook {
  readonly #model: Model;
  readonly #first: number;
  /** NaN until computed. */
  readonly #doubleMatters: Float64Array;
  readonly #ceilings: Float64Array;

  constructor(model: Model, first: number) {
    this.#model = model;
    this.#first = first;
    this.#doubleMatters = new Float64Array(model.graph.nodes).fill(Number.NaN);
    this.#ceilings = this.#doubleMatters.slice();
  }

  /** Whether any later hand is played or paid differently for having doubled. */
  doubleMatters(node: number): boolean {
    if (Number.isNaN(this.#doubleMatters[node])) {
      const differs = (child: number): boolean =>
        this.#model.profile(child, this.#first, 0) !== this.#model.profile(child, this.#first, 1);
      this.#doubleMatters[node] = Number(
        this.#children(node).some((child) => differs(child) || this.doubleMatters(child)),
      );
    }
    return this.#doubleMatters[node] === 1;
  }

  /** The most that this undoubled hand can be paid, whatever it draws; no limit while it may still double. */
  ceiling(node: number): number {
    if (Number.isNaN(this.#ceilings[node])) {
      const { moves, payoffs } = this.#model.profile(node, this.#first, 0);
      let most = moves & DOUBLE ? Number.POSITIVE_INFINITY : 0;
      for (let outcome = 0; outcome < payoffs.length; outcome++) most = Math.max(most, payoffs[outcome]!);
      if (moves & HIT && !(moves & DOUBLE))
        for (const child of this.#children(node)) most = Math.max(most, this.ceiling(child));
      this.#ceilings[node] = most;
    }
    return this.#ceilings[node]!;
  }

  #children(node: number): number[] {
    const { graph } = this.#model;
    return graph.cards.map((_, kind) => childOf(graph, node, kind)).filter((child) => child !== BUST);
  }
}

export type { Outlook };

const outlooks = new WeakMap<Model, Outlook[]>();

export function outlookOf(model: Model, first: number): Outlook {
  const known = outlooks.get(model) ?? [];
  outlooks.set(model, known);
  known[first + 1] ??= new Outlook(model, first);
  return known[first + 1]!;
}
