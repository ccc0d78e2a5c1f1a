import type { Game } from "../../core/game.ts";
import { options, presets, type SevenAndAHalfRules } from "./options.ts";
import { mechanics, type Reason, type Refusal } from "./rules.ts";
import { words } from "./words.ts";

/** As first released. A new option does not go here. */
const firstOptions = ["cards", "bank", "nextBank"];

export const sevenAndAHalf = {
  options,
  firstOptions,
  presets,
  bankerRules: { bank: "player" },
  words,
  mechanics,
} satisfies Game<SevenAndAHalfRules, Refusal, Reason>;
