import type { Card } from "../../../core/cards.ts";
import type { Rulebook } from "../../../core/game.ts";
import type { Score } from "../../../core/hand.ts";
import type { Round } from "../../../core/round.ts";
import { totalText } from "../../i18n/format.ts";
import { gameWords, t } from "../../i18n/index.ts";
import type { Frame } from "../state/display.ts";

export function scoreText(book: Rulebook, { total, soft, bust, natural }: Score): string {
  if (natural) return gameWords(book).natural ?? totalText(total);
  if (bust) return t.table.bust(totalText(total));
  return soft ? t.table.soft(totalText(total)) : totalText(total);
}

export const cardsText = (book: Rulebook, cards: readonly Card[]): string =>
  cards.map((card) => t.card(card, book.pack.name)).join(", ");

export function bankCardsText({ book, dealer }: Round): string {
  const hidden = dealer.hole !== "none" && dealer.hole !== "shown";
  return [hidden && t.table.faceDown, cardsText(book, dealer.cards)].filter(Boolean).join(", ");
}

export const bankName = ({ round, banker }: Frame): string =>
  banker === null ? gameWords(round.book).dealer : t.table.asBank(banker);
