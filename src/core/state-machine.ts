// The order of a round. A round states what it needs, a step answers that need, and the round moves on to the next.
import { appended, at, type EveryField, type Mutable } from "../util/data.ts";
import { listOf } from "../util/text.ts";
import type { Card } from "./cards.ts";
import { type Chips, chips, NO_CHIPS, plus, toNumber } from "./chips.ts";
import { badInput, UpcardError } from "./errors.ts";
import { type Rulebook, shoeSize } from "./game.ts";
import { emptyHand, type Hand, isOut, NO_SCORE, riding, tagOf } from "./hand.ts";
import { cardsWith, checkShown } from "./hidden.ts";
import {
  doubleCost,
  isFree,
  maxInsurance,
  offerMoves,
  playMoves,
  raiseCost,
  timeoutMove,
  whyNot,
} from "./legality.ts";
import { amountOf, type Move, type MoveName, moveNameOf } from "./moves.ts";
import {
  type Box,
  boxAt,
  type DealerHand,
  handAt,
  isDeal,
  isHoleFaceDown,
  type Need,
  type Round,
  type Step,
} from "./round.ts";
import { awaitsHoleCard } from "./settlement.ts";

const DEALER_CARD: Need = { type: "card", to: "bank" };
const HOLE_CARD: Need = { type: "hole" };
const PEEK: Need = { type: "peek" };
const REVEAL: Need = { type: "reveal" };
const BANKER_MOVE: Need = { type: "move", by: "bank", moves: ["hit", "stand"] };
const DONE: Need = { type: "done" };
const cardTo = (hand: number): Need => ({ type: "card", to: hand });

/** A round that nothing else refers to yet, so that `takeStep` may change it and its hands in place. */
interface RoundDraft extends Mutable<Round> {
  hands: Mutable<Hand>[];
  dealer: Mutable<DealerHand>;
  toDeal: Need[];
}

const copyHand = (hand: Hand) =>
  ({
    box: hand.box,
    cards: hand.cards,
    hidden: hand.hidden,
    score: hand.score,
    size: hand.size,
    tag: hand.tag,
    bet: hand.bet,
    stake: hand.stake,
    free: hand.free,
    doubles: hand.doubles,
    doubled: hand.doubled,
    split: hand.split,
    splitValue: hand.splitValue,
    isFirst: hand.isFirst,
    exitMove: hand.exitMove,
  }) satisfies EveryField<Hand>;

const copyDealerHand = ({ cards, score, upCard, hole }: DealerHand) =>
  ({ cards, score, upCard, hole }) satisfies EveryField<DealerHand>;

export const copyRound = (round: Round): RoundDraft =>
  ({
    book: round.book,
    boxes: round.boxes,
    bank: round.bank,
    hands: round.hands.map(copyHand),
    dealer: copyDealerHand(round.dealer),
    phase: round.phase,
    turn: round.turn,
    toDeal: round.toDeal.slice(),
    need: round.need,
  }) satisfies EveryField<Round>;

export function startRound(book: Rulebook, boxes: readonly Box[], bank?: Round["bank"]): Round {
  const hands = boxes.map((box, index) => emptyHand(index, box.bet));
  const dealer: DealerHand = { cards: [], score: NO_SCORE, upCard: undefined, hole: "none" };
  const toDeal: Need[] = [];
  for (const pass of book.deal) {
    if (pass === "seats")
      for (const hand of hands)
        toDeal.push(book.faceDown ? { type: "down", to: hand.box } : cardTo(hand.box));
    else toDeal.push(pass === "hole" ? HOLE_CARD : DEALER_CARD);
  }
  const round: RoundDraft = {
    book,
    boxes,
    bank,
    hands,
    dealer,
    phase: "offers",
    turn: 0,
    toDeal,
    need: DONE,
  };
  round.need = advance(round);
  return round;
}

/** Returns the round after one more step. Throws if the round was not waiting for that step. */
export function apply(before: Round, step: Step): Round {
  if (step.type === "move") checkMove(before, step.move);
  if (!answersNeed(step, before)) {
    throw badInput(`Expected ${JSON.stringify(before.need)}, not ${JSON.stringify(step)}.`);
  }
  if (step.type === "show") checkShown(before, handAt(before, step.to), step.card);
  const round = copyRound(before);
  takeStep(round, step);
  return round;
}

/**
 * Returns the round after chips were added to a player's purse, or taken out. The open decision stays open, with the
 * moves that the purse now allows.
 */
export function withPurseChange(before: Round, player: string, change: Chips): Round {
  const round = copyRound(before);
  round.boxes = round.boxes.map((box) =>
    box.player === player ? { ...box, purse: plus(box.purse, change) } : box,
  );
  const { need, phase, bank } = round;
  if (bank?.player === player) round.bank = { player, purse: plus(bank.purse, change) };
  if (need.type !== "move" || need.by === "bank") return round;
  const moves = phase === "offers" ? offerMoves(round) : playMoves(round);
  round.need = { ...need, moves: moves.length > 0 ? moves : [timeoutMove(round, need)] };
  return round;
}

