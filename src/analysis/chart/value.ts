// What playing by a chart is worth from a full shoe, and what it gives up beside best play or another chart.
import { type GameValue, gameValue, RoundEvaluator } from "../solver/game-value.ts";
import type { GameModel } from "../solver/model.ts";
import { dealsByUpCard } from "../solver/subgame.ts";
import { type Chart, type ChartCell, type ChartColumn, columnOf, layoutOf, strategyOf } from "./chart.ts";

/** Insurance and even money are taken where they gain, as in best play. */
export function chartValue(model: GameModel, chart: Chart): GameValue {
  const layout = layoutOf(model);
  return gameValue(model, undefined, (up) => strategyOf(layout, columnOf(layout, chart, up)));
}

/**
 * A simulation plays by a chart, which can be worth far less than the best play that the solver values. Both
 * values are solved for a flat bet from a full shoe, without indices.
 */
export interface ChartGap {
  readonly chartEv: number;
  readonly bestEv: number;
  /** `bestEv` less `chartEv`. */
  readonly gap: number;
  readonly exact: boolean;
}

/** A chart is laid out for one model, so the chart alone is a sufficient key. */
const gaps = new WeakMap<Chart, ChartGap>();

export function chartGapOf(model: GameModel, chart: Chart): ChartGap {
  if (!gaps.has(chart)) {
    const [played, best] = [chartValue(model, chart), gameValue(model)];
    const exact = played.exact && best.exact;
    gaps.set(chart, { chartEv: played.ev, bestEv: best.ev, gap: best.ev - played.ev, exact });
  }
  return gaps.get(chart)!;
}

export interface CellDifference {
  readonly hand: string;
  readonly vs: string;
  readonly plays: ChartCell;
  readonly best: ChartCell;
  /** What basic strategy would lose by copying this cell alone, per opening bet of every round played. */
  readonly cost: number;
}

/** Each cell in which `other` differs from `basicStrategy`. */
export function cellDifferences(model: GameModel, basicStrategy: Chart, other: Chart): CellDifference[] {
  const layout = layoutOf(model);
  const differences: CellDifference[] = [];
  for (const { chance, subgame, openings } of dealsByUpCard(model)) {
    const columnValue = (column: ChartColumn): number =>
      chance * new RoundEvaluator(subgame, strategyOf(layout, column)).value(openings);
    const vs = layout.columns.find(({ up }) => up === subgame.up)!.name;
    const column = columnOf(layout, basicStrategy, subgame.up);
    const baseline = columnValue(column);
    columnOf(layout, other, subgame.up).forEach((plays, row) => {
      const best = column[row]!;
      if (plays.join() === best.join()) return;
      const cost = baseline - columnValue(column.with(row, plays));
      differences.push({ hand: layout.rows[row]!.hand, vs, plays, best, cost });
    });
  }
  return differences;
}

/** Whether the rules make even money worth taking from a full shoe. Insurance never is. */
export function takesEvenMoney(model: GameModel): boolean {
  for (const { subgame, openings } of dealsByUpCard(model)) {
    const naturals = openings.filter(({ node }) => model.graph.scores[node]!.natural);
    const round = new RoundEvaluator(subgame);
    if (naturals.some((opening) => round.offerGain(opening) > 0)) return true;
  }
  return false;
}
