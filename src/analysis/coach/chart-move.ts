import type { MoveName } from "../../core/moves.ts";
import { handAt, type Round } from "../../core/round.ts";
import { layoutOf, planOf } from "../chart/chart.ts";
import { computeColumn } from "../chart/compute.ts";
import { takesEvenMoney } from "../chart/value.ts";
import { fullComposition } from "../solver/composition.ts";
import { dealsFrom } from "../solver/deals.ts";
import type { Plan } from "../solver/hand-evaluator.ts";
import { nodeOf } from "../solver/hand-graph.ts";
import { type GameModel, NONE } from "../solver/model.ts";
import { modelFor } from "../solver/models.ts";
import { BIT_OF, HAND_MOVES, movesIn } from "../solver/move-set.ts";

/** A whole chart can take seconds, so its columns are computed as they are needed. They are kept by up card. */
const plans = new WeakMap<GameModel, Map<number, Plan>>();

function computePlan(model: GameModel, up: number): Plan {
  const layout = layoutOf(model);
  for (const deals of dealsFrom(model, fullComposition(model))) {
    if (deals.matchup.up === up) return planOf(layout, computeColumn(layout, deals));
  }
  throw new Error("The shoe holds no such up card.");
}

function planAgainst(model: GameModel, up: number): Plan {
  const known = plans.get(model) ?? new Map<number, Plan>();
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
  const plan = planAgainst(model, dealer.upCard ? model.graph.kindOf(dealer.upCard) : NONE);
  return movesIn(plan(nodeOf(model.graph, cards), Number(doubled), legal))[0] ?? null;
}
