// Reads one index as people write it: a count, with or without a direction and a move.
import type { ChartCell } from "../../chart/chart.ts";
import type { CountSpan } from "../../counting/index-text.ts";
import { MAX_COUNT } from "../../counting/systems.ts";
import { usualMeaning } from "../parse/moves.ts";
import { toEnglish } from "../parse/translate.ts";

export interface IndexWording {
  /** A bare number is where the play changes, and does not say on which side the move is made. */
  readonly when: CountSpan | number;
  readonly moves: ChartCell | undefined;
  /** The move as it is written. */
  readonly moveText: string;
}

const COUNT = String.raw`([-+]?\d+)`;
const from = (min: number): CountSpan => ({ min, max: null });
const upTo = (max: number): CountSpan => ({ min: null, max });

/** The first form that fits is taken. `below` is the count at which the chart's move resumes, as in books. */
const FORMS: readonly (readonly [string, (count: number, second: number) => CountSpan | number])[] = [
  [String.raw`${COUNT} ?(?:\.\.+|to) ?${COUNT}`, (a, b) => ({ min: Math.min(a, b), max: Math.max(a, b) })],
  [`(?:>=|=>|≥|from|at least) ?${COUNT}`, from],
  [`(?:<=|=<|≤|up to|at most) ?${COUNT}`, upTo],
  [`(?:>|above|over|more than) ?${COUNT}`, (above) => from(above + 1)],
  [`(?:<|below|under|less than) ?${COUNT}`, (below) => upTo(below - 1)],
  [`${COUNT} ?(?:[+↑]|(?:or|and) (?:more|higher|above|over|up|greater))`, from],
  [`${COUNT} (?:or|and) (?:less|lower|below|under|down)`, upTo],
  [`${COUNT} ?[-↓]`, (below) => upTo(below - 1)],
  [COUNT, (count) => count],
  [String.raw`^(?:\*|any(?: count)?\b|always\b)`, () => ({ min: null, max: null })],
];
const PATTERNS = FORMS.map(([form, read]) => [new RegExp(form), read] as const);

const FILLER =
  /\b(true count|running count|count|[rt]c|index|at|when|if(?= (the )?(true |running )?(count|[rt]c|[<>]))|the|is|of|an?)\b|[@:=()]/g;

/** The count in a text, and the text without it. */
export function splitCount(text: string): { when: CountSpan | number; rest: string } | undefined {
  const plain = toEnglish(text)
    .replace(/\bnegative\b(?! ?\d)/, "< 0")
    .replace(/(?<=^|[ =<>≥≤])([-+]) (?=\d)/, "$1");
  // A spreadsheet may show −1 as (1), and an error as #DIV/0!.
  if (/^\(\d+\)|#/.test(plain)) return undefined;
  for (const [pattern, read] of PATTERNS) {
    const match = pattern.exec(plain);
    if (!match) continue;
    const counts = match.slice(1).map((count) => Number(count) + 0);
    const rest = plain.replace(pattern, " ").replace(FILLER, " ").replace(/ +/g, " ");
    if (/\d/.test(rest) || counts.some((count) => Math.abs(count) >= MAX_COUNT)) return undefined;
    return { when: read(counts[0] ?? 0, counts[1] ?? 0), rest: rest.replace(/^[ ,]+|[ ,.]+$/g, "") };
  }
  return undefined;
}

export function readWording(text: string): IndexWording | undefined {
  const { when, rest: moveText = "" } = splitCount(text) ?? {};
  if (when === undefined) return undefined;
  // "Carta" is a hit only when it stands alone, so beside its count it was translated as a noun.
  const named = moveText === "card" ? "hit" : moveText;
  // "Stand at 0, otherwise hit" names the move at the other counts, and not a fallback.
  const meaning = usualMeaning(named.replace(/^(stand|hit)\W+(otherwise|else) (?!\1)(stand|hit)$/, "$1"));
  // A yes only marks the cell, in a block that asks "split?" or "surrender?".
  if (moveText === "" || meaning?.answer) return { when, moves: undefined, moveText };
  return meaning?.moves.length ? { when, moves: meaning.moves, moveText } : undefined;
}
