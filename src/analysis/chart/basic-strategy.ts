// Computes basic strategy, the best chart that looks only at a hand's row, by policy iteration. It starts from best
// play, gives each row the cell that earns most over the hands that reach it, and repeats until no cell changes.
import type { Exactness } from "../solver/caveats.ts";
import { type GameValue, meanOverUpCards, RoundEvaluator, type RoundValue } from "../solver/game-value.ts";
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
import { dealsInColumn, decisionOf, MOVE_SETS, MOVES, moveSlot, visitDecisions } from "./decisions.ts";
import { type ChartLayout, holdsExceptions, type LayoutColumn, layoutOf } from "./layout.ts";
import { type ChartValues, columnValue, insuredOpenings, knownChartValues, takesEvenMoney } from "./value.ts";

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

function hasValues(decision: number, moveValues: Float64Array): boolean {
  for (let slot = decision * MOVES; slot < (decision + 1) * MOVES; slot++)
    if (moveValues[slot] !== 0) return true;
  return false;
}

/**
 * The cell that earns the most in play. Where play never needs a fallback, several cells earn the same. The tie then
 * goes to the cell that earns the most with its earlier moves barred, as they are when a player is short of chips.
 */
function bestCell(row: number, moveValues: Float64Array): ChartCell {
  const first = decisionOf(row, 0);
  const met: number[] = [];
  // Standing is always legal, so the sets of legal moves are the odd numbers. Few of them are ever met.
  for (let legal = 1; legal < MOVE_SETS; legal += 2)
    if (hasValues(first + legal, moveValues)) met.push(legal);
  let tied = CANDIDATES;
  let barred = 0;
  for (let depth = 0; ; depth++) {
    const sums = tied.map(({ moves }) => {
      let sum = 0;
      for (let index = 0; index < met.length; index++)
        sum += moveValues[moveSlot(first + met[index]!, moves[met[index]! & ~barred]!)]!;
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
    if (!hasValues(decisionOf(row, legal), moveValues)) continue;
    const value = (move: number): number => moveValues[moveSlot(decisionOf(row, legal), move)]!;
    const own = firstLegal(cell, legal);
    if (own && value(own) > value(moveByRow(layout, earlier, parent, legal) || STAND)) return true;
  }
  return false;
}

/** The best cell for each row. `moveValues` holds each move's weighted value, at its `moveSlot`. */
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

/** One step of the iteration. */
interface Improvement {
  readonly column: ChartColumn;
  /** By deal: the evaluator of the play that the step started from. */
  readonly before: readonly RoundEvaluator[];
}

/** The cells that would do best against one up card, if all later play followed `column`, or else best play. */
function improveColumn(
  layout: ChartLayout,
  deals: readonly UpCardDeals[],
  column?: ChartColumn,
): Improvement {
  const moveValues = new Float64Array(layout.rows.length * MOVE_SETS * MOVES);
  const before = deals.map((each) =>
    visitDecisions(layout, each, column, (decision, move, weight, value) => {
      moveValues[moveSlot(decision, move)]! += weight * value;
    }),
  );
  return { column: withRaises(layout, deals, bestColumn(layout, moveValues)), before };
}

/** Iterates from `start` to basic strategy. With that column, `before` plays by the column itself. */
function settleColumn(model: GameModel, deals: readonly UpCardDeals[], start: ChartColumn): Improvement {
  const layout = layoutOf(model);
  const tried = [start];
  while (tried.length < MAX_ITERATIONS) {
    const step = improveColumn(layout, deals, tried.at(-1));
    if (step.column.join(";") === tried.at(-1)!.join(";")) return step;
    tried.push(step.column);
  }
  // Changing many cells at once can overshoot for ever, so the best of the columns tried is kept.
  const finalists = model.book.game.hasPlainChart ? tried.slice(-1) : tried;
  const values = finalists.map((column) => columnValue(layout, deals, column));
  const column = finalists[values.indexOf(Math.max(...values))]!;
  return {
    column,
    before: deals.map(({ subgame }) => new RoundEvaluator(subgame, strategyOf(layout, column))),
  };
}

/** Basic strategy in one column. */
export function computeColumn(model: GameModel, against: LayoutColumn): ChartColumn {
  const deals = dealsInColumn(model, against);
  return settleColumn(model, deals, improveColumn(layoutOf(model), deals).column).column;
}

/** Makes a chart one column at a time, from a full shoe. By default it is basic strategy. */
export function computeChart(model: GameModel, columnFor = computeColumn): Chart {
  const layout = layoutOf(model);
  const columns = layout.columns.map((against) => columnFor(model, against));
  return assembleChart(model, layout, columns);
}

/** The iteration begins with best play and ends with the chart's, so it gives the values of both at little cost. */
function solveBasicStrategy(model: GameModel): ChartValues & { readonly chart: Chart } {
  const best = new Map<number, RoundValue>();
  const played = new Map<number, RoundValue>();
  const chart = computeChart(model, (_, against) => {
    const deals = dealsInColumn(model, against);
    const first = improveColumn(layoutOf(model), deals);
    const last = settleColumn(model, deals, first.column);
    deals.forEach(({ subgame, openings }, index) => {
      best.set(subgame.up, first.before[index]!.roundValue(openings));
      played.set(subgame.up, last.before[index]!.roundValue(openings));
    });
    return last.column;
  });
  // Up cards that end the round at once are in no column.
  const meanOf = (byUp: ReadonlyMap<number, RoundValue>): GameValue =>
    meanOverUpCards(
      model,
      undefined,
      ({ subgame, openings }) => byUp.get(subgame.up) ?? new RoundEvaluator(subgame).roundValue(openings),
    );
  return { chart, played: meanOf(played), best: meanOf(best) };
}

const basicStrategies = new WeakMap<GameModel, Chart>();

/** Basic strategy from a full shoe, memoised because it takes longer than a short simulation. Callers share the chart. */
export function basicStrategyFor(model: GameModel): Chart {
  if (!basicStrategies.has(model)) {
    const { chart, ...values } = solveBasicStrategy(model);
    basicStrategies.set(model, chart);
    knownChartValues.set(chart, values);
  }
  return basicStrategies.get(model)!;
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
  const { chart, played, best } = solveBasicStrategy(model);
  return {
    ...chart,
    ...played,
    bestEv: best.ev,
    evenMoney: takesEvenMoney(model),
    ...(insuredOpenings(model).length > 0 && { insuranceGains: true }),
  };
}
