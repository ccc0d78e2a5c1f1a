import type { GameWords } from "../../core/words.ts";
import { games as english } from "../../locales/en/games.ts";
import type { BuiltInDefinition } from "../define/build.ts";
import { type Caribbean21Rules, options, presets } from "./options.ts";
import { mechanics } from "./rules.ts";

/** The options of the first release, in their stored order. Do not add a new option here. */
const firstOptions = [
  "decks",
  "maxHands",
  "bonusOn",
  "bonusAfterSplit",
  "playerWinsTopTie",
  "insurance",
  "penetration",
];

function wordsIn({ common, caribbean21 }: typeof english): GameWords<Caribbean21Rules> {
  const { felt, ...names } = caribbean21;
  return {
    ...names,
    felt: (rules) =>
      [
        felt.pays,
        felt.aces,
        rules.playerWinsTopTie ? felt.topTieWins : felt.tiesLose,
        felt.stands,
        rules.bonusOn === "bet" && felt.bonusOnBet,
        rules.maxDoubles > 0 && common.doublesAHand(rules.maxDoubles),
        rules.insurance && felt.insurance,
        common.decks(rules.decks),
      ].filter((line) => line !== false),
  };
}

export const caribbean21 = {
  id: "caribbean21",
  options,
  presets,
  words: wordsIn(english),
  rules: mechanics,
  builtIn: {
    firstOptions,
    wordsIn,
    disabledMoves: (rules) => (rules.insurance ? [] : ["insure"]),
    hasPlainChart: true,
  },
} satisfies BuiltInDefinition<typeof options>;
