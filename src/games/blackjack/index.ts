import type { RuleRemark } from "../../core/game.ts";
import type { GameWords } from "../../core/words.ts";
import { games as english } from "../../locales/en/games.ts";
import type { BuiltInDefinition } from "../define/build.ts";
import { sideBets } from "../side-bets/index.ts";
import { type BlackjackRules, numbersIn, options, presets } from "./options.ts";
import { mechanics } from "./rules.ts";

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

function wordsIn({ common, blackjack }: typeof english): GameWords<BlackjackRules> {
  const { refusals, doublesOnlyOn, felt, ...names } = blackjack;
  return {
    ...names,
    refusals: { ...refusals, "double-total": (rules) => doublesOnlyOn(...numbersIn(rules.doubleOn)) },
    felt: (rules) =>
      [
        felt.pays(...numbersIn(rules.blackjackPays)),
        rules.dealerHitsSoft17 ? felt.hitsSoft17 : felt.standsOnSoft17,
        rules.tiesLose && felt.tiesLose,
        rules.charlie > 0 && felt.charlie(rules.charlie),
        rules.insurance && felt.insurance,
        rules.surrender && (rules.surrenderAgainst === "any" ? felt.surrender : felt.surrenderNotAce),
        rules.doubleOn !== "any" && felt.doubleOn(...numbersIn(rules.doubleOn)),
        rules.peek !== "ace-and-ten" && felt.peek[rules.peek],
        rules.peek !== "ace-and-ten" && rules.blackjackTakes !== "all" && felt.takes[rules.blackjackTakes],
        common.decks(rules.decks),
      ].filter((line) => line !== false),
  };
}

/** Below 3:2, even money is worth more than the blackjack that it replaces. */
const SHORT_PAYS = ["7:5", "6:5", "1:1"];

function remarks(rules: BlackjackRules): RuleRemark[] {
  const { peek, evenMoney, blackjackPays: pays } = rules;
  const found: RuleRemark[] = [];
  const isEarly = rules.surrender && !rules.blackjackBeatsSurrender && rules.surrenderAgainst === "any";
  if (isEarly && peek === "none") found.push({ code: "early-surrender" });
  if (isEarly && peek === "ace") found.push({ code: "early-surrender-ten" });
  if (evenMoney && SHORT_PAYS.includes(pays)) found.push({ code: "even-money-short-pay", pays });
  return found;
}

export const blackjack = {
  id: "blackjack",
  options,
  presets,
  sideBets,
  words: wordsIn(english),
  rules: mechanics,
  builtIn: {
    firstOptions,
    wordsIn,
    remarks,
    disabledMoves: (rules) => (rules.surrender ? [] : ["surrender"]),
    hasPlainChart: true,
  },
} satisfies BuiltInDefinition<typeof options>;
