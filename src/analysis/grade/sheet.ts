import { quote } from "../../core/errors.ts";
import { refuse } from "./reading.ts";

export const LIMITS = { fileBytes: 2_000_000, unpackedBytes: 20_000_000, cells: 200_000, cellLength: 300 };

export type Rows = readonly (readonly string[])[];

/** A file's cells as trimmed text. Rows may be short. */
export interface Sheet {
  readonly name?: string | undefined;
  readonly rows: Rows;
  /** Names a row or a cell as the file's owner would find it. */
  place(row: number, column?: number): string;
}

export function checkArea(cells: number): void {
  if (cells <= LIMITS.cells) return;
  refuse(
    `The file spans more than ${LIMITS.cells.toLocaleString("en")} cells. Save the chart in a file of its own.`,
  );
}

const widthOf = (rows: Rows): number => rows.reduce((most, row) => Math.max(most, row.length), 0);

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
    .replace(/^(\w+)\.$/, "$1")
    .normalize("NFKC");

export function sheetOf(rows: Rows, name?: string, unit: "row" | "line" = "row"): Sheet {
  checkArea(rows.length * widthOf(rows));
  const suffix = name === undefined ? "" : ` of sheet ${quote(name)}`;
  return {
    name,
    rows: rows.map((row) => row.map(tidy)),
    place: (row, column) =>
      `${unit} ${row + 1}${column === undefined || unit === "line" ? "" : `, column ${column + 1}`}${suffix}`,
  };
}

export const transposed = ({ name, rows, place }: Sheet): Sheet => ({
  name,
  rows: Array.from({ length: widthOf(rows) }, (_, column) => rows.map((row) => row[column] ?? "")),
  place: (row, column = 0) => place(column, row),
});
