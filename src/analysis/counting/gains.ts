// Prices indices, in units a round: over the counts, the stake times how often the hand comes up times what the
// departure adds to its value.
import { at, sum } from "../../util/data.ts";
import { type ChartColumn, moveByRow } from "../chart/chart.ts";
import { MOVE_SETS } from "../chart/decisions.ts";
import { type ChartLayout, layoutOf } from "../chart/layout.ts";
import { SPLIT, STAND } from "../solver/hand-rules.ts";
import { type CountStakes, countStakes } from "./count-stakes.ts";
import { type CountSpan, covers } from "./index-text.ts";
import {
  type Indices,
  OFFER_DECISIONS,
  type PlayingIndex,
  type SolvedColumn,
  type SolvedCount,
  withoutIndices,
} from "./indices.ts";
import type { RampStep } from "./ramp.ts";
import { type DecisionCurve, reachAt, valueAt } from "./sample-shoes.ts";
import { runningOn, successorsOf } from "./succession.ts";

export interface PricedIndex extends PlayingIndex {
  /** What it adds to playing by the chart, in units a round. */
  readonly gain: number;
}

export interface PricedIndices extends Indices {
  readonly indices: readonly PricedIndex[];
  /** What insuring and taking even money by the count add, together, in units a round. */
  readonly insuranceGain: number;
}

/** `added` is what a departure adds to the decision's value, at a count and the mean tag that goes with it. */
const gainOver = (
  stakes: CountStakes,
  curve: DecisionCurve,
  span: CountSpan,
  added: (count: number, meanTag: number) => number,
): number =>
  sum(
    stakes(curve, span).map(
      ({ count, stake, shoeTag, meanTag }) => stake * reachAt(curve, shoeTag) * added(count, meanTag),
    ),
  );

/** The row, then the rows that it falls back on. */
function lineOf(layout: ChartLayout, row: number): number[] {
  const { parent } = at(layout.rows, row);
  return parent === undefined ? [row] : [row, ...lineOf(layout, parent)];
}

/** The gain of each of one column's indices. Those of exceptions come last, and add to those of the rows before. */
function columnGains(
  layout: ChartLayout,
  { charted, plays }: SolvedColumn,
  indices: readonly PlayingIndex[],
  stakes: CountStakes,
): Map<PlayingIndex, number> {
  const gains = new Map(indices.map((index) => [index, 0]));
  for (const [decision, curve] of plays) {
    const [row, legal] = [Math.floor(decision / MOVE_SETS), decision % MOVE_SETS];
    const { denominations, section } = at(layout.rows, row);
    // Two cards with no legal move in their cell play by their total, as they do in the chart.
    const moveIn = (column: ChartColumn, moves: number): number =>
      moveByRow(layout, column, row, moves) ||
      ((denominations || section === "suits") && moveByRow(layout, charted, row, moves)) ||
      STAND;
    // Cards that the chart leaves unsplit are sampled again without the split, so here only the split is priced.
    const isSampledTwice = (legal & SPLIT) !== 0 && moveIn(charted, legal) !== SPLIT;
    const worth = (column: ChartColumn, meanTag: number): number =>
      valueAt(curve, moveIn(column, legal), meanTag) -
      (isSampledTwice ? valueAt(curve, moveIn(column, legal & ~SPLIT), meanTag) : 0);
    const bearing = lineOf(layout, row)
      .reverse()
      .flatMap((each) =>
        indices
          .filter(({ hand }) => hand === at(layout.rows, each).hand)
          .map((index) => ({ index, row: each })),
      );
    const columnAt = (count: number, applied: number): ChartColumn =>
      bearing
        .slice(0, applied)
        .reduce(
          (column, each) => (covers(each.index, count) ? column.with(each.row, each.index.plays) : column),
          charted,
        );
    bearing.forEach(({ index }, place) => {
      const gain = gainOver(
        stakes,
        curve,
        index,
        (count, meanTag) =>
          worth(columnAt(count, place + 1), meanTag) - worth(columnAt(count, place), meanTag),
      );
      gains.set(index, (gains.get(index) ?? 0) + gain);
    });
  }
  return gains;
}

function offersGain(
  { columns }: SolvedCount,
  { insureFrom, evenMoneyFrom }: Indices,
  stakes: CountStakes,
): number {
  const gains = columns.flatMap(({ offers }) =>
    [...offers].map(([decision, curve]) => {
      const from = decision === OFFER_DECISIONS.insure ? insureFrom : evenMoneyFrom;
      if (from === null) return 0;
      return gainOver(stakes, curve, { min: from, max: null }, (_, meanTag) =>
        valueAt(curve, STAND, meanTag),
      );
    }),
  );
  return sum(gains);
}

/** Gives each index its gain with these bets, and keeps their order. */
export function priceIndices(solved: SolvedCount, ramp: readonly RampStep[], set: Indices): PricedIndices {
  const { model, rule, columns } = solved;
  const stakes = countStakes(model, rule, ramp);
  const gains = new Map(
    columns.flatMap((column) => {
      const inColumn = set.indices.filter(({ vs }) => vs === column.name);
      // Each is priced as it would be learnt: running on to the end, with its successors on top of it.
      const layers = inColumn
        .map((index) => ({ index, successors: successorsOf(index, inColumn) }))
        .sort((a, b) => b.successors.length - a.successors.length)
        .map(({ index, successors }) => ({ index, learnt: runningOn(index, successors) }));
      const priced = columnGains(
        layoutOf(model),
        column,
        layers.map(({ learnt }) => learnt),
        stakes,
      );
      return layers.map(({ index, learnt }) => [index, priced.get(learnt)] as const);
    }),
  );
  return {
    indices: set.indices.map((index) => ({ ...index, gain: gains.get(index) ?? 0 })),
    insureFrom: set.insureFrom,
    evenMoneyFrom: set.evenMoneyFrom,
    insuranceGain: offersGain(solved, set, stakes) - offersGain(solved, withoutIndices(model), stakes),
  };
}
