import type { Chart } from "../chart/chart.ts";
import { computeChart } from "../chart/compute.ts";
import { chartValue } from "../chart/value.ts";
import { gameValue } from "../solver/edge.ts";
import type { GameModel } from "../solver/model.ts";

const bestCharts = new WeakMap<GameModel, Chart>();

/** Kept, because computing it takes longer than a short run. */
export function bestChart(model: GameModel): Chart {
  const chart = bestCharts.get(model) ?? computeChart(model);
  bestCharts.set(model, chart);
  return chart;
}

/**
 * A simulation plays by a chart, which can be worth far less than the best play that the solver values. These
 * are solved for a flat bet from a full shoe, without indices.
 */
export interface ChartGap {
  readonly chartEv: number;
  readonly bestEv: number;
  /** `bestEv` less `chartEv`. */
  readonly gap: number;
  readonly exact: boolean;
}

/** A chart is laid out for one model, so it is key enough. */
const gaps = new WeakMap<Chart, ChartGap>();

export function chartGapOf(model: GameModel, chart: Chart): ChartGap {
  const known = gaps.get(chart);
  if (known) return known;
  const [played, best] = [chartValue(model, chart), gameValue(model)];
  const gap = {
    chartEv: played.ev,
    bestEv: best.ev,
    gap: best.ev - played.ev,
    exact: played.exact && best.exact,
  };
  gaps.set(chart, gap);
  return gap;
}
