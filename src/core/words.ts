import { common } from "../locales/en/games.ts";
import type { Card } from "./cards.ts";
import type { Rules } from "./options.ts";

/** What one game says at the table, in one language. */
export interface GameWords<
  R extends Rules = Rules,
  Refusal extends string = string,
  Reason extends string = string,
> {
  readonly title: string;
  readonly tagline: string;
  /** What the house's side is called: the dealer, the bank. */
  readonly dealer: string;
  /** The name of the top hand, where the game has one. */
  readonly natural?: string;
  readonly reasons: Readonly<Record<Reason, string>>;
  refusal(code: Refusal, cards: readonly Card[], rules: R): string;
  /** The lines printed on the felt, the most important first. */
  felt(rules: R): readonly string[];
}

export type CommonRefusal = keyof typeof common.refusals;
export type CommonReason = keyof typeof common.reasons;

const isKeyOf = <Key extends string>(strings: Record<Key, string>, code: string): code is Key =>
  Object.hasOwn(strings, code);

/** Why a move is refused. `shared` words the refusals of the round itself, which are the same in every game. */
export const refusalText = (
  words: GameWords,
  code: string,
  cards: readonly Card[],
  rules: Rules,
  shared = common.refusals,
): string => (isKeyOf(shared, code) ? shared[code] : words.refusal(code, cards, rules));

/** Why a hand ended as it did. `shared` words the reasons that are the same in every game. */
export const reasonText = (words: GameWords, code: string, shared = common.reasons): string =>
  isKeyOf(shared, code) ? shared[code] : (words.reasons[code] ?? code);
