import { type Exactness, exactness } from "./caveats.ts";
import { type Composition, countsOf, fullComposition } from "./composition.ts";
import { dealsFrom, mostHands } from "./deals.ts";
import { Player } from "./game-value.ts";
import type { Plan } from "./hand-evaluator.ts";
import type { GameModel } from "./model.ts";
import { couldRunDry } from "./supply.ts";

export interface GameValue extends Exactness {
  /** The player's expected net result per opening bet. */
  ev: number;
}

/** The value of one round from `stock`: with best play, or with a plan for each kind of up card. */
export function gameValue(
  model: GameModel,
  stock: Composition = fullComposition(model),
  planFor?: (up: number) => Plan,
): GameValue {
  const counts = countsOf(model, stock);
  const full = countsOf(model, fullComposition(model));
  let ev = 0;
  let reliedOnRanks = false;
  for (const { chance, matchup, openings } of dealsFrom(model, stock)) {
    const player = new Player(matchup, planFor?.(matchup.up));
    ev += chance * player.value(openings);
    reliedOnRanks ||= player.reliedOnRanks;
  }
  return {
    ev,
    ...exactness({
      "dry-shoe": couldRunDry(model, counts, mostHands(model)),
      "resplit-any": model.splitsUnlike && mostHands(model) > 2,
      "unknown-ranks": reliedOnRanks && counts.at(-1) !== full.at(-1),
    }),
  };
}
