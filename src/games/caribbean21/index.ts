import type { Game } from "../../core/game.ts";
import type { GameWords } from "../../core/words.ts";
import { games as english } from "../../locales/en/games.ts";
import { mostHandsText } from "../common/twenty-one.ts";
import { type Caribbean21Rules, options, presets } from "./options.ts";
import { mechanics, type Reason, type Refusal } from "./rules.ts";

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

function wordsIn({ common, caribbean21 }: typeof english): GameWords<Caribbean21Rules, Refusal, Reason> {
  const { refusals, felt, ...names } = caribbean21;
  return {
    ...names,
    refusal: (code, _cards, rules) =>
      code === "most-hands" ? mostHandsText(common, rules.maxHands) : refusals[code],
    felt: (rules) =>
      [
        felt.pays,
        felt.aces,
        rules.playerWinsTopTie ? felt.topTieWins : felt.tiesLose,
        felt.stands,
        rules.bonusOn === "bet" && felt.bonusOnBet,
        rules.insurance && felt.insurance,
        common.decks(rules.decks),
      ].filter((line) => line !== false),
  };
}

export const caribbean21 = {
  options,
  firstOptions,
  presets,
  words: wordsIn(english),
  wordsIn,
  mechanics,
} satisfies Game<Caribbean21Rules, Refusal, Reason>;
