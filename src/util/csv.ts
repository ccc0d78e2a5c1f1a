// Apart from text.ts, so that only the code that writes CSV loads papaparse.
import Papa from "papaparse";
import { printable } from "./text.ts";

export type CsvField = string | number | boolean | null | undefined;

/** Control characters are spelt out, and text that a spreadsheet would run as a formula gets a leading apostrophe. */
const inert = (field: CsvField): CsvField =>
  typeof field === "string" ? printable(field).replace(/^(?=\s*[=+\-@])/, "'") : field;

/** The text of a CSV file. A field with a semicolon is quoted too, because some spreadsheets split at semicolons. */
export function csvOf(rows: readonly (readonly CsvField[])[]): string {
  const fields = rows.map((row) => row.map(inert));
  return `${Papa.unparse(fields, { newline: "\n", quotes: (field) => String(field).includes(";") })}\n`;
}
