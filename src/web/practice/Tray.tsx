import { type Rulebook, shoeSize } from "../../core/game.ts";
import { amountText } from "../i18n/index.ts";
import { practiceText as words } from "../i18n/screens.ts";

interface TrayProps {
  book: Rulebook;
  discards: number;
  /** Whether each deck has a line on the tray's wall. */
  marked: boolean;
}

/** A discard tray that is as tall as the whole shoe. A screen reader is told its height to a quarter of a deck. */
export function Tray({ book, discards, marked }: TrayProps) {
  const quarters = Math.round((4 * discards) / book.pack.cards.length);
  return (
    <span
      class="tray"
      role="img"
      aria-label={words.tray.holds(amountText(quarters / 4), amountText(book.decks))}
      data-marked={marked || undefined}
      style={{ "--decks": book.decks }}
    >
      <span style={{ height: `${(100 * discards) / shoeSize(book)}%` }} />
    </span>
  );
}
