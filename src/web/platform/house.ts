import type { Rulebook } from "../../core/game.ts";
import type { Rules } from "../../core/options.ts";

/** A rulebook holds functions, which cannot be posted to a worker; this is enough to open it there. */
export interface GameAndRules {
  readonly game: string;
  readonly rules: Rules;
}

export const gameAndRulesOf = ({ id, rules }: Rulebook): GameAndRules => ({ game: id, rules });
