import type { Rulebook } from "../../core/game.ts";
import type { GameGuide } from "../../core/words.ts";
import { SPANISH_GUIDES } from "../../games/guides.es.ts";
import { GUIDES } from "../../games/guides.ts";
import { gameId } from "../../games/index.ts";
import { inLanguage } from "./language.ts";

export const gameGuide = (book: Rulebook): GameGuide =>
  inLanguage({ en: GUIDES, es: SPANISH_GUIDES })[gameId(book.id)];
