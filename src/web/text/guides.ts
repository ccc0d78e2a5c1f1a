import type { Rulebook } from "../../core/game.ts";
import type { GameGuide } from "../../core/words.ts";
import { GUIDES } from "../../games/guides.ts";
import { gameId } from "../../games/index.ts";

export const gameGuide = (book: Rulebook): GameGuide => GUIDES[gameId(book.id)];
