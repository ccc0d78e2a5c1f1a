// Computes basic strategy, the best chart that looks only at a hand's row, by policy iteration. It starts from best
// play, gives each row the cell that earns most over the hands that reach it, and repeats until no cell changes.
import type { Exactness } from "../solver/caveats.ts";
import { gameValue, RoundEvaluator } from "../solver/game-value.ts";
import { BIT_OF, STAND } from "../solver/hand-rules.ts";
import { type GameModel, NONE, OPENING_STAKE } from "../solver/model.ts";
import type { UpCardDeals } from "../solver/openings.ts";
import {
  assembleChart,
  type Chart,
  type ChartCell,
  type ChartColumn,
  firstLegal,
  moveByRow,
  strategyOf,
} from "./chart.ts";
import { dealsInColumn, decisionOf, MOVE_SETS, visitDecisions } from "./decisions.ts";
import { type ChartLayout, holdsExceptions, type LayoutColumn, layoutOf } from "./layout.ts";
import { chartValue, columnValue, insuredOpenings, takesEvenMoney } from "./value.ts";

const MAX_ITERATIONS = 8;

/** Every sensible cell, shortest first: some of the moves that may be unavailable, then hit or stand. */
function candidateCells(start: ChartCell = []): ChartCell[] {
  const longer = (["double", "surrender", "split"] as const)
    .filter((move) => !start.includes(move))
    .flatMap((move) => candidateCells([...start, move]));
  const cells: ChartCell[] = [[...start, "stand"], [...start, "hit"], ...longer];
  return cells.sort((a, b) => a.length - b.length);
}

/** Each candidate cell, with the move that it makes for each set of legal moves. */
const CANDIDATES = candidateCells().map((cell) => ({
  cell,
  moves: Array.from({ length: MOVE_SETS }, (_, legal) => firstLegal(cell, legal) || STAND),
}));

/**
 * The cell that earns the most in play. Where play never needs a fallback, several cells earn the same. The tie then
 * goes to the cell that earns the most with its earlier moves barred, as they are when a player is short of chips.
 */
function bestCell(row: number, moveValues: Float64Array): ChartCell {
  const first = decisionOf(row, 0);
  let tied = CANDIDATES;
  let barred = 0;
  for (let depth = 0; ; depth++) {
    const sums = tied.map(({ moves }) => {
      let sum = 0;
      // Standing is always legal, so the sets of legal moves are the odd numbers.
      for (let legal = 1; legal < moves.length; legal += 2)
        sum += moveValues[(first + legal) * moves.length + moves[legal & ~barred]!]!;
      return sum;
    });
    const best = Math.max(...sums);
    const leader = tied[sums.indexOf(best)]!.cell;
    if (depth === leader.length - 1) return leader;
    tied = tied.filter(({ cell }, index) => sums[index] === best && cell[depth] === leader[depth]);
    barred |= BIT_OF[leader[depth]!];
  }
}

/** Whether the cell earns more than leaving its row's hands to the earlier rows that they would fall back on. */
function isException(
  layout: ChartLayout,
  earlier: ChartColumn,
  cell: ChartCell,
  moveValues: Float64Array,
): boolean {
  const row = earlier.length;
  const { parent = NONE } = layout.rows[row]!;
  for (let legal = 1; legal < MOVE_SETS; legal += 2) {
    const value = (move: number): number => moveValues[decisionOf(row, legal) * MOVE_SETS + move]!;
    const own = firstLegal(cell, legal);
    if (own && value(own) > value(moveByRow(layout, earlier, parent, legal) || STAND)) return true;
  }
  return false;
}

