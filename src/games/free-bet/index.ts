import type { GameWords } from "../../core/words.ts";
import { games as english } from "../../locales/en/games.ts";
import type { BuiltInDefinition } from "../define/build.ts";
import { sideBets } from "../side-bets/index.ts";
import { type FreeBetRules, options, presets } from "./options.ts";
import { mechanics } from "./rules.ts";

/** The options that the game was released with, in their stored order. Do not add a new option here. */
const firstOptions = ["decks", "dealerHitsSoft17", "maxHands", "insurance", "penetration"];

function wordsIn({ common, blackjack, freeBet }: typeof english): GameWords<FreeBetRules> {
  const { felt, ...names } = freeBet;
  return {
    ...names,
    felt: (rules) =>
      [
        felt.push,
        felt.doubles,
        rules.maxHands > 1 && felt.splits,
        blackjack.felt.pays("3", "2"),
        rules.dealerHitsSoft17 ? blackjack.felt.hitsSoft17 : blackjack.felt.standsOnSoft17,
        rules.insurance && blackjack.felt.insurance,
        common.decks(rules.decks),
      ].filter((line) => line !== false),
  };
}

export const freeBet = {
  id: "free-bet",
  options,
  presets,
  sideBets,
  words: wordsIn(english),
  rules: mechanics,
  builtIn: { firstOptions, wordsIn },
} satisfies BuiltInDefinition<typeof options>;
