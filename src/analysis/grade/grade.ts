import { at } from "../../util/data.ts";
import { chartReport } from "../chart/basic-strategy.ts";
import { type Chart, type ChartCell, firstLegal, layoutOf } from "../chart/chart.ts";
import { type CellDifference, cellDifferences, chartValue } from "../chart/value.ts";
import type { Exactness } from "../solver/caveats.ts";
import { BIT_OF, type GameModel } from "../solver/model.ts";
import { legalSetsByRow, totalBehind } from "./parse/assemble.ts";
import type { Findings, Remark } from "./parse/diagnostics.ts";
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

export type Mistake = CellDifference;

/** Below this, a difference is rounding: the cell is never reached, or its moves are worth the same. */
const NO_COST = 1e-14;

/**
 * The cells of `theirs` that differ from `ours` under the rules in force: the mistakes, worst first, and those that
 * cost nothing because play never reaches the difference.
 */
export function compareCharts(
  model: GameModel,
  ours: Chart,
  theirs: Chart,
): Record<"mistakes" | "unreached", Mistake[]> {
  const layout = layoutOf(model);
  const legalSets = legalSetsByRow(model, layout);
  const cellOf = ({ sections, columns }: Chart, hand: string, vs: string): ChartCell | undefined =>
    sections.flatMap(({ rows }) => rows).find((row) => row.hand === hand)?.cells[columns.indexOf(vs)];

  /** A pair that both charts play by its total repeats that total's mistake, and adds to its cost. */
  function blamed({ hand, vs }: Mistake): string {
    const place = layout.rows.findIndex((row) => row.hand === hand);
    const row = at(layout.rows, place);
    const total = row.section === "pairs" && totalBehind(model, row)?.hand;
    if (!total) return hand;
    const playsByTotal = (chart: Chart): boolean =>
      at(legalSets, place).every(
        (legal) => firstLegal(cellOf(chart, hand, vs), legal) === firstLegal(cellOf(chart, total, vs), legal),
      );
    return playsByTotal(ours) && playsByTotal(theirs) ? total : hand;
  }

  const mistakes = new Map<string, Mistake>();
  for (const difference of cellDifferences(model, ours, theirs)) {
    const key = `${blamed(difference)} ${difference.vs}`;
    const earlier = mistakes.get(key);
    mistakes.set(key, earlier ? { ...earlier, cost: earlier.cost + difference.cost } : difference);
  }
  const offered = legalSets.flat().reduce((all, set) => all | set, 0);
  const differs = ({ plays, best }: Mistake): boolean =>
    plays.filter((move) => offered & BIT_OF[move]).join() !== best.join();
  const all = [...mistakes.values()];
  return {
    mistakes: all.filter(({ cost }) => Math.abs(cost) > NO_COST).sort((a, b) => b.cost - a.cost),
    unreached: all.filter((cell) => Math.abs(cell.cost) <= NO_COST && differs(cell)),
  };
}
