import Papa from "papaparse";
import { alignedRows } from "./aligned.ts";
import type { FileFormat } from "./findings.ts";
import { jsonChart } from "./json.ts";
import { isPlay } from "./plays.ts";
import { refuse } from "./problems.ts";
import { checkArea, LIMITS, type Rows, type Sheet, sheetOf, tidy } from "./sheet.ts";

export interface Opened {
  readonly format: FileFormat;
  readonly sheets: readonly Sheet[];
  /** The rules that the file says it was made for. */
  readonly rules?: unknown;
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Some releases of Node decode this as Latin-1, which loses the dashes.
    return new TextDecoder("windows-1252").decode(bytes).replace(/[\x96\x97]/g, "-");
  }
}

/** A quotation mark left open must not swallow the rest of the file, so such a file is parsed by the line. */
function delimited(text: string, delimiter: string): Rows {
  const spaced = new RegExp(`(^|[${delimiter}]) +"`, "gm");
  const parse = (part: string) =>
    Papa.parse<string[]>(part.replace(spaced, '$1"'), { delimiter, newline: "\n" });
  const { data, errors } = parse(text);
  return errors.length === 0 ? data : text.split("\n").map((line) => parse(line).data[0] ?? []);
}

const markdownRows = (text: string): Rows =>
  text
    .split("\n")
    .map((line) =>
      /^[\s|:+=\u2500-\u257f-]*$/.test(line) ? [] : line.replace(/^\s*[|│]/, "").split(/[|│]/),
    );

/** The right way to cut the lines is the one that lays bare the most moves. */
function openText(text: string): Opened {
  checkArea(text.split(/[\s,;|]+/).length + text.split("\n").length);
  const cuts: [FileFormat, Rows][] = [
    ["csv", delimited(text, ",")],
    ["csv", delimited(text, ";")],
    ["tsv", delimited(text, "\t")],
    ["markdown", markdownRows(text)],
  ];
  const movesIn = (rows: Rows): number =>
    rows.flat().filter((cell) => cell !== "" && isPlay(tidy(cell))).length;
  const scored = cuts.map(([format, rows]) => ({ format, rows, moves: movesIn(rows) }));
  const best = scored.reduce((a, b) => (b.moves > a.moves ? b : a));
  const aligned = alignedRows(text);
  // Spaces also part the words of a legend or a padded cell, so they must win clearly.
  return movesIn(aligned) > best.moves * 2
    ? { format: "text", sheets: [sheetOf(aligned, undefined, "line")] }
    : { format: best.format, sheets: [sheetOf(best.rows)] };
}

/** Tells the format from the content, never from the file's name. */
export async function openFile(file: Uint8Array | string, game: string): Promise<Opened> {
  if (file.length > LIMITS.fileBytes) refuse({ code: "file-too-large", megabytes: LIMITS.fileBytes / 1e6 });
  if (typeof file !== "string" && file[0] === 0x50 && file[1] === 0x4b && (file[2] ?? 0xff) < 8) {
    return { format: "xlsx", sheets: await (await import("./xlsx.ts")).workbookSheets(file) };
  }
  const text = (typeof file === "string" ? file : decode(file))
    .replace(/^\ufeff+/, "")
    .replace(/\r{0,2}\n|\r/g, "\n");
  if (text.trim() === "") refuse({ code: "empty" });
  if (text.includes("\0") || /^\s*(%PDF|<\?xml|<svg|<!doctype|<html)/i.test(text)) {
    refuse({ code: "not-a-table" });
  }
  if (/^\s*(\{|\[\s*[[{])/.test(text)) {
    const { rows, rules } = jsonChart(text, game);
    return { format: "json", sheets: [sheetOf(rows)], rules };
  }
  return openText(text.replaceAll("\x1a", ""));
}
