import { chartReport } from "../chart/report.ts";
import { chartValue } from "../chart/value.ts";
import type { Exactness } from "../solver/caveats.ts";
import type { Model } from "../solver/model.ts";
import { type Mistake, mistakesIn } from "./mistakes.ts";
import { type ReadChart, readChart } from "./read.ts";

export interface Grade extends ReadChart, Exactness {
  /** The value of playing by the file. */
  readonly ev: number;
  /** The value of the best chart for these rules. */
  readonly chartEv: number;
  readonly bestEv: number;
  /** Worst first. */
  readonly mistakes: readonly Mistake[];
}

export async function gradeFile(model: Model, file: Uint8Array | string): Promise<Grade> {
  const { chart, reading } = await readChart(model, file);
  const ours = chartReport(model);
  return {
    ...chartValue(model, chart),
    chartEv: ours.ev,
    bestEv: ours.bestEv,
    mistakes: mistakesIn(model, ours, chart),
    reading,
    chart,
  };
}
