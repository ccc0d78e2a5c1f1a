import type { Card, Rank } from "./cards.ts";
import type { Rules } from "./options.ts";

export interface OptionWords {
  readonly label: string;
  readonly help: string;
  /** Names for the values that do not speak for themselves. */
  readonly values?: Readonly<Record<string, string>>;
}

export interface RuleText {
  /** A rule is `given` by the game's published description, or a `ruling` where that is silent. */
  readonly source: "given" | "ruling";
  /** The rule as a player needs it. Talk of where it comes from belongs in `why`. */
  readonly text: string;
  readonly why?: string;
}

export interface RuleSection {
  readonly heading: string;
  readonly rules: readonly RuleText[];
}

export const given = (text: string): RuleText => ({ source: "given", text });
export const ruling = (text: string, why?: string): RuleText =>
  why ? { source: "ruling", text, why } : { source: "ruling", text };

/** What one game says at the table, in one language. */
export interface GameWords<
  R extends Rules = Rules,
  Refusal extends string = string,
  Reason extends string = string,
> {
  readonly title: string;
  readonly tagline: string;
  /** What the other side is called: the dealer, the bank. */
  readonly dealer: string;
  /** The name of the top hand, where the game has one. */
  readonly natural?: string;
  readonly reasons: Readonly<Record<Reason, string>>;
  refusal(code: Refusal, cards: readonly Card[], rules: R): string;
  /** The lines printed on the felt, the most important first. */
  felt(rules: R): readonly string[];
}

/** What a table sets beside its game's options. */
export interface TableTerms {
  readonly limits: { readonly min: number; readonly max: number };
  /** For each decision; 0 without a clock. */
  readonly clockSeconds: number;
}

/** The long text of one game in one language, kept apart so that a table can open without it. */
export interface GameGuide<R extends Rules = Rules, Preset extends string = string> {
  readonly options: { readonly [Name in keyof R]: OptionWords };
  readonly presets: Readonly<Record<Preset, OptionWords>>;
  /** Without a `table`, its limits and clock are described in general. */
  sections(rules: R, table?: TableTerms): readonly RuleSection[];
}

export const COMMON_REFUSALS = {
  "not-in-game": "This game has no such move",
  "no-decision": "No hand is waiting for a move",
  "answer-first": "Answer the dealer's offer first",
  "not-offered": "The dealer is not offering that now",
  "bank-draws-or-stands": "The bank can only hit or stand",
  "short-purse": "Not enough chips in the purse",
  "fully-insured": "Insurance is already half of the stakes in play",
  "fixed-insurance": "Insurance is exactly half the bet, so it takes no amount",
  "odd-insurance": "Insurance must be more than nothing, in whole hundredths of a chip",
  "over-insured": "Insurance cannot exceed half of the stakes in play",
};

export const COMMON_REASONS = {
  bust: "Bust",
  surrender: "Surrendered for half",
  "even-money": "Even money taken",
  void: "The cards ran out: stakes returned",
};

export type CommonRefusal = keyof typeof COMMON_REFUSALS;
export type CommonReason = keyof typeof COMMON_REASONS;

const RANK_NAMES: Readonly<Partial<Record<Rank, string>>> = {
  ...{ A: "ace", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine" },
  ...{ T: "ten", J: "jack", Q: "queen", K: "king", 1: "ace", 10: "sota", 11: "caballo", 12: "rey" },
};

export const rankName = (rank: Rank): string => RANK_NAMES[rank] ?? rank;

const isKeyOf = <Key extends string>(words: Record<Key, string>, code: string): code is Key =>
  Object.hasOwn(words, code);

export const refusalText = (
  words: GameWords,
  code: string,
  cards: readonly Card[],
  rules: Rules,
  common = COMMON_REFUSALS,
): string => (isKeyOf(common, code) ? common[code] : words.refusal(code, cards, rules));

export const reasonText = (words: GameWords, code: string, common = COMMON_REASONS): string =>
  isKeyOf(common, code) ? common[code] : (words.reasons[code] ?? code);
