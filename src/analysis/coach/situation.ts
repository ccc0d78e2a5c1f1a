import { type Card, rankOf } from "../../core/cards.ts";
import { boxAt, type Decision, handAt, type Round } from "../../core/round.ts";
import type { Situation } from "./advice.ts";

export function situationIn(round: Round, { by, moves }: Decision): Situation {
  const { book, dealer, hands } = round;
  if (by === "bank") {
    const { total, soft } = dealer.score;
    return { total, soft, pairOf: null, against: handAt(round, 0).score.total, handNumber: null };
  }
  const faceValue = (card: Card): number | "ace" => (rankOf(card) === "A" ? "ace" : book.value(card));
  const hand = handAt(round, round.turn);
  const [first, second] = hand.cards.map(faceValue);
  const own = hands.filter(({ box }) => boxAt(round, box).player === boxAt(round, hand.box).player);
  return {
    total: hand.score.total,
    soft: hand.score.soft,
    pairOf: moves.includes("split") && first === second ? (first ?? null) : null,
    against: dealer.upCard ? faceValue(dealer.upCard) : null,
    handNumber: own.length > 1 ? own.indexOf(hand) + 1 : null,
  };
}
