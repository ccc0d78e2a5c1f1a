import { common } from "../locales/en/games.ts";
import { capitalise } from "../util/text.ts";
import { type Card, rankOf } from "./cards.ts";
import type { DefinedWords, Mechanics } from "./definition.ts";
import type { Rules } from "./options.ts";

/** What one game says at the table, in one language. */
export interface GameWords<R extends Rules = Rules> extends Required<Omit<DefinedWords<R>, "natural">> {
  readonly natural?: string;
}

export type CommonRefusal = keyof typeof common.refusals | "not-a-pair" | "most-hands" | "most-doubles";

/** A user's code could be `constructor`, which every object inherits. */
const lookUp = <Text>(strings: Readonly<Record<string, Text>>, code: string): Text | undefined =>
  Object.hasOwn(strings, code) ? strings[code] : undefined;

/** The part of a rulebook that a refusal's words depend on. */
interface WordedRules extends Required<Pick<Mechanics, "maxHands" | "maxDoubles" | "splitBy">> {
  readonly game: { readonly words: GameWords };
  readonly rules: Rules;
}

/** Why a move is refused. `shared` words the refusals of the round itself, which are the same in every game. */
export function refusalText(
  book: WordedRules,
  code: string,
  cards: readonly Card[],
  words = book.game.words,
  shared = common,
): string {
  const own = lookUp(words.refusals, code);
  if (own !== undefined) return typeof own === "string" ? own : own(book.rules);
  if (code === "most-hands")
    return book.maxHands === 1 ? shared.noSplitting : shared.mostHands(book.maxHands);
  if (code === "most-doubles") return shared.mostDoubles(book.maxDoubles);
  if (code !== "not-a-pair") return lookUp(shared.refusals, code) ?? code;
  const ranks = cards.map((card) => shared.ranks[rankOf(card)]);
  return capitalise(shared.notAPair[book.splitBy === "rank" ? "rank" : "value"](ranks));
}

/** Why a hand ended as it did. `shared` words the reasons that are the same in every game. */
export const reasonText = (words: GameWords, code: string, shared = common.reasons): string =>
  lookUp(words.reasons, code) ?? lookUp(shared, code) ?? code;
