// The words around a chart's cells: row labels, block titles and the dealer's up cards.
import { type HandConditions, STATE_WORDS, splitConditions } from "./conditions.ts";
import { isMoveText } from "./moves.ts";
import { type HandState, memoizeByText, type RowCategory } from "./sheet.ts";
import { toEnglish } from "./translate.ts";

export const ACE_VALUE = 11;
const TEN_VALUED_RANKS = 4;

const VALUE_NAMES = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "ace"];

/** A card's value, with the ace as 11. */
export function parseCardValue(word: string): number | undefined {
  if (/^(a|as|1|11)$/.test(word)) return ACE_VALUE;
  if (/^([tjqk]|jack|queen|king|face|picture)$/.test(word)) return 10;
  if (/^(0?[2-9]|10)$/.test(word)) return Number(word);
  return VALUE_NAMES.includes(word) ? VALUE_NAMES.indexOf(word) + 2 : undefined;
}

export const rankOfValue = (value: number): string => ({ 10: "T", [ACE_VALUE]: "A" })[value] ?? String(value);

export const numberRange = (low: number, high: number, step = 1): number[] =>
  Array.from({ length: Math.max(0, (high - low) / step + 1) }, (_, index) => low + index * step);

/** The chart's columns that a heading stands for: `Ace`, `vs 10`, `J Q K`, `2-6`. Empty if it is not an up card. */
export const parseUpCards = memoizeByText((heading): readonly string[] => {
  if (heading.length > 30) return [];
  const text = toEnglish(heading)
    .replace(/^(dealer('?s)?|against|vs?\.?|up ?card|up|d(?=[\d_at]))[ _:]*/, "")
    .replace(/[.,]0+$/, "")
    .replace(/^t?jqk$/, "t");
  const [from, to, ...rest] = text.split(/ ?- ?| to /).map(parseCardValue);
  if (from && to && rest.length === 0 && from < to) return numberRange(from, to).map(rankOfValue);
  if (/^(10|[tj])-[qk]$/.test(text)) return ["T"];
  const words = text.split(/[ ,/()]+/).filter(Boolean);
  const [value] = words.map(parseCardValue);
  const alike = words.every((word) => parseCardValue(word) === value) && new Set(words).size === words.length;
  return value && alike ? [rankOfValue(value)] : [];
});

/** Columns `start` up to, but not including, `end`. */
export interface ColumnRange {
  readonly start: number;
  readonly end: number;
}

/**
 * A row of moves can look like up cards, if its codes are digits, Q (quedarse) or T (twist). Unlike a heading, it
 * repeats its cells, or has only a few such cells together.
 */
function areCodes(cells: readonly string[], neighbours: readonly string[]): boolean {
  const notTens = cells.filter((cell) => !/^(10|t)$/i.test(cell));
  const repeats = notTens.length - new Set(notTens).size;
  return (
    cells.length - notTens.length > TEN_VALUED_RANKS ||
    repeats > Number(cells.length >= 10) ||
    (cells.length < 5 && neighbours.some((cell) => /^[-+]?\d$/.test(cell)))
  );
}

/** The first heading past the ace, where the up cards run on to 12 and beyond. */
export function columnPastAce(row: readonly string[]): string | undefined {
  const past = row.findIndex((cell) => /^1[2-9]$|^2[01]$/.test(cell));
  const ups = new Set(row.slice(0, Math.max(past, 0)).flatMap(parseUpCards));
  return ups.size >= 9 ? row[past] : undefined;
}

/** The ranges of a row that head a grid with up cards. Totals that go on to 12, or a hand before its moves, do not count. */
export function upCardRanges(row: readonly string[]): ColumnRange[] {
  const ranges: ColumnRange[] = [];
  for (let start = 0; start < row.length; start++) {
    let end = start;
    const startsAgain = (): boolean => end - start > 2 && row[end] === row[start];
    while (parseUpCards(row[end] ?? "").length > 0 && !startsAgain()) end++;
    if (end === start) continue;
    const [before = "", after = ""] = [row[start - 1], row[end]];
    const leadsMoves = end - start < 4 && isMoveText(after);
    // D3 is an up card in a heading, but a move in a chart of Spanish 21.
    const areMoves = row.slice(start + 1, end).every(isMoveText);
    const distinct = new Set(row.slice(start, end)).size;
    const areTotals = [before, after].some((cell) => /^1[23]\b/.test(cell));
    // In a grid of indices, a few counts follow a hand.
    const areCounts =
      end - start < 5 && /^\d/.test(row.slice(Math.max(0, start - 10), start).findLast(Boolean) ?? "");
    if (
      distinct > 1 &&
      !areCounts &&
      !leadsMoves &&
      !areMoves &&
      !areTotals &&
      !areCodes(row.slice(start, end), [before, after])
    )
      ranges.push({ start, end });
    start = end - 1;
  }
  return ranges;
}

const CATEGORY_WORDS: Readonly<Record<RowCategory, RegExp>> = {
  hard: /^(hard|h)$/,
  soft: /^soft$/,
  pairs: /^(pairs?|splits?|splitting|p)$/,
  "first-two": /^(first|suits)$/,
  later: /^later$/,
  surrender: /^(surrenders?|surr?)$/,
  double: /^(doubles?|doubling)$/,
};

const FILLER =
  /^(totals?|hands?|players?|your|you|table|chart|strategy|basic|blackjack|late|cards?|two|play|dealers?|up|upcard|vs|s|of|when|to|down|continued)$/;

/** How a title names the house rules that its chart is for: `S17`, `6D`, `no DAS`, `dealer hits soft 17`. */
const HOUSE_RULES =
  /\b([sh] ?17|(hits?|stands?)( on)? soft ?17|soft ?17 (hits?|stands?)|(no |n)?das|(no )?doubl\w+ after split\w*|(single|double|multi|\d( \d)?) ?(decks?|d)|no surrender|ls|rsa|enhc|v\d+)\b/g;

const titleWords = (title: string): string =>
  toEnglish(title.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " "));

export const isAboutIndices = (title: string): boolean =>
  title.length > 1 &&
  /\b(deviations?|departures|indices|index(es)?|illustrious|i18|fab ?(4|four)|true ?counts?|tc)\b/.test(
    titleWords(title),
  );

const categoryOfWord = (word: string): RowCategory | undefined =>
  (Object.keys(CATEGORY_WORDS) as RowCategory[]).find((category) => CATEGORY_WORDS[category].test(word));

function soleCategory(part: string, text = part): RowCategory | undefined {
  const words = (text.match(/[a-z\d]+/g) ?? []).filter((word) => !FILLER.test(word));
  const [category, ...others] = new Set(
    words.map((word) => (word.length > 1 || word === part ? categoryOfWord(word) : undefined)),
  );
  return others.length === 0 ? category : undefined;
}

/** The state in "Rescue" or "Soft, on a free hand". A title that says anything else has none. */
export const stateOfTitle = memoizeByText((title): HandState | undefined => {
  const text = titleWords(title);
  const [state, words] = STATE_WORDS.find(([, pattern]) => pattern.test(text)) ?? [];
  if (!words) return undefined;
  const others =
    text
      .replace(words, "")
      .replace(HOUSE_RULES, "")
      .match(/[a-z\d]+/g) ?? [];
  return others.every((word) => FILLER.test(word) || categoryOfWord(word)) ? state : undefined;
});

/** "Soft totals (A,2 to A,9)" and "Soft S17" have a category. "Dealer hits soft 17" has none. */
export const categoryOfTitle = memoizeByText((title): RowCategory | undefined => {
  const words = titleWords(title).replace(/\bby (number of cards|(?=suits))/, "");
  const stateless = STATE_WORDS.reduce((text, [, pattern]) => text.replace(pattern, ""), words);
  const state = stateOfTitle(title);
  // A rescue is the surrender of a doubled hand.
  if (state && /rescue/.test(words) && !/soft/.test(words)) return "surrender";
  const parts = (state ? stateless : words).replace(/^\W*\d[.)] /, "").split(/[:(]| - /);
  for (const part of parts) {
    const category = soleCategory(part);
    if (category) return category;
    // Among house rules, "surrender" and "double" name rules too, and not a category.
    const kind = soleCategory(part, part.replaceAll("-", " ").replace(HOUSE_RULES, ""));
    if (kind === "hard" || kind === "soft" || kind === "pairs") return kind;
  }
  return undefined;
});

/** "Split: aces and eights" and "S = split" name a category, but are a rule and a legend, not titles. */
export const isRuleOrLegend = (text: string): boolean =>
  /^\S{1,4} ?=|^(split|surrender|double)( ?[:(=]| -) ?([^\s?]{1,2}$|.*\b(vs?|against|always|never|aces|eights)\b)/.test(
    toEnglish(text),
  );

/** The one category that a name such as `my-soft-hands.csv` mentions. It is only a hint. */
export function categoryHintIn(name: string): RowCategory | undefined {
  const text = titleWords(name)
    .replace(/[^a-z\d]+/g, " ")
    .replace(HOUSE_RULES, "")
    .replace(/soft ?17/, "");
  const categories = new Set((text.match(/[a-z]{3,}/g) ?? []).map(categoryOfWord));
  const kinds = (["hard", "soft", "pairs"] as const).filter((kind) => categories.has(kind));
  const found =
    kinds.length > 0 ? kinds : (["surrender", "double"] as const).filter((move) => categories.has(move));
  return found.length === 1 ? found[0] : undefined;
}

/** A row's label in a standard spelling, before its numbers are given a meaning. */
interface ParsedLabel extends HandConditions {
  /** From a prefix, as in `soft 18`. The prefix `s` may mean soft or split. */
  readonly category: RowCategory | "s" | undefined;
  /** The move that the row's cells say yes or no to, from a prefix as in `surrender16`. */
  readonly overlay: RowCategory | undefined;
  /** Such as `16`, `5-8`, `17+`, `8-`, `a,7` or `a2-a3`. */
  readonly body: string;
  readonly wasDate: boolean;
}

const MONTHS = "jan|ene feb mar apr|abr may jun jul aug|ago sep oct nov dec|dic"
  .split(" ")
  .map((names) => new RegExp(names));
const NOISE = /\b(totals?|players?|hand|of|an?(?= pair))\b|[*†‡:()[\]]/g;

/** A spreadsheet turns `5-8` into a date. Whichever number became the month, the lower one came first in the range. */
function rangeFromDate(text: string): string | undefined {
  const month = MONTHS.findIndex((name) => name.test(text)) + 1;
  const named = month > 0 && /^(?:(\d\d?)[-. ]+[a-z]+\.?|[a-z]+[-. ]+(\d\d?))(?:[-, ]+\d{2,4})?$/.exec(text);
  const numeric =
    /^\d{4}-(\d\d)-(\d\d)(?:[t ][\d:.z]+)?$/.exec(text) ?? /^(\d\d?)[/.](\d\d?)[/.]\d{4}$/.exec(text);
  const parts = named ? [month, named[1] ?? named[2]] : numeric?.slice(1);
  return parts
    ?.map(Number)
    .sort((a, b) => a - b)
    .join("-");
}

/** `A2 (13)` and `13 (A2)` give both the cards and their total. If the two agree, this keeps the cards. */
function withoutTotal(text: string): string {
  const halves = /^(.+?) ?\((.+)\)$/.exec(text)?.slice(1) ?? [];
  const cards = halves.find((half, index) => {
    const values = /^(10|[2-9at])[-,/ ]?(10|[2-9at])$/.exec(half)?.slice(1).map(parseCardValue);
    const sum = (values?.[0] ?? 0) + (values?.[1] ?? 0);
    const total = halves[1 - index]?.replace(/^(soft|hard) ?/, "");
    return values && (sum === 22 ? ["2", "12"] : [String(sum)]).includes(total ?? "");
  });
  return cards ?? text;
}

export const parseLabel = memoizeByText((name): ParsedLabel => {
  const { hand, ...conditions } = splitConditions(toEnglish(name));
  // "As" is Spanish for an ace, but by itself it may be English for a pair of aces.
  const lower = withoutTotal(
    hand.replace(/(?<=.)\bas\b|\bas\b(?=.)/g, "a").replace(/^a (?:and|with) /, "a,"),
  );
  const date = rangeFromDate(lower);
  let category: ParsedLabel["category"];
  let overlay: ParsedLabel["overlay"];
  const body = (date ?? lower)
    .replaceAll("_", " ")
    .replace("★", "wild")
    .replace(NOISE, " ")
    .replace(/hard|soft|pairs?|split|surrender|surr?|double|^[hp](?= ?[\dat])|(?<=\d)[hp]$/g, (word) => {
      const found = categoryOfWord(word);
      if (found === "surrender" || found === "double") overlay = found;
      else category = found;
      return " ";
    })
    .replace(/^ *-(?= ?[\da])/, (dash) => (category || overlay ? "" : dash))
    .replace(/\b([a-z]{3,}?)(e?s)?\b/g, (whole, word: string) => {
      const value = parseCardValue(whole.replace(/^sixes$/, "six").replace(/s$/, "")) ?? parseCardValue(word);
      if (value && whole.endsWith("s")) category = "pairs";
      return value ? String(value === 11 ? "a" : value) : whole;
    })
    .trim()
    .replace(/^s ?(?=[\dat])|(?<=[\dat])'?s\b/g, () => {
      category ??= "s";
      return "";
    })
    .replace(/(?<=\d) to (?=\d)/, "-")
    .replace(/ ?(\d*?) ?1[/⁄]2(?!\d)/g, (_, whole: string) => `${whole || 0}.5`)
    .replace(/^(?:<=|≤|up to) ?(.+)|^(.+?) ?(?:(?:or|and|&) )(?:less|lower|under|below|fewer|down)$/, "$1$2-")
    .replace(/^(?:>=|≥) ?(.+)|^(.+?) ?(?:(?:or|and|&) )?(?:more|higher|over|above|up|greater|plus)$/, "$1$2+")
    .replace(/^(under|below|less than)/, "<")
    .replace(/^(over|above|more than)/, ">")
    .replace(/ (to|through|thru) |\.\.+/g, "-")
    .replace(/ (or|and) /g, "/")
    .replace(/[.,]0+$/, "")
    .replace(/ *([-+,/&;<>]) */g, "$1")
    .replace(/ +/g, " ");
  return { ...conditions, category, overlay, body, wasDate: date !== undefined };
});

export function looksLikeHand(name: string): boolean {
  return (
    name.length < 40 &&
    /^([<>]?[\dajqkt][-+,./&; \dajqkt]*|wild(\+[-+.\d]+)?|bj|blackjack)$/.test(parseLabel(name).body)
  );
}
