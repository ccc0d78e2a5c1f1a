import { RoundEvaluator } from "../solver/game-value.ts";
import type { HandEvaluator } from "../solver/hand-evaluator.ts";
import { BUST, childOf, EMPTY } from "../solver/hand-graph.ts";
import { DOUBLE, HIT, NONE, SPLIT, STAND } from "../solver/model.ts";
import type { UpCardDeals } from "../solver/subgame.ts";
import { type ChartColumn, type ChartLayout, firstLegal, strategyOf } from "./chart.ts";

/** The weight given to what play does not reach, so that every cell and every fallback is still the best one. */
const FAINT = 1e-7;

/** Told each move's value for each hand of a case, with the stake that reaches it. `partner` is a split's other kind. */
export type Visit = (
  rowCase: number,
  move: number,
  weight: number,
  value: number,
  node: number,
  partner: number,
) => void;

/**
 * Visits the decisions that play by `column` (or else best play) meets under one up card. Their moves are valued
 * as `later` would play on; by default, in that same way.
 */
export function visitDecisions(
  layout: ChartLayout,
  { subgame: matchup, openings }: UpCardDeals,
  column: ChartColumn | undefined,
  visit: Visit,
  later?: RoundEvaluator,
): void {
  const { graph } = matchup.model;
  const player = new RoundEvaluator(matchup, column && strategyOf(layout, column));
  const valuer = later ?? player;

  function count(
    pass: HandEvaluator,
    partner: number,
    node: number,
    doubled: number,
    weight: number,
    splitValue?: number,
  ): void {
    const legal = pass.handRules(node, doubled).moves | (splitValue === undefined ? 0 : SPLIT);
    const byCards = layout.cardsRow[node]!;
    const byTotal = layout.totalRow[node]!;
    const deferred = byCards === NONE || (column !== undefined && !firstLegal(column[byCards], legal));
    for (let move = STAND; move <= SPLIT && legal !== STAND; move *= 2) {
      if ((legal & move) === 0) continue;
      const value = move === SPLIT ? splitValue! : pass.moveValue(node, doubled, move);
      if (byCards !== NONE)
        visit(caseOf(byCards, legal), move, deferred ? weight * FAINT : weight, value, node, partner);
      if (byTotal !== NONE && move !== SPLIT)
        visit(
          caseOf(byTotal, legal & ~SPLIT),
          move,
          deferred ? weight : weight * FAINT,
          value,
          node,
          partner,
        );
    }
  }

  function spread(
    pass: HandEvaluator,
    node: number,
    doubled: number,
    weight: number,
    reach: Float64Array,
  ): void {
    for (let kind = 0; kind < graph.denominations; kind++) {
      const child = childOf(graph, node, kind);
      if (child !== BUST) reach[child * 2 + doubled]! += weight * pass.chance(node, kind);
    }
  }

  /** Follows the stakes in `reach` through the pass. An unsplit hand also strays, faintly, into hits that play would not take. */
  function follow(pass: HandEvaluator, valued: HandEvaluator, partner: number, reach: Float64Array): void {
    const stray = partner === NONE ? FAINT : 0;
    for (let slot = 0; slot < reach.length; slot++) {
      const weight = reach[slot]!;
      if (weight === 0) continue;
      const node = slot >> 1;
      const doubled = slot & 1;
      const choice = pass.choice(node, doubled);
      count(valued, partner, node, doubled, weight);
      if (choice === DOUBLE) spread(pass, node, 1, 2 * weight, reach);
      const hits = choice === HIT ? 1 : stray;
      if (hits > 0 && pass.handRules(node, doubled).moves & HIT)
        spread(pass, node, doubled, weight * hits, reach);
    }
  }

  const reach = new Float64Array(graph.nodes * 2);
  for (const opening of openings) {
    const { node, denominations: kinds, chance, splitCases: pairings } = opening;
    let split = 0;
    for (const pairing of pairings) {
      count(valuer.unsplit, NONE, node, 0, chance * pairing.chance, valuer.splitValue(opening, pairing));
      if (player.wouldSplit(opening, pairing)) split += chance * pairing.chance;
    }
    reach[node * 2] = Math.max(chance - split, chance * FAINT);
    for (const [first, other] of split > 0 ? [kinds, kinds.toReversed()] : []) {
      const pass = player.splits.handEvaluator(first!, other!);
      const halfReach = new Float64Array(graph.nodes * 2);
      spread(pass, childOf(graph, EMPTY, first!), 0, split, halfReach);
      follow(pass, valuer.splits.handEvaluator(first!, other!), other!, halfReach);
    }
  }
  follow(player.unsplit, valuer.unsplit, NONE, reach);
}

/** Every set of moves is a number below this. */
export const MOVE_SETS = SPLIT * 2;

/** A case is a row with a set of legal moves. */
export const caseOf = (row: number, legal: number): number => row * MOVE_SETS + legal;
