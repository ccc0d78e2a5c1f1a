import type { GameWords } from "../../core/words.ts";
import { games as english } from "../../locales/en/games.ts";
import { totalText } from "../../util/text.ts";
import type { BuiltInDefinition } from "../define/build.ts";
import { options, presets, type SieteYMediaRules } from "./options.ts";
import { mechanics } from "./rules.ts";

/** The options of the game's first release, in their stored order. Do not add a new option here. */
const firstOptions = ["maxRaise", "bankStandsOn", "bonus", "wildKing", "bank", "nextBank"];

function wordsIn({ sieteYMedia }: typeof english): GameWords<SieteYMediaRules> {
  const { felt, ...names } = sieteYMedia;
  return {
    ...names,
    felt: ({ bonus, wildKing, bank, bankStandsOn }) => [
      felt.aim,
      felt.bonus[bonus],
      ...(wildKing ? [felt.wildKing] : []),
      ...(bank === "house" ? [felt.standsOn(totalText(bankStandsOn))] : []),
      felt.tiesLose,
    ],
  };
}

export const sieteYMedia = {
  id: "siete-y-media",
  options,
  presets,
  words: wordsIn(english),
  rules: mechanics,
  builtIn: { firstOptions, wordsIn, disabledMoves: ({ maxRaise }) => (maxRaise === 0 ? ["raise"] : []) },
} satisfies BuiltInDefinition<typeof options>;
