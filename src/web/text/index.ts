import type { Rulebook } from "../../core/game.ts";
import type { GameWords } from "../../core/words.ts";
import { en, type Text } from "./en.ts";

export const t: Text = en;

export const gameWords = (book: Rulebook): GameWords => book.game.words;
