import { listOf } from "../util/text.ts";
import type { Card } from "./cards.ts";
import { chips, plus, toNumber } from "./chips.ts";
import { UpcardError } from "./errors.ts";
import { type Rulebook, shoeSize } from "./game.ts";
import { copyHand, emptyHand, type Hand, isOut, NO_SCORE } from "./hand.ts";
import { maxInsurance, offerMoves, playMoves, whyNot } from "./legality.ts";
import { appended, prepended, replaced } from "./lists.ts";
import { insuranceAmountOf, type Move, type MoveName, moveNameOf } from "./moves.ts";
import {
  type Box,
  boxAt,
  type DealerHand,
  handAt,
  type Need,
  type Owed,
  type Round,
  type Step,
} from "./round.ts";

const HOLE_CARD: Need = { type: "hole" };
const NO_BANK: DealerHand = { cards: [], score: NO_SCORE, upCard: undefined, hole: "none" };
const cardTo = (hand: number): Need => ({ type: "card", to: hand });

const owing = (need: Need, later: Owed | null = null): Owed => ({ need, later });

/** Built from the last card back to the first. */
function openingDeal({ deal }: Rulebook, seats: number): Owed | null {
  let owed: Owed | null = null;
  for (let pass = deal.length - 1; pass >= 0; pass--) {
    if (deal[pass] === "seats")
      for (let hand = seats - 1; hand >= 0; hand--) owed = owing(cardTo(hand), owed);
    else owed = owing(deal[pass] === "hole" ? HOLE_CARD : BANK_CARD, owed);
  }
  return owed;
}

export function startRound(book: Rulebook, boxes: readonly Box[]): Round {
  const hands = boxes.map((box, index) => emptyHand(index, box.bet));
  const owed = openingDeal(book, boxes.length);
  return advance({ book, boxes, hands, dealer: NO_BANK, phase: "offers", turn: 0, owed, need: DONE });
}

/** Puts a fresh copy of the hand in its place, for the step to change. */
function editHand(round: Draft, index: number): ReturnType<typeof copyHand> {
  const hand = copyHand(handAt(round, index));
  round.hands = replaced(round.hands, index, hand);
  return hand;
}

function splitOff(book: Rulebook, pair: Hand, card: Card): Hand {
  const hand = copyHand(pair);
  hand.split = true;
  hand.cards = [card];
  hand.score = book.score(hand.cards, true);
  return hand;
}

const withHole = ({ cards, score, upCard }: DealerHand, hole: DealerHand["hole"]): DealerHand => ({
  cards,
  score,
  upCard,
  hole,
});

function dealCard(round: Draft, to: number | "bank", card: Card): void {
  const { book, dealer } = round;
  if (to === "bank") {
    const cards = appended(dealer.cards, card);
    round.dealer = {
      cards,
      score: book.score(cards, false),
      upCard: dealer.upCard ?? card,
      hole: dealer.hole,
    };
  } else {
    const hand = editHand(round, to);
    hand.cards = appended(hand.cards, card);
    hand.score = book.score(hand.cards, hand.split);
  }
}

function reveal(round: Draft, card: Card): void {
  const { book, dealer } = round;
  const cards = prepended(card, dealer.cards);
  const score = book.score(cards, false);
  if (dealer.hole !== "down" && score.natural !== (dealer.hole === "found")) {
    throw new UpcardError("bad-input", `The hole card ${card} contradicts the peek.`);
  }
  if (dealer.hole === "found") round.phase = "settled";
  round.dealer = { cards, score, upCard: dealer.upCard, hole: "shown" };
}

function insure(round: Draft, hand: Hand, amount: number | undefined): void {
  const { seat, player, bet, purse, insurance } = boxAt(round, hand.box);
  const bought = amount === undefined ? maxInsurance(round) : chips(amount);
  round.boxes = replaced(round.boxes, hand.box, {
    seat,
    player,
    bet,
    purse,
    insurance: plus(insurance, bought),
  });
}

function playHand(round: Draft, move: Move): void {
  const { book, turn } = round;
  const hand = handAt(round, turn);
  const name = moveNameOf(move);
  switch (name) {
    case "hit":
      round.owed = owing(cardTo(turn));
      break;
    case "double": {
      const raised = editHand(round, turn);
      raised.stake = plus(hand.stake, hand.stake);
      raised.doubled = true;
      round.owed = owing(cardTo(turn));
      break;
    }
    case "split": {
      const halves = hand.cards.map((card) => splitOff(book, hand, card));
      round.hands = round.hands.toSpliced(turn, 1, ...halves);
      round.owed = owing(cardTo(turn), owing(cardTo(turn + 1)));
      break;
    }
    case "insure":
      insure(round, hand, insuranceAmountOf(move));
      break;
    case "surrender":
    case "even-money":
      editHand(round, turn).exitMove = name;
      break;
  }
  if (name === "stand" || round.phase === "offers") round.turn++;
}

function playBank(round: Draft, move: Move): void {
  if (move === "hit") round.owed = owing(BANK_CARD);
  else round.phase = "settled";
}

export function checkMove(round: Round, move: Move): void {
  const reason = whyNot(round, move);
  if (reason === undefined) return;
  const legal = round.need.type === "move" ? ` You may ${listOf(round.need.moves, "or")}.` : "";
  const overCap =
    insuranceAmountOf(move) !== undefined && round.phase === "play" && whyNot(round, "insure") === undefined;
  const cap = overCap ? ` There is room for ${toNumber(maxInsurance(round))} of insurance.` : "";
  throw new UpcardError("illegal-move", `Cannot ${move}: ${reason}.${cap}${legal}`);
}

function cardsOnTable({ hands, dealer }: Round): number {
  const faceDown = dealer.hole === "none" || dealer.hole === "shown" ? 0 : 1;
  return hands.reduce((count, hand) => count + hand.cards.length, dealer.cards.length + faceDown);
}

function answers(step: Step, round: Round): boolean {
  const { need } = round;
  if (step.type === "void" && cardsOnTable(round) < shoeSize(round.book)) return false;
  if (step.type === "card") return need.type === "card" && need.to === step.to;
  if (step.type === "move") return need.type === "move" && need.by === step.by;
  if (step.type === "reshuffle" || step.type === "void") return need.type === "card" || need.type === "hole";
  return step.type === need.type;
}

/** Takes a step in place, on trust: it is the shoe's own answer, or a move that has been checked. */
export function takeStep(round: Draft, step: Step): void {
  const { owed } = round;
  if (owed) round.owed = owed.later;
  switch (step.type) {
    case "card":
      dealCard(round, step.to, step.card);
      break;
    case "hole":
      round.dealer = withHole(round.dealer, "down");
      break;
    case "peek":
      round.dealer = withHole(round.dealer, step.found ? "found" : "clear");
      break;
    case "reveal":
      reveal(round, step.card);
      break;
    case "move":
      if (step.by === "bank") playBank(round, step.move);
      else playHand(round, step.move);
      break;
    case "reshuffle":
      round.owed = owed;
      break;
    case "void":
      round.phase = "void";
      break;
  }
  advance(round);
}

/** The round after one more step. A step that it was not waiting for throws. */
export function apply(before: Round, step: Step): Round {
  if (step.type === "move") checkMove(before, step.move);
  if (!answers(step, before)) {
    throw new UpcardError(
      "bad-input",
      `Expected ${JSON.stringify(before.need)}, not ${JSON.stringify(step)}.`,
    );
  }
  const round = draftOf(before);
  takeStep(round, step);
  return round;
}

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
    round.phase = "dealer";
  }
  if (round.phase === "dealer") {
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
