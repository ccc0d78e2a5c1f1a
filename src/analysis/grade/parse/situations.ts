import { at } from "../../../util/data.ts";
import type { ChartLayout, LayoutRow } from "../../chart/chart.ts";
import { type GameModel, NONE, SPLIT, STAND } from "../../solver/model.ts";

/** For each row, the sets of legal moves with which a hand can look it up under these rules. */
export function legalSetsByRow(model: GameModel, layout: ChartLayout): number[][] {
  const { graph } = model;
  const sets = layout.rows.map(() => new Set<number>());
  const splits = graph.cards.map((card) => model.splitLimit([card, card], 1) > 1);
  graph.hands.forEach((cards, node) => {
    if (cards.length < model.openingCards) return;
    const [byCards, byTotal] = [sets[at(layout.cardsRow, node)], sets[at(layout.totalRow, node)]];
    for (const first of [NONE, ...new Set(cards.map(graph.denominationOf).filter((kind) => splits[kind]))]) {
      const { moves } = model.handRules(node, first, 0);
      if (byCards && model.splitLimit(cards, first === NONE ? 1 : 2) > 1) byCards.add(moves | SPLIT);
      if (moves === STAND) continue;
      byCards?.add(moves);
      byTotal?.add(moves);
    }
  });
  return sets.map((set) => [...set]);
}

/** The row of the total that a row of cards makes. */
export function totalBehind(
  { graph, book }: GameModel,
  { denominations: kinds, section }: LayoutRow,
): LayoutRow | undefined {
  if (!kinds) return undefined;
  const { total, soft } = book.score(
    kinds.map((kind) => at(graph.cards, kind)),
    false,
  );
  if (section !== "pairs") return { section: "later", hand: String(total) };
  return soft ? { section: "soft", hand: `soft ${total}` } : { section: "hard", hand: `hard ${total}` };
}
