import type { Game } from "../../core/game.ts";
import type { GameWords } from "../../core/words.ts";
import { games as english } from "../../locales/en/games.ts";
import { options, presets, type SevenAndAHalfRules } from "./options.ts";
import { mechanics, type Reason, type Refusal } from "./rules.ts";

/** The options of the first release, in their stored order. Do not add a new option here. */
const firstOptions = ["cards", "bank", "nextBank"];

function wordsIn({ sevenAndAHalf }: typeof english): GameWords<SevenAndAHalfRules, Refusal, Reason> {
  const { refusals, felt, ...names } = sevenAndAHalf;
  return {
    ...names,
    refusal: (code) => refusals[code],
    felt: (rules) => [felt.aim, felt.halves[rules.cards], felt.tiesLose, felt.pays],
  };
}

export const sevenAndAHalf = {
  options,
  firstOptions,
  presets,
  bankerRules: { bank: "player" },
  words: wordsIn(english),
  wordsIn,
  mechanics,
} satisfies Game<SevenAndAHalfRules, Refusal, Reason>;
