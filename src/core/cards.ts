import { at } from "../util/data.ts";
import { quote } from "../util/text.ts";
import { badInput } from "./errors.ts";

const FRENCH_RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"] as const;
const FRENCH_SUITS = ["s", "h", "d", "c"] as const;
const SPANISH_RANKS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"] as const;
const SPANISH_SUITS = ["o", "c", "e", "b"] as const;

export type Rank = (typeof FRENCH_RANKS | typeof SPANISH_RANKS)[number];
type Suit = (typeof FRENCH_SUITS | typeof SPANISH_SUITS)[number];

/** A rank, then a suit: `"Td"` is the ten of diamonds, `"12o"` the king of oros. */
export type Card = `${Rank}${Suit}`;

export interface Pack {
  readonly name: "french" | "spanish";
  readonly ranks: readonly Rank[];
  readonly suits: readonly Suit[];
  /** One deck, suit by suit: the order that every shuffle starts from. */
  readonly cards: readonly Card[];
}

function pack(name: Pack["name"], ranks: readonly Rank[], suits: readonly Suit[]): Pack {
  return { name, ranks, suits, cards: suits.flatMap((suit) => ranks.map((rank): Card => `${rank}${suit}`)) };
}

export const FRENCH = pack("french", FRENCH_RANKS, FRENCH_SUITS);
export const SPANISH_48 = pack("spanish", SPANISH_RANKS, SPANISH_SUITS);

/** A pack with some ranks taken out. */
export function packOf(name: Pack["name"], without: readonly Rank[]): Pack {
  const { ranks, suits } = name === "french" ? FRENCH : SPANISH_48;
  return pack(
    name,
    ranks.filter((rank) => !without.includes(rank)),
    suits,
  );
}

export const rankOf = (card: Card): Rank => (card.length === 2 ? card[0] : card.slice(0, 2)) as Rank;
export const suitOf = (card: Card): Suit => card[card.length - 1] as Suit;

export const isRed = (card: Card): boolean => suitOf(card) === "h" || suitOf(card) === "d";

const SUIT_SIGNS: Readonly<Record<string, Suit>> = {
  ...{ "♠": "s", "♥": "h", "♦": "d", "♣": "c" },
  ...{ "♤": "s", "♡": "h", "♢": "d", "♧": "c" },
};

function parseCard(word: string, { name, ranks, suits }: Pack): { rank: Rank; suit: Suit | undefined } {
  const [, rankText, suitText = ""] = /^(1[0-2]|[1-9atjqk])(.?)$/u.exec(word.toLowerCase()) ?? [];
  const rank = ranks.find((r) => r.toLowerCase() === rankText || (r === "T" && rankText === "10"));
  const suit = suits.find((s) => s === (name === "french" ? (SUIT_SIGNS[suitText] ?? suitText) : suitText));
  if (rank && (suit || !suitText)) return { rank, suit };
  throw badInput(
    `Unknown card ${quote(word)}. A card is a rank (${ranks.join(" ")}), with or without a suit (${suits.join(" ")}); put spaces between cards.`,
  );
}

/** Splits a list written with spaces or commas. Emoji keyboards add a variation selector to suit signs. */
export const splitList = (text: string): string[] =>
  text.replace(/\ufe0e|\ufe0f/g, "").match(/[^\s,]+/g) ?? [];

/**
 * Reads a list of cards. A card written without a suit gets the suit in which most copies of its rank are left. Of
 * those, it gets the pack's first or, with `mixed`, one that depends on its place in the list. It is the card `last`
 * only if no other is left.
 */
export function parseCards(
  text: string,
  from: Pack,
  decks: number,
  suits: "first" | "mixed" = "first",
  last?: Card,
): Card[] {
  const left = new Map(from.cards.map((card) => [card, decks]));
  const copies = (card: Card): number => left.get(card) ?? 0;
  const take = (card: Card, asked: string, held: number): Card => {
    if (copies(card) === 0) {
      throw badInput(`Too many copies of ${asked}: the shoe holds only ${held}.`);
    }
    left.set(card, copies(card) - 1);
    return card;
  };
  const takeAny = (rank: Rank, place: number): Card => {
    const start = suits === "mixed" ? (place + 1) % from.suits.length : 0;
    const byCopiesLeft = [...from.suits.slice(start), ...from.suits.slice(0, start)]
      .map((suit): Card => `${rank}${suit}`)
      .sort((a, b) => copies(b) - copies(a));
    const other = byCopiesLeft.find((card) => card !== last && copies(card) > 0);
    return take(other ?? at(byCopiesLeft, 0), rank, decks * from.suits.length);
  };
  const asked = splitList(text).map((word) => parseCard(word, from));
  const suited = asked.map(({ rank, suit }) => suit && take(`${rank}${suit}`, `${rank}${suit}`, decks));
  return asked.map(({ rank }, index) => suited[index] ?? takeAny(rank, index));
}
