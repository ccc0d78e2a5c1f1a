import type { Card } from "./cards.ts";
import { chips, plus } from "./chips.ts";
import { at, listOf, UpcardError } from "./errors.ts";
import { advance, BANK_CARD, DONE, type Draft } from "./flow.ts";
import type { Rulebook } from "./game.ts";
import { emptyHand, type Hand, NO_SCORE } from "./hand.ts";
import { mostInsurance, whyNot } from "./legality.ts";
import { amountOf, type Move, nameOf } from "./moves.ts";
import type { Bank, Box, Need, Round, Step } from "./round.ts";

const HOLE_CARD: Need = { type: "hole" };
const NO_BANK: Bank = { cards: [], score: NO_SCORE, upCard: undefined, hole: "none" };
const cardTo = (hand: number): Need => ({ type: "card", to: hand });

export function startRound(book: Rulebook, boxes: readonly Box[]): Round {
  const hands = boxes.map((box, index) => emptyHand(index, box.bet));
  const owed: Need[] = [];
  for (const pass of book.deal) {
    if (pass === "seats") for (const hand of hands) owed.push(cardTo(hand.box));
    else owed.push(pass === "hole" ? HOLE_CARD : BANK_CARD);
  }
  return advance({ book, boxes, hands, bank: NO_BANK, phase: "offers", turn: 0, owed, need: DONE });
}

function replaceHand(round: Draft, index: number, hand: Hand): void {
  const hands = round.hands.slice();
  hands[index] = hand;
  round.hands = hands;
}

const holding = (book: Rulebook, hand: Hand, cards: readonly Card[]): Hand => ({
  ...hand,
  cards,
  score: book.score(cards, hand.split),
});

function dealCard(round: Draft, to: number | "bank", card: Card): void {
  const { book, bank } = round;
  if (to === "bank") {
    const cards = [...bank.cards, card];
    round.bank = { cards, score: book.score(cards, false), upCard: bank.upCard ?? card, hole: bank.hole };
  } else {
    const hand = at(round.hands, to);
    replaceHand(round, to, holding(book, hand, [...hand.cards, card]));
  }
}

function reveal(round: Draft, card: Card): void {
  const { book, bank } = round;
  const cards = [card, ...bank.cards];
  const score = book.score(cards, false);
  if (bank.hole !== "down" && score.natural !== (bank.hole === "found")) {
    throw new UpcardError("bad-input", `The hole card ${card} contradicts the peek.`);
  }
  if (bank.hole === "found") round.phase = "settled";
  round.bank = { cards, score, upCard: bank.upCard, hole: "shown" };
}

function insure(round: Draft, hand: Hand, amount: number | undefined): void {
  const box = at(round.boxes, hand.box);
  const bought = amount === undefined ? mostInsurance(round) : chips(amount);
  round.boxes = round.boxes.with(hand.box, { ...box, insurance: plus(box.insurance, bought) });
}

function playHand(round: Draft, move: Move): void {
  const { book, turn } = round;
  const hand = at(round.hands, turn);
  const name = nameOf(move);
  switch (name) {
    case "hit":
      round.owed = [cardTo(turn)];
      break;
    case "double":
      replaceHand(round, turn, { ...hand, stake: plus(hand.stake, hand.stake), doubled: true });
      round.owed = [cardTo(turn)];
      break;
    case "split": {
      const halves = hand.cards.map((card) => holding(book, { ...hand, split: true }, [card]));
      round.hands = round.hands.toSpliced(turn, 1, ...halves);
      round.owed = [cardTo(turn), cardTo(turn + 1)];
      break;
    }
    case "insure":
      insure(round, hand, amountOf(move));
      break;
    case "surrender":
    case "even-money":
      replaceHand(round, turn, { ...hand, left: name });
      break;
  }
  if (name === "stand" || round.phase === "offers") round.turn++;
}

function playBank(round: Draft, move: Move): void {
  if (move === "hit") round.owed = [BANK_CARD];
  else round.phase = "settled";
}

export function checkMove(round: Round, move: Move): void {
  const reason = whyNot(round, move);
  if (reason === undefined) return;
  const legal = round.need.type === "move" ? ` You may ${listOf(round.need.moves, "or")}.` : "";
  throw new UpcardError("illegal-move", `Cannot ${move}: ${reason}.${legal}`);
}

function answers(step: Step, need: Need): boolean {
  if (step.type === "card") return need.type === "card" && need.to === step.to;
  if (step.type === "move") return need.type === "move" && need.by === step.by;
  if (step.type === "reshuffle" || step.type === "void") return need.type === "card" || need.type === "hole";
  return step.type === need.type;
}

/** The round after one more step. A step that it was not waiting for throws. */
export function apply(before: Round, step: Step): Round {
  if (step.type === "move") checkMove(before, step.move);
  if (!answers(step, before.need)) {
    throw new UpcardError(
      "bad-input",
      `Expected ${JSON.stringify(before.need)}, not ${JSON.stringify(step)}.`,
    );
  }
  if (step.type === "reshuffle") return before;
  const round: Draft = { ...before };
  if (round.owed.length > 0) round.owed = round.owed.slice(1);
  switch (step.type) {
    case "card":
      dealCard(round, step.to, step.card);
      break;
    case "hole":
      round.bank = { ...round.bank, hole: "down" };
      break;
    case "peek":
      round.bank = { ...round.bank, hole: step.found ? "found" : "clear" };
      break;
    case "reveal":
      reveal(round, step.card);
      break;
    case "move":
      if (step.by === "bank") playBank(round, step.move);
      else playHand(round, step.move);
      break;
    case "void":
      round.phase = "void";
      break;
  }
  return advance(round);
}
