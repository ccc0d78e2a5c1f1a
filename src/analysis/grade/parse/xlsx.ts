// Loaded only when a file is a workbook, because its libraries are large.
import { strFromU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { UpcardError } from "../../../core/errors.ts";
import { refuseChart } from "./diagnostics.ts";
import { CHART_LIMITS, checkArea, type Sheet, sheetOf } from "./sheet.ts";

/** fflate gives no part more room than the part declares, so checking the declared sizes bounds the memory. */
function unpack(file: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  return unzipSync(file, {
    filter: ({ name, originalSize, size: packed }) => {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += Math.max(originalSize, packed);
      if (size > CHART_LIMITS.unpackedBytes)
        refuseChart({ code: "workbook-too-large", megabytes: CHART_LIMITS.unpackedBytes / 1e6 });
      return true;
    },
  });
}

/** The cells that a part spans. One distant cell would make the parser allocate every cell before it. */
function spannedCells(part: Uint8Array): number {
  let [rows, columns] = [0, 1];
  const references = /<(?:\w{1,9}:)?(?:c|row)\s[^<>]*?\br\s*=\s*["']([A-Z]*)(\d+)/g;
  for (const [, letters = "", row] of strFromU8(part).matchAll(references)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

const cellText = (value: unknown): string =>
  value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? "");

export async function workbookSheets(file: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpack(file);
    checkArea(Object.values(parts).reduce((sum, part) => sum + spannedCells(part), 0));
    // The parser sees only what was checked above.
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }).slice().buffer);
    return sheets.map(({ sheet, data }) =>
      sheetOf(
        data.map((row) => row.map(cellText)),
        sheet,
      ),
    );
  } catch (error) {
    if (error instanceof UpcardError) throw error;
    return refuseChart({ code: "bad-workbook" });
  }
}
