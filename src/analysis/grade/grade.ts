import { chartReport } from "../chart/basic-strategy.ts";
import type { Chart } from "../chart/chart.ts";
import { chartValue } from "../chart/value.ts";
import type { Exactness } from "../solver/caveats.ts";
import type { GameModel } from "../solver/model.ts";
import { compareCharts, type Mistake } from "./mistakes.ts";
import type { Findings, Remark } from "./parse/findings.ts";
import { type ChartSource, parseChart, type ReadChart } from "./parse/parse.ts";
import { readingOf } from "./parse/reading.ts";

export interface Marks extends Exactness {
  /** The value of playing by the file. */
  readonly ev: number;
  /** The value of the best chart for these rules. */
  readonly chartEv: number;
  /** The value of best play. */
  readonly bestEv: number;
  /** Worst first. */
  readonly mistakes: readonly Mistake[];
}

export interface Grade extends Marks, ReadChart {}

/** Reads a chart and prices it. The findings are in no language. */
export async function markChart(
  model: GameModel,
  source: ChartSource,
): Promise<{ marks: Marks; chart: Chart; findings: Findings }> {
  const { chart, findings } = await parseChart(model, source);
  const ours = chartReport(model);
  const { mistakes, unreached } = compareCharts(model, ours, chart);
  const filledIn = findings.remarks.flatMap((remark) =>
    remark.code === "filled" || remark.code === "by-total" ? remark.hands : [],
  );
  const cells = unreached
    .filter(({ hand }) => !filledIn.includes(hand))
    .map(({ hand, vs }) => ({ hand, vs }));
  const remarks: Remark[] = cells.length > 0 ? [{ code: "unreached", cells }] : [];
  return {
    marks: { ...chartValue(model, chart), chartEv: ours.ev, bestEv: ours.bestEv, mistakes },
    chart,
    findings: { ...findings, remarks: [...findings.remarks, ...remarks] },
  };
}

export async function gradeFiles(model: GameModel, source: ChartSource): Promise<Grade> {
  const { marks, chart, findings } = await markChart(model, source);
  return { ...marks, reading: readingOf(findings), chart };
}
