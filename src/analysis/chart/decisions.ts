// Lists the decisions that a strategy meets against one up card, with each move's value and the stake that reaches
// the decision. It is a forward pass over the hand graph, which carries each hand's stake on to the hands after it.
import { sum } from "../../util/data.ts";
import type { Composition } from "../solver/composition.ts";
import { RoundEvaluator } from "../solver/game-value.ts";
import type { HandEvaluator } from "../solver/hand-evaluator.ts";
import { DOUBLE, HIT, SPLIT, STAND } from "../solver/hand-rules.ts";
import { type GameModel, NONE, OPENING_STAKE } from "../solver/model.ts";
import { dealsByUpCard, type UpCardDeals } from "../solver/openings.ts";
import { Reach } from "../solver/reach.ts";
import { type ChartColumn, moveByRow, strategyOf } from "./chart.ts";
import type { ChartLayout, LayoutColumn } from "./layout.ts";

/** Every set of moves is a number below this. A raise is in none, since it is chosen once the play is known. */
export const MOVE_SETS = SPLIT * 2;

/** A decision is a chart's row together with a set of legal moves, numbered in this way. */
export const decisionOf = (row: number, legal: number): number => row * MOVE_SETS + legal;

/** How many moves a set can hold. */
export const MOVES = 31 - Math.clz32(MOVE_SETS);

/** Where a move's value is kept, in a list that has `MOVES` places for each decision. */
export const moveSlot = (decision: number, move: number): number => decision * MOVES + 31 - Math.clz32(move);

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

/** What can be dealt in one column of a chart, with each up card's chance as a share of the column's. */
export function dealsInColumn(
  model: GameModel,
  { ups }: LayoutColumn,
  composition?: Composition,
): UpCardDeals[] {
  const all = [...dealsByUpCard(model, composition, ups)];
  const chance = sum(all.map((deals) => deals.chance));
  return all.map((deals) => ({ ...deals, chance: deals.chance / chance }));
}

/**
 * Hands are reached by playing `column`, or best play without one. Their moves are valued by `valuer`, which by
 * default plays on in the same way. It returns the evaluator of that play, with all that it has valued.
 */
export function visitDecisions(
  layout: ChartLayout,
  { subgame, openings, chance: share }: UpCardDeals,
  column: ChartColumn | undefined,
  visit: Visitor,
  valuer?: RoundEvaluator,
): RoundEvaluator {
  const { model } = subgame;
  const { hands } = model;
  const player = new RoundEvaluator(subgame, column && strategyOf(layout, column));
  const parents = layout.rows.map(({ parent }) => parent ?? NONE);
  valuer ??= player;

  function visitHand(
    valued: HandEvaluator,
    partner: number,
    hand: number,
    stake: number,
    weight: number,
    splitValue?: number,
  ): void {
    const legal = valued.moves(hand, stake) | (splitValue === undefined ? 0 : SPLIT);
    if (legal === STAND) return;
    const node = hands.nodeOf[hand]!;
    const byCards = layout.cardsRow[hand]!;
    const byTotal = layout.totalRow(hand, stake);
    const totalDecides =
      byCards === NONE || (column !== undefined && !moveByRow(layout, column, byCards, legal));
    for (let move = STAND; move <= legal; move *= 2) {
      if ((legal & move) === 0) continue;
      const value = move === SPLIT ? splitValue! : valued.moveValue(hand, stake, move);
      // The rows that a row falls back on learn a little from its hands, in case they have none of their own.
      let rowWeight = totalDecides ? weight * EPSILON : weight;
      for (let row = byCards; row !== NONE; row = parents[row]!, rowWeight *= EPSILON)
        visit(decisionOf(row, legal), move, rowWeight, value, node, partner);
      if (move === SPLIT) continue;
      rowWeight = totalDecides ? weight : weight * EPSILON;
      for (let row = byTotal; row !== NONE; row = parents[row]!, rowWeight *= EPSILON)
        visit(decisionOf(row, legal & ~SPLIT), move, rowWeight, value, node, partner);
    }
  }

  /** Visits every hand that `reach` leads to. An unsplit hand that play would not hit still hits with `EPSILON`. */
  function sweep(reach: Reach, valued: HandEvaluator, partner: number): void {
    const played = reach.evaluator;
    const strayShare = partner === NONE ? EPSILON : 0;
    reach.forEach((hand, stake, weight) => {
      const legal = played.moves(hand, stake);
      if (legal === STAND) return;
      const choice = played.choice(hand, stake);
      visitHand(valued, partner, hand, stake, weight);
      if (choice === DOUBLE) reach.draw(hand, model.stakeAfterDouble(hand, played.first, stake), 2 * weight);
      const hitShare = choice === HIT ? 1 : strayShare;
      if (hitShare > 0 && legal & HIT) reach.draw(hand, stake, weight * hitShare);
    });
  }

  const reach = new Reach(player.unsplit);
  // Splits that leave the same cards in the same hands are swept together.
  const splitReaches = new Map<HandEvaluator, { reach: Reach; other: number }>();
  for (const opening of openings) {
    const { hand, splitCases } = opening;
    const chance = opening.chance * share * player.raiseFactor(opening);
    let splitChance = 0;
    for (const each of splitCases) {
      visitHand(
        valuer.unsplit,
        NONE,
        hand,
        OPENING_STAKE,
        chance * each.chance,
        valuer.splitValue(each).value,
      );
      if (!player.wouldSplit(opening, each)) continue;
      splitChance += chance * each.chance;
      each.cards.forEach((card, index) => {
        const [first = 0, other = 0] = [card, each.cards[1 - index]!].map(model.graph.denominationOf);
        const played = player.splits.handEvaluator(first, other);
        if (!splitReaches.has(played)) splitReaches.set(played, { reach: new Reach(played), other });
        const stake = index === 0 ? OPENING_STAKE : model.splitStake(each.cards, false);
        splitReaches.get(played)!.reach.draw(hands.numberOf([card]), stake, chance * each.chance);
      });
    }
    reach.add(hand, OPENING_STAKE, Math.max(chance - splitChance, chance * EPSILON));
  }
  for (const [{ first }, { reach: splitReach, other }] of splitReaches)
    sweep(splitReach, valuer.splits.handEvaluator(first, other), other);
  sweep(reach, valuer.unsplit, NONE);
  return player;
}
