import { openRulebook, type Rulebook } from "../core/game.ts";

/** The same rules with each side bet's option at its default, for whatever depends on the main game alone. */
export function withoutSideBets({ game, rules }: Rulebook): Rulebook {
  const kept = Object.entries(rules).filter(([option]) => !Object.hasOwn(game.sideBets, option));
  return openRulebook(game, { rules: Object.fromEntries(kept) });
}
