import type { ChartCell } from "../../chart/chart.ts";
import type { HandMove } from "../../solver/model.ts";
import { inEnglish } from "./spanish.ts";

/** What a cell says, before the rules and the other rows are consulted. */
export interface Play {
  readonly moves: ChartCell;
  /** The answer to its block's question, such as "split?". */
  readonly answer?: boolean;
  /** Its split holds only with double after split. */
  readonly needsDouble?: boolean;
}

const wordTable = (spellings: Record<HandMove, string>): ReadonlyMap<string, HandMove> =>
  new Map(
    Object.entries(spellings).flatMap(([move, words]) =>
      words.split(" ").map((word) => [word, move as HandMove] as const),
    ),
  );

const WORDS = wordTable({
  hit: "hit draw twist",
  stand: "stand std stay stick hold",
  double: "double doubledown dbl",
  split: "split",
  surrender: "surrender surr",
});
const CODES = wordTable({
  hit: "h",
  stand: "s st",
  double: "d dd db",
  split: "p sp spl",
  surrender: "r u sr su sur",
});
const RUN_TOGETHER = /sur|spl|s[prut]|d[db]|./g;
const FILLER =
  /^(if|else|or|otherwise|then|down|allowed|possible|permitted|offered|available|not|is|only|when|can|you|always|late|the|pair|cards|bet|with)$/;

export const isBlank = (text: string): boolean => /^([-._·]*|n\/?a|null|none|nan)$/i.test(text);

export const isFinal = (move: string): boolean => move === "hit" || move === "stand";

/** Without repeats, and without what no hand would get to. */
export function trimmed(moves: ChartCell): ChartCell {
  const distinct = [...new Set(moves)];
  return distinct.slice(0, distinct.findIndex(isFinal) + 1 || undefined);
}

/** A double or a surrender with no fallback is a hit. */
export const completed = (moves: ChartCell): ChartCell =>
  moves.length === 0 || moves.includes("split") ? moves : trimmed([...moves, "hit"]);

/** Nothing can follow hit or stand, which are always open, so `H/P` is left for a legend to explain. */
export const isSensible = (moves: ChartCell): boolean =>
  moves.length > 0 && new Set(moves).size === moves.length && !moves.slice(0, -1).some(isFinal);

/** A phrase such as "Double if allowed, otherwise stand". A legend may hold words that a cell may not. */
export function readPhrase(phrase: string, lenient = false): Play | undefined {
  const text = inEnglish(phrase)
    .replace(/doubl\w+[ -](down )?after[ -](a )?split\w*/g, "das")
    .replace(/(double|split|surrender)(or|else)?(?=hit|stand|split)/g, "$1 ");
  if (/^(do not|don.?t|no|never) (split|surrender)/.test(text) && !text.includes("das"))
    return { moves: [], answer: false };
  const words = text
    .replace(/(do not|don.?t) split/, "")
    .split(/[^a-z]+/)
    .filter(Boolean);
  if (!lenient && !words.every((word) => WORDS.has(word) || word === "das" || FILLER.test(word)))
    return undefined;
  const moves = [...new Set(words.flatMap((word) => WORDS.get(word) ?? []))];
  if (!lenient && /\d/.test(text)) return undefined;
  return isSensible(moves) ? { moves, needsDouble: words.includes("das") } : undefined;
}

export function readPlay(cell: string): Play | undefined {
  const text = cell.toLowerCase().replace(/[*†‡]{1,3}$/, "");
  if (/^(y|yes|s[ií]|true|verdadero|[✓✔✅]\ufe0f?)$/.test(text)) return { moves: [], answer: true };
  if (/^(n|no|fals[eo]|[✗✘❌])$/.test(text)) return { moves: [], answer: false };
  if (/^(y|yes|s[ií]?) ?\/ ?no?$/.test(text)) return { moves: [], answer: true, needsDouble: true };
  if (!/^[a-z][a-z/ ()-]{0,6}$/.test(text)) return readPhrase(text);
  const codes = text.split(/[/ ()-]+/).flatMap((part) => part.match(RUN_TOGETHER) ?? []);
  const moves = codes.flatMap((code) => CODES.get(code) ?? []);
  if (moves.length < codes.length || !isSensible(moves)) return readPhrase(text);
  return { moves, needsDouble: moves[0] === "split" && moves.length > 1 };
}

export const isPlay = (text: string): boolean => readPlay(text) !== undefined;

/** A count from which to depart from the chart: `4+`, `-1`, `≥3` or `S +4`. */
export const isIndex = (text: string): boolean =>
  /^([a-z/]{0,9}[ (@:]*)?(tc ?)?([-+<>≤≥]=? ?[-+]?\d\d?(\.5)?[-+]?|\d\d?(\.5)?[-+↑↓])\)?( ?[a-z]{1,9})?$/i.test(
    text,
  );

const MOVE_MENTION =
  /\b(hit|stand|stay|stick|twist|draw|doubl|dbl|split|surr|fold|forfeit|insur)(s|e[sd]?|[ts]?ing|ender\w*|ance)?\b|\bgiv\w+ up\b|\beven money\b|\btak\w+ (a|another|one)( more)? card/;

export const mentionsMove = (text: string): boolean => MOVE_MENTION.test(inEnglish(text));

/** Whether the text could explain a code: it begins with a move, a usual code, or a yes or no. */
export function leadsWithMove(text: string): boolean {
  const start = inEnglish(text.slice(0, 40).split(/[,;|·]| \S+ ?=/)[0] ?? "").replace(
    /^(always|late|do not|don.?t|no) (?=.)/,
    "",
  );
  return MOVE_MENTION.exec(start)?.index === 0 || isPlay(start) || start === "if";
}

export const moveOfWord = (word: string): HandMove | undefined => WORDS.get(word);

export const isCodeWord = (word: string): boolean => CODES.has(word.toLowerCase());
