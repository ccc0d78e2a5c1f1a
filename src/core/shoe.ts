import { at, type EveryField, type Mutable } from "../util/data.ts";
import type { Card } from "./cards.ts";
import { type Rulebook, shoeSize } from "./game.ts";
import { deriveSeed, type Seed, seededShuffle } from "./random.ts";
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

/** The allowance keeps a product such as 0.55 × 260, a hair over 143 in floating point, from rounding up. */
export const cutOf = (book: Rulebook): number =>
  Math.max(1, Math.ceil(book.penetration * shoeSize(book) - 1e-9));

/** The `stacked` cards lie on top, and all are dealt before the next shuffle. */
export function newShoe(book: Rulebook, seed: Seed, stacked: readonly Card[] = []): Shoe {
  const rest = fullShoe(book);
  for (const card of stacked) rest.splice(rest.indexOf(card), 1);
  const order = stacked.concat(seededShuffle(rest, seed));
  const cut = Math.max(stacked.length, cutOf(book));
  return { seed, order, dealt: 0, discards: 0, faceDown: [], cut };
}

export const needsShuffle = (shoe: Shoe): boolean => shoe.dealt >= shoe.cut;

export const copyShoe = ({ seed, order, dealt, discards, faceDown, cut }: Shoe): Mutable<Shoe> =>
  ({ seed, order, dealt, discards, faceDown, cut }) satisfies EveryField<Shoe>;

/** Returns a copy of the shoe for a new round, in which the cards that were on the table are discards. */
export function clearTable(before: Shoe): Mutable<Shoe> {
  const shoe = copyShoe(before);
  shoe.discards = shoe.dealt;
  return shoe;
}

/** Every card that has been face up since the shuffle, and is not back in the shoe. */
export const seenCards = ({ order, dealt, faceDown }: Shoe): Card[] =>
  order.slice(0, dealt).filter((_, place) => !faceDown.includes(place));

/** Shuffles the discards back in behind the cards on the table. The next round gets a new shoe. */
function shuffleInDiscards(shoe: Mutable<Shoe>): void {
  const { seed, order, discards, faceDown } = shoe;
  const onTable = order.slice(discards);
  shoe.order = onTable.concat(seededShuffle(order.slice(0, discards), deriveSeed(seed, "discards")));
  shoe.dealt = onTable.length;
  shoe.discards = 0;
  shoe.faceDown = faceDown.filter((place) => place >= discards).map((place) => place - discards);
  shoe.cut = 0;
}

const holeCard = ({ order, faceDown }: Shoe): Card => at(order, at(faceDown, faceDown.length - 1));

/** Takes from the shoe what the round needs; nothing if it needs a move, or is over. */
export function draw(shoe: Mutable<Shoe>, { need, book, dealer }: Round): Step | undefined {
  if (need.type === "move" || need.type === "done") return undefined;
  if (need.type === "peek") {
    return { type: "peek", found: book.score([holeCard(shoe), ...dealer.cards], false).natural };
  }
  if (need.type === "reveal") {
    const card = holeCard(shoe);
    shoe.faceDown = shoe.faceDown.slice(0, -1);
    return { type: "reveal", card };
  }
  if (shoe.dealt === shoe.order.length) {
    if (shoe.discards === 0) return { type: "void" };
    shuffleInDiscards(shoe);
    return { type: "reshuffle" };
  }
  if (need.type === "card") return { type: "card", to: need.to, card: at(shoe.order, shoe.dealt++) };
  shoe.faceDown = [...shoe.faceDown, shoe.dealt++];
  return { type: "hole" };
}
