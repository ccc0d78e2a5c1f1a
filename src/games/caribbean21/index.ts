import type { Game } from "../../core/game.ts";
import { type Caribbean21Rules, options, presets } from "./options.ts";
import { mechanics, type Reason, type Refusal } from "./rules.ts";
import { words } from "./words.ts";

export const caribbean21 = { options, presets, words, mechanics } satisfies Game<
  Caribbean21Rules,
  Refusal,
  Reason
>;
