// Reads a count as a person gives it. It returns a problem instead of throwing, so that the lab can read one without
// loading the English errors.
import { splitList } from "../../core/cards.ts";
import type { FactOf } from "../../core/messages.ts";
import type { simProblems } from "../../locales/en/analysis.ts";
import {
  COUNT_SYSTEMS,
  type CountRule,
  cardValues,
  type HasRulebook,
  isHundredths,
  parseDecimal,
  systemsFor,
  withPlainMinus,
} from "./systems.ts";

const MAX_TAG = 10;

type CountProblem = FactOf<typeof simProblems>;

const taggedCards = (game: HasRulebook) => ({
  values: cardValues(game),
  ...(game.book.wild && { wild: true }),
});

const spelling = (text: string): string => text.trim().toLowerCase().replaceAll(" ", "-");

function namedCount(game: HasRulebook, name: string): CountRule | CountProblem {
  const system = COUNT_SYSTEMS.find((each) => [each.name, each.title].map(spelling).includes(spelling(name)));
  const cards = taggedCards(game);
  if (!system)
    return { code: "unknown-count", name, known: COUNT_SYSTEMS.map((each) => each.name), ...cards };
  if (!systemsFor(game).includes(system))
    return { code: "unfit-count", system: system.title, title: game.book.game.words.title, ...cards };
  const { name: _name, title: _title, ...rule } = system;
  return { ...rule, tags: [...rule.tags] };
}

/** Gives NaN for what is no tag. */
function tagOf(given: unknown): number {
  const tag = typeof given === "string" ? parseDecimal(given) : given;
  return typeof tag === "number" && Math.abs(tag) <= MAX_TAG && isHundredths(tag)
    ? Math.round(tag * 100) / 100 + 0
    : Number.NaN;
}

/** A named system, or a person's own tags: one for each value of card, lowest first. */
export function parseCount(
  game: HasRulebook,
  nameOrList: string | readonly unknown[],
): CountRule | CountProblem {
  if (typeof nameOrList === "string" && /^\s*([a-z]|$)/i.test(nameOrList))
    return namedCount(game, nameOrList);
  const list = typeof nameOrList === "string" ? splitList(withPlainMinus(nameOrList)) : nameOrList;
  const cards = taggedCards(game);
  if (list.length !== cards.values.length) return { code: "tag-number", given: list.length, ...cards };
  const tags = Array.from(list, tagOf);
  const bad = tags.findIndex(Number.isNaN);
  if (bad >= 0) return { code: "bad-tag", given: list[bad], largest: MAX_TAG };
  return Math.max(...tags) - Math.min(...tags) < 1 - 1e-9 ? { code: "flat-tags" } : { tags };
}
