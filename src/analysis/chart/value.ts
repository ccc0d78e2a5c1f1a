import { type Composition, fullComposition } from "../solver/composition.ts";
import { type GameValue, gameValue, RoundEvaluator } from "../solver/game-value.ts";
import type { GameModel } from "../solver/model.ts";
import { dealsByUpCard } from "../solver/subgame.ts";
import { type Chart, type ChartCell, type ChartColumn, columnOf, layoutOf, strategyOf } from "./chart.ts";

/** The value of playing by the chart. Insurance and even money are taken where they gain, as in best play. */
export function chartValue(model: GameModel, chart: Chart, stock?: Composition): GameValue {
  const layout = layoutOf(model);
  return gameValue(model, stock, (up) => strategyOf(layout, columnOf(layout, chart, up)));
}

export interface CellDifference {
  readonly hand: string;
  readonly vs: string;
  readonly plays: ChartCell;
  readonly best: ChartCell;
  /** What the best chart would lose by copying this cell alone, per opening bet of every round played. */
  readonly cost: number;
}

/** Each cell in which `theirs` differs from `ours`, the best chart. */
export function cellDifferences(model: GameModel, ours: Chart, theirs: Chart): CellDifference[] {
  const layout = layoutOf(model);
  const differences: CellDifference[] = [];
  for (const { chance, subgame: matchup, openings } of dealsByUpCard(model, fullComposition(model))) {
    const worth = (column: ChartColumn): number =>
      chance * new RoundEvaluator(matchup, strategyOf(layout, column)).value(openings);
    const vs = layout.columns.find(({ up }) => up === matchup.up)!.name;
    const column = columnOf(layout, ours, matchup.up);
    const baseline = worth(column);
    columnOf(layout, theirs, matchup.up).forEach((plays, row) => {
      const best = column[row]!;
      if (plays.join() === best.join()) return;
      const cost = baseline - worth(column.with(row, plays));
      differences.push({ hand: layout.rows[row]!.hand, vs, plays, best, cost });
    });
  }
  return differences;
}

/** Whether the rules make even money worth taking off the top of a full shoe. Insurance never is. */
export function takesEvenMoney(model: GameModel): boolean {
  for (const { subgame: matchup, openings } of dealsByUpCard(model, fullComposition(model))) {
    const player = new RoundEvaluator(matchup, undefined);
    const naturals = openings.filter(({ node }) => model.graph.scores[node]!.natural);
    if (naturals.some((opening) => player.offerGain(opening) > 0)) return true;
  }
  return false;
}