/** The best cell for each row. `moveValues` holds each move's weighted value, at `decision * MOVE_SETS + move`. */
export function bestColumn(layout: ChartLayout, moveValues: Float64Array): ChartCell[] {
  const column: ChartCell[] = [];
  for (const { section } of layout.rows) {
    const best = bestCell(column.length, moveValues);
    // A pair that may not be split is played by its total, as on every printed chart.
    const endsAtSplit = (section === "pairs" || section === "suits") && best.includes("split");
    const cell = endsAtSplit ? best.slice(0, best.indexOf("split") + 1) : best;
    column.push(!holdsExceptions(section) || isException(layout, column, cell, moveValues) ? cell : []);
  }
  return column;
}

/** Puts a raise at the head of each row whose first cards gain when they are played by this column. */
function withRaises(layout: ChartLayout, deals: readonly UpCardDeals[], column: ChartColumn): ChartColumn {
  const gains = new Map<number, number>();
  for (const { chance, subgame, openings } of deals) {
    if (subgame.model.raiseFactor === 1) return column;
    const { unsplit } = new RoundEvaluator(subgame, strategyOf(layout, column));
    for (const { hand, chance: dealt } of openings) {
      const row = layout.totalRow(hand, OPENING_STAKE);
      gains.set(row, (gains.get(row) ?? 0) + chance * dealt * unsplit.value(hand, OPENING_STAKE));
    }
  }
  return column.map((cell, row) => ((gains.get(row) ?? 0) > 0 ? ["raise", ...cell] : cell));
}

/** The cells that would do best against one up card, if all later play followed `column`, or else best play. */
function improveColumn(
  layout: ChartLayout,
  deals: readonly UpCardDeals[],
  column?: ChartColumn,
): ChartColumn {
  const moveValues = new Float64Array(layout.rows.length * MOVE_SETS * MOVE_SETS);
  for (const each of deals)
    visitDecisions(layout, each, column, (decision, move, weight, value) => {
      moveValues[decision * MOVE_SETS + move]! += weight * value;
    });
  return withRaises(layout, deals, bestColumn(layout, moveValues));
}

/** Basic strategy in one column. */
export function computeColumn(model: GameModel, against: LayoutColumn): ChartColumn {
  const layout = layoutOf(model);
  const deals = dealsInColumn(model, against);
  const tried = [improveColumn(layout, deals)];
  while (tried.length < MAX_ITERATIONS) {
    const column = improveColumn(layout, deals, tried.at(-1));
    if (column.join(";") === tried.at(-1)!.join(";")) return column;
    tried.push(column);
  }
  if (model.book.game.hasPlainChart) return tried.at(-1)!;
  // Changing many cells at once can overshoot for ever, so the best of the columns tried is kept.
  const values = tried.map((column) => columnValue(layout, deals, column));
  return tried[values.indexOf(Math.max(...values))]!;
}

/** Makes a chart one column at a time, from a full shoe. By default it is basic strategy. */
export function computeChart(model: GameModel, columnFor = computeColumn): Chart {
  const layout = layoutOf(model);
  const columns = layout.columns.map((against) => columnFor(model, against));
  return assembleChart(model, layout, columns);
}

const basicStrategies = new WeakMap<GameModel, Chart>();

/** `computeChart`, memoised because it takes longer than a short simulation. Callers share the chart. */
export function basicStrategyFor(model: GameModel): Chart {
  const chart = basicStrategies.get(model) ?? computeChart(model);
  basicStrategies.set(model, chart);
  return chart;
}

export interface ChartReport extends Chart, Exactness {
  /** The value of playing by this chart. */
  readonly ev: number;
  /** The value of best play, which also looks at the cards that make up a total. */
  readonly bestEv: number;
  /** Whether to take even money. */
  readonly evenMoney: boolean;
  /** Present where insurance gains on some hand from a full shoe, which it never does in a built-in game. */
  readonly insuranceGains?: true;
}

export function chartReport(model: GameModel): ChartReport {
  const chart = computeChart(model);
  return {
    ...chart,
    ...chartValue(model, chart),
    bestEv: gameValue(model).ev,
    evenMoney: takesEvenMoney(model),
    ...(insuredOpenings(model).length > 0 && { insuranceGains: true }),
  };
}
