import type { Rulebook } from "../../core/game.ts";
import type { GameWords } from "../../core/words.ts";
import { gameId } from "../../games/index.ts";
import { en } from "../../locales/en/page.ts";
import { SPANISH_WORDS } from "../../locales/es/games.ts";
import { es } from "../../locales/es/page.ts";
import type { Mode } from "../storage/modes.ts";
import { inLanguage } from "./language.ts";

export const t = inLanguage({ en, es });

export const gameWords = (book: Rulebook): GameWords =>
  inLanguage({ en: book.game.words, es: SPANISH_WORDS[gameId(book.id)] });

export const modeName = ({ defaults, forTwo }: Mode): string =>
  gameWords(defaults).title + (forTwo ? ` · ${t.home.forTwo}` : "");
