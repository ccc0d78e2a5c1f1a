// The coach's entry: advice on the open decision of a round, and a judgement of the move made there. Both solve
// the hand, so the page calls them only from workers.
import { type Card, rankOf } from "../../core/cards.ts";
import type { Move, MoveName } from "../../core/moves.ts";
import { boxAt, type Decision, handAt, type Round } from "../../core/round.ts";
import { computeColumn } from "../chart/basic-strategy.ts";
import { type ChartColumn, strategyOf } from "../chart/chart.ts";
import { type Departure, withDepartures } from "../chart/departures.ts";
import { columnAgainst, type LayoutColumn, layoutOf } from "../chart/layout.ts";
import { takesEvenMoney } from "../chart/value.ts";
import { BIT_OF, HAND_MOVES, movesIn } from "../solver/hand-rules.ts";
import { modelFor } from "../solver/model.ts";
import { type Advice, compareWithBest, type HandSummary, type JudgedMove, judgeByAdvice } from "./advice.ts";
import { stakeNumberOf, valueDecision } from "./valuation.ts";

/**
 * Advice on the open decision; `null` if there is none. `seen` is every card shown since the shuffle, this
 * round's included, or `null` to advise from a full shoe. The round is `withOwnCards` for the player in
 * turn, and `seen` holds no face-down card.
 */
export function advise(round: Round, seen: readonly Card[] | null): Advice | null {
  const { need } = round;
  if (need.type !== "move") return null;
  const source = seen ? "seen" : "shoe";
  return { ...valueDecision(round, need, seen), situation: handSummaryOf(round, need), source };
}

/** Judges a move at the open decision. A best move gives `null`, without the cost of consulting the chart. */
export function judgeMove(round: Round, seen: readonly Card[] | null, made: Move): JudgedMove | null {
  const advice = advise(round, seen);
  return advice && compareWithBest(advice, made) && judgeByAdvice(advice, made, chartMoveIn(round));
}

export function handSummaryOf(round: Round, { by, moves }: Decision): HandSummary {
  const { book, dealer, hands } = round;
  if (by === "bank") {
    const { total, soft } = dealer.score;
    const against = book.banker?.family ? null : handAt(round, 0).score.total;
    return { total, soft, pairOf: null, against, handNumber: null };
  }
  const faceValue = (card: Card): number | "ace" => (rankOf(card) === "A" ? "ace" : book.value(card));
  const hand = handAt(round, round.turn);
  const [first, second] = hand.cards.map(faceValue);
  const own = hands.filter(({ box }) => boxAt(round, box).player === boxAt(round, hand.box).player);
  return {
    total: hand.score.total,
    soft: hand.score.soft,
    pairOf: moves.includes("split") && first === second ? (first ?? null) : null,
    against: dealer.cards.length > 1 ? dealer.score.total : dealer.upCard ? faceValue(dealer.upCard) : null,
    handNumber: own.length > 1 ? own.indexOf(hand) + 1 : null,
  };
}

/** A whole chart can take seconds, so each column is computed when first needed. A column belongs to one model. */
const columns = new WeakMap<LayoutColumn, ChartColumn>();

/** The chart's column for the dealer's cards. */
export function chartColumnIn({ book, dealer }: Round): LayoutColumn {
  const model = modelFor(book);
  const column = columnAgainst(layoutOf(model), model.upOf(dealer.cards));
  if (!column) throw new Error("The chart has no column for that up card.");
  return column;
}

/**
 * The move that basic strategy makes under the round's rules, of those on offer, with any of its column's indices
 * that are `inForce`. A banker has no chart.
 */
export function chartMoveIn(round: Round, inForce: readonly Departure[] = []): MoveName | null {
  const { need, book, phase } = round;
  if (need.type !== "move" || need.by === "bank") return null;
  const model = modelFor(book);
  if (phase === "offers")
    return need.moves.includes("even-money") && takesEvenMoney(model) ? "even-money" : "decline";
  const hand = handAt(round, round.turn);
  const legal = HAND_MOVES.reduce((set, move) => (need.moves.includes(move) ? set | BIT_OF[move] : set), 0);
  const [layout, against] = [layoutOf(model), chartColumnIn(round)];
  const column = columns.get(against) ?? computeColumn(model, against);
  columns.set(against, column);
  const strategy = strategyOf(layout, withDepartures(layout, column, inForce));
  const move = strategy(model.hands.numberOf(hand.cards), stakeNumberOf(model, hand), legal);
  return movesIn(move)[0] ?? null;
}
