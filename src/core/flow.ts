import { isOut } from "./hand.ts";
import { offerMoves, playMoves } from "./legality.ts";
import type { MoveName } from "./moves.ts";
import { boxAt, handAt, type Need, type Round } from "./round.ts";

/** A fresh copy of a round, which only the step that made it may change. */
export type Draft = { -readonly [Field in keyof Round]: Round[Field] };

/** Field by field, here and in the other hot copies: on Node 20 a spread costs many times as much. */
export const draftOf = ({ book, boxes, hands, bank, phase, turn, owed, need }: Round): Draft => ({
  book,
  boxes,
  hands,
  bank,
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

function openingPeek({ book, bank, hands }: Round): Need | undefined {
  const peeks = bank.hole === "down" && bank.upCard !== undefined && book.peeks?.(bank.upCard);
  return peeks && !hands.every(isOut) ? PEEK : undefined;
}

/** With every hand out, the bank does only what it takes to settle insurance. */
function insuranceCheck({ book, bank, boxes }: Round): Need | undefined {
  if (!book.insurance || boxes.every((box) => box.insurance === 0)) return undefined;
  if (bank.hole === "none") return bank.cards.length < book.insurance.decidedBy ? BANK_CARD : undefined;
  return bank.hole === "down" ? PEEK : undefined;
}

function bankPlay(round: Round): Need | undefined {
  const { book, bank, hands } = round;
  if (hands.every(isOut)) return insuranceCheck(round);
  if (bank.hole === "down" || bank.hole === "clear") return REVEAL;
  if (bank.cards.length === 0) return BANK_CARD;
  if (bank.score.bust) return undefined;
  if (book.banker) return book.banker.mayDraw(bank.score) ? BANKER_MOVE : undefined;
  for (const hand of hands) if (!isOut(hand) && book.bankDraws(bank.score, hand)) return BANK_CARD;
  return undefined;
}

function nextNeed(round: Draft): Need {
  if (round.phase === "void") return DONE;
  if (round.owed) return round.owed.need;
  if (round.bank.hole === "found") return REVEAL;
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
