import { type Excerpt, type Place, refuse } from "./diagnostics.ts";
import type { Topic } from "./labels.ts";

export const LIMITS = {
  files: 20,
  fileBytes: 2_000_000,
  unpackedBytes: 20_000_000,
  cells: 200_000,
  moves: 20_000,
  cellLength: 300,
};

export type Rows = readonly (readonly string[])[];

/** A file's cells as trimmed text. Rows may be short. */
export interface Sheet {
  readonly name?: string | undefined;
  readonly fileName?: string;
  readonly rows: Rows;
  place(row: number, column?: number): Place;
}

export function checkArea(cells: number): void {
  if (cells > LIMITS.cells) refuse({ code: "too-many-cells", most: LIMITS.cells });
}

const widthOf = (rows: Rows): number => rows.reduce((most, row) => Math.max(most, row.length), 0);

export const fitsLimit = (rows: Rows): boolean => rows.length * widthOf(rows) <= LIMITS.cells;

/** Drops what is only dress: odd spaces and dashes, Markdown emphasis, and a spreadsheet's `="5-8"` or `'5-8`. */
export const tidy = (text: string): string =>
  text
    .slice(0, LIMITS.cellLength)
    .replace(/[\u200b-\u200d\u2060\ufeff]/g, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^(\*\*|__|[*_`"'])(.+)\1$|^="(.*)"$|^'(.+)/, "$2$3$4")
    .replace(/^\d(\.\d+)?e[+-]?\d\d?$/i, (numeral) => String(Number(numeral)))
    .replace(/^(\w+)\.$|^(-?\d+)\.0+$/, "$1$2")
    .normalize("NFKC");

export function sheetOf(rows: Rows, name?: string, unit: Place["unit"] = "row"): Sheet {
  checkArea(rows.length * widthOf(rows));
  return {
    name,
    rows: rows.map((row) => row.map(tidy)),
    place: (row, column) => ({
      unit,
      row: row + 1,
      column: column === undefined || unit === "line" ? undefined : column + 1,
      sheet: name,
    }),
  };
}

export const namesOf = ({ name = "", fileName = "" }: Sheet): string[] => [name, fileName];

export const flipped = (rows: Rows): Rows =>
  Array.from({ length: widthOf(rows) }, (_, column) => rows.map((row) => row[column] ?? ""));

export const transposed = (sheet: Sheet): Sheet => ({
  ...sheet,
  rows: flipped(sheet.rows),
  place: (row, column = 0) => sheet.place(column, row),
});

export interface RawCell {
  readonly text: string;
  /** The chart's columns that it stands under. */
  readonly ups: readonly string[];
  readonly at: Place;
}

/** One hand's cells, as the file words them. */
export interface RawRow {
  readonly label: string;
  readonly topic: Topic | undefined;
  readonly at: Place;
  readonly cells: readonly RawCell[];
}

export interface Block {
  readonly at: Place;
  readonly rows: readonly RawRow[];
  /** What may say what it is about, nearest first: the lines above it, then its sheet's name and its file's. */
  readonly titles: readonly string[];
  /** Each of its moves holds only from some count. */
  readonly isIndexList?: boolean;
  /** The headings of columns that hold moves or counts, but are not read. */
  readonly extraColumns?: readonly Excerpt[];
}

export interface Found {
  readonly blocks: readonly Block[];
  /** The sheet with its blocks rubbed out. */
  readonly unclaimed: Rows;
}

/** A row's text outside every block: a title, a legend, a footnote or prose. */
export interface Line {
  readonly at: Place;
  readonly cells: readonly string[];
}

export const cellsOf = (blocks: readonly Block[]): RawCell[] =>
  blocks.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells));
