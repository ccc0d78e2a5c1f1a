import type { GameWords } from "../../core/words.ts";
import { games as english } from "../../locales/en/games.ts";
import type { BuiltInDefinition } from "../define/build.ts";
import { sideBets } from "../side-bets/index.ts";
import { options, presets, type Spanish21Rules } from "./options.ts";
import { mechanics } from "./rules.ts";

/** The options that the game was released with, in their stored order. Do not add a new option here. */
const firstOptions = ["decks", "dealerHitsSoft17", "maxHands", "maxDoubles", "insurance", "penetration"];

function wordsIn({ common, blackjack, spanish21 }: typeof english): GameWords<Spanish21Rules> {
  const { felt, ...names } = spanish21;
  return {
    ...names,
    felt: (rules) =>
      [
        felt.always,
        blackjack.felt.pays("3", "2"),
        rules.dealerHitsSoft17 ? blackjack.felt.hitsSoft17 : blackjack.felt.standsOnSoft17,
        felt.noTens,
        felt.cards,
        felt.suits,
        felt.rescue,
        rules.maxDoubles > 1 && common.doublesAHand(rules.maxDoubles),
        rules.insurance && blackjack.felt.insurance,
        common.decks(rules.decks),
      ].filter((line) => line !== false),
  };
}

export const spanish21 = {
  id: "spanish21",
  options,
  presets,
  sideBets,
  words: wordsIn(english),
  rules: mechanics,
  builtIn: { firstOptions, wordsIn },
} satisfies BuiltInDefinition<typeof options>;
