import type { Exactness } from "../solver/caveats.ts";
import { gameValue } from "../solver/edge.ts";
import type { GameModel } from "../solver/model.ts";
import type { Chart } from "./chart.ts";
import { computeChart } from "./compute.ts";
import { chartValue, takesEvenMoney } from "./value.ts";

export interface ChartReport extends Chart, Exactness {
  /** The value of playing by this chart. */
  readonly ev: number;
  /** The value of best play, which also looks at the cards that make up a total. */
  readonly bestEv: number;
  /** Whether to take even money. */
  readonly evenMoney: boolean;
}

export function chartReport(model: GameModel): ChartReport {
  const chart = computeChart(model);
  return {
    ...chart,
    ...chartValue(model, chart),
    bestEv: gameValue(model).ev,
    evenMoney: takesEvenMoney(model),
  };
}
