import { at } from "../../util/data.ts";
import type { Exactness } from "../solver/caveats.ts";
import { fullComposition } from "../solver/composition.ts";
import { gameValue } from "../solver/game-value.ts";
import { BIT_OF, type GameModel, STAND } from "../solver/model.ts";
import { dealsByUpCard, type UpCardDeals } from "../solver/subgame.ts";
import {
  assembleChart,
  type Chart,
  type ChartCell,
  type ChartColumn,
  type ChartLayout,
  firstLegal,
  layoutOf,
} from "./chart.ts";
import { caseOf, MOVE_SETS, visitDecisions } from "./decisions.ts";
import { chartValue, takesEvenMoney } from "./value.ts";

/** Every sensible cell, shortest first: some of the moves that may be unavailable, then hit or stand. */
function candidateCells(start: ChartCell = []): ChartCell[] {
  const longer = (["double", "surrender", "split"] as const)
    .filter((move) => !start.includes(move))
    .flatMap((move) => candidateCells([...start, move]));
  const cells: ChartCell[] = [[...start, "stand"], [...start, "hit"], ...longer];
  return cells.sort((a, b) => a.length - b.length);
}

const CANDIDATES = candidateCells();
/** Standing is always legal. */
const LEGAL_SETS = Array.from({ length: MOVE_SETS / 2 }, (_, others) => others * 2 + STAND);
/** For each candidate, the move that it makes with each set of legal moves. */
const MOVES_MADE = new Map(
  CANDIDATES.map((cell) => [
    cell,
    Array.from({ length: MOVE_SETS }, (_, legal) => firstLegal(cell, legal) || STAND),
  ]),
);

/**
 * The cell that earns the most in play. Play may never need a fallback, and then several cells earn the same: the
 * tie goes to the one that earns the most once its earlier moves are barred, as they are when chips run short.
 */
function bestCell(row: number, worths: Float64Array): ChartCell {
  let tied = CANDIDATES;
  let barred = 0;
  for (let place = 0; ; place++) {
    const sums = tied.map((cell) => {
      const made = MOVES_MADE.get(cell)!;
      return LEGAL_SETS.reduce(
        (sum, legal) => sum + worths[caseOf(row, legal) * MOVE_SETS + made[legal & ~barred]!]!,
        0,
      );
    });
    const most = Math.max(...sums);
    const leader = at(tied, sums.indexOf(most));
    if (place === leader.length - 1) return leader;
    tied = tied.filter((cell, index) => sums[index] === most && cell[place] === leader[place]);
    barred |= BIT_OF[at(leader, place)];
  }
}

/** The best cell for each row. `worths` holds what each move adds up to in each case, at `case * SETS + move`. */
export function bestColumn({ rows }: ChartLayout, worths: Float64Array): ChartCell[] {
  return rows.map(({ section }, row) => {
    const cell = bestCell(row, worths);
    // A pair that may not be split is played by its total, as on every printed chart.
    return section === "pairs" && cell.includes("split") ? cell.slice(0, cell.indexOf("split") + 1) : cell;
  });
}

const MOST_ROUNDS = 8;

/** The cells that would do best against one up card, if all later play followed `column` (or else best play). */
function improve(layout: ChartLayout, deals: UpCardDeals, column: ChartColumn | undefined): ChartColumn {
  const worths = new Float64Array(layout.rows.length * MOVE_SETS * MOVE_SETS);
  visitDecisions(layout, deals, column, (rowCase, move, weight, value) => {
    worths[rowCase * MOVE_SETS + move]! += weight * value;
  });
  return bestColumn(layout, worths);
}

/** The best cells against one up card: they are improved in turn until none changes. */
export function computeColumn(layout: ChartLayout, deals: UpCardDeals): ChartColumn {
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
  const columns = new Map<number, ChartColumn>();
  for (const deals of dealsByUpCard(model, fullComposition(model)))
    columns.set(deals.subgame.up, computeColumn(layout, deals));
  return assembleChart(
    model,
    layout,
    layout.columns.map(({ up }) => columns.get(up)!),
  );
}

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

const bestCharts = new WeakMap<GameModel, Chart>();

/** Kept, because computing it takes longer than a short run. */
export function basicStrategyFor(model: GameModel): Chart {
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
