import { at } from "../../../util/data.ts";
import { looksLikeHand, type Run, upCardRuns } from "./labels.ts";
import { isBlank, isPlay } from "./moves.ts";
import { LIMITS, type Rows, tidy } from "./sheet.ts";

interface Word {
  readonly text: string;
  readonly middle: number;
}

/** A line of up cards. Each run of them gets a column for its rows' names, then one for each card. */
interface Ruler {
  readonly words: readonly Word[];
  readonly runs: readonly Run[];
}

/** The "up" of `17 and up` stays with its total, or it would pass for the code U, else P. */
const WORD = /\S+ (?:and|or|&) up\b|\S+/gi;
const PHRASE = /\S+( \S+)*/g;

const cut = (line: string, pattern: RegExp): Word[] =>
  [...line.matchAll(pattern)].map(({ 0: text, index }) => ({
    text: tidy(text),
    middle: index + text.length / 2,
  }));
const textsOf = (words: readonly Word[]): string[] => words.map(({ text }) => text);
const isCell = ({ text }: Word): boolean => isPlay(text) || isBlank(text);

function rulerOf(line: string): Ruler | undefined {
  const words = cut(line, WORD);
  const runs = upCardRuns(textsOf(words)).filter(({ start, end }) => end - start > 2);
  return runs.length > 0 ? { words, runs } : undefined;
}

/** A name and a full set of moves for each run, however they are spaced. */
function byCount(words: readonly Word[], { runs }: Ruler): string[] | undefined {
  const row: string[] = [];
  let next = 0;
  for (const { start, end } of runs) {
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

/** A hand, then a full set of codes that only a legend can explain. */
function byOwnCodes(words: readonly Word[], { runs: [run, ...others] }: Ruler): string[] | undefined {
  if (!run || others.length > 0) return undefined;
  const texts = textsOf(words);
  const codes = texts.splice(run.start - run.end);
  const name = texts.join(" ");
  const areCodes = run.end - run.start >= 10 && !codes.includes("=") && new Set(codes).size <= 5;
  return areCodes && looksLikeHand(name) ? [name, ...codes] : undefined;
}

/** Each word goes under the nearest up card, or else into the name before the next run. */
function byPosition(words: readonly Word[], ruler: Ruler): string[] {
  const edges = ruler.runs.flatMap(({ start, end }) => {
    const middles = ruler.words.slice(start, end).map(({ middle }) => middle);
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
function spreadOut(lines: readonly string[]): string[] {
  // Cells line up under their up cards, so that a code of the file's own is placed too.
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

/** Cuts text that is laid out with spaces, where a name may hold a space and a cell may be blank. */
export function alignedRows(text: string): Rows {
  const plain = text.split("\n").map((line) =>
    line
      .slice(0, 4 * LIMITS.cellLength)
      .replaceAll("\t", "    ")
      .replace(/[|│]/g, " "),
  );
  const lines = spreadOut(plain);
  const rulers = lines.map(rulerOf);
  let above: Ruler | undefined;
  return lines.map((line, index) => {
    const own = rulers[index];
    above = own ?? above;
    if (own) return byPosition(own.words, own);
    if (/^[\s+=_-]*$/.test(line)) return [];
    const [words, phrases] = [cut(line, WORD), cut(line, PHRASE)];
    const counts = above ? [byCount(words, above), byCount(phrases, above), byOwnCodes(words, above)] : [];
    // Cells of two words leave some over, if each word is taken for a cell.
    const counted = counts.slice(0, 2).find((row) => row?.at(-1) === "") ?? counts.find(Boolean);
    if (counted) return counted;
    if (above && (phrases.slice(1).some(isCell) || words.slice(-2).every(isCell)))
      return byPosition(words, above);
    const ruler = rulers.slice(index, index + 4).find(Boolean) ?? above;
    if (ruler) return byPosition(phrases, ruler);
    return [
      ...(/^ {3}/.test(line) && !words.some(isCell) ? [""] : []),
      ...textsOf(
        phrases.length > 1 && !phrases.some(({ text }) => /^\S+( \S{1,2}){3}/.test(text)) ? phrases : words,
      ),
    ];
  });
}
