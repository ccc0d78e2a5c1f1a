// Lists the decisions that a strategy meets against one up card, with each move's value and the stake that reaches
// the decision. It is a forward pass over the hand graph, which carries each hand's stake on to the hands after it.
import { RoundEvaluator } from "../solver/game-value.ts";
import type { HandEvaluator } from "../solver/hand-evaluator.ts";
import { BUST, childOf, EMPTY } from "../solver/hand-graph.ts";
import { DOUBLE, HIT, NONE, SPLIT, STAND } from "../solver/model.ts";
import type { UpCardDeals } from "../solver/subgame.ts";
import { type ChartColumn, type ChartLayout, firstLegal, strategyOf } from "./chart.ts";

/** Every set of moves is a number below this. */
export const MOVE_SETS = SPLIT * 2;

/** A decision is a chart's row together with a set of legal moves, numbered in this way. */
export const decisionOf = (row: number, legal: number): number => row * MOVE_SETS + legal;

/** The weight of a hand that play does not reach. It is above 0 so that unused cells still get the best move. */
const EPSILON = 1e-7;

/**
 * Called for each legal move of each hand. `weight` is the expected stake that reaches the hand, and `partner` is
 * the denomination of the other card of a split, or `NONE`.
 */
type Visitor = (
  decision: number,
  move: number,
  weight: number,
  value: number,
  node: number,
  partner: number,
) => void;

/**
 * Hands are reached by playing `column`, or best play without one. Their moves are valued by `valuer`, which by
 * default plays on in the same way.
 */
export function visitDecisions(
  layout: ChartLayout,
  { subgame, openings }: UpCardDeals,
  column: ChartColumn | undefined,
  visit: Visitor,
  valuer?: RoundEvaluator,
): void {
  const { graph } = subgame.model;
  const player = new RoundEvaluator(subgame, column && strategyOf(layout, column));
  valuer ??= player;

  function visitHand(
    valued: HandEvaluator,
    partner: number,
    node: number,
    doubled: number,
    weight: number,
    splitValue?: number,
  ): void {
    const legal = valued.handRules(node, doubled).moves | (splitValue === undefined ? 0 : SPLIT);
    const byCards = layout.cardsRow[node]!;
    const byTotal = layout.totalRow[node]!;
    const totalDecides = byCards === NONE || (column !== undefined && !firstLegal(column[byCards], legal));
    const cardsWeight = totalDecides ? weight * EPSILON : weight;
    const totalWeight = totalDecides ? weight : weight * EPSILON;
    for (let move = STAND; move <= SPLIT && legal !== STAND; move *= 2) {
      if ((legal & move) === 0) continue;
      const value = move === SPLIT ? splitValue! : valued.moveValue(node, doubled, move);
      if (byCards !== NONE) visit(decisionOf(byCards, legal), move, cardsWeight, value, node, partner);
      if (byTotal !== NONE && move !== SPLIT)
        visit(decisionOf(byTotal, legal & ~SPLIT), move, totalWeight, value, node, partner);
    }
  }

  /** Shares `weight` among the hands that one more card makes. `reach` is indexed by `node * 2 + doubled`. */
  function draw(played: HandEvaluator, node: number, doubled: number, weight: number, reach: Float64Array) {
    for (let drawn = 0; drawn < graph.denominations; drawn++) {
      const child = childOf(graph, node, drawn);
      if (child !== BUST) reach[child * 2 + doubled]! += weight * played.chance(node, drawn);
    }
  }

  /** Visits every hand that `reach` leads to. An unsplit hand that play would not hit still hits with `EPSILON`. */
  function sweep(played: HandEvaluator, valued: HandEvaluator, partner: number, reach: Float64Array): void {
    const strayShare = partner === NONE ? EPSILON : 0;
    for (let slot = 0; slot < reach.length; slot++) {
      const weight = reach[slot]!;
      if (weight === 0) continue;
      const node = slot >> 1;
      const doubled = slot & 1;
      const choice = played.choice(node, doubled);
      visitHand(valued, partner, node, doubled, weight);
      if (choice === DOUBLE) draw(played, node, 1, 2 * weight, reach);
      const hitShare = choice === HIT ? 1 : strayShare;
      if (hitShare > 0 && played.handRules(node, doubled).moves & HIT)
        draw(played, node, doubled, weight * hitShare, reach);
    }
  }

  const reach = new Float64Array(graph.nodes * 2);
  for (const opening of openings) {
    const { node, denominations, chance, splitCases } = opening;
    let splitChance = 0;
    for (const each of splitCases) {
      visitHand(valuer.unsplit, NONE, node, 0, chance * each.chance, valuer.splitValue(opening, each));
      if (player.wouldSplit(opening, each)) splitChance += chance * each.chance;
    }
    reach[node * 2] = Math.max(chance - splitChance, chance * EPSILON);
    for (const [first, other] of splitChance > 0 ? [denominations, denominations.toReversed()] : []) {
      const played = player.splits.handEvaluator(first!, other!);
      const splitReach = new Float64Array(graph.nodes * 2);
      draw(played, childOf(graph, EMPTY, first!), 0, splitChance, splitReach);
      sweep(played, valuer.splits.handEvaluator(first!, other!), other!, splitReach);
    }
  }
  sweep(player.unsplit, valuer.unsplit, NONE, reach);
}
