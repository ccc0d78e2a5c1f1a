// Which moves are legal. The moves on offer, the reason for a refusal and the check on a move all come from here.
import { type Card, rankOf } from "./cards.ts";
import {
  type Chips,
  chips,
  HALF,
  minChips,
  minus,
  NO_CHIPS,
  plus,
  times,
  toNumber,
  wholeChips,
} from "./chips.ts";
import type { HandFacts, PlayMove, TableFacts } from "./definition.ts";
import type { Rulebook } from "./game.ts";
import { type Hand, isOut, riding } from "./hand.ts";
import { amountOf, isInsurableAmount, type Move, type MoveName, moveNameOf } from "./moves.ts";
import { boxAt, type Decision, handAt, type Round } from "./round.ts";
import { type CommonRefusal, refusalText } from "./words.ts";

/** The value of the up card under which insurance and even money are sold. */
const ACE = 1;

/** All that the player has put on the table this round. */
export function totalStaked({ boxes, hands }: Round, player: string): Chips {
  let total = NO_CHIPS;
  for (const hand of hands) if (boxes[hand.box]?.player === player) total = plus(total, hand.stake);
  for (const box of boxes) {
    if (box.player !== player) continue;
    total = plus(total, box.insurance);
    for (const side of box.sides) total = plus(total, side.stake);
  }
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

export const isFree = (book: Rulebook, move: "double" | "split", hand: HandFacts): boolean =>
  book.isFree?.(move, hand) === true;

/** Those of the open decision's moves whose stake the house would put up. */
export function freeMoves(round: Round): MoveName[] {
  const { book, need } = round;
  if (!book.isFree || need.type !== "move") return [];
  return need.moves.filter(
    (move) => (move === "double" || move === "split") && isFree(book, move, handAt(round, round.turn)),
  );
}

/** What a bare `double` takes from the purse of the hand in turn. */
export function doubleCost(round: Round): Chips {
  const hand = handAt(round, round.turn);
  if (isFree(round.book, "double", hand)) return NO_CHIPS;
  if (!round.book.doubleForLess) return riding(hand);
  const left = funds(round, hand);
  return left < riding(hand) ? wholeChips(left) : riding(hand);
}

/** What the banker's purse could still cover, beyond the stakes on the table. */
function bankRoom({ book, bank, hands }: Round): Chips {
  if (!bank) return Number.POSITIVE_INFINITY as Chips;
  const covered = Math.floor(bank.purse / (book.banker?.family?.bestOdds ?? 1)) as Chips;
  return hands.reduce((room, hand) => minus(room, hand.stake), covered);
}

/** What a bare `raise` adds to the hand in turn. */
export function raiseCost(round: Round): Chips {
  const hand = handAt(round, round.turn);
  const most = times(hand.bet, [round.book.maxRaise, 1]);
  return wholeChips(minChips(most, minChips(funds(round, hand), bankRoom(round))));
}

/** The facts about a table at which the dealer shows these cards. */
export const tableFacts = (
  book: Rulebook,
  { cards, score }: Pick<Hand, "cards" | "score">,
  mayInsure: boolean,
): TableFacts => ({
  upCard: cards.length === 1 ? book.value(cards[0] as Card) : 0,
  dealer: score,
  mayInsure,
});

const factsOf = (round: Round): TableFacts =>
  tableFacts(round.book, round.dealer, round.book.moves.includes("insure") && maxInsurance(round) > 0);

function isPair(book: Rulebook, [first, second]: readonly Card[]): boolean {
  if (!first || !second || book.splitBy === "any") return true;
  return book.splitBy === "rank"
    ? rankOf(first) === rankOf(second)
    : book.value(first) === book.value(second);
}

/** Why the rules forbid a move, whatever the purse holds, at a seat that has this many `hands`. */
export function ruleRefusal(
  book: Rulebook,
  move: PlayMove,
  hand: Hand,
  table: TableFacts,
  hands: number,
): string | undefined {
  if (move === "split" && hand.size === 2 && !isPair(book, hand.cards)) return "not-a-pair";
  // The rules cannot be asked about half a hand, and one that is still face down may always draw.
  // One that has been shown has no card to turn up.
  if (move === "hit-down" && !hand.hidden) return ruleRefusal(book, "hit", hand, table, hands);
  const refusal = hand.hidden ? undefined : book.refuse(move, hand, table);
  if (refusal !== undefined) return refusal;
  if (move === "raise")
    return book.maxRaise === 0
      ? "no-raise"
      : hand.size === 0 && hand.stake === hand.bet
        ? undefined
        : "raise-first";
  if (move === "double") return hand.doubles < book.maxDoubles ? undefined : "most-doubles";
  if (move === "insure")
    return !book.insurance ? "no-insurance" : table.upCard === ACE ? undefined : "no-ace";
  if (move !== "split") return undefined;
  if (hand.size !== 2 || hand.doubled) return "two-cards-only";
  return hands < book.maxHands ? undefined : "most-hands";
}

const raisePurseRefusal = (round: Round, hand: Hand, amount: Chips): CommonRefusal | undefined =>
  amount > funds(round, hand) ? "short-purse" : amount > bankRoom(round) ? "short-bank" : undefined;

function moneyRefusal(round: Round, hand: Hand, move: PlayMove): CommonRefusal | undefined {
  if (move === "double" || move === "split") {
    const least =
      move === "double" && round.book.doubleForLess ? minChips(chips(1), riding(hand)) : riding(hand);
    return funds(round, hand) >= least || isFree(round.book, move, hand) ? undefined : "short-purse";
  }
  if (move === "raise") return raisePurseRefusal(round, hand, chips(1));
  if (move !== "insure") return undefined;
  if (insuranceCap(round, hand) <= 0) return "fully-insured";
  return funds(round, hand) <= 0 ? "short-purse" : undefined;
}

function playRefusal(round: Round, hand: Hand, move: PlayMove, table: TableFacts): string | undefined {
  let hands = 0;
  if (move === "split") for (const other of round.hands) if (other.box === hand.box) hands++;
  return ruleRefusal(round.book, move, hand, table, hands) ?? moneyRefusal(round, hand, move);
}

/** The legal moves of the hand in turn. The list is empty if the hand can only stand. */
export function playMoves(round: Round): MoveName[] {
  const hand = handAt(round, round.turn);
  const moves: MoveName[] = [];
  if (isOut(hand)) return moves;
  const table = factsOf(round);
  for (const move of round.book.moves)
    if (playRefusal(round, hand, move, table) === undefined) listMove(moves, move);
  return moves;
}

/** Adds an allowed move to a list, and with it `stand`, which comes after hit, or first if the hand cannot hit. */
export function listMove(moves: MoveName[], move: PlayMove): void {
  if (move === "hit") moves.push("hit", "stand");
  else if (moves.length === 0) moves.push("stand", move);
  else moves.push(move);
}

/** What the dealer offers a hand after the opening deal, before anyone plays. */
export function offerTo(
  book: Rulebook,
  hand: HandFacts,
  upCard: Card | undefined,
): "insure" | "even-money" | undefined {
  if (!book.makesOffers || !upCard || book.value(upCard) !== ACE) return undefined;
  if (hand.score.natural && book.evenMoney) return "even-money";
  return book.insurance && "insure";
}

/** The answers to the dealer's offer to the hand in turn. The list is empty if there is no offer that it can afford. */
export function offerMoves(round: Round): MoveName[] {
  const hand = handAt(round, round.turn);
  const offer = offerTo(round.book, hand, round.dealer.upCard);
  if (!offer || (offer === "insure" && funds(round, hand) < insuranceCap(round, hand))) return [];
  return [offer, "decline"];
}

function doubleRefusal(round: Round, amount: number): CommonRefusal | undefined {
  const hand = handAt(round, round.turn);
  if (!round.book.doubleForLess || isFree(round.book, "double", hand)) return "fixed-double";
  if (!Number.isInteger(amount) || amount < 1 || amount > toNumber(riding(hand))) return "odd-double";
  return chips(amount) > funds(round, hand) ? "short-purse" : undefined;
}

function raiseRefusal(round: Round, amount: number): CommonRefusal | undefined {
  const hand = handAt(round, round.turn);
  if (!Number.isInteger(amount) || amount < 1 || amount > toNumber(hand.bet) * round.book.maxRaise)
    return "odd-raise";
  return raisePurseRefusal(round, hand, chips(amount));
}

function insuranceRefusal(round: Round, amount: number): CommonRefusal | undefined {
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
    const amount = amountOf(move);
    if (amount === undefined) return undefined;
    if (name === "raise") return raiseRefusal(round, amount);
    return name === "double" ? doubleRefusal(round, amount) : insuranceRefusal(round, amount);
  }
  if (need.by === "bank") return "bank-draws-or-stands";
  if (name === "even-money" || name === "decline") return book.makesOffers ? "not-offered" : "not-in-game";
  if (name === "insure" && book.makesOffers) return "not-offered";
  if (round.phase === "offers" || name === "stand") return "answer-first";
  if (!book.moves.includes(name)) return "not-in-game";
  const hand = handAt(round, round.turn);
  return playRefusal(round, hand, name, factsOf(round));
}

/** Why the move cannot be made now, in English, or as a code that the game has no words for; `undefined` if it can. */
export function whyNot(round: Round, move: Move): string | undefined {
  const code = refusalCodeOf(round, move);
  const { book, hands, turn } = round;
  return code && refusalText(book, code, hands[turn]?.cards ?? []);
}

/** The move that is made when time runs out. It never costs a chip. A family's bank is played as the house's would be. */
export function timeoutMove(round: Round, { by, moves }: Decision): MoveName {
  const { book, dealer } = round;
  if (by === "bank" && book.banker?.family && book.dealerDraws(dealer.score, handAt(round, 0))) return "hit";
  return moves.includes("decline") ? "decline" : "stand";
}
