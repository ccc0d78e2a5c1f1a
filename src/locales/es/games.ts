import type { GameWords } from "../../core/words.ts";
import { words as blackjack } from "../../games/blackjack/words.es.ts";
import { words as caribbean21 } from "../../games/caribbean21/words.es.ts";
import type { GameId } from "../../games/index.ts";
import { words as sevenAndAHalf } from "../../games/seven-and-a-half/words.es.ts";

export const SPANISH_WORDS: Readonly<Record<GameId, GameWords>> = {
  blackjack,
  caribbean21,
  "seven-and-a-half": sevenAndAHalf,
};
