import type { Card } from "../../core/cards.ts";
import { countsOf, without } from "../solver/composition.ts";
import { type Ending, Endings } from "../solver/ending.ts";
import { HandEvaluator, UNSPLIT } from "../solver/hand-evaluator.ts";
import { childOf, EMPTY } from "../solver/hand-graph.ts";
import type { Position } from "../solver/hand-value.ts";
import { type GameModel, NONE } from "../solver/model.ts";
import { Matchup } from "../solver/subgame.ts";
import { couldRunDry } from "../solver/supply.ts";
import { sum } from "./unseen.ts";

/** How a hand of the split ends with best play and no further split, averaged over the two. */
export function splitEnding(model: GameModel, { cards, upCard, stock }: Position): Ending {
  const { graph } = model;
  const up = upCard ? graph.kindOf(upCard) : NONE;
  const dry = couldRunDry(model, countsOf(model, stock), 2);
  function endingFrom(card: Card): Ending {
    const shoe = countsOf(model, without(stock, cards.toSpliced(cards.indexOf(card), 1)));
    const matchup = new Matchup(model, up, shoe, dry);
    const first = graph.kindOf(card);
    const pass = new HandEvaluator(matchup, { ...UNSPLIT, first }, undefined);
    const node = childOf(graph, EMPTY, first);
    const { win, lose } = new Endings(matchup, pass).drawing(node, 0);
    return { win: win / pass.pastPeek(node), lose: lose / pass.pastPeek(node) };
  }
  const unlikeCards = [...new Map(cards.map((card) => [graph.kindOf(card), card])).values()];
  const endings = unlikeCards.map(endingFrom);
  const mean = (chance: keyof Ending): number => sum(endings.map((each) => each[chance])) / endings.length;
  return { win: mean("win"), lose: mean("lose") };
}
