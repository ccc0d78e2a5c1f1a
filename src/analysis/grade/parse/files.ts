// Stage 1: a file's bytes or text become sheets of cells.
import Papa from "papaparse";
import * as v from "valibot";
import { isRecord } from "../../../util/data.ts";
import { decodeText } from "../../../util/decode.ts";
import { CHART_VERSION } from "../../chart/export.ts";
import { alignedRows } from "./aligned.ts";
import { type FileFormat, refuseChart } from "./diagnostics.ts";
import { isMoveText } from "./moves.ts";
import {
  areaOf,
  CHART_LIMITS,
  checkArea,
  normalizeCell,
  type Sheet,
  sheetOf,
  type TextRows,
} from "./sheet.ts";
import type { UpCardReader } from "./up-cards.ts";

export interface ChartFile {
  readonly name: string;
  readonly content: Uint8Array | string;
}

/** One way to split a file into cells. */
export interface SheetCandidate {
  readonly format: FileFormat;
  readonly sheets: readonly Sheet[];
}

interface OpenedFile {
  /** Likeliest first. */
  readonly candidates: readonly SheetCandidate[];
  /** The rules that the file says it was made for. */
  readonly rules?: unknown;
}

/** A text longer than this is split only in the likeliest way. */
const MAX_LENGTH_FOR_CANDIDATES = 50_000;
const MAX_JSON_DEPTH = 4;

/** An unclosed quotation mark must not swallow the rest of the file, so a file with one is parsed line by line. */
function delimitedRows(text: string, delimiter: string): TextRows {
  const spaced = new RegExp(`(^|[${delimiter}]) +"`, "gm");
  const parse = (part: string) =>
    Papa.parse<string[]>(part.replace(spaced, '$1"'), { delimiter, newline: "\n" });
  const { data, errors } = parse(text);
  const rows = errors.length === 0 ? data : text.split("\n").map((line) => parse(line).data[0] ?? []);
  // A spreadsheet that opened the file in one column saves a line that holds quotation marks as one cell.
  return rows.map((row) => {
    const inner = row.length === 1 && row[0]?.includes(delimiter) ? parse(row[0]).data[0] : undefined;
    return inner && inner.length > 2 ? inner : row;
  });
}

/** Commas within semicolons: a CSV file was opened in one column, and something was typed in the next. */
const nestedRows = (text: string): TextRows =>
  delimitedRows(text, ";").map(([first = "", ...others]) => [
    ...(delimitedRows(first, ",")[0] ?? []),
    ...others,
  ]);

const markdownRows = (text: string): TextRows =>
  text
    .split("\n")
    .map((line) =>
      /^[\s|:+=\u2500-\u257f-]*$/.test(line) ? [] : line.replace(/^\s*[|│]/, "").split(/[|│]/),
    );

/** The ways to split a text into cells. The likeliest is the one that yields the most recognisable moves. */
function candidatesFor(text: string, upCards: UpCardReader, name?: string): SheetCandidate[] {
  checkArea(text.split(/[\s,;|]+/).length + text.split("\n").length);
  const candidates: [FileFormat, TextRows][] = [
    ["csv", delimitedRows(text, ",")],
    // A spreadsheet that uses commas pads each line of a file that has semicolons.
    ["csv", delimitedRows(text.replace(/(?<!,),+$/gm, ""), ";")],
    ["tsv", delimitedRows(text, "\t")],
    ["markdown", markdownRows(text)],
  ];
  const movesIn = (rows: TextRows): number =>
    rows.flat().filter((cell) => cell !== "" && isMoveText(normalizeCell(cell))).length;
  const scored = candidates.map(([format, rows]) => ({ format, rows, moves: movesIn(rows) }));
  const [nested, aligned] = [text.includes(";") ? nestedRows(text) : [], alignedRows(text, upCards)];
  // Nested rows must win by a margin: real semicolons free a move in every row, and not just a word of the legend.
  scored.push({ format: "csv", rows: nested, moves: movesIn(nested) * 0.95 });
  // Spaces also separate the words of a legend or a padded cell, so aligned text must win by a wide margin.
  scored.push({ format: "text", rows: aligned, moves: movesIn(aligned) / 2 });
  return scored
    .sort((a, b) => b.moves - a.moves)
    .slice(0, text.length > MAX_LENGTH_FOR_CANDIDATES ? 1 : undefined)
    .filter(({ rows }, place) => place === 0 || areaOf(rows) <= CHART_LIMITS.cells)
    .map(({ format, rows }) => ({
      format,
      sheets: [sheetOf(rows, name, format === "text" ? "line" : "row")],
    }));
}

/** A workbook may hold a whole line of CSV in each cell of its first column. */
function expandCsvColumn(sheet: Sheet, upCards: UpCardReader): Sheet {
  const lines = sheet.rows.map(([first = ""]) => first);
  const holdsCsv =
    sheet.rows.every((row) => row.slice(1).every((cell) => !isMoveText(cell))) &&
    lines.filter((line) => line.split(/[,;]/).slice(1).some(isMoveText)).length > 3;
  const text = sheet.rows.map((row) => row.join(" ").trim()).join("\n");
  return (holdsCsv && candidatesFor(text, upCards, sheet.name)[0]?.sheets[0]) || sheet;
}

