import type { Game } from "../../core/game.ts";
import { type Caribbean21Rules, options, presets } from "./options.ts";
import { mechanics, type Reason, type Refusal } from "./rules.ts";
import { words } from "./words.ts";

/** As first released. A new option does not go here. */
const firstOptions = [
  "decks",
  "maxHands",
  "bonusOn",
  "bonusAfterSplit",
  "playerWinsTopTie",
  "insurance",
  "penetration",
];

export const caribbean21 = { options, firstOptions, presets, words, mechanics } satisfies Game<
  Caribbean21Rules,
  Refusal,
  Reason
>;
