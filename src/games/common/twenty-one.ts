import { type Card, isAce } from "../../core/cards.ts";
import { type Option, oneOf } from "../../core/options.ts";
import type { common } from "../../locales/en/games.ts";
import { wholeNumbers } from "../../util/data.ts";

export const TWENTY_ONE = 21;
export const DEALER_STANDS_ON = 17;

/** An ace counts 1 here; Blackjack raises one to 11 when it scores the hand. */
export function pointsOf(card: Card): number {
  const pips = card.charCodeAt(0) - "0".charCodeAt(0);
  if (pips <= 9) return pips;
  return isAce(card) ? 1 : 10;
}

export const decksOption = (byDefault: number): Option<number> => oneOf(wholeNumbers(1, 8), byDefault);
export const maxHandsOption = (byDefault: number): Option<number> => oneOf(wholeNumbers(1, 4), byDefault);

export const mostHandsText = ({ noSplitting, mostHands }: typeof common, maxHands: number): string =>
  maxHands === 1 ? noSplitting : mostHands(maxHands);
