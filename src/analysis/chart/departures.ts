// How playing indices override a chart. The simulator and the practice table both play by this.
import type { ChartCell, ChartColumn } from "./chart.ts";
import type { ChartLayout } from "./layout.ts";

/** The cell that a row of one column has while the count is from `min` to `max`. A `PlayingIndex` is one. */
export interface Departure {
  readonly hand: string;
  readonly plays: ChartCell;
  readonly min: number | null;
  readonly max: number | null;
}

export const withoutRaise = (cell: ChartCell): ChartCell => cell.filter((move) => move !== "raise");

/** The column with these departures in force. The last for a row wins. */
export const withDepartures = (
  { rows }: ChartLayout,
  column: ChartColumn,
  inForce: readonly Departure[],
): ChartColumn =>
  column.map((cell, row) => inForce.findLast(({ hand }) => hand === rows[row]?.hand)?.plays ?? cell);
