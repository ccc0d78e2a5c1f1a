import { at } from "../../util/data.ts";
import { chartReport } from "../chart/basic-strategy.ts";
import { type Chart, type ChartCell, firstLegal } from "../chart/chart.ts";
import { layoutOf } from "../chart/layout.ts";
import { type CellDifference, cellDifferences, chartValue } from "../chart/value.ts";
import type { Exactness } from "../solver/caveats.ts";
import { BIT_OF } from "../solver/hand-rules.ts";
import type { GameModel } from "../solver/model.ts";
import { legalSetsByRow, totalRowOf } from "./parse/assemble.ts";
import type { ChartNote, ParseReport } from "./parse/diagnostics.ts";
import type { ChartFile } from "./parse/files.ts";
import { parseChart } from "./parse/parse.ts";
import { type ChartWithReading, readingOf } from "./parse/reading.ts";

export interface ChartScore extends Exactness {
  /** The value of playing by the file. */
  readonly ev: number;
  /** The value of the best chart for these rules. */
  readonly chartEv: number;
  /** The value of best play. */
  readonly bestEv: number;
  /** Worst first. */
  readonly mistakes: readonly CellDifference[];
}

export interface Grade extends ChartScore, ChartWithReading {}

const UNREACHED_CELLS_SHOWN = 12;

/** A cost below this is only rounding error: the cell is never reached, or its moves are worth the same. */
const NO_COST = 1e-14;

/**
 * The cells of `theirs` that differ from `ours` under the rules in force: the mistakes, worst first, and those that
 * cost nothing because play never reaches the difference.
 */
function compareCharts(
  model: GameModel,
  ours: Chart,
  theirs: Chart,
): Record<"mistakes" | "unreached", CellDifference[]> {
  const layout = layoutOf(model);
  const legalSets = legalSetsByRow(model, layout);
  const cellOf = ({ sections, columns }: Chart, hand: string, vs: string): ChartCell | undefined =>
    sections.flatMap(({ rows }) => rows).find((row) => row.hand === hand)?.cells[columns.indexOf(vs)];

  /** If both charts play a pair by its total, the pair's mistake is really the total's, and adds to that one's cost. */
  function blamedHand({ hand, vs }: CellDifference): string {
    const index = layout.rows.findIndex((row) => row.hand === hand);
    const row = at(layout.rows, index);
    const total = row.section === "pairs" && totalRowOf(model, row)?.hand;
    if (!total) return hand;
    const playsByTotal = (chart: Chart): boolean =>
      at(legalSets, index).every(
        (legal) => firstLegal(cellOf(chart, hand, vs), legal) === firstLegal(cellOf(chart, total, vs), legal),
      );
    return playsByTotal(ours) && playsByTotal(theirs) ? total : hand;
  }

  const mistakes = new Map<string, CellDifference>();
  for (const difference of cellDifferences(model, ours, theirs)) {
    const key = `${blamedHand(difference)} ${difference.vs}`;
    const earlier = mistakes.get(key);
    mistakes.set(key, earlier ? { ...earlier, cost: earlier.cost + difference.cost } : difference);
  }
  const offered = legalSets.flat().reduce((all, set) => all | set, 0);
  const differs = ({ plays, best }: CellDifference): boolean =>
    plays.filter((move) => offered & BIT_OF[move]).join() !== best.join();
  const all = [...mistakes.values()];
  return {
    mistakes: all.filter(({ cost }) => Math.abs(cost) > NO_COST).sort((a, b) => b.cost - a.cost),
    unreached: all.filter((cell) => Math.abs(cell.cost) <= NO_COST && differs(cell)),
  };
}

/** Reads a chart and prices it. The report is in no language, so that the page can word it in its own. */
export async function scoreChartFiles(
  model: GameModel,
  files: readonly ChartFile[],
): Promise<{ score: ChartScore; chart: Chart; report: ParseReport }> {
  const { chart, report } = await parseChart(model, files);
  const ours = chartReport(model);
  const { mistakes, unreached } = compareCharts(model, ours, chart);
  // Rows that the reader filled in are not the owner's choices, so their differences get no note.
  const filledIn = report.notes.flatMap((note) =>
    note.code === "filled" || note.code === "by-total" ? note.hands : [],
  );
  const cells = unreached
    .filter(({ hand }) => !filledIn.includes(hand))
    .map(({ hand, vs }) => ({ hand, vs }));
  const notes: ChartNote[] =
    cells.length > 0 ? [{ code: "unreached", cells, shown: UNREACHED_CELLS_SHOWN }] : [];
  return {
    score: { ...chartValue(model, chart), chartEv: ours.ev, bestEv: ours.bestEv, mistakes },
    chart,
    report: { ...report, notes: [...report.notes, ...notes] },
  };
}

export async function gradeFiles(model: GameModel, files: readonly ChartFile[]): Promise<Grade> {
  const { score, chart, report } = await scoreChartFiles(model, files);
  return { ...score, reading: readingOf(report), chart };
}
