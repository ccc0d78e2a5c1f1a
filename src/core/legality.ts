import { type Chips, chips, HALF, minChips, minus, NO_CHIPS, plus, times } from "./chips.ts";
import type { PlayMove, SeatContext } from "./game.ts";
import { type Hand, isOut } from "./hand.ts";
import { insuranceAmountOf, isInsurableAmount, type Move, type MoveName, moveNameOf } from "./moves.ts";
import { boxAt, handAt, type Round } from "./round.ts";
import { type CommonRefusal, refusalText } from "./words.ts";

/** All that the player has put on the table this round. */
export function totalStaked({ boxes, hands }: Round, player: string): Chips {
  let total = NO_CHIPS;
  for (const hand of hands) if (boxes[hand.box]?.player === player) total = plus(total, hand.stake);
  for (const box of boxes) if (box.player === player) total = plus(total, box.insurance);
  return total;
}

function funds(round: Round, hand: Hand): Chips {
  const box = boxAt(round, hand.box);
  return minus(box.purse, totalStaked(round, box.player));
}

/** Half of the seat's stakes still in play, less the insurance already bought. */
function insuranceCap(round: Round, { box }: Hand): Chips {
  let inPlay = NO_CHIPS;
  for (const hand of round.hands) if (hand.box === box && !isOut(hand)) inPlay = plus(inPlay, hand.stake);
  return minus(times(inPlay, HALF), boxAt(round, box).insurance);
}

/** What a bare `insure` buys for the hand in turn. */
export function maxInsurance(round: Round): Chips {
  const hand = handAt(round, round.turn);
  return minChips(insuranceCap(round, hand), funds(round, hand));
}

function situationOf(round: Round, { box }: Hand): SeatContext {
  let hands = 0;
  for (const hand of round.hands) if (hand.box === box) hands++;
  const insuranceRoom = round.book.moves.includes("insure") ? maxInsurance(round) : NO_CHIPS;
  return { hands, upCard: round.dealer.upCard, insuranceRoom };
}

function moneyRefusal(round: Round, hand: Hand, move: PlayMove): CommonRefusal | undefined {
  if (move === "double" || move === "split")
    return funds(round, hand) < hand.stake ? "short-purse" : undefined;
  if (move !== "insure") return undefined;
  if (insuranceCap(round, hand) <= 0) return "fully-insured";
  return funds(round, hand) <= 0 ? "short-purse" : undefined;
}

const playRefusal = (round: Round, hand: Hand, move: PlayMove, situation: SeatContext): string | undefined =>
  round.book.refuse(move, hand, situation) ?? moneyRefusal(round, hand, move);

/** The moves of the hand in turn; none when it has nothing left to do but stand. */
export function playMoves(round: Round): MoveName[] {
  const hand = handAt(round, round.turn);
  const moves: MoveName[] = [];
  if (isOut(hand)) return moves;
  const situation = situationOf(round, hand);
  for (const move of round.book.moves) {
    if (playRefusal(round, hand, move, situation) !== undefined) continue;
    if (move === "hit") moves.push("hit", "stand");
    else if (moves.length === 0) moves.push("stand", move);
    else moves.push(move);
  }
  return moves;
}

function offerTo(round: Round, hand: Hand): MoveName | undefined {
  return round.dealer.upCard && round.book.offer?.(hand, round.dealer.upCard);
}

/** The answers open to the hand in turn before play; none when it is asked nothing that it can afford. */
export function offerMoves(round: Round): MoveName[] {
  const hand = handAt(round, round.turn);
  const offer = offerTo(round, hand);
  if (!offer || (offer === "insure" && funds(round, hand) < insuranceCap(round, hand))) return [];
  return [offer, "decline"];
}

function amountRefusal(round: Round, amount: number): CommonRefusal | undefined {
  if (round.phase === "offers") return "fixed-insurance";
  if (!isInsurableAmount(amount)) return "odd-insurance";
  const hand = handAt(round, round.turn);
  if (chips(amount) > insuranceCap(round, hand)) return "over-insured";
  return chips(amount) > funds(round, hand) ? "short-purse" : undefined;
}

/** Why the move cannot be made now, as a code; nothing if it can. */
export function refusalCodeOf(round: Round, move: Move): string | undefined {
  const { book, need } = round;
  if (need.type !== "move") return "no-decision";
  const name = moveNameOf(move);
  if (need.moves.includes(name)) {
    const amount = insuranceAmountOf(move);
    return amount === undefined ? undefined : amountRefusal(round, amount);
  }
  if (need.by === "bank") return "bank-draws-or-stands";
  if (name === "even-money" || name === "decline") return book.offer ? "not-offered" : "not-in-game";
  if (name === "insure" && book.offer) return "not-offered";
  if (round.phase === "offers" || name === "stand") return "answer-first";
  if (!book.moves.includes(name)) return "not-in-game";
  const hand = handAt(round, round.turn);
  return playRefusal(round, hand, name, situationOf(round, hand));
}

/** The same in English. */
export function whyNot(round: Round, move: Move): string | undefined {
  const code = refusalCodeOf(round, move);
  const { book, hands, turn } = round;
  return code && refusalText(book.game.words, code, hands[turn]?.cards ?? [], book.rules);
}

/** What happens when time runs out. It never spends a chip. */
export const timeoutMove = (moves: readonly MoveName[]): MoveName =>
  moves.includes("decline") ? "decline" : "stand";
