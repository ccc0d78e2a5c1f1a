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

export const topicOfWord = (word: string): Topic | undefined =>
  (Object.keys(TOPICS) as Topic[]).find((topic) => TOPICS[topic].test(word));

/** "Soft totals (A,2 to A,9)" has a topic. "Dealer hits soft 17" has none. */
export function topicOf(title: string): Topic | undefined {
  const parts = title
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/^\W*\d[.)] /, "")
    .split(/[:(]| - /);
  for (const part of parts) {
    const words = (part.match(/[a-z\d]+/g) ?? []).filter((word) => !FILLER.test(word));
    const [topic, ...others] = new Set(
      words.map((word) => (word.length > 1 || word === part ? topicOfWord(word) : undefined)),
    );
    if (topic && others.length === 0) return topic;
  }
  return undefined;
}
