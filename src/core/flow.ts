import { isOut } from "./hand.ts";
import { offerMoves, playMoves } from "./legality.ts";
import type { MoveName } from "./moves.ts";
import { boxAt, handAt, type Need, type Round } from "./round.ts";

/** A fresh copy of a round, which only the step that made it may change. */
export type Draft = { -readonly [Field in keyof Round]: Round[Field] };

/** Field by field, here and in the other hot copies: on Node 20 a spread costs many times as much. */
export const draftOf = ({ book, boxes, hands, dealer, phase, turn, owed, need }: Round): Draft => ({
  book,
  boxes,
  hands,
  dealer,
  phase,
  turn,
  owed,
  need,
});

export const DONE: Need = { type: "done" };
export const BANK_CARD: Need = { type: "card", to: "bank" };
const PEEK: Need = { type: "peek" };
const REVEAL: Need = { type: "reveal" };
const BANKER_MOVE: Need = { type: "move", by: "bank", moves: ["hit", "stand"] };

/** Moves the turn on to the first hand with something to decide. */
function nextDecision(round: Draft, movesOf: (round: Round) => MoveName[]): Need | undefined {
  for (; round.turn < round.hands.length; round.turn++) {
    const moves = movesOf(round);
    if (moves.length > 0)
      return { type: "move", by: boxAt(round, handAt(round, round.turn).box).seat, moves };
  }
  return undefined;
}

function openingPeek({ book, dealer, hands }: Round): Need | undefined {
  const peeks = dealer.hole === "down" && dealer.upCard !== undefined && book.peeks?.(dealer.upCard);
  return peeks && !hands.every(isOut) ? PEEK : undefined;
}

/** With every hand out, the bank does only what it takes to settle insurance. */
function insuranceCheck({ book, dealer, boxes }: Round): Need | undefined {
  if (!book.insurance || boxes.every((box) => box.insurance === 0)) return undefined;
  if (dealer.hole === "none") return dealer.cards.length < book.insurance.decidedBy ? BANK_CARD : undefined;
  return dealer.hole === "down" ? PEEK : undefined;
}

function bankPlay(round: Round): Need | undefined {
  const { book, dealer, hands } = round;
  if (hands.every(isOut)) return insuranceCheck(round);
  if (dealer.hole === "down" || dealer.hole === "clear") return REVEAL;
  if (dealer.cards.length === 0) return BANK_CARD;
  if (dealer.score.bust) return undefined;
  if (book.banker) return book.banker.mayDraw(dealer.score) ? BANKER_MOVE : undefined;
  for (const hand of hands) if (!isOut(hand) && book.dealerDraws(dealer.score, hand)) return BANK_CARD;
  return undefined;
}

function nextNeed(round: Draft): Need {
  if (round.phase === "void") return DONE;
  if (round.owed) return round.owed.need;
  if (round.dealer.hole === "found") return REVEAL;
  let need: Need | undefined;
  if (round.phase === "offers") {
    need = nextDecision(round, offerMoves);
    if (need) return need;
    round.turn = 0;
    round.phase = "peek";
  }
  if (round.phase === "peek") {
    need = openingPeek(round);
    if (need) return need;
    round.phase = "play";
  }
  if (round.phase === "play") {
    need = nextDecision(round, playMoves);
    if (need) return need;
    round.phase = "bank";
  }
  if (round.phase === "bank") {
    need = bankPlay(round);
    if (need) return need;
    round.phase = "settled";
  }
  return DONE;
}

/** Passes over whatever asks nothing of anyone, and records what the round needs next. */
export function advance(round: Draft): Round {
  round.need = nextNeed(round);
  return round;
}
