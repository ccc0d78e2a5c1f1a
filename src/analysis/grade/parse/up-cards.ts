// Reads the headings of a chart's columns, which depend on what the game's dealer shows.
import { type ColumnRange, parseUpCards, upCardRanges } from "./labels.ts";
import { memoizeByText } from "./sheet.ts";
import { toEnglish } from "./translate.ts";

export interface UpCardReader {
  /** Whether the dealer shows a card at all. */
  readonly shown: boolean;
  /** The chart's columns that a heading stands for. Empty if it names none. */
  parse(heading: string): readonly string[];
  /** The ranges of a row that head a grid. */
  rangesIn(row: readonly string[]): ColumnRange[];
}

const MIN_HEADINGS = 4;

/** The ways to write the total of two cards, or a rank, in the spelling of our columns. */
function columnName(text: string): string {
  const kicker = /^a[-,/ ]?([2-9a])$/.exec(text)?.[1];
  if (kicker) return `S${kicker === "a" ? 12 : 11 + Number(kicker)}`;
  return text
    .replace(/^(?:hard|h) ?(\d+)$|^(\d+) hard$/, "$1$2")
    .replace(/^(?:soft|s) ?(\d+)$|^(\d+) soft$/, "s$1$2")
    .replace(/^(ace|as)$/, "a")
    .toUpperCase();
}

/** For columns other than 2 to A: the totals of two cards, or the ranks of a pack with other values. */
function readerByName(columns: readonly string[]): UpCardReader {
  const placeOf = (name: string): number =>
    columns.indexOf(name === "10" && columns.includes("T") ? "T" : name);
  const parse = memoizeByText((heading): readonly string[] => {
    const text = toEnglish(heading).replace(/^(dealer('?s)?|against|vs\.?)[ _:]*/, "");
    const [, first = text, last = first] = /^(.*\d) ?- ?(.+)$/.exec(text) ?? [];
    const start = columnName(first);
    // In "soft 13-16", the second total is soft too.
    const end = start.startsWith("S") ? columnName(last).replace(/^(?=\d)/, "S") : columnName(last);
    return placeOf(start) < 0 ? [] : columns.slice(placeOf(start), placeOf(end) + 1);
  });
  function rangesIn(row: readonly string[]): ColumnRange[] {
    const ranges: ColumnRange[] = [];
    for (let start = 0, end = 0; start < row.length; start = end = Math.max(end, start + 1)) {
      const seen = new Set<string>();
      while (parse(row[end] ?? "").length > 0) seen.add(row[end++] ?? "");
      if (seen.size >= MIN_HEADINGS) ranges.push({ start, end });
    }
    return ranges;
  }
  return { shown: true, parse, rangesIn };
}

export function upCardReader(columns: readonly string[]): UpCardReader {
  const shown = columns.length > 1;
  return shown && columns.join("") !== "23456789TA"
    ? readerByName(columns)
    : { shown, parse: parseUpCards, rangesIn: upCardRanges };
}
