import { type Card, rankOf } from "../../core/cards.ts";
import type { Move, MoveName } from "../../core/moves.ts";
import { boxAt, type Decision, handAt, type Round } from "../../core/round.ts";
import { computeColumn } from "../chart/basic-strategy.ts";
import { layoutOf, strategyOf } from "../chart/chart.ts";
import { takesEvenMoney } from "../chart/value.ts";
import { fullComposition } from "../solver/composition.ts";
import type { FixedStrategy } from "../solver/hand-evaluator.ts";
import { nodeOf } from "../solver/hand-graph.ts";
import { BIT_OF, type GameModel, HAND_MOVES, modelFor, movesIn, NONE } from "../solver/model.ts";
import { dealsByUpCard } from "../solver/subgame.ts";
import {
  type Advice,
  compareWithBest,
  type HandSummary,
  type JudgedMove,
  judgeByAdvice,
  type Valuation,
} from "./advice.ts";
import { chartCards } from "./known-cards.ts";
import { adviseBanker, adviseOffer, advisePlay } from "./valuation.ts";

function valuationOf(round: Round, { by, moves }: Decision, seen: readonly Card[] | null): Valuation {
  const model = modelFor(round.book);
  if (by === "bank") return adviseBanker(model, round);
  return round.phase === "offers"
    ? adviseOffer(model, round, moves, seen ?? chartCards(round))
    : advisePlay(model, round, moves, seen);
}

/**
 * Advice on the open decision; `null` if there is none. `seen` is every card shown since the shuffle, this
 * round's included, or `null` to advise from a full shoe. Neither it nor a round holds a hidden card.
 */
export function advise(round: Round, seen: readonly Card[] | null): Advice | null {
  const { need } = round;
  if (need.type !== "move") return null;
  const source = seen ? "seen" : "shoe";
  return { ...valuationOf(round, need, seen), situation: situationIn(round, need), source };
}

/** The verdict on a move at the open decision; `null` for a best move, which needs no look at the chart. */
export function judgeMove(round: Round, seen: readonly Card[] | null, made: Move): JudgedMove | null {
  const advice = advise(round, seen);
  return advice && compareWithBest(advice, made) && judgeByAdvice(advice, made, chartMoveIn(round));
}

export function situationIn(round: Round, { by, moves }: Decision): HandSummary {
  const { book, dealer, hands } = round;
  if (by === "bank") {
    const { total, soft } = dealer.score;
    return { total, soft, pairOf: null, against: handAt(round, 0).score.total, handNumber: null };
  }
  const faceValue = (card: Card): number | "ace" => (rankOf(card) === "A" ? "ace" : book.value(card));
  const hand = handAt(round, round.turn);
  const [first, second] = hand.cards.map(faceValue);
  const own = hands.filter(({ box }) => boxAt(round, box).player === boxAt(round, hand.box).player);
  return {
    total: hand.score.total,
    soft: hand.score.soft,
    pairOf: moves.includes("split") && first === second ? (first ?? null) : null,
    against: dealer.upCard ? faceValue(dealer.upCard) : null,
    handNumber: own.length > 1 ? own.indexOf(hand) + 1 : null,
  };
}

/** A whole chart can take seconds, so its columns are computed as they are needed. They are kept by up card. */
const plans = new WeakMap<GameModel, Map<number, FixedStrategy>>();

function computePlan(model: GameModel, up: number): FixedStrategy {
  const layout = layoutOf(model);
  for (const deals of dealsByUpCard(model, fullComposition(model))) {
    if (deals.subgame.up === up) return strategyOf(layout, computeColumn(layout, deals));
  }
  throw new Error("The shoe holds no such up card.");
}

function planAgainst(model: GameModel, up: number): FixedStrategy {
  const known = plans.get(model) ?? new Map<number, FixedStrategy>();
  const plan = known.get(up) ?? computePlan(model, up);
  plans.set(model, known.set(up, plan));
  return plan;
}

/** The move that the basic strategy chart for the round's rules gives, of those on offer. A banker has no chart. */
export function chartMoveIn(round: Round): MoveName | null {
  const { need, book, dealer, phase } = round;
  if (need.type !== "move" || need.by === "bank") return null;
  const model = modelFor(book);
  if (phase === "offers")
    return need.moves.includes("even-money") && takesEvenMoney(model) ? "even-money" : "decline";
  const { cards, doubled } = handAt(round, round.turn);
  const legal = HAND_MOVES.reduce((set, move) => (need.moves.includes(move) ? set | BIT_OF[move] : set), 0);
  const plan = planAgainst(model, dealer.upCard ? model.graph.denominationOf(dealer.upCard) : NONE);
  return movesIn(plan(nodeOf(model.graph, cards), Number(doubled), legal))[0] ?? null;
}
