// What playing by a chart is worth from a full shoe, and what it gives up beside best play or another chart.
import { sum } from "../../util/data.ts";
import { type GameValue, gameValue, RoundEvaluator } from "../solver/game-value.ts";
import type { GameModel } from "../solver/model.ts";
import { dealsByUpCard, type UpCardDeals } from "../solver/openings.ts";
import { type Chart, type ChartCell, type ChartColumn, cellInForce, columnOf, strategyOf } from "./chart.ts";
import { type ChartLayout, columnAgainst, layoutOf } from "./layout.ts";

/** Insurance and even money are taken where they gain, as in best play. */
export function chartValue(model: GameModel, chart: Chart): GameValue {
  const layout = layoutOf(model);
  return gameValue(model, undefined, (up) =>
    strategyOf(layout, columnOf(layout, chart, columnAgainst(layout, up)!)),
  );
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

/** The value of playing by a chart, and that of best play. */
export interface ChartValues {
  readonly played: GameValue;
  readonly best: GameValue;
}

/** A chart is laid out for one model, so the chart alone is a sufficient key. */
export const knownChartValues = new WeakMap<Chart, ChartValues>();

export function chartGapOf(model: GameModel, chart: Chart): ChartGap {
  const values = knownChartValues.get(chart) ?? { played: chartValue(model, chart), best: gameValue(model) };
  knownChartValues.set(chart, values);
  const { played, best } = values;
  return { chartEv: played.ev, bestEv: best.ev, gap: best.ev - played.ev, exact: played.exact && best.exact };
}

/** What playing by one column earns over these deals. */
export const columnValue = (
  layout: ChartLayout,
  deals: readonly UpCardDeals[],
  column: ChartColumn,
): number =>
  sum(
    deals.map(
      ({ chance, subgame, openings }) =>
        chance * new RoundEvaluator(subgame, strategyOf(layout, column)).value(openings),
    ),
  );

export interface CellDifference {
  readonly hand: string;
  readonly vs: string;
  readonly plays: ChartCell;
  readonly best: ChartCell;
  /** What basic strategy would lose by copying this cell alone, per opening bet of every round played. */
  readonly cost: number;
}

/**
 * Each cell in which `other` differs from `basicStrategy`. A row of exceptions that either chart uses is priced by
 * itself, and one that neither uses is priced with the row that it falls back on, so no hand is counted twice.
 */
export function cellDifferences(model: GameModel, basicStrategy: Chart, other: Chart): CellDifference[] {
  const layout = layoutOf(model);
  const inForce = (column: ChartColumn): ChartColumn =>
    column.map((_, row) => cellInForce(layout, column, row));
  const differences: CellDifference[] = [];
  for (const against of layout.columns.toSorted((a, b) => a.ups[0]! - b.ups[0]!)) {
    const ours = inForce(columnOf(layout, basicStrategy, against));
    const theirs = inForce(columnOf(layout, other, against));
    const isUsed = layout.rows.map(
      ({ parent }, row) =>
        parent === undefined || [ours, theirs].some((cells) => cells[row]!.join() !== cells[parent]!.join()),
    );
    const differing = [...ours.keys()].filter(
      (row) => isUsed[row] && ours[row]!.join() !== theirs[row]!.join(),
    );
    if (differing.length === 0) continue;
    const deals = [...dealsByUpCard(model, undefined, against.ups)];
    const column = ours.map((cell, row) => (isUsed[row] ? cell : []));
    const baseline = columnValue(layout, deals, column);
    for (const row of differing) {
      const [plays, best] = [theirs[row]!, ours[row]!];
      const cost = baseline - columnValue(layout, deals, column.with(row, plays));
      differences.push({ hand: layout.rows[row]!.hand, vs: against.name, plays, best, cost });
    }
  }
  return differences;
}

/** Whether the rules make even money worth taking from a full shoe. */
export function takesEvenMoney(model: GameModel): boolean {
  if (!model.book.evenMoney) return false;
  for (const { subgame, openings } of dealsByUpCard(model)) {
    const naturals = openings.filter(({ node }) => model.graph.scores[node]!.natural);
    const round = new RoundEvaluator(subgame);
    if (naturals.some((opening) => round.offerGain(opening) > 0)) return true;
  }
  return false;
}

/** The opening hands on which the offer of insurance gains from a full shoe. */
export function insuredOpenings(model: GameModel): { up: number; hand: number }[] {
  if (!model.book.insurance || !model.book.makesOffers) return [];
  const offered = [...model.ups.keys()].filter((up) => model.tables[model.ups[up]!.table]!.upCard === 1);
  return [...dealsByUpCard(model, undefined, offered)].flatMap(({ subgame, openings }) => {
    const round = new RoundEvaluator(subgame);
    const { up } = subgame;
    return openings
      .filter(
        (opening) => model.offerTo(opening.hand, up) === "insure" && round.insuranceGain(opening) > 1e-12,
      )
      .map(({ hand }) => ({ up, hand }));
  });
}