export function checkMove(round: Round, move: Move): void {
  const reason = whyNot(round, move);
  if (reason === undefined) return;
  const legal = round.need.type === "move" ? ` You may ${listOf(round.need.moves, "or")}.` : "";
  const isBadAmount =
    move.startsWith("insure:") && round.phase === "play" && whyNot(round, "insure") === undefined;
  const room = isBadAmount ? ` There is room for ${toNumber(maxInsurance(round))} of insurance.` : "";
  throw new UpcardError("illegal-move", `Cannot ${move}: ${reason}.${room}${legal}`);
}

function answersNeed(step: Step, round: Round): boolean {
  const { need } = round;
  if (step.type === "void" && cardsOnTable(round) < shoeSize(round.book)) return false;
  if (step.type === "card") return need.type === "card" && need.to === step.to;
  if (step.type === "move") return need.type === "move" && need.by === step.by;
  if (step.type === "reshuffle" || step.type === "void") return isDeal(need);
  if ("to" in step)
    return (
      (need.type === step.type || (need.type === "check" && step.type === "show")) &&
      "to" in need &&
      need.to === step.to
    );
  return step.type === need.type;
}

const cardsOnTable = ({ hands, dealer }: Round): number =>
  hands.reduce(
    (count, hand) => count + hand.cards.length + Number(hand.hidden !== undefined),
    dealer.cards.length + Number(isHoleFaceDown(dealer)),
  );

/** Changes `round` in place and checks nothing, so the step must come from the shoe or have passed `checkMove`. */
export function takeStep(round: RoundDraft, step: Step): void {
  if (step.type === "card" || step.type === "hole" || (round.book.faceDown && "to" in step))
    round.toDeal.shift();
  switch (step.type) {
    case "card":
      dealCard(round, step.to, step.card);
      break;
    case "hole":
      round.dealer.hole = "down";
      break;
    case "down": {
      const hand = at(round.hands, step.to);
      hand.hidden = { index: hand.size, dealt: cardsOnTable(round) };
      break;
    }
    case "show": {
      const hand = at(round.hands, step.to);
      giveCards(round.book, hand, cardsWith(hand, step.card));
      hand.hidden = undefined;
      break;
    }
    case "check":
      break;
    case "peek":
      round.dealer.hole = step.found ? "found" : "clear";
      break;
    case "reveal":
      revealHole(round, step.card);
      break;
    case "move":
      if (step.by !== "bank") playHand(round, step.move);
      else if (step.move === "hit") round.toDeal = [DEALER_CARD];
      else round.phase = "settled";
      break;
    case "reshuffle":
      break;
    case "void":
      round.phase = "void";
      break;
  }
  round.need = advance(round);
}

function dealCard(round: RoundDraft, to: number | "bank", card: Card): void {
  const { book, dealer } = round;
  if (to === "bank") {
    dealer.cards = appended(dealer.cards, card);
    dealer.score = book.score(dealer.cards, false);
    dealer.upCard ??= card;
  } else {
    const hand = at(round.hands, to);
    giveCards(book, hand, appended(hand.cards, card));
  }
}

function giveCards(book: Rulebook, hand: Mutable<Hand>, cards: readonly Card[]): void {
  hand.cards = cards;
  hand.score = book.score(cards, hand.split);
  hand.size = cards.length;
  hand.tag = tagOf(book, cards);
}

function revealHole(round: RoundDraft, card: Card): void {
  const { book, dealer } = round;
  dealer.cards = [card, ...dealer.cards];
  dealer.score = book.score(dealer.cards, false);
  if (dealer.hole !== "down" && dealer.score.natural !== (dealer.hole === "found")) {
    throw badInput(`The hole card ${card} contradicts the peek.`);
  }
  if (dealer.hole === "found") round.phase = "settled";
  dealer.hole = "shown";
}

function double(round: RoundDraft, hand: Mutable<Hand>, amount: number | undefined): void {
  if (isFree(round.book, "double", hand)) hand.free = plus(hand.free, riding(hand));
  else hand.stake = plus(hand.stake, amount === undefined ? doubleCost(round) : chips(amount));
  hand.doubles++;
  hand.doubled = true;
  round.toDeal = [cardTo(round.turn)];
}

