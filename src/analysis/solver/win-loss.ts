// How often a hand wins and loses, which is what the coach quotes to explain the values of its moves.
import { BUST } from "../../core/hand-graph.ts";
import type { HandEvaluator } from "./hand-evaluator.ts";
import { DOUBLE, STAND, SURRENDER } from "./hand-rules.ts";
import { NO_CARDS } from "./tagged-hands.ts";

/** The chances that a hand wins and that it loses; it pushes otherwise. A surrender counts as a loss. */
export interface WinLoss {
  readonly win: number;
  readonly lose: number;
}

/**
 * How often a hand wins and loses if it takes one card and then follows the evaluator's choices, given that the
 * peek found nothing. The evaluator must have no extra cards out of the shoe.
 */
export function winLossAfterDraw(evaluator: HandEvaluator, start: number, startStake: number): WinLoss {
  const { subgame, first } = evaluator;
  const { model } = subgame;
  const { graph, hands } = model;
  const memo = new Map<number, WinLoss>();

  function draw(hand: number, stake: number): WinLoss {
    const node = hands.nodeOf[hand]!;
    let [win, lose] = [0, 0];
    for (let drawn = 0; drawn < graph.denominations; drawn++) {
      const chance = evaluator.chance(node, drawn);
      if (chance === 0) continue;
      hands.forEachChild(hand, drawn, NO_CARDS, (child, share) => {
        if (child === BUST) {
          lose += evaluator.chancePastPeek(node, drawn);
          return;
        }
        const after = memo.get(stake * hands.count + child) ?? play(child, stake);
        memo.set(stake * hands.count + child, after);
        win += chance * share * after.win;
        lose += chance * share * after.lose;
      });
    }
    return { win, lose };
  }

  function play(hand: number, stake: number): WinLoss {
    const node = hands.nodeOf[hand]!;
    const choice = evaluator.choice(hand, stake);
    const pastPeek = evaluator.pastPeek(node);
    if (choice === SURRENDER) return { win: 0, lose: pastPeek };
    if (choice !== STAND)
      return draw(hand, choice === DOUBLE ? model.stakeAfterDouble(hand, first, stake) : stake);
    const { dealer, results } = evaluator.handRules(hand, stake);
    let [win, lose] = [0, 0];
    subgame.dealerChances(dealer, node, pastPeek).forEach((chance, outcome) => {
      if (results[outcome] === 1) win += chance;
      else if (results[outcome] === -1) lose += chance;
    });
    return { win, lose };
  }

  const { win, lose } = draw(start, startStake);
  const pastPeek = evaluator.pastPeek(hands.nodeOf[start]!);
  return { win: win / pastPeek, lose: lose / pastPeek };
}
