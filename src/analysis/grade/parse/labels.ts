import { isPlay } from "./moves.ts";
import { inEnglish } from "./spanish.ts";

/** A row's name in a standard spelling, before its numbers are given a meaning. */
export interface Label {
  /** From a prefix, as in `soft 18`; `s` alone may be soft or split. */
  readonly topic: Topic | "s" | undefined;
  /** From a prefix, as in `surrender16`. */
  readonly asks: Topic | undefined;
  /** Such as `16`, `5-8`, `17+`, `8-`, `a,7` or `a2-a3`. */
  readonly body: string;
  readonly wasDate: boolean;
}

const MONTHS = "jan|ene feb mar apr|abr may jun jul aug|ago sep oct nov dec|dic"
  .split(" ")
  .map((names) => new RegExp(names));
const NOISE = /\b(totals?|players?|hand|of|an?(?= pair))\b|[*†‡:()[\]]/g;

/** A spreadsheet takes `5-8` for a date. Whichever it made the month, the lower number came first. */
function undated(text: string): string | undefined {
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

/** `A2 (13)` and `13 (A2)` say one thing twice. If the two agree, the cards are kept. */
function withoutTotal(text: string): string {
  const halves = /^(.+?) ?\((.+)\)$/.exec(text)?.slice(1) ?? [];
  const cards = halves.find((half, index) => {
    const values = /^(10|[2-9at])[-,/ ]?(10|[2-9at])$/.exec(half)?.slice(1).map(cardValue);
    const sum = (values?.[0] ?? 0) + (values?.[1] ?? 0);
    const total = halves[1 - index]?.replace(/^(soft|hard) ?/, "");
    return values && (sum === 22 ? ["2", "12"] : [String(sum)]).includes(total ?? "");
  });
  return cards ?? text;
}

export function readLabel(name: string): Label {
  // "As" is the Spanish ace, but by itself it may be a pair of them.
  const lower = withoutTotal(
    inEnglish(name)
      .replace(/(?<=.)\bas\b|\bas\b(?=.)/g, "a")
      .replace(/^a (?:and|with) /, "a,"),
  );
  const date = undated(lower);
  let topic: Label["topic"];
  let asks: Label["asks"];
  const body = (date ?? lower)
    .replaceAll("_", " ")
    .replace(NOISE, " ")
    .replace(/hard|soft|pairs?|split|surrender|surr?|double|^[hp](?= ?[\dat])|(?<=\d)[hp]$/g, (word) => {
      const found = topicOfWord(word);
      if (found === "surrender" || found === "double") asks = found;
      else topic = found;
      return " ";
    })
    .replace(/^ *-(?= ?[\da])/, (dash) => (topic || asks ? "" : dash))
    .replace(/\b([a-z]{3,}?)(e?s)?\b/g, (whole, word: string) => {
      const value = cardValue(whole.replace(/^sixes$/, "six").replace(/s$/, "")) ?? cardValue(word);
      if (value && whole.endsWith("s")) topic = "pairs";
      return value ? String(value === 11 ? "a" : value) : whole;
    })
    .trim()
    .replace(/^s ?(?=[\dat])|(?<=[\dat])'?s\b/g, () => {
      topic ??= "s";
      return "";
    })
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
  return { topic, asks, body, wasDate: date !== undefined };
}

export function looksLikeHand(name: string): boolean {
  return name.length < 40 && /^([<>]?[\dajqkt][-+,./&; \dajqkt]*|bj|blackjack)$/.test(readLabel(name).body);
}

/** What a title, a type column or a row's prefix says that its rows are about. */
export type Topic = "hard" | "soft" | "pairs" | "first-two" | "later" | "surrender" | "double";

const TOPICS: Readonly<Record<Topic, RegExp>> = {
  hard: /^(hard|h)$/,
  soft: /^soft$/,
  pairs: /^(pairs?|splits?|splitting|p)$/,
  "first-two": /^first$/,
  later: /^later$/,
  surrender: /^(surrenders?|surr?)$/,
  double: /^(doubles?|doubling)$/,
};

const FILLER =
  /^(totals?|hands?|players?|your|you|table|chart|strategy|basic|blackjack|late|cards?|two|play|dealers?|up|upcard|vs|s|of|when|to|down|continued)$/;

/** How a title names the house rules that its chart is for: `S17`, `6D`, `no DAS`, `dealer hits soft 17`. */
const HOUSE_RULES =
  /\b([sh] ?17|(hits?|stands?)( on)? soft ?17|soft ?17 (hits?|stands?)|(no |n)?das|(no )?doubl\w+ after split\w*|(single|double|multi|\d( \d)?) ?(decks?|d)|no surrender|ls|rsa|enhc|v\d+)\b/g;

const spaced = (title: string): string =>
  inEnglish(title.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " "));

export const isAboutIndices = (title: string): boolean =>
  title.length > 1 &&
  /\b(deviations?|departures|indices|index(es)?|illustrious|i18|fab ?(4|four)|true ?counts?|tc)\b/.test(
    spaced(title),
  );

export const topicOfWord = (word: string): Topic | undefined =>
  (Object.keys(TOPICS) as Topic[]).find((topic) => TOPICS[topic].test(word));

function soleTopic(part: string, text = part): Topic | undefined {
  const words = (text.match(/[a-z\d]+/g) ?? []).filter((word) => !FILLER.test(word));
  const [topic, ...others] = new Set(
    words.map((word) => (word.length > 1 || word === part ? topicOfWord(word) : undefined)),
  );
  return others.length === 0 ? topic : undefined;
}

/** "Soft totals (A,2 to A,9)" and "Soft S17" have a topic. "Dealer hits soft 17" has none. */
export function topicOf(title: string): Topic | undefined {
  const parts = spaced(title)
    .replace(/^\W*\d[.)] /, "")
    .split(/[:(]| - /);
  for (const part of parts) {
    const topic = soleTopic(part);
    if (topic) return topic;
    // Among house rules, "surrender" and "double" are two more of them.
    const kind = soleTopic(part, part.replaceAll("-", " ").replace(HOUSE_RULES, ""));
    if (kind === "hard" || kind === "soft" || kind === "pairs") return kind;
  }
  return undefined;
}

/** "Split: aces and eights" and "S = split" name a topic, but are a rule and a legend, not titles. */
export const isRuleOrLegend = (text: string): boolean =>
  /^\S{1,4} ?=|^(split|surrender|double)( ?[:(=]| -) ?([^\s?]{1,2}$|.*\b(vs?|against|always|never|aces|eights)\b)/.test(
    inEnglish(text),
  );

/** The one topic that a looser name mentions, such as `my-soft-hands.csv`. It is only a hint. */
export function topicWithin(name: string): Topic | undefined {
  const text = spaced(name)
    .replace(/[^a-z\d]+/g, " ")
    .replace(HOUSE_RULES, "")
    .replace(/soft ?17/, "");
  const topics = new Set((text.match(/[a-z]{3,}/g) ?? []).map(topicOfWord));
  const kinds = (["hard", "soft", "pairs"] as const).filter((kind) => topics.has(kind));
  const found =
    kinds.length > 0 ? kinds : (["surrender", "double"] as const).filter((move) => topics.has(move));
  return found.length === 1 ? found[0] : undefined;
}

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
