import type { Chart } from "../chart/chart.ts";
import { chartReport } from "../chart/report.ts";
import { chartValue } from "../chart/value.ts";
import type { Exactness } from "../solver/caveats.ts";
import type { Model } from "../solver/model.ts";
import { type Mistake, mistakesIn } from "./mistakes.ts";
import { type ReadChart, readChart } from "./read.ts";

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

export function markChart(model: Model, chart: Chart): Marks {
  const ours = chartReport(model);
  return {
    ...chartValue(model, chart),
    chartEv: ours.ev,
    bestEv: ours.bestEv,
    mistakes: mistakesIn(model, ours, chart),
  };
}

export async function gradeFile(model: Model, file: Uint8Array | string): Promise<Grade> {
  const { chart, reading } = await readChart(model, file);
  return { ...markChart(model, chart), reading, chart };
}
