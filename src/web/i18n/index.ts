// The text of the home screen and the table, in the page's language. `screens.ts` has the rest.
import { coachWordsIn } from "../../analysis/coach/words.ts";
import { type Card, type Pack, rankOf, suitOf } from "../../core/cards.ts";
import type { Odds } from "../../core/chips.ts";
import type { Rulebook } from "../../core/game.ts";
import type { GameWords } from "../../core/words.ts";
import { pageStrings } from "./language.ts";

const { page, games, coach } = pageStrings();

export const t = { ...page, reasons: games.common.reasons };

/** What the round itself says, in the page's language. */
export const commonWords = games.common;

export const coachWords = coachWordsIn(coach);

export function cardName(card: Card, pack: Pack["name"]): string {
  const suits: Readonly<Record<string, string>> = commonWords.suits[pack];
  return commonWords.card(commonWords.ranks[rankOf(card)], suits[suitOf(card)] ?? "");
}

export const gameWords = ({ game }: Rulebook): GameWords => game.wordsIn(games);

const sideBetNames: Readonly<Record<string, (typeof games.sideBets)["21+3"]>> = games.sideBets;

/** A side bet's title, its short form, and the names of its lines. */
export const sideBetWords = (name: string) => sideBetNames[name] ?? { title: name, short: name, lines: [] };

export const modeName = ({ defaults, forTwo }: { defaults: Rulebook; forTwo: boolean }): string =>
  gameWords(defaults).title + (forTwo ? ` · ${t.home.forTwo}` : "");

const amounts = new Intl.NumberFormat(t.locale, { maximumFractionDigits: 2 });

export const amountText = (amount: number): string => amounts.format(amount);

export const netText = (net: number): string =>
  (net > 0 ? "+" : net < 0 ? "−" : "") + amountText(Math.abs(net));

export const oddsText = (odds: Odds | undefined): string => odds?.join(":") ?? "";
