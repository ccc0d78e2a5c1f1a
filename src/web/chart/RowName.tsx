import { commonWords } from "../i18n/index.ts";
import { studyText } from "../i18n/screens.ts";

const words = studyText.chart;

const SUITS = { "♠": "s", "♥": "h", "♦": "d", "♣": "c" } as const;

/** A label's signs in words, since a screen reader makes little of `14 (4+)` or `7,8 ♠`. */
const spoken = (label: string): string =>
  label
    .replace("★", words.wildCard)
    .replace(/(.+) \((\d+)\+\)/, (_, total: string, cards: string) => words.withCards(total, cards))
    .replace(/(.+) ([♠♥♦♣])/, (_, cards: string, sign: keyof typeof SUITS) =>
      words.inSuit(cards, commonWords.suits.french[SUITS[sign]]),
    );

export function RowName({ hand }: { hand: string }) {
  // A label that wraps keeps its words together, under its cards.
  const label = words.label(hand).replace(words.suited, words.suited.replaceAll(" ", "\u00a0"));
  if (spoken(label) === label) return <>{label}</>;
  return (
    <>
      <span aria-hidden="true">{label}</span>
      <span class="unseen">{spoken(label)}</span>
    </>
  );
}
