import type { Game } from "../../core/game.ts";
import { type BlackjackRules, options, presets } from "./options.ts";
import { mechanics, type Reason, type Refusal } from "./rules.ts";
import { words } from "./words.ts";

/** As first released. A new option does not go here. */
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

export const blackjack = { options, firstOptions, presets, words, mechanics } satisfies Game<
  BlackjackRules,
  Refusal,
  Reason
>;
