import type { GameGuide } from "../core/words.ts";
import { guide as blackjack } from "./blackjack/guide.ts";
import { guide as caribbean21 } from "./caribbean21/guide.ts";
import type { GameId } from "./index.ts";
import { guide as sevenAndAHalf } from "./seven-and-a-half/guide.ts";

export const GUIDES: Readonly<Record<GameId, GameGuide>> = {
  blackjack,
  caribbean21,
  "seven-and-a-half": sevenAndAHalf,
};
