import type { Card } from "../../core/cards.ts";
import type { Move } from "../../core/moves.ts";
import type { Decision, Round } from "../../core/round.ts";
import { modelFor } from "../solver/models.ts";
import { type Advice, mistakeIn, type Valuation, type Verdict, verdictOn } from "./advice.ts";
import { adviseBanker } from "./banker.ts";
import { chartMoveIn } from "./chart-move.ts";
import { chartCards } from "./known-cards.ts";
import { adviseOffer } from "./offer.ts";
import { situationIn } from "./situation.ts";
import { advisePlay } from "./valuation.ts";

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
export function judge(round: Round, seen: readonly Card[] | null, made: Move): Verdict | null {
  const advice = advise(round, seen);
  return advice && mistakeIn(advice, made) && verdictOn(advice, made, chartMoveIn(round));
}
