// Follows hands forward under best play, and reports each way in which they can end, with its exact chance.
import { toNumber } from "../../core/chips.ts";
import { riding } from "../../core/hand.ts";
import { BUST, childOf } from "../../core/hand-graph.ts";
import { DOUBLE, type OutPayoffs, STAND, SURRENDER } from "../solver/hand-rules.ts";
import type { Reach } from "../solver/reach.ts";

/** Amounts are in opening bets. */
export interface Ending {
  readonly chance: number;
  readonly net: number;
  /** The player's own chips on the hand. */
  readonly wagered: number;
  readonly dealerNatural: boolean;
}

/** A chance that is left over by subtraction is only this exact, relative to the chance of its hand. */
const ROUNDING = 1e-13;

/**
 * The solver keeps a hand's stake where a double changes only the amounts. Here the amounts are the point, so each such
 * double adds this to the stake's number.
 */
const KEPT_DOUBLE = 2 ** 16;

/**
 * Reports the endings of every hand that `reach` holds or leads to, in the deals that get past the peek. `onStand`
 * is told of each hand that stands.
 */
export function followHands(
  reach: Reach,
  onEnding: (ending: Ending) => void,
  onStand?: (hand: number, stake: number, weight: number) => void,
): void {
  const { evaluator } = reach;
  const { subgame } = evaluator;
  const { model } = subgame;
  const { graph } = model;

  function end(scaled: number, chance: number, perUnit: number, dealerNatural: boolean): void {
    const stakes = model.stakesOf(scaled % KEPT_DOUBLE);
    const scale = 2 ** Math.floor(scaled / KEPT_DOUBLE);
    const net = (scale * Math.round(perUnit * riding(stakes))) / 100 + 0;
    if (chance > 0) onEnding({ chance, net, wagered: scale * toNumber(stakes.stake), dealerNatural });
  }

  function endOut(scaled: number, payoffs: OutPayoffs, chance: number, withNatural: number): void {
    end(scaled, chance - withNatural, payoffs.usual, false);
    if (!subgame.upCards.peeks) end(scaled, withNatural, payoffs.againstNatural, true);
  }

  reach.forEach((hand, scaled, weight) => {
    const stake = scaled % KEPT_DOUBLE;
    const node = model.hands.nodeOf[hand]!;
    const rules = evaluator.handRules(hand, stake);
    const choice = evaluator.choice(hand, stake);
    if (choice === SURRENDER)
      endOut(scaled, rules.surrender, weight, weight * evaluator.holeNaturalChance(node));
    else if (choice === STAND) {
      onStand?.(hand, stake, weight);
      subgame.dealerChances(rules.dealer, node, evaluator.pastPeek(node)).forEach((chance, outcome) => {
        if (outcome !== rules.dealer.usualBust || chance > ROUNDING)
          end(scaled, weight * chance, rules.payoffs[outcome]!, graph.distinctScores[outcome]!.natural);
      });
    } else {
      const next = choice === DOUBLE ? model.stakeAfterDouble(hand, evaluator.first, stake) : stake;
      const after = scaled + (choice === DOUBLE && next === stake ? KEPT_DOUBLE : next - stake);
      reach.draw(hand, after, weight);
      let [busts, withNatural] = [0, 0];
      for (let drawn = 0; drawn < graph.denominations; drawn++) {
        if (childOf(graph, node, drawn) !== BUST) continue;
        busts += evaluator.chance(node, drawn);
        withNatural += evaluator.chanceWithNatural(node, drawn);
      }
      endOut(after, model.bustPayoffs(next), weight * busts, weight * withNatural);
    }
  });
}
