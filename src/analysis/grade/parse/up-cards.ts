import { isPlay } from "./moves.ts";
import { inEnglish } from "./spanish.ts";

export const ACE = 11;
const TEN_VALUED_RANKS = 4;

const NAMES = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "ace"];

/** A card's value, with the ace as 11. */
export function cardValue(word: string): number | undefined {
  if (/^(a|as|1|11)$/.test(word)) return ACE;
  if (/^([tjqk]|jack|queen|king|face|picture)$/.test(word)) return 10;
  if (/^(0?[2-9]|10)$/.test(word)) return Number(word);
  return NAMES.includes(word) ? NAMES.indexOf(word) + 2 : undefined;
}

export const cardName = (value: number): string => ({ 10: "T", [ACE]: "A" })[value] ?? String(value);

export const span = (low: number, high: number, step = 1): number[] =>
  Array.from({ length: Math.max(0, (high - low) / step + 1) }, (_, index) => low + index * step);

/** The chart's columns that a heading stands for: `Ace`, `vs 10`, `J Q K`, `2-6`. None if it is no up card. */
export function upCards(heading: string): string[] {
  if (heading.length > 30) return [];
  const text = inEnglish(heading)
    .replace(/^(dealer('?s)?|against|vs?\.?|up ?card|up|d(?=[\d_at]))[ _:]*/, "")
    .replace(/[.,]0+$/, "")
    .replace(/^t?jqk$/, "t");
  const [from, to, ...rest] = text.split(/ ?- ?| to /).map(cardValue);
  if (from && to && rest.length === 0 && from < to) return span(from, to).map(cardName);
  if (/^(10|[tj])-[qk]$/.test(text)) return ["T"];
  const words = text.split(/[ ,/()]+/).filter(Boolean);
  const [value] = words.map(cardValue);
  const alike = words.every((word) => cardValue(word) === value) && new Set(words).size === words.length;
  return value && alike ? [cardName(value)] : [];
}

/** Columns `start` up to, but not including, `end`. */
export interface Run {
  readonly start: number;
  readonly end: number;
}

/** Where the moves are digits, Q (quedarse) or T (twist), a row looks like cards too. But it repeats them, or has few in a run. */
function areCodes(run: readonly string[], neighbours: readonly string[]): boolean {
  const notTens = run.filter((cell) => !/^(10|t)$/i.test(cell));
  const repeats = notTens.length - new Set(notTens).size;
  return (
    run.length - notTens.length > TEN_VALUED_RANKS ||
    repeats > Number(run.length >= 10) ||
    (run.length < 5 && neighbours.some((cell) => /^[-+]?\d$/.test(cell)))
  );
}

/** The first heading past the ace, where the up cards run on to 12 and beyond. */
export function columnPastAce(row: readonly string[]): string | undefined {
  const past = row.findIndex((cell) => /^1[2-9]$|^2[01]$/.test(cell));
  const ups = new Set(row.slice(0, Math.max(past, 0)).flatMap(upCards));
  return ups.size >= 9 ? row[past] : undefined;
}

/** The stretches of a row that head a block. Totals that go on to 12, and a hand before its moves, do not. */
export function upCardRuns(row: readonly string[]): Run[] {
  const runs: Run[] = [];
  for (let start = 0; start < row.length; start++) {
    let end = start;
    const startsOver = (): boolean => end - start > 2 && row[end] === row[start];
    while (upCards(row[end] ?? "").length > 0 && !startsOver()) end++;
    if (end === start) continue;
    const [before = "", after = ""] = [row[start - 1], row[end]];
    const leadsMoves = end - start < 4 && isPlay(after);
    const distinct = new Set(row.slice(start, end)).size;
    const areTotals = [before, after].some((cell) => /^1[23]\b/.test(cell));
    // In a grid of indices, a hand and its few counts.
    const areCounts =
      end - start < 5 && /^\d/.test(row.slice(Math.max(0, start - 10), start).findLast(Boolean) ?? "");
    if (
      distinct > 1 &&
      !areCounts &&
      !leadsMoves &&
      !areTotals &&
      !areCodes(row.slice(start, end), [before, after])
    )
      runs.push({ start, end });
    start = end - 1;
  }
  return runs;
}
