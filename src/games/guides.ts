// Apart from index.ts, so that the library and the first page do without the guides.
import { blackjackGuide } from "./blackjack/guide.ts";
import { caribbean21Guide } from "./caribbean21/guide.ts";
import type { GameGuide, GuideStrings } from "./common/guide.ts";
import { freeBetGuide } from "./free-bet/guide.ts";
import { type GameId, gameId } from "./index.ts";
import { sevenAndAHalfGuide } from "./seven-and-a-half/guide.ts";
import { sieteYMediaGuide } from "./siete-y-media/guide.ts";
import { spanish21Guide } from "./spanish21/guide.ts";

const OUTLINES: Readonly<Record<GameId, (strings: GuideStrings) => GameGuide>> = {
  blackjack: blackjackGuide,
  caribbean21: caribbean21Guide,
  "seven-and-a-half": sevenAndAHalfGuide,
  spanish21: spanish21Guide,
  "free-bet": freeBetGuide,
  "siete-y-media": sieteYMediaGuide,
};

/** A game's guide in the language of `strings`. */
export const guideOf = (game: string, strings: GuideStrings): GameGuide => OUTLINES[gameId(game)](strings);
