// Reads a count and a bet ramp as a person gives them, and throws in English if they are wrong.

import { splitList } from "../../core/cards.ts";
import { badInput } from "../../core/errors.ts";
import { type FactOf, problemError } from "../../core/messages.ts";
import { simProblems } from "../../locales/en/analysis.ts";
import { quote } from "../../util/text.ts";
import { parseRamp, type RampStep } from "./ramp.ts";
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

const countError = (problem: FactOf<typeof simProblems>) => problemError("bad-input", simProblems, problem);

const taggedCards = (game: HasRulebook) => ({
  values: cardValues(game),
  ...(game.book.wild && { wild: true }),
});

function namedCount(game: HasRulebook, name: string): CountRule {
  const spelling = (text: string): string => text.trim().toLowerCase().replaceAll(" ", "-");
  const system = COUNT_SYSTEMS.find((each) => [each.name, each.title].map(spelling).includes(spelling(name)));
  if (system && systemsFor(game).includes(system)) {
    const { name: _name, title: _title, ...rule } = system;
    return { ...rule, tags: [...rule.tags] };
  }
  const cards = taggedCards(game);
  throw countError(
    system
      ? { code: "unfit-count", system: system.title, title: game.book.game.words.title, ...cards }
      : { code: "unknown-count", name, known: COUNT_SYSTEMS.map((each) => each.name), ...cards },
  );
}

function readTag(given: unknown): number {
  const tag = typeof given === "string" ? parseDecimal(given) : given;
  if (typeof tag === "number" && Math.abs(tag) <= MAX_TAG && isHundredths(tag))
    return Math.round(tag * 100) / 100 + 0;
  throw countError({ code: "bad-tag", given, largest: MAX_TAG });
}

/** A named system, or a person's own tags: one for each value of card, lowest first. */
export function readCount(game: HasRulebook, nameOrList: string | readonly number[]): CountRule {
  if (typeof nameOrList === "string" && /^\s*([a-z]|$)/i.test(nameOrList))
    return namedCount(game, nameOrList);
  const list: unknown = typeof nameOrList === "string" ? splitList(withPlainMinus(nameOrList)) : nameOrList;
  if (!Array.isArray(list)) throw badInput(`A count is a name or a list of tags, not ${quote(list)}.`);
  const cards = taggedCards(game);
  if (list.length !== cards.values.length)
    throw countError({ code: "tag-number", given: list.length, ...cards });
  const tags = Array.from(list, readTag);
  if (Math.max(...tags) - Math.min(...tags) < 1 - 1e-9) throw countError({ code: "flat-tags" });
  return { tags };
}

export function readRamp(text: string): RampStep[] {
  const ramp = parseRamp(text);
  if (Array.isArray(ramp)) return ramp;
  throw countError(ramp);
}
