// The sound computer player: the coach's best play from a full shoe, without the cost of the coach's reasons.
import { type Card, rankOf } from "../../core/cards.ts";
import type { Rulebook } from "../../core/game.ts";
import { doubleCost } from "../../core/legality.ts";
import type { MoveName } from "../../core/moves.ts";
import { type Decision, handAt, type Round } from "../../core/round.ts";
import { sum } from "../../util/data.ts";
import { bestOf } from "../coach/advice.ts";
import { bankDraws } from "../coach/family-bank.ts";
import { chartCards, checkOwnCard } from "../coach/known-cards.ts";
import { isBankAhead, playValues, solveFromFullShoe, valueDecision } from "../coach/valuation.ts";
import { modelFor } from "../solver/model.ts";

/** About a megabyte of keys. The oldest is forgotten first. */
const REMEMBERED_PLAYS = 5000;
const plays = new Map<string, MoveName>();

const bookNumbers = new WeakMap<Rulebook, number>();
let booksMet = 0;

/** Equal for decisions whose best play is the same. */
function keyOf(round: Round, { moves }: Decision): string {
  const { book } = round;
  if (!bookNumbers.has(book)) bookNumbers.set(book, booksMet++);
  const { bet, stake, free, doubles, isFirst, box, split, hidden } = handAt(round, round.turn);
  const nameOf = (card: Card) =>
    book.tag ? card : book.moves.includes("split") ? rankOf(card) : book.value(card);
  const hands = split ? round.hands.filter((other) => other.box === box).length : 1;
  const double = book.doubleForLess ? doubleCost(round) / bet : 0;
  const cards = chartCards(round).map(nameOf);
  const stakes = `${stake / bet} ${free / bet} ${doubles} ${double} ${isFirst}`;
  return `${bookNumbers.get(book)} ${hands} ${cards} ${hidden?.index} ${stakes} ${moves}`;
}

function bestPlay(round: Round, decision: Decision): MoveName {
  checkOwnCard(round);
  const key = keyOf(round, decision);
  const known = plays.get(key);
  if (known) return known;
  const solved = solveFromFullShoe(modelFor(round.book), round);
  const [play] = bestOf(playValues(round, decision.moves, solved).values);
  const best = play === "hit" && decision.moves.includes("hit-down") ? discreetDraw(round) : play;
  if (plays.size === REMEMBERED_PLAYS) plays.delete(plays.keys().next().value as string);
  plays.set(key, best);
  return best;
}

/**
 * A draw shows either the hidden card or the new one. The lower tells the bank less, so the hidden card is turned up
 * if it is below the average card that the hand can take. A wild card would give the whole hand away.
 */
function discreetDraw(round: Round): MoveName {
  const { book } = round;
  const { cards, hidden } = handAt(round, round.turn);
  if (!hidden?.card || hidden.card === book.wild) return "hit";
  const fitting = book.pack.cards.filter((card) => !book.score([...cards, card], false).bust).map(book.value);
  return book.value(hidden.card) * fitting.length < sum(fitting) ? "hit-down" : "hit";
}

function bankMove(round: Round): MoveName {
  if (!round.book.banker?.family) return isBankAhead(round, round.dealer.cards) ? "stand" : "hit";
  return bankDraws(modelFor(round.book), round) ? "hit" : "stand";
}

export function soundMove(round: Round, decision: Decision): MoveName {
  if (decision.by === "bank") return bankMove(round);
  return round.phase === "offers" ? valueDecision(round, decision, null).best : bestPlay(round, decision);
}
