import { rankOf } from "../../core/cards.ts";
import type { Game, RuleRemark } from "../../core/game.ts";
import type { GameWords } from "../../core/words.ts";
import { games as english } from "../../locales/en/games.ts";
import { capitalise } from "../../util/text.ts";
import { mostHandsText } from "../common/twenty-one.ts";
import { type BlackjackRules, numbersIn, options, presets } from "./options.ts";
import { mechanics, type Reason, type Refusal } from "./rules.ts";

/** The options of the first release, in their stored order. Do not add a new option here. */
const firstOptions = [
  "decks",
  "blackjackPays",
  "dealerHitsSoft17",
  "peek",
  "maxHands",
  "splitBy",
  "resplitAces",
  "hitSplitAces",
  "doubleAfterSplit",
  "doubleOn",
  "surrender",
  "charlie",
  "tiesLose",
  "insurance",
  "evenMoney",
  "penetration",
];

function wordsIn({ common, blackjack }: typeof english): GameWords<BlackjackRules, Refusal, Reason> {
  const { refusals, doublesOnlyOn, notAPair, felt, ...names } = blackjack;
  return {
    ...names,
    refusal(code, cards, rules) {
      if (code === "double-total") return doublesOnlyOn(...numbersIn(rules.doubleOn));
      if (code === "most-hands") return mostHandsText(common, rules.maxHands);
      if (code !== "not-a-pair") return refusals[code];
      return capitalise(notAPair[rules.splitBy](cards.map((card) => common.ranks[rankOf(card)])));
    },
    felt: (rules) =>
      [
        felt.pays(...numbersIn(rules.blackjackPays)),
        rules.dealerHitsSoft17 ? felt.hitsSoft17 : felt.standsOnSoft17,
        rules.tiesLose && felt.tiesLose,
        rules.charlie > 0 && felt.charlie(rules.charlie),
        rules.insurance && felt.insurance,
        rules.surrender && felt.surrender,
        rules.doubleOn !== "any" && felt.doubleOn(...numbersIn(rules.doubleOn)),
        rules.peek !== "ace-and-ten" && felt.peek[rules.peek],
        common.decks(rules.decks),
      ].filter((line) => line !== false),
  };
}

/** Below 3:2, even money is worth more than the blackjack that it replaces. */
const SHORT_PAYS = ["7:5", "6:5", "1:1"];

function remarks({ surrender, peek, evenMoney, blackjackPays: pays }: BlackjackRules): RuleRemark[] {
  const found: RuleRemark[] = [];
  if (surrender && peek === "none") found.push({ code: "early-surrender" });
  if (surrender && peek === "ace") found.push({ code: "early-surrender-ten" });
  if (evenMoney && SHORT_PAYS.includes(pays)) found.push({ code: "even-money-short-pay", pays });
  return found;
}

export const blackjack = {
  options,
  firstOptions,
  presets,
  words: wordsIn(english),
  wordsIn,
  remarks,
  mechanics,
} satisfies Game<BlackjackRules, Refusal, Reason>;
