import type { Card } from "./cards.ts";
import { at } from "./errors.ts";
import type { Rulebook } from "./game.ts";
import { appended, prepended } from "./lists.ts";
import { deriveSeed, type Seed, shuffled } from "./random.ts";
import type { Round, Step } from "./round.ts";

/** The only holder of secrets. Places are indexes into `order`. */
export interface Shoe {
  readonly seed: Seed;
  readonly order: readonly Card[];
  /** The place of the next card. */
  readonly dealt: number;
  /** Cards before this place are discards; from here to `dealt` they are on the table. */
  readonly discards: number;
  /** The places of hole cards that were not shown. This round's, if still face down, is the last. */
  readonly faceDown: readonly number[];
  /** Once this many cards are dealt, the next round gets a new shoe. */
  readonly cut: number;
}

export function fullShoe(book: Rulebook): Card[] {
  const noCards: Card[] = [];
  return noCards.concat(...new Array<readonly Card[]>(book.decks).fill(book.pack.cards));
}

/** The `stacked` cards lie on top, and all are dealt before the next shuffle. */
export function newShoe(book: Rulebook, seed: Seed, stacked: readonly Card[] = []): Shoe {
  const rest = fullShoe(book);
  for (const card of stacked) rest.splice(rest.indexOf(card), 1);
  const order = stacked.concat(shuffled(rest, seed));
  // The allowance keeps a product such as 0.55 × 260, a hair over 143 in floating point, from rounding up.
  const cut = Math.max(1, stacked.length, Math.ceil(book.penetration * order.length - 1e-9));
  return { seed, order, dealt: 0, discards: 0, faceDown: [], cut };
}

export const needsShuffle = (shoe: Shoe): boolean => shoe.dealt >= shoe.cut;

export const clearTable = ({ seed, order, dealt, faceDown, cut }: Shoe): Shoe => ({
  seed,
  order,
  dealt,
  discards: dealt,
  faceDown,
  cut,
});

const dealtTo = ({ seed, order, discards, cut }: Shoe, dealt: number, faceDown: readonly number[]): Shoe => ({
  seed,
  order,
  dealt,
  discards,
  faceDown,
  cut,
});

/** Every card that has been face up since the shuffle, and is not back in the shoe. */
export const seenCards = ({ order, dealt, faceDown }: Shoe): Card[] =>
  order.slice(0, dealt).filter((_, place) => !faceDown.includes(place));

function shuffleInDiscards({ seed, order, discards, faceDown }: Shoe): Shoe {
  const onTable = order.slice(discards);
  return {
    seed,
    order: onTable.concat(shuffled(order.slice(0, discards), deriveSeed(seed, "discards"))),
    dealt: onTable.length,
    discards: 0,
    faceDown: faceDown.filter((place) => place >= discards).map((place) => place - discards),
    cut: 0,
  };
}

export interface Answer {
  readonly shoe: Shoe;
  readonly step: Step;
}

const holeCard = ({ order, faceDown }: Shoe): Card => at(order, at(faceDown, faceDown.length - 1));

/** The shoe's answer to what the round needs; nothing if it needs a move, or is over. */
export function answer(shoe: Shoe, { need, book, bank }: Round): Answer | undefined {
  if (need.type === "move" || need.type === "done") return undefined;
  if (need.type === "peek") {
    return {
      shoe,
      step: { type: "peek", found: book.score(prepended(holeCard(shoe), bank.cards), false).natural },
    };
  }
  const { order, dealt, faceDown } = shoe;
  if (need.type === "reveal") {
    return {
      shoe: dealtTo(shoe, dealt, faceDown.slice(0, -1)),
      step: { type: "reveal", card: holeCard(shoe) },
    };
  }
  if (dealt === order.length) {
    if (shoe.discards === 0) return { shoe, step: { type: "void" } };
    return { shoe: shuffleInDiscards(shoe), step: { type: "reshuffle" } };
  }
  if (need.type === "hole") {
    return { shoe: dealtTo(shoe, dealt + 1, appended(faceDown, dealt)), step: { type: "hole" } };
  }
  return {
    shoe: dealtTo(shoe, dealt + 1, faceDown),
    step: { type: "card", to: need.to, card: at(order, dealt) },
  };
}
