import Papa from "papaparse";
import * as v from "valibot";
import { isRecord } from "../../../util/data.ts";
import { decodeText } from "../../../util/decode.ts";
import { CHART_VERSION } from "../../chart/export.ts";
import { alignedRows } from "./aligned.ts";
import { type FileFormat, refuse } from "./diagnostics.ts";
import { isPlay } from "./moves.ts";
import { checkArea, fitsLimit, LIMITS, type Rows, type Sheet, sheetOf, tidy } from "./sheet.ts";

export interface ChartFile {
  readonly name: string;
  readonly content: Uint8Array | string;
}

/** One way to cut a file into cells. */
export interface Cut {
  readonly format: FileFormat;
  readonly sheets: readonly Sheet[];
}

export interface Opened {
  /** Likeliest first. */
  readonly cuts: readonly Cut[];
  /** The rules that the file says it was made for. */
  readonly rules?: unknown;
}

/** A longer text is cut only in the likeliest way. */
const LONGEST_TRIED = 50_000;

/** A quotation mark left open must not swallow the rest of the file, so such a file is parsed by the line. */
function delimited(text: string, delimiter: string): Rows {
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
const nestedRows = (text: string): Rows =>
  delimited(text, ";").map(([first = "", ...others]) => [...(delimited(first, ",")[0] ?? []), ...others]);

const markdownRows = (text: string): Rows =>
  text
    .split("\n")
    .map((line) =>
      /^[\s|:+=\u2500-\u257f-]*$/.test(line) ? [] : line.replace(/^\s*[|│]/, "").split(/[|│]/),
    );

/** The likeliest way to cut the lines is the one that lays bare the most moves. */
function cutsOf(text: string, name?: string): Cut[] {
  checkArea(text.split(/[\s,;|]+/).length + text.split("\n").length);
  const cuts: [FileFormat, Rows][] = [
    ["csv", delimited(text, ",")],
    // A spreadsheet that uses commas pads each line of a file that has semicolons.
    ["csv", delimited(text.replace(/(?<!,),+$/gm, ""), ";")],
    ["tsv", delimited(text, "\t")],
    ["markdown", markdownRows(text)],
  ];
  const movesIn = (rows: Rows): number =>
    rows.flat().filter((cell) => cell !== "" && isPlay(tidy(cell))).length;
  const scored = cuts.map(([format, rows]) => ({ format, rows, moves: movesIn(rows) }));
  const [nested, aligned] = [text.includes(";") ? nestedRows(text) : [], alignedRows(text)];
  // Where the semicolons are real, they free the last move of every row, and not just a word of the legend.
  scored.push({ format: "csv", rows: nested, moves: movesIn(nested) * 0.95 });
  // Spaces also part the words of a legend or a padded cell, so they must win clearly.
  scored.push({ format: "text", rows: aligned, moves: movesIn(aligned) / 2 });
  return scored
    .sort((a, b) => b.moves - a.moves)
    .slice(0, text.length > LONGEST_TRIED ? 1 : undefined)
    .filter(({ rows }, place) => place === 0 || fitsLimit(rows))
    .map(({ format, rows }) => ({
      format,
      sheets: [sheetOf(rows, name, format === "text" ? "line" : "row")],
    }));
}

/** A workbook may hold a whole line of CSV in each cell of its first column. */
function unfolded(sheet: Sheet): Sheet {
  const lines = sheet.rows.map(([first = ""]) => first);
  const isFolded =
    sheet.rows.every((row) => row.slice(1).every((cell) => !isPlay(cell))) &&
    lines.filter((line) => line.split(/[,;]/).slice(1).some(isPlay)).length > 3;
  const text = sheet.rows.map((row) => row.join(" ").trim()).join("\n");
  return (isFolded && cutsOf(text, sheet.name)[0]?.sheets[0]) || sheet;
}

/** Tells the format from the content, never from the file's name. */
async function openContent(file: ChartFile["content"], game: string): Promise<Opened> {
  if (file.length > LIMITS.fileBytes) refuse({ code: "file-too-large", megabytes: LIMITS.fileBytes / 1e6 });
  if (typeof file !== "string" && file[0] === 0x50 && file[1] === 0x4b && (file[2] ?? 0xff) < 8) {
    const sheets = await (await import("./xlsx.ts")).workbookSheets(file);
    return { cuts: [{ format: "xlsx", sheets: sheets.map(unfolded) }] };
  }
  const text = (typeof file === "string" ? file : decodeText(file, "windows-1252"))
    .replace(/^\ufeff+/, "")
    .replace(/\r{0,2}\n|\r/g, "\n");
  if (text.trim() === "") refuse({ code: "empty" });
  if (text.includes("\0") || /^\s*(%PDF|<\?xml|<svg|<!doctype|<html)/i.test(text)) {
    refuse({ code: "not-a-table" });
  }
  if (/^\s*(\{|\[\s*[[{])/.test(text)) {
    const { rows, rules } = jsonChart(text, game);
    return { cuts: [{ format: "json", sheets: [sheetOf(rows)] }], rules };
  }
  return { cuts: cutsOf(text.replaceAll("\x1a", "")) };
}

export async function openFile(
  { name, content }: ChartFile,
  game: string,
  oneOfSeveral: boolean,
): Promise<Opened> {
  const { cuts, rules } = await openContent(content, game);
  const named = (sheet: Sheet): Sheet => ({
    ...sheet,
    fileName: name,
    place: (row, column) => ({ ...sheet.place(row, column), ...(oneOfSeveral && { file: name }) }),
  });
  return { cuts: cuts.map(({ format, sheets }) => ({ format, sheets: sheets.map(named) })), rules };
}

const DEEPEST = 4;

export interface JsonChart {
  readonly rows: Rows;
  /** What one of Upcard's own charts says that it was made for. */
  readonly rules?: unknown;
}

const rowSchema = v.object({ hand: v.string(), cells: v.array(v.array(v.string())) });
const chartSchema = v.object({
  version: v.optional(v.unknown(), CHART_VERSION),
  game: v.string(),
  rules: v.optional(v.unknown()),
  columns: v.array(v.string()),
  sections: v.array(v.object({ id: v.string(), rows: v.array(rowSchema) })),
});

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse({ code: "bad-json", cause: (error as SyntaxError).message });
  }
}

function ourChart(json: unknown, game: string): JsonChart {
  const { success, output: chart, issues } = v.safeParse(chartSchema, json);
  if (!success) refuse({ code: "bad-json-field", path: v.getDotPath(issues[0]) });
  if (chart.version !== CHART_VERSION)
    refuse({ code: "other-version", given: chart.version, known: CHART_VERSION });
  if (chart.game !== game) refuse({ code: "other-game", given: chart.game, game });
  const rows = chart.sections.flatMap(({ id, rows }) =>
    rows.map(({ hand, cells }) => [id, hand, ...cells.map((cell) => cell.join(" else "))]),
  );
  return { rows: [["section", "hand", ...chart.columns], ...rows], rules: chart.rules };
}

const textOf = (value: unknown): string =>
  typeof value === "object" || value === undefined ? "" : String(value);

/** `{"hard": {"16": {"T": "H"}}}` is one cell to a row. */
const leaves = (value: unknown, path: readonly string[]): Rows =>
  isRecord(value) && path.length < DEEPEST
    ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key]))
    : [[...path, textOf(value)]];

function othersRows(json: unknown): Rows {
  if (!Array.isArray(json)) return leaves(json, []);
  if (!json.every(isRecord)) return json.map((row) => (Array.isArray(row) ? row.map(textOf) : []));
  // Objects list their whole-number keys first, which would part 2 to 10 from the ace.
  const isLabel = (key: string): number => Number(key.length > 3);
  const keys = Object.keys(json[0] ?? {})
    .slice(0, 30)
    .sort((a, b) => isLabel(b) - isLabel(a));
  return [keys, ...json.map((record) => keys.map((key) => textOf(record[key])))];
}

export function jsonChart(text: string, game: string): JsonChart {
  const json = parse(text);
  return isRecord(json) && "sections" in json ? ourChart(json, game) : { rows: othersRows(json) };
}
