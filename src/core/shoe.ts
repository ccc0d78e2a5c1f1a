import { at, type EveryField, type Mutable } from "../util/data.ts";
import type { Card } from "./cards.ts";
import { type Rulebook, shoeSize } from "./game.ts";
import { cardsWith, mustShow } from "./hidden.ts";
import { deriveSeed, type Seed, seededShuffle } from "./random.ts";
import { handAt, type Round, type Step } from "./round.ts";

/** The shoe holds all that is hidden: the order of the cards, and those that lie face down. Positions are indexes into `order`. */
export interface Shoe {
  readonly seed: Seed;
  readonly order: readonly Card[];
  /** The position of the next card to deal. */
  readonly dealt: number;
  /** Cards before this position are discards. Those from here up to `dealt` are on the table. */
  readonly discards: number;
  /** The positions of the cards that were dealt face down and have not been shown, in rising order. */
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

/** The position of a hand's face-down card, or of the hole card. It must be lying face down. */
export function hiddenPosition({ discards, faceDown }: Shoe, { hands }: Round, to: number | "bank"): number {
  // Most rounds hide only the hole card, and the search would cost them a twentieth of their time.
  if (to === "bank" && hands.every(({ hidden }) => hidden === undefined)) return faceDown.at(-1) ?? -1;
  const positions = hands.map(({ hidden }) => hidden && discards + hidden.dealt);
  return (
    (to === "bank" ? faceDown.findLast((position) => !positions.includes(position)) : positions[to]) ?? -1
  );
}

export const hiddenCard = (shoe: Shoe, round: Round, to: number | "bank"): Card =>
  at(shoe.order, hiddenPosition(shoe, round, to));

function turnUp(shoe: Mutable<Shoe>, round: Round, to: number | "bank"): Card {
  const position = hiddenPosition(shoe, round, to);
  shoe.faceDown = shoe.faceDown.toSpliced(shoe.faceDown.lastIndexOf(position), 1);
  return at(shoe.order, position);
}

/** Answers the round's need, and changes `shoe` in place. Returns `undefined` if the round needs a move or is over. */
export function draw(shoe: Mutable<Shoe>, round: Round): Step | undefined {
  const { need, book, dealer } = round;
  if (need.type === "move" || need.type === "done") return undefined;
  if (need.type === "peek") {
    return {
      type: "peek",
      found: book.score([hiddenCard(shoe, round, "bank"), ...dealer.cards], false).natural,
    };
  }
  if (need.type === "reveal") return { type: "reveal", card: turnUp(shoe, round, "bank") };
  if (need.type === "show" || need.type === "check") {
    const { to } = need;
    const hand = handAt(round, to);
    const isShown =
      need.type === "show" || mustShow(book, hand, cardsWith(hand, hiddenCard(shoe, round, to)));
    return isShown ? { type: "show", to, card: turnUp(shoe, round, to) } : { type: "check", to };
  }
  if (shoe.dealt === shoe.order.length) {
    if (shoe.discards === 0) return { type: "void" };
    shuffleInDiscards(shoe);
    return { type: "reshuffle" };
  }
  if (need.type === "card") return { type: "card", to: need.to, card: at(shoe.order, shoe.dealt++) };
  shoe.faceDown = [...shoe.faceDown, shoe.dealt++];
  return need.type === "hole" ? { type: "hole" } : { type: "down", to: need.to };
}
