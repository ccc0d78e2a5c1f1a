// Cards that a seat holds face down. A round knows only where each lies, and the shoe knows what it is. Its owner is
// told privately, and reads the round through `withOwnCards`.
import type { Card } from "./cards.ts";
import { badInput } from "./errors.ts";
import type { Rulebook } from "./game.ts";
import { type Hand, NO_SCORE, tagOf } from "./hand.ts";
import { isHoleFaceDown, isOver, type Round, type Step } from "./round.ts";

/** A face-down card, as its owner knows it. `to` is as in a `card` step. */
export interface OwnCard {
  readonly to: number | "bank";
  readonly card: Card;
}

const NO_TABLE = { upCard: 0, dealer: NO_SCORE, mayInsure: false };

export const withCards = (book: Rulebook, hand: Hand, cards: readonly Card[]): Hand => ({
  ...hand,
  cards,
  score: book.score(cards, hand.split),
  size: cards.length,
  tag: tagOf(book, cards),
});

/** The hand's cards in the order dealt, if its face-down card is this one. */
export const cardsWith = ({ cards, hidden }: Hand, card: Card): Card[] =>
  cards.toSpliced(hidden?.index ?? 0, 0, card);

/** A hand that can take no more cards has nothing left to hide. */
export function mustShow(book: Rulebook, hand: Hand, cards: readonly Card[]): boolean {
  const whole = withCards(book, hand, cards);
  return whole.score.bust || book.refuse("hit", whole, NO_TABLE) !== undefined;
}

/** Whether the hand could have stayed face down through each of its draws, had this card been the hidden one. */
export function fitsDraws(book: Rulebook, hand: Hand, card: Card, draws = hand.cards.length): boolean {
  const cards = cardsWith(hand, card);
  for (let size = Math.max(2, (hand.hidden?.index ?? 0) + 1); size <= draws + 1; size++)
    if (mustShow(book, hand, cards.slice(0, size))) return false;
  return true;
}

/** Throws if a card that is turned up shows that the hand was kept face down, or shown, when it should not have been. */
export function checkShown({ book, need }: Round, hand: Hand, card: Card): void {
  const isForced = need.type === "check";
  const fits = fitsDraws(book, hand, card, hand.cards.length - Number(isForced));
  if (!fits || (isForced && !mustShow(book, hand, cardsWith(hand, card))))
    throw badInput(`The hidden card ${card} contradicts when its hand was shown.`);
}

/**
 * The round as it looks to someone who knows these cards: they are among their hands' `cards`, and count in the scores.
 * It is only to be read. A banker's own card is left out, since it is shown before the banker decides anything.
 */
export function withOwnCards(round: Round, own: readonly OwnCard[]): Round {
  if (own.length === 0) return round;
  const hands = round.hands.map((hand, index) => {
    const card = own.find(({ to }) => to === index)?.card;
    if (!card || !hand.hidden || hand.hidden.card) return hand;
    return { ...withCards(round.book, hand, cardsWith(hand, card)), hidden: { ...hand.hidden, card } };
  });
  return { ...round, hands };
}

/** Where a face-down card came among the round's cards. A bank's is dealt after one for each seat. */
export const dealtPlace = ({ hands, boxes }: Round, to: OwnCard["to"]): number =>
  to === "bank" ? boxes.length : (hands[to]?.hidden?.dealt ?? -1);

/** The places of the face-down cards that are a player's to see. */
export function ownPlaces(round: Round, banker: string | null, player: string): OwnCard["to"][] {
  const { book, hands, boxes, dealer } = round;
  if (!book.faceDown || isOver(round)) return [];
  const own = hands.flatMap(({ box, hidden }, index) =>
    hidden && boxes[box]?.player === player ? [index] : [],
  );
  return banker === player && isHoleFaceDown(dealer) ? [...own, "bank"] : own;
}

/** The hands of a round that belong to a player. */
export const handsOf = ({ hands, boxes }: Round, player: string): number[] =>
  hands.flatMap(({ box }, index) => (boxes[box]?.player === player ? [index] : []));

/** What the owner of a hand knew before some `later` steps: the card that it is next seen to turn up. */
export function ownCardBefore(later: readonly Step[], to: number | "bank"): OwnCard[] {
  const shown = later.find((step) =>
    to === "bank" ? step.type === "reveal" : step.type === "show" && step.to === to,
  );
  return shown && "card" in shown ? [{ to, card: shown.card }] : [];
}
