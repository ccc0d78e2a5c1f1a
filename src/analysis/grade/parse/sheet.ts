// What the reader's first stages hand on: sheets of text, and the blocks found in them.
import { type BlockShape, type Excerpt, refuseChart, type SourceLocation } from "./diagnostics.ts";

export const CHART_LIMITS = {
  files: 20,
  fileBytes: 2_000_000,
  unpackedBytes: 20_000_000,
  cells: 200_000,
  moves: 20_000,
  cellLength: 300,
};

export type TextRows = readonly (readonly string[])[];

/** A worksheet or a text file, as normalized cells. Rows may be short. */
export interface Sheet {
  readonly name?: string | undefined;
  readonly fileName?: string;
  readonly rows: TextRows;
  locate(row: number, column?: number): SourceLocation;
}

/** What a title, a type column or a label's prefix says that some rows are about. */
export type RowCategory = "hard" | "soft" | "pairs" | "first-two" | "later" | "surrender" | "double";

/** What a title or a label says of its hands' stake. `free-bet` may be only the name of the game. */
export type HandState = "doubled" | "free" | "free-bet" | "paid";

export interface SourceCell extends Excerpt {
  /** The up cards that the cell applies to, named as a chart's columns are. */
  readonly ups: readonly string[];
}

/** One hand's label and cells, as the file words them. */
export interface SourceRow {
  readonly label: string;
  readonly category: RowCategory | undefined;
  readonly state?: HandState | undefined;
  readonly at: SourceLocation;
  readonly cells: readonly SourceCell[];
}

/** One grid or list of moves within a sheet. */
export interface SourceBlock {
  readonly shape: BlockShape;
  readonly at: SourceLocation;
  readonly rows: readonly SourceRow[];
  /** The texts that may say what the block holds, nearest first: lines above it, the sheet's name, the file's name. */
  readonly titles: readonly string[];
  /** Each of the block's moves applies only from some count. */
  readonly isIndexList?: boolean;
  /** The headings of columns that hold moves or counts, but are not read. */
  readonly extraColumns?: readonly Excerpt[];
}

export interface FoundBlocks {
  readonly blocks: readonly SourceBlock[];
  /** The sheet with the blocks' cells blanked. */
  readonly unclaimed: TextRows;
}

/** A row's text outside every block: a title, a legend, a footnote or prose. */
export interface TextLine {
  readonly at: SourceLocation;
  readonly cells: readonly string[];
}

const MEMO = { maxEntries: 2000, maxTextLength: 12 };

/** Memoizes a function of a cell's text. A chart repeats a few short texts, and each is tested for many layouts. */
export function memoizeByText<Result>(compute: (text: string) => Result): (text: string) => Result {
  const memo = new Map<string, Result>();
  return (text) => {
    if (text.length > MEMO.maxTextLength) return compute(text);
    if (memo.size > MEMO.maxEntries) memo.clear();
    if (!memo.has(text)) memo.set(text, compute(text));
    return memo.get(text) as Result;
  };
}

/** Removes formatting: unusual spaces and dashes, Markdown emphasis, and a spreadsheet's `="5-8"` or `'5-8`. */
export const normalizeCell = memoizeByText((text) =>
  text
    .slice(0, CHART_LIMITS.cellLength)
    .replace(/[\u200b-\u200d\u2060\ufeff]/g, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^[’′](?= |$)|(?<=^\w{1,3})[’′]$/, "'")
    .replace(/^[”″](?= |$)|(?<=^\w{1,3})[”″]$/, '"')
    .replace(/^(\*\*|__|[*_`"'])(.+)\1$|^="(.*)"$|^'(?![ ']|[=:] ?hit)(.+)/i, "$2$3$4")
    .replace(/^-?\d(\.\d+)?e[+-]?\d\d?$/i, (numeral) => String(Number(numeral)))
    .replace(/^(\w+)\.$|^(-?\d+)\.0+$/, "$1$2")
    .normalize("NFKC"),
);

const widthOf = (rows: TextRows): number => rows.reduce((most, row) => Math.max(most, row.length), 0);

export const areaOf = (rows: TextRows): number => rows.length * widthOf(rows);

export function checkArea(cells: number): void {
  if (cells > CHART_LIMITS.cells) refuseChart({ code: "too-many-cells", most: CHART_LIMITS.cells });
}

export function sheetOf(rows: TextRows, name?: string, unit: SourceLocation["unit"] = "row"): Sheet {
  checkArea(areaOf(rows));
  return {
    name,
    rows: rows.map((row) => row.map(normalizeCell)),
    locate: (row, column) => ({
      unit,
      row: row + 1,
      column: column === undefined || unit === "line" ? undefined : column + 1,
      sheet: name,
    }),
  };
}

export const sheetNames = ({ name = "", fileName = "" }: Sheet): string[] => [name, fileName];

export const cellsIn = (blocks: readonly SourceBlock[]): SourceCell[] =>
  blocks.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells));

export const transposeRows = (rows: TextRows): TextRows =>
  Array.from({ length: widthOf(rows) }, (_, column) => rows.map((row) => row[column] ?? ""));
