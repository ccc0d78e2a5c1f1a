import { quote } from "../../../util/text.ts";

/** A row or a cell as the file's owner would find it, counted from 1. Aligned text has lines, and no columns. */
export interface Place {
  readonly unit: "row" | "line";
  readonly row: number;
  readonly column: number | undefined;
  readonly sheet: string | undefined;
  /** Named only if the chart is in several. */
  readonly file?: string;
}

export function placeText({ unit, row, column, sheet, file }: Place): string {
  const cell = column === undefined ? `${unit} ${row}` : `${unit} ${row}, column ${column}`;
  const inFile = sheet === undefined ? cell : `${cell} of sheet ${quote(sheet)}`;
  return file === undefined ? inFile : `${inFile} in ${quote(file)}`;
}
