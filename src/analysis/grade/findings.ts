import type { Cell } from "../chart/chart.ts";
import type { HandMove } from "../solver/move-set.ts";
import type { Place } from "./place.ts";

export type FileFormat = "csv" | "tsv" | "text" | "markdown" | "xlsx" | "json";

export type Shape = "grid" | "dealer-down-the-side" | "cell-per-row";

/** An overlay's move is tried before the hand's own cell. */
export type Overlay = "split" | "double" | "surrender";

export type RowKind = Overlay | "hard" | "soft" | "natural" | "totals" | "pairs" | "first-two";

/** Something that the reader settled for itself. */
export type Remark =
  | { code: "filled"; hands: readonly string[]; move: "hit" | "stand" }
  | { code: "by-total" | "unused-rows"; hands: readonly string[] }
  | { code: "skipped"; at: Place; text: string }
  | { code: "not-allowed"; move: HandMove }
  | { code: "other-rules"; options: readonly string[] }
  | { code: "block"; at: Place; takenFor: readonly RowKind[] }
  | { code: "range-yields"; hand: string }
  | { code: "surrender-yields"; total: string; pair: string }
  | { code: "by-legend"; text: string; moves: Cell }
  | { code: "no-footnote"; text: string; bare: string }
  | { code: "needs-double"; text: string; allowed: boolean }
  | { code: "date"; text: string; range: string }
  | { code: "s-is-pair" | "pair-by-total" | "soft-by-card" };

export interface FoundBlock {
  readonly shape: Shape;
  readonly at: Place;
  readonly hands: number;
  readonly takenFor: readonly RowKind[];
}

/** How a file was read, in no language. */
export interface Findings {
  readonly format: FileFormat;
  readonly blocks: readonly FoundBlock[];
  readonly remarks: readonly Remark[];
}

/** Collects remarks, each once. */
export class Remarks {
  readonly #distinct = new Map<string, Remark>();

  add(remark: Remark): void {
    this.#distinct.set(JSON.stringify(remark), remark);
  }

  get all(): Remark[] {
    return [...this.#distinct.values()];
  }
}
