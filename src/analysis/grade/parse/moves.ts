// The usual ways to write a move, as a code or in words. A file's legend may override them.
import type { ChartCell } from "../../chart/chart.ts";
import type { HandMove } from "../../solver/hand-rules.ts";
import type { HitConditions } from "./conditions.ts";
import { memoizeByText } from "./sheet.ts";
import { toEnglish } from "./translate.ts";

/** What a cell says, before the rules and the other rows are consulted. */
export interface CellMeaning extends HitConditions {
  readonly moves: ChartCell;
  /** A yes or a no, which answers the block's question, such as "split?". */
  readonly answer?: boolean;
  /** The split applies only if the rules allow double after split (DAS). */
  readonly needsDas?: boolean;
  /** The code is for a move that the house pays for. */
  readonly isFree?: boolean;
}

export const FOOTNOTE_MARK = /[*†‡]{1,3}$|(?<=^[a-z]{1,2}\d?)['"$]{1,2}$/i;

const movesBySpelling = (spellings: Partial<Record<HandMove, string>>): ReadonlyMap<string, HandMove> =>
  new Map(
    Object.entries(spellings).flatMap(([move, words]) =>
      words.split(" ").map((word) => [word, move as HandMove] as const),
    ),
  );

const WORDS = movesBySpelling({
  hit: "hit draw twist",
  stand: "stand std stay stick hold",
  double: "double doubledown dbl",
  split: "split",
  surrender: "surrender surr",
});
const CODES = movesBySpelling({
  hit: "h",
  stand: "s st",
  double: "d dd db",
  split: "p sp spl",
  surrender: "r u sr su sur",
});
const CODE_PATTERN = /sur|spl|s[prut]|d[db]|./g;
const FILLER =
  /^(if|else|or|otherwise|then|down|allowed|possible|permitted|offered|available|not|is|only|when|can|you|always|late|the|pair|cards|bet|with|free)$/;

export const isBlank = (text: string): boolean => /^([-._·]*|n\/?a|null|none|nan)$/i.test(text);

export const isAlwaysLegal = (move: string): boolean => move === "hit" || move === "stand";

/** Removes repeats, and the moves after a hit or a stand, which would never be reached. */
export function trimMoves(moves: ChartCell): ChartCell {
  const distinct = [...new Set(moves)];
  return distinct.slice(0, distinct.findIndex(isAlwaysLegal) + 1 || undefined);
}

/** A double or a surrender that names no fallback falls back on a hit. */
export const withDefaultFallback = (moves: ChartCell): ChartCell =>
  moves.length === 0 || moves.includes("split") ? moves : trimMoves([...moves, "hit"]);

/** Hit and stand are always legal, so they have no fallback. A code such as `H/P` needs a legend. */
export const isValidFallbackList = (moves: ChartCell): boolean =>
  moves.length > 0 && new Set(moves).size === moves.length && !moves.slice(0, -1).some(isAlwaysLegal);

/** Reads a phrase such as "Double if allowed, otherwise stand". If `lenient`, as in a legend, unknown words are skipped. */
export function phraseMeaning(phrase: string, lenient = false): CellMeaning | undefined {
  const text = toEnglish(phrase)
    .replace(/doubl\w+[ -](down )?after[ -](a )?split\w*/g, "das")
    .replace(/(double|split|surrender)(or|else)?(?=hit|stand|split)/g, "$1 ");
  if (/^(do not|don.?t|no|never) (split|surrender)/.test(text) && !text.includes("das"))
    return { moves: [], answer: false };
  // Elsewhere "raise" only describes a double, so it is a move in this one form.
  const [, afterRaise = ""] = /^raise\b(?:\W|and|then|else)+([a-z]+)\W*$/.exec(text) ?? [];
  const played = WORDS.get(afterRaise);
  if (played && isAlwaysLegal(played)) return { moves: ["raise", played] };
  const words = text
    .replace(/(do not|don.?t) split/, "")
    .split(/[^a-z]+/)
    .filter(Boolean);
  if (!lenient && !words.every((word) => WORDS.has(word) || word === "das" || FILLER.test(word)))
    return undefined;
  const moves = [...new Set(words.flatMap((word) => WORDS.get(word) ?? []))];
  if (!lenient && /\d/.test(text)) return undefined;
  return isValidFallbackList(moves) ? { moves, needsDas: words.includes("das") } : undefined;
}

/** What a cell's text means when no legend explains it. */
export const usualMeaning: (cell: string) => CellMeaning | undefined = memoizeByText((cell) => {
  const text = cell.toLowerCase().replace(FOOTNOTE_MARK, "");
  const [, code, digit] = /^(s|d[hs]?|r[hs]?)([3-6])$/.exec(text) ?? [];
  if (code) return { moves: usualMeaning(code)?.moves ?? [], hitFrom: Number(digit) };
  if (/^f[dsp]$/.test(text)) return { moves: [text === "fd" ? "double" : "split"], isFree: true };
  if (/^(y|yes|s[ií]|true|verdadero|[✓✔✅]\ufe0f?)$/.test(text)) return { moves: [], answer: true };
  if (/^(n|no|fals[eo]|[✗✘❌])$/.test(text)) return { moves: [], answer: false };
  if (/^(y|yes|s[ií]?) ?\/ ?no?$/.test(text)) return { moves: [], answer: true, needsDas: true };
  if (!/^[a-z][a-z/ ()-]{0,6}$/.test(text)) return phraseMeaning(text);
  const codes = text.split(/[/ ()-]+/).flatMap((part) => part.match(CODE_PATTERN) ?? []);
  const moves = codes.flatMap((code) => CODES.get(code) ?? []);
  if (moves.length < codes.length || !isValidFallbackList(moves)) return phraseMeaning(text);
  return { moves, needsDas: moves[0] === "split" && moves.length > 1 };
});

export const isMoveText = (text: string): boolean => usualMeaning(text) !== undefined;

/** A count from which to depart from the chart: `4+`, `-1`, `≥3` or `S +4`. */
export const isCountIndex = (text: string): boolean =>
  /^([a-z/]{0,9}[ (@:]*)?(tc ?)?([-+<>≤≥]=? ?[-+]?\d\d?(\.5)?[-+]?|\d\d?(\.5)?[-+↑↓])\)?( ?[a-z]{1,9})?$/i.test(
    text,
  );

const MOVE_MENTION =
  /\b(hit|stand|stay|stick|twist|draw|doubl|dbl|split|surr|fold|forfeit|insur)(s|e[sd]?|[ts]?ing|ender\w*|ance)?\b|\bgiv\w+ up\b|\beven money\b|\btak\w+ (a|another|one)( more)? card/;

export const mentionsMove = (text: string): boolean => MOVE_MENTION.test(toEnglish(text));

/** Whether the text could explain a code: it begins with a move, a usual code, or a yes or no. */
export function leadsWithMove(text: string): boolean {
  const start = toEnglish(text.slice(0, 40).split(/[,;|·]| \S+ ?=/)[0] ?? "").replace(
    /^(always|late|do not|don.?t|no) (?=.)/,
    "",
  );
  return MOVE_MENTION.exec(start)?.index === 0 || isMoveText(start) || start === "if";
}

export const moveOfWord = (word: string): HandMove | undefined => WORDS.get(word);

export const isCodeWord = (word: string): boolean => CODES.has(word.toLowerCase());
