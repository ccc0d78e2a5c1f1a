import { type Cell, type Chart, columnOf, firstLegal, layoutOf } from "../chart/chart.ts";
import { cellDifferences } from "../chart/value.ts";
import type { Model } from "../solver/model.ts";
import { legalSetsByRow, totalRowOf } from "./situations.ts";

export interface Mistake {
  readonly hand: string;
  readonly vs: string;
  readonly plays: Cell;
  readonly best: Cell;
  /** What our chart would lose by copying this cell alone, per opening bet of every round played. */
  readonly cost: number;
}

/** Below this, a difference is rounding: the cell is never reached, or its moves are worth the same. */
const NO_COST = 1e-14;

/** The cells of `theirs` that play differently from `ours` under the rules in force, worst first. */
export function mistakesIn(model: Model, ours: Chart, theirs: Chart): Mistake[] {
  const layout = layoutOf(model);
  const legalSets = legalSetsByRow(model, layout);
  const rowOf = new Map(layout.rows.map(({ hand }, row) => [hand, row]));
  const columns = new Map(
    layout.columns.map(({ name, up }) => [
      name,
      [columnOf(layout, ours, up), columnOf(layout, theirs, up)] as const,
    ]),
  );
  const alike = (row: number, a: Cell | undefined, b: Cell | undefined): boolean =>
    legalSets[row]!.every((legal) => firstLegal(a, legal) === firstLegal(b, legal));

  /** A pair that both charts play by its total, whose mistake is counted in that total's row. */
  function repeatsTotal({ hand, vs }: Mistake): boolean {
    const row = rowOf.get(hand)!;
    const total = totalRowOf(model, layout, row);
    return (
      layout.rows[row]!.section === "pairs" &&
      columns.get(vs)!.every((column) => alike(row, column[row], column[total]))
    );
  }

  return cellDifferences(model, ours, theirs)
    .filter((each) => Math.abs(each.cost) > NO_COST && !repeatsTotal(each))
    .sort((a, b) => b.cost - a.cost);
}
