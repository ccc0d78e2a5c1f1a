import type { Game } from "../../core/game.ts";
import { type BlackjackRules, options, presets } from "./options.ts";
import { mechanics, type Reason, type Refusal } from "./rules.ts";
import { words } from "./words.ts";

export const blackjack = { options, presets, words, mechanics } satisfies Game<
  BlackjackRules,
  Refusal,
  Reason
>;
