import { type ChartReport, chartReport } from "../chart/basic-strategy.ts";
import { assembleChart, columnOf } from "../chart/chart.ts";
import { layoutOf } from "../chart/layout.ts";
import type { GameModel } from "../solver/model.ts";
import type { Indices } from "./indices.ts";

/** Basic strategy, with those of its blank rows of exceptions that have an index. */
export function chartForCard(model: GameModel, { indices }: Indices): ChartReport {
  const layout = layoutOf(model);
  const report = chartReport(model);
  const columns = layout.columns.map((column) => columnOf(layout, report, column));
  return { ...report, ...assembleChart(model, layout, columns, new Set(indices.map(({ hand }) => hand))) };
}
