import type { Layout } from "../chart/chart.ts";
import { childOf, EMPTY } from "../solver/graph.ts";
import { type Model, NONE } from "../solver/model.ts";
import { SPLIT, STAND } from "../solver/move-set.ts";

/** For each row, the sets of legal moves with which a hand can look it up under these rules. */
export function legalSetsByRow(model: Model, layout: Layout): number[][] {
  const { graph, book } = model;
  const sets = layout.rows.map(() => new Set<number>());
  const splits = book.moves.includes("split") && model.splitRoom([graph.cards[1]!, graph.cards[1]!], 1) > 1;
  const firsts = splits ? graph.cards.map((_, kind) => kind) : [];
  graph.hands.forEach((cards, node) => {
    if (cards.length < model.openingCards) return;
    const [byCards, byTotal] = [layout.cardsRow[node]!, layout.totalRow[node]!];
    const held = firsts.filter((kind) => graph.held[node * graph.kinds + kind]! > 0);
    for (const first of [NONE, ...held]) {
      const { moves } = model.profile(node, first, 0);
      const maySplit = byCards !== NONE && model.splitRoom(cards, first === NONE ? 1 : 2) > 1;
      if (maySplit) sets[byCards]!.add(moves | SPLIT);
      if (moves === STAND) continue;
      sets[byCards]?.add(moves);
      sets[byTotal]?.add(moves);
    }
  });
  return sets.map((set) => [...set]);
}

/** The row of totals behind a row of cards, or `NONE`. */
export function totalRowOf({ graph }: Model, layout: Layout, row: number): number {
  const { kinds } = layout.rows[row]!;
  return kinds ? layout.totalRow[childOf(graph, childOf(graph, EMPTY, kinds[0]), kinds[1])]! : NONE;
}
