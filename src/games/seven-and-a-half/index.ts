import type { Game } from "../../core/game.ts";
import { options, presets, type SevenAndAHalfRules } from "./options.ts";
import { mechanics, type Reason, type Refusal } from "./rules.ts";
import { words } from "./words.ts";

export const sevenAndAHalf = { options, presets, words, mechanics } satisfies Game<
  SevenAndAHalfRules,
  Refusal,
  Reason
>;
