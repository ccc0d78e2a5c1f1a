import { wordsOf } from "../../core/cards.ts";
import { at, quote, UpcardError, unknownName } from "../../core/errors.ts";
import { FURTHEST_COUNT, type RampStep } from "../simulator/spec.ts";
import type { Model } from "../solver/model.ts";

export interface CountSystem {
  readonly name: string;
  readonly title: string;
  /** By card value, ace first. */
  readonly tags: readonly number[];
}

export const COUNT_SYSTEMS: readonly CountSystem[] = [
  { name: "hi-lo", title: "Hi-Lo", tags: [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1] },
  { name: "ko", title: "KO", tags: [-1, 1, 1, 1, 1, 1, 1, 0, 0, -1] },
  { name: "omega-2", title: "Omega II", tags: [0, 1, 1, 2, 2, 2, 1, 0, -1, -2] },
  { name: "zen", title: "Zen", tags: [-1, 1, 1, 2, 2, 2, 1, 0, 0, -2] },
];

const LARGEST_TAG = 10;
const MOST_UNITS = 1000;

const refusal = (message: string): UpcardError => new UpcardError("bad-input", message);
const withPlainMinus = (text: string): string => text.replaceAll("−", "-");
const numberIn = (word: string): number => (/^[+-]?(\d+|\d*\.\d+)$/.test(word) ? Number(word) : Number.NaN);
const isHundredths = (value: number): boolean => Math.abs(value * 100 - Math.round(value * 100)) < 1e-9;

/** The named systems that have a tag for each of this game's cards. */
export const systemsFor = ({ graph }: Model): CountSystem[] =>
  COUNT_SYSTEMS.filter(({ tags }) => tags.length === graph.kinds);

/** What one deck's tags add up to. */
export const deckSum = ({ book, graph }: Model, tags: readonly number[]): number =>
  book.pack.cards.reduce((sum, card) => sum + Math.round(at(tags, graph.kindOf(card)) * 100), 0) / 100;

export const isBalanced = (model: Model, tags: readonly number[]): boolean => deckSum(model, tags) === 0;

function tagOrder({ graph, book }: Model): string {
  return `${graph.kinds} tags, for the cards worth ${graph.cards.map((card) => book.value(card)).join(", ")}`;
}

function namedTags(model: Model, name: string): number[] {
  const system = COUNT_SYSTEMS.find((each) => each.name === name.trim().toLowerCase());
  if (system && systemsFor(model).includes(system)) return [...system.tags];
  const names = COUNT_SYSTEMS.map((each) => each.name);
  throw refusal(
    system
      ? `${system.title} does not fit the cards of ${model.book.game.words.title}. Give ${tagOrder(model)}.`
      : `${unknownName("count", name, names)} Or give ${tagOrder(model)}.`,
  );
}

function readTag(given: unknown): number {
  const tag = typeof given === "string" ? numberIn(given) : given;
  if (typeof tag === "number" && Math.abs(tag) <= LARGEST_TAG && isHundredths(tag))
    return Math.round(tag * 100) / 100 + 0;
  throw refusal(
    `A tag is a number from -${LARGEST_TAG} to ${LARGEST_TAG}, in hundredths at the finest; not ${quote(given)}.`,
  );
}

/** The tags of a named system, or a person's own: one for each value of card, lowest first. */
export function readTags(model: Model, nameOrList: string | readonly number[]): number[] {
  if (typeof nameOrList === "string" && /^\s*([a-z]|$)/i.test(nameOrList))
    return namedTags(model, nameOrList);
  const list: unknown = typeof nameOrList === "string" ? wordsOf(withPlainMinus(nameOrList)) : nameOrList;
  if (!Array.isArray(list)) throw refusal(`A count is a name or a list of tags, not ${quote(list)}.`);
  if (list.length !== model.graph.kinds) throw refusal(`A count is ${tagOrder(model)}; not ${list.length}.`);
  const tags = Array.from(list, readTag);
  if (Math.max(...tags) - Math.min(...tags) < 1 - 1e-9)
    throw refusal("The highest and lowest tags must differ by at least 1, or the count would hardly move.");
  return tags;
}

function parseStep(word: string): RampStep {
  const [from = Number.NaN, units = Number.NaN, ...spare] = word.split(":").map(numberIn);
  if (Number.isNaN(from) || Number.isNaN(units) || spare.length > 0)
    throw refusal(`Each step of a ramp is count:units, as in "1:2,2:4,3:8"; not ${quote(word)}.`);
  if (!Number.isInteger(from) || Math.abs(from) > FURTHEST_COUNT) {
    throw refusal(
      `A ramp's count is a whole number from -${FURTHEST_COUNT} to ${FURTHEST_COUNT}; not so in ${quote(word)}.`,
    );
  }
  if (units < 0 || units > MOST_UNITS || !isHundredths(units)) {
    throw refusal(
      `A ramp bets from 0 to ${MOST_UNITS} units, in hundredths at the finest; not so in ${quote(word)}.`,
    );
  }
  return { from: from + 0, units: units + 0 };
}

/** Reads steps such as `1:2,2:4,3:8`, in any order, and gives them in rising order. */
export function parseRamp(text: string): RampStep[] {
  const words = wordsOf(
    withPlainMinus(text)
      .split(":")
      .map((part) => part.trim())
      .join(":"),
  );
  if (words.length === 0)
    throw refusal('A ramp needs at least one step of count:units, as in "1:2,2:4,3:8".');
  const steps = words.map(parseStep).sort((a, b) => a.from - b.from);
  const repeated = steps.find(({ from }, place) => from === steps[place - 1]?.from);
  if (repeated) throw refusal(`The ramp gives the count ${repeated.from} twice. Keep one of them.`);
  return steps;
}
