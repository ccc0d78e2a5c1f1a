import { inEnglish } from "./spanish.ts";
import { type Topic, topicOfWord } from "./topics.ts";
import { cardValue } from "./up-cards.ts";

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
