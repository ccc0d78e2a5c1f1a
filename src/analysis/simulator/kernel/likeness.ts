import { BUST, childOf } from "../../solver/hand-graph.ts";
import { DOUBLE, HIT, STAND } from "../../solver/move-set.ts";
import type { SimTables } from "./compiled-game.ts";
import { BUCKETS } from "./counter.ts";
import { Numbering } from "./numbering.ts";

/** A hand in play: `origin` is its first kind plus one after a split, and 0 before. */
export interface PlayedHand {
  readonly node: number;
  readonly origin: number;
  readonly stake: number;
}

export const situationOf = (tables: SimTables, { node, origin, stake }: PlayedHand): number =>
  tables.situationOf[(origin * 2 + (stake > 1 ? 1 : 0)) * tables.nodes + node]!;

/** Gives one number to hands that the strategy and the rules treat alike whatever is drawn: it keeps the automaton small. */
export class Likeness {
  readonly #tables: SimTables;
  readonly #classes = new Numbering<null>();
  readonly #known = new Map<number, number>();

  constructor(tables: SimTables) {
    this.#tables = tables;
  }

  /** Of a hand about to make a move other than a split. */
  deciding(up: number, hand: PlayedHand): number {
    if (hand.node === BUST) return BUST;
    const tables = this.#tables;
    const situation = situationOf(tables, hand);
    const move = tables.moves[(up * tables.situations + situation) * 2]!;
    const may = (wanted: number): boolean =>
      move >= 0
        ? move === wanted
        : tables.byCount.subarray(~move * BUCKETS, (~move + 1) * BUCKETS).includes(wanted);
    const stood = may(STAND) && tables.endingOf[situation];
    const doubled = may(DOUBLE) && this.drawing(up, { ...hand, stake: 2 });
    return this.#classOf(`${move}:${stood}:${may(HIT) && this.drawing(up, hand)}:${doubled}`);
  }

  /** Of a hand about to take a card. */
  drawing(up: number, hand: PlayedHand): number {
    const { node, origin, stake } = hand;
    const { graph } = this.#tables.model;
    return this.#remember(((up * 16 + origin) * 2 + (stake > 1 ? 1 : 0)) * graph.nodes + node, () =>
      graph.cards
        .map((_, kind) => this.deciding(up, { node: childOf(graph, node, kind), origin, stake }))
        .join(),
    );
  }

  bank(node: number): number {
    if (node === BUST) return BUST;
    const { drawsUnder, outcomeOf, model } = this.#tables;
    return this.#remember(~node, () => {
      const later = drawsUnder[node]
        ? model.graph.cards.map((_, kind) => this.bank(childOf(model.graph, node, kind)))
        : [];
      return `bank ${drawsUnder[node]} ${outcomeOf[node]} ${later}`;
    });
  }

  #classOf(description: string): number {
    return this.#classes.of(description, () => null);
  }

  #remember(key: number, describe: () => string): number {
    if (!this.#known.has(key)) this.#known.set(key, this.#classOf(describe()));
    return this.#known.get(key)!;
  }
}
