import type { GameWords } from "../../core/words.ts";
import { games as english } from "../../locales/en/games.ts";
import type { BuiltInDefinition } from "../define/build.ts";
import { options, presets, type SevenAndAHalfRules } from "./options.ts";
import { mechanics } from "./rules.ts";

/** The options of the first release, in their stored order. Do not add a new option here. */
const firstOptions = ["cards", "bank", "nextBank"];

function wordsIn({ sevenAndAHalf }: typeof english): GameWords<SevenAndAHalfRules> {
  const { felt, ...names } = sevenAndAHalf;
  return {
    ...names,
    felt: (rules) => [felt.aim, felt.halves[rules.cards], felt.tiesLose, felt.pays],
  };
}

export const sevenAndAHalf = {
  id: "seven-and-a-half",
  options,
  presets,
  words: wordsIn(english),
  rules: mechanics,
  builtIn: { firstOptions, wordsIn, bankerRules: { bank: "player" }, hasPlainChart: true },
} satisfies BuiltInDefinition<typeof options>;
