import { at, type EveryField, type Mutable } from "../util/data.ts";
import type { Card } from "./cards.ts";
import { type Rulebook, shoeSize } from "./game.ts";
import { deriveSeed, type Seed, seededShuffle } from "./random.ts";
import type { Round, Step } from "./round.ts";

/** The shoe holds all that is hidden: the order of the cards, and the hole card. Positions are indexes into `order`. */
export interface Shoe {
  readonly seed: Seed;
  readonly order: readonly Card[];
  /** The position of the next card to deal. */
  readonly dealt: number;
  /** Cards before this position are discards. Those from here up to `dealt` are on the table. */
  readonly discards: number;
  /** The positions of hole cards that have not been shown. If this round's is still face down, it is the last. */
  readonly faceDown: readonly number[];
  /** The position of the cut card: once this many cards are dealt, the next round gets a new shoe. */
  readonly cut: number;
}

/** The cards of an unshuffled shoe, deck after deck. */
export function fullShoe(book: Rulebook): Card[] {
  const noCards: Card[] = [];
  return noCards.concat(...new Array<readonly Card[]>(book.decks).fill(book.pack.cards));
}

/** The position of the cut card. The 1e-9 stops 0.55 × 260, just over 143 in floating point, from rounding up. */
export const cutOf = (book: Rulebook): number =>
  Math.max(1, Math.ceil(book.penetration * shoeSize(book) - 1e-9));

/** Shuffles a shoe. The `stacked` cards are put on top, and the cut card comes after all of them. */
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
  order.slice(0, dealt).filter((_, position) => !faceDown.includes(position));

/** Shuffles the discards back in behind the cards on the table. The next round gets a new shoe. */
function shuffleInDiscards(shoe: Mutable<Shoe>): void {
  const { seed, order, discards, faceDown } = shoe;
  const onTable = order.slice(discards);
  shoe.order = onTable.concat(seededShuffle(order.slice(0, discards), deriveSeed(seed, "discards")));
  shoe.dealt = onTable.length;
  shoe.discards = 0;
  shoe.faceDown = faceDown.filter((position) => position >= discards).map((position) => position - discards);
  shoe.cut = 0;
}

const holeCard = ({ order, faceDown }: Shoe): Card => at(order, at(faceDown, faceDown.length - 1));

/** Answers the round's need, and changes `shoe` in place. Returns `undefined` if the round needs a move or is over. */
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
