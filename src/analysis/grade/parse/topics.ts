import { inEnglish } from "./spanish.ts";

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
