import { fullComposition } from "../solver/composition.ts";
import { type Deals, dealsFrom } from "../solver/deals.ts";
import type { GameModel } from "../solver/model.ts";
import { bestColumn, SETS } from "./basic-strategy.ts";
import { assembleChart, type Chart, type Column, type Layout, layoutOf } from "./chart.ts";
import { survey } from "./decisions.ts";

const MOST_ROUNDS = 8;

/** The cells that would do best against one up card, if all later play followed `column` (or else best play). */
function improve(layout: Layout, deals: Deals, column: Column | undefined): Column {
  const worths = new Float64Array(layout.rows.length * SETS * SETS);
  survey(layout, deals, column, (rowCase, move, weight, value) => {
    worths[rowCase * SETS + move]! += weight * value;
  });
  return bestColumn(layout, worths);
}

/** The best cells against one up card: they are improved in turn until none changes. */
export function computeColumn(layout: Layout, deals: Deals): Column {
  let column = improve(layout, deals, undefined);
  for (let round = 1; round < MOST_ROUNDS; round++) {
    const before = column;
    column = improve(layout, deals, before);
    if (column.join(";") === before.join(";")) break;
  }
  return column;
}

/** The best chart that looks only at a hand's row. */
export function computeChart(model: GameModel): Chart {
  const layout = layoutOf(model);
  const columns = new Map<number, Column>();
  for (const deals of dealsFrom(model, fullComposition(model)))
    columns.set(deals.matchup.up, computeColumn(layout, deals));
  return assembleChart(
    model,
    layout,
    layout.columns.map(({ up }) => columns.get(up)!),
  );
}
