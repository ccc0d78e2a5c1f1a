// Which moves are legal. The moves on offer, the reason for a refusal and the check on a move all come from here.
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

/** What the owner of the hand has left to spend. */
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

function seatContextOf(round: Round, { box }: Hand): SeatContext {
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

const playRefusal = (round: Round, hand: Hand, move: PlayMove, seat: SeatContext): string | undefined =>
  round.book.refuse(move, hand, seat) ?? moneyRefusal(round, hand, move);

/** The legal moves of the hand in turn. The list is empty if the hand can only stand. */
export function playMoves(round: Round): MoveName[] {
  const hand = handAt(round, round.turn);
  const moves: MoveName[] = [];
  if (isOut(hand)) return moves;
  const seat = seatContextOf(round, hand);
  for (const move of round.book.moves) {
    if (playRefusal(round, hand, move, seat) !== undefined) continue;
    // Stand is listed after hit, or first if the hand cannot hit.
    if (move === "hit") moves.push("hit", "stand");
    else if (moves.length === 0) moves.push("stand", move);
    else moves.push(move);
  }
  return moves;
}

/** The answers to the dealer's offer to the hand in turn. The list is empty if there is no offer that it can afford. */
export function offerMoves(round: Round): MoveName[] {
  const hand = handAt(round, round.turn);
  const offer = round.dealer.upCard && round.book.offer?.(hand, round.dealer.upCard);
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

/** The code for why the move cannot be made now; `undefined` if it can. */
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
  return playRefusal(round, hand, name, seatContextOf(round, hand));
}

/** Why the move cannot be made now, in English, or as a code that the game has no words for; `undefined` if it can. */
export function whyNot(round: Round, move: Move): string | undefined {
  const code = refusalCodeOf(round, move);
  const { book, hands, turn } = round;
  return code && (refusalText(book.game.words, code, hands[turn]?.cards ?? [], book.rules) || code);
}

/** The move that is made when time runs out. It never costs a chip. */
export const timeoutMove = (moves: readonly MoveName[]): MoveName =>
  moves.includes("decline") ? "decline" : "stand";
