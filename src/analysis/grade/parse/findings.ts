import type { ChartCell } from "../../chart/chart.ts";
import type { HandMove } from "../../solver/model.ts";
import type { Excerpt } from "./diagnostics.ts";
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
  | { code: "skipped" | "extra-column"; at: Place; text: string }
  | { code: "more-skipped" | "other-lines"; at: Place; count: number }
  | { code: "left-out"; at: Place; holds: "indices" | "figures" }
  | { code: "read-alike"; first: Excerpt; second: Excerpt; moves: ChartCell }
  | { code: "untitled"; at: Place; kind: "soft" | "pairs" }
  | { code: "s-is-yes"; at: Place }
  | { code: "unreached"; cells: readonly { readonly hand: string; readonly vs: string }[] }
  | { code: "not-allowed"; move: HandMove }
  | { code: "other-rules"; options: readonly string[] }
  | { code: "block"; at: Place; takenFor: readonly RowKind[] }
  | { code: "range-yields"; hand: string }
  | { code: "surrender-yields"; total: string; pair: string }
  | { code: "by-legend"; text: string; moves: ChartCell }
  | { code: "no-footnote"; text: string; bare: string }
  | { code: "needs-double"; text: string; allowed: boolean }
  | { code: "date"; text: string; range: string }
  | { code: "s-is-pair" | "pair-by-total" | "soft-by-card" | "spanish-letters" };

/** The remarks that may mean that the grade is not that of the chart as its owner plays it, gravest first. */
const WARNINGS: readonly Remark["code"][] = [
  "skipped",
  "more-skipped",
  "by-total",
  "read-alike",
  "left-out",
  "extra-column",
  "untitled",
  "spanish-letters",
];

/** A chart that leaves out a pair which everyone splits may lack its block of pairs. */
export const isWarning = (remark: Remark): boolean =>
  remark.code === "by-total" ? remark.hands.includes("A,A") : WARNINGS.includes(remark.code);

export interface FoundBlock {
  readonly shape: Shape;
  readonly at: Place;
  readonly hands: number;
  readonly takenFor: readonly RowKind[];
}

/** How a chart's files were read, in no language. */
export interface Findings {
  readonly files: readonly { readonly name: string; readonly format: FileFormat }[];
  readonly blocks: readonly FoundBlock[];
  readonly remarks: readonly Remark[];
}

/** Collects remarks, each once. */
export class Remarks {
  readonly #distinct = new Map<string, Remark>();

  add(remark: Remark): void {
    this.#distinct.set(JSON.stringify(remark), remark);
  }

  /** Warnings come first. */
  get all(): Remark[] {
    const rank = (remark: Remark): number =>
      isWarning(remark) ? WARNINGS.indexOf(remark.code) : WARNINGS.length;
    return [...this.#distinct.values()].sort((a, b) => rank(a) - rank(b));
  }
}
