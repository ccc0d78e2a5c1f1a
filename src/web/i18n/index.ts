// The text of the home screen and the table, in the page's language. `screens.ts` has the rest.
import { coachWordsIn } from "../../analysis/coach/words.ts";
import { type Card, type Pack, rankOf, suitOf } from "../../core/cards.ts";
import type { Rulebook } from "../../core/game.ts";
import type { GameWords } from "../../core/words.ts";
import { pageStrings } from "./language.ts";

const { page, games, coach } = pageStrings();

export const coachWords = coachWordsIn(coach);

export function cardName(card: Card, pack: Pack["name"]): string {
  const suits: Readonly<Record<string, string>> = page.suits[pack];
  return page.card(games.common.ranks[rankOf(card)], suits[suitOf(card)] ?? "");
}

export const t = { ...page, ...games.common, coach: { ...page.coach, words: coachWords } };

export const gameWords = ({ game }: Rulebook): GameWords => game.wordsIn(games);

export const modeName = ({ defaults, forTwo }: { defaults: Rulebook; forTwo: boolean }): string =>
  gameWords(defaults).title + (forTwo ? ` · ${t.home.forTwo}` : "");