function split(round: RoundDraft, first: Mutable<Hand>): void {
  const { book, boxes, turn } = round;
  const { cards, bet } = first;
  const second: Mutable<Hand> = emptyHand(first.box, bet);
  second.isFirst = false;
  if (isFree(book, "split", first)) [second.stake, second.free] = [NO_CHIPS, bet];
  if (!first.split) round.boxes = boxes.with(first.box, { ...boxAt(round, first.box), splitCards: cards });
  [first, second].forEach((hand, index) => {
    hand.split = true;
    hand.splitValue = book.value(at(cards, index));
    giveCards(book, hand, [at(cards, index)]);
  });
  round.hands.splice(turn + 1, 0, second);
  round.toDeal = book.splitCards === "together" ? [cardTo(turn), cardTo(turn + 1)] : [cardTo(turn)];
}

function playHand(round: RoundDraft, move: Move): void {
  const { boxes, hands, turn } = round;
  const hand = at(hands, turn);
  const name = moveNameOf(move);
  switch (name) {
    case "hit":
      round.toDeal = hand.hidden ? [cardTo(turn), { type: "check", to: turn }] : [cardTo(turn)];
      break;
    case "hit-down":
      round.toDeal = (["show", "down", "check"] as const).map((type) => ({ type, to: turn }));
      break;
    case "raise": {
      const amount = amountOf(move);
      hand.stake = plus(hand.stake, amount === undefined ? raiseCost(round) : chips(amount));
      break;
    }
    case "double":
      double(round, hand, amountOf(move));
      break;
    case "split":
      split(round, hand);
      break;
    case "insure": {
      const box = boxAt(round, hand.box);
      const amount = amountOf(move);
      const bought = amount === undefined ? maxInsurance(round) : chips(amount);
      round.boxes = boxes.with(hand.box, { ...box, insurance: plus(box.insurance, bought) });
      break;
    }
    case "surrender":
    case "even-money":
      hand.exitMove = name;
      break;
  }
  if (name === "stand" || round.phase === "offers") round.turn++;
}

/** Moves through the phases until one of them needs something, and returns that need. */
function advance(round: RoundDraft): Need {
  if (round.phase === "void") return DONE;
  if (round.toDeal[0]) return round.toDeal[0];
  if (round.dealer.hole === "found") return REVEAL;
  // A natural that is dealt face up ends the round, as one found by a peek does.
  if (round.phase === "offers" && round.dealer.score.natural) round.phase = "settled";
  if (round.phase === "offers") {
    const need = nextDecision(round, offerMoves);
    if (need) return need;
    round.turn = 0;
    round.phase = "peek";
  }
  if (round.phase === "peek") {
    if (mustPeek(round)) return PEEK;
    round.phase = "play";
  }
  if (round.phase === "play") {
    const need = nextDecision(round, playMoves);
    if (need) return need;
    round.phase = "dealer";
  }
  if (round.phase === "dealer") {
    const need = dealerNeed(round);
    if (need) return need;
    round.phase = "settled";
  }
  const hidden = round.book.faceDown ? round.hands.findIndex((hand) => hand.hidden) : -1;
  return hidden < 0 ? DONE : { type: "show", to: hidden };
}

/** Moves the turn on to the first hand that has something to decide, or that awaits its card after a split. */
function nextDecision(round: RoundDraft, movesOf: (round: Round) => MoveName[]): Need | undefined {
  for (; round.turn < round.hands.length; round.turn++) {
    const hand = handAt(round, round.turn);
    if (hand.split && hand.size === 1) {
      round.toDeal = [cardTo(round.turn)];
      return round.toDeal[0];
    }
    const moves = movesOf(round);
    if (moves.length > 0) return { type: "move", by: boxAt(round, hand.box).seat, moves };
  }
  return undefined;
}

function mustPeek({ book, dealer, hands }: Round): boolean {
  if (dealer.hole !== "down" || !dealer.upCard || !book.peeksUnder.includes(book.value(dealer.upCard)))
    return false;
  return !hands.every(isOut);
}

function dealerNeed(round: Round): Need | undefined {
  const { book, dealer, hands } = round;
  if (hands.every(isOut)) return naturalNeed(round);
  if (dealer.hole === "down" || dealer.hole === "clear") return REVEAL;
  if (dealer.cards.length === 0) return DEALER_CARD;
  if (dealer.score.bust) return undefined;
  if (book.banker) return book.banker.mayDraw(dealer.score) ? BANKER_MOVE : undefined;
  return hands.some((hand) => !isOut(hand) && book.dealerDraws(dealer.score, hand)) ? DEALER_CARD : undefined;
}

/** When every hand is out, the dealer draws or peeks only to learn of a natural, and only if a result depends on it. */
function naturalNeed(round: Round): Need | undefined {
  const { book, dealer, boxes } = round;
  const isInsured = boxes.some((box) => box.insurance > 0);
  if (dealer.hole === "down") return isInsured || awaitsHoleCard(round) ? PEEK : undefined;
  const isUndecided = dealer.hole === "none" && dealer.cards.length < (book.insurance?.decidedBy ?? 0);
  return isInsured && isUndecided && !dealer.score.bust ? DEALER_CARD : undefined;
}