const rowSchema = v.object({ hand: v.string(), cells: v.array(v.array(v.string())) });
const chartSchema = v.object({
  version: v.optional(v.unknown(), CHART_VERSION),
  game: v.string(),
  rules: v.optional(v.unknown()),
  columns: v.array(v.string()),
  sections: v.array(v.object({ id: v.string(), rows: v.array(rowSchema) })),
});

function parseJsonText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The cause is in English, so other languages give only the position, which some JavaScript engines put in it.
    const cause = (error as SyntaxError).message;
    return refuseChart({ code: "bad-json", cause, position: /position (\d+)/.exec(cause)?.[1] });
  }
}

/** Reads the JSON that `chart --format json` writes. */
function ownJsonChart(json: unknown, game: string): { rows: TextRows; rules: unknown } {
  const { success, output: chart, issues } = v.safeParse(chartSchema, json);
  if (!success) refuseChart({ code: "bad-json-field", path: v.getDotPath(issues[0]) });
  if (chart.version !== CHART_VERSION)
    refuseChart({ code: "other-version", given: chart.version, known: CHART_VERSION });
  if (chart.game !== game) refuseChart({ code: "other-game", given: chart.game, game });
  const rows = chart.sections.flatMap(({ id, rows }) =>
    rows.map(({ hand, cells }) => [id, hand, ...cells.map((cell) => cell.join(" else "))]),
  );
  return { rows: [["section", "hand", ...chart.columns], ...rows], rules: chart.rules };
}

const textOf = (value: unknown): string =>
  typeof value === "object" || value === undefined ? "" : String(value);

/** `{"hard": {"16": {"T": "H"}}}` becomes a row for each cell. */
const leaves = (value: unknown, path: readonly string[]): TextRows =>
  isRecord(value) && path.length < MAX_JSON_DEPTH
    ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key]))
    : [[...path, textOf(value)]];

function foreignJsonRows(json: unknown): TextRows {
  if (!Array.isArray(json)) return leaves(json, []);
  if (!json.every(isRecord)) return json.map((row) => (Array.isArray(row) ? row.map(textOf) : []));
  // Objects list their whole-number keys first, which would put the labels between the 10 and the ace.
  const isLabel = (key: string): number => Number(key.length > 3);
  const keys = Object.keys(json[0] ?? {})
    .slice(0, 30)
    .sort((a, b) => isLabel(b) - isLabel(a));
  return [keys, ...json.map((record) => keys.map((key) => textOf(record[key])))];
}

const isZip = ([first, second, third = 0xff]: Uint8Array): boolean =>
  first === 0x50 && second === 0x4b && third < 8;

/** Tells the format from the content, never from the file's name. */
async function openContent(
  file: ChartFile["content"],
  game: string,
  upCards: UpCardReader,
): Promise<OpenedFile> {
  if (file.length > CHART_LIMITS.fileBytes)
    refuseChart({ code: "file-too-large", megabytes: CHART_LIMITS.fileBytes / 1e6 });
  if (typeof file !== "string" && isZip(file)) {
    const sheets = await (await import("./xlsx.ts")).workbookSheets(file);
    return {
      candidates: [{ format: "xlsx", sheets: sheets.map((sheet) => expandCsvColumn(sheet, upCards)) }],
    };
  }
  const text = (typeof file === "string" ? file : decodeText(file, "windows-1252"))
    .replace(/^\ufeff+/, "")
    .replace(/\r{0,2}\n|\r/g, "\n");
  if (text.trim() === "") refuseChart({ code: "empty" });
  if (text.includes("\0") || /^\s*(%PDF|<\?xml|<svg|<!doctype|<html)/i.test(text)) {
    refuseChart({ code: "not-a-table" });
  }
  if (/^\s*(\{|\[\s*[[{])/.test(text)) {
    const json = parseJsonText(text);
    const { rows, rules } =
      isRecord(json) && "sections" in json ? ownJsonChart(json, game) : { rows: foreignJsonRows(json) };
    return { candidates: [{ format: "json", sheets: [sheetOf(rows)] }], rules };
  }
  // Old Windows programs end a file with Ctrl+Z.
  return { candidates: candidatesFor(text.replaceAll("\x1a", ""), upCards) };
}

/** If the file is one of several, every location in it names the file. */
export async function openChartFile(
  { name, content }: ChartFile,
  game: string,
  upCards: UpCardReader,
  isOneOfSeveral: boolean,
): Promise<OpenedFile> {
  const { candidates, rules } = await openContent(content, game, upCards);
  const named = (sheet: Sheet): Sheet => ({
    ...sheet,
    fileName: name,
    locate: (row, column) => ({ ...sheet.locate(row, column), ...(isOneOfSeveral && { file: name }) }),
  });
  return {
    candidates: candidates.map(({ format, sheets }) => ({ format, sheets: sheets.map(named) })),
    rules,
  };
}
