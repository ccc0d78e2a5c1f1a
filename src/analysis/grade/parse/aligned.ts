// Splits text whose columns are aligned with spaces. A label may contain a space, and a cell may be blank.
import { at } from "../../../util/data.ts";
import { type ColumnRange, looksLikeHand } from "./labels.ts";
import { isBlank, isMoveText } from "./moves.ts";
import { CHART_LIMITS, normalizeCell, type TextRows } from "./sheet.ts";
import type { UpCardReader } from "./up-cards.ts";

interface Word {
  readonly text: string;
  /** The position of the word's centre in its line. */
  readonly middle: number;
}

/** A line of up cards. Each range of them gets a column for the rows' labels, then a column for each card. */
interface UpCardLine {
  readonly words: readonly Word[];
  readonly ranges: readonly ColumnRange[];
}

/** The "up" of `17 and up` stays with its total, or it would pass for the code U, else P. */
const WORD = /\S+ (?:and|or|&) up\b|\S+/gi;
const PHRASE = /\S+( \S+)*/g;

const wordsMatching = (line: string, pattern: RegExp): Word[] =>
  [...line.matchAll(pattern)].map(({ 0: text, index }) => ({
    text: normalizeCell(text),
    middle: index + text.length / 2,
  }));
const textsOf = (words: readonly Word[]): string[] => words.map(({ text }) => text);
const isCell = ({ text }: Word): boolean => isMoveText(text) || isBlank(text);

function headingOf(line: string, upCards: UpCardReader): UpCardLine | undefined {
  const words = wordsMatching(line, WORD);
  const ranges = upCards.rangesIn(textsOf(words)).filter(({ start, end }) => end - start > 2);
  return ranges.length > 0 ? { words, ranges } : undefined;
}

/** Splits a line that has a label and a full set of moves for each range, however they are spaced. */
function splitByCount(words: readonly Word[], { ranges }: UpCardLine): string[] | undefined {
  const row: string[] = [];
  let next = 0;
  for (const { start, end } of ranges) {
    const size = end - start;
    const fits = (from: number): boolean =>
      from + size <= words.length && words.slice(from, from + size).every(isCell);
    const from = words.findIndex((_, index) => index > next && fits(index));
    if (from < 0) return undefined;
    row.push(textsOf(words.slice(next, from)).join(" "), ...textsOf(words.slice(from, from + size)));
    next = from + size;
  }
  return [...row, textsOf(words.slice(next)).join(" ")];
}

/** Splits a line that has a hand, then a full set of codes that only a legend can explain. */
function splitUnknownCodes(
  words: readonly Word[],
  { ranges: [range, ...others] }: UpCardLine,
): string[] | undefined {
  if (!range || others.length > 0) return undefined;
  const texts = textsOf(words);
  const codes = texts.splice(range.start - range.end);
  const name = texts.join(" ");
  const areCodes = range.end - range.start >= 10 && !codes.includes("=") && new Set(codes).size <= 5;
  return areCodes && looksLikeHand(name) ? [name, ...codes] : undefined;
}

/** Puts each word under the nearest up card, or else into the label before the next range. */
function splitByPosition(words: readonly Word[], heading: UpCardLine): string[] {
  const edges = heading.ranges.flatMap(({ start, end }) => {
    const middles = heading.words.slice(start, end).map(({ middle }) => middle);
    const half = (at(middles, 1) - at(middles, 0)) / 2;
    return [
      at(middles, 0) - half,
      ...middles.map((middle, index) => (middle + (middles[index + 1] ?? middle + 2 * half)) / 2),
    ];
  });
  const row = [...edges, 0].map(() => "");
  for (const { text, middle } of words) {
    const column = edges.filter((edge) => edge < middle).length;
    row[column] = `${row[column]} ${text}`.trim();
  }
  return row;
}

/** Under a heading such as `23456789TA`, each letter of `HHSSSHHHHH` is a cell. */
function expandCompactRows(lines: readonly string[]): string[] {
  // The cells are aligned under their up cards, so that unknown codes can be split by position.
  const spread = (_: string, name: string, run: string): string =>
    name.padEnd(24) +
    (run.match(run.length > 10 ? /10|./g : /./g) ?? []).map((cell) => cell.padEnd(3)).join("");
  let compact = false;
  return lines.map((line) => {
    const heading = line.replace(/^(.*?)\b(23456789(?:10|T)A|A23456789(?:10|T))\s*$/i, spread);
    if (heading === line)
      return compact ? line.replace(/^(.*\S\s+)([b-df-hj-np-z-]{10}|\d{10})\s*$/i, spread) : line;
    compact = true;
    return heading;
  });
}

export function alignedRows(text: string, upCards: UpCardReader): TextRows {
  const plain = text.split("\n").map((line) =>
    line
      .slice(0, 4 * CHART_LIMITS.cellLength)
      .replaceAll("\t", "    ")
      .replace(/[|│]/g, " "),
  );
  const lines = expandCompactRows(plain);
  const headings = lines.map((line) => headingOf(line, upCards));
  let above: UpCardLine | undefined;
  return lines.map((line, index) => {
    const own = headings[index];
    above = own ?? above;
    if (own) return splitByPosition(own.words, own);
    if (/^[\s+=_-]*$/.test(line)) return [];
    const [words, phrases] = [wordsMatching(line, WORD), wordsMatching(line, PHRASE)];
    const counts = above
      ? [splitByCount(words, above), splitByCount(phrases, above), splitUnknownCodes(words, above)]
      : [];
    // Prefer the split that leaves nothing over. If cells have two words, splitting by word does leave some.
    const counted = counts.slice(0, 2).find((row) => row?.at(-1) === "") ?? counts.find(Boolean);
    if (counted) return counted;
    if (above && (phrases.slice(1).some(isCell) || words.slice(-2).every(isCell)))
      return splitByPosition(words, above);
    const heading = headings.slice(index, index + 4).find(Boolean) ?? above;
    if (heading) return splitByPosition(phrases, heading);
    return [
      ...(/^ {3}/.test(line) && !words.some(isCell) ? [""] : []),
      ...textsOf(
        phrases.length > 1 && !phrases.some(({ text }) => /^\S+( \S{1,2}){3}/.test(text)) ? phrases : words,
      ),
    ];
  });
}
