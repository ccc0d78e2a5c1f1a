// The library's checked form of `playScript`, which is kept apart so that `upcard deal` need not load valibot.
import * as v from "valibot";
import { checkKeys, validate } from "../core/schema.ts";
import { playScript } from "../core/script.ts";
import type { SideStakes } from "../core/side-bets.ts";
import { type RoundView, viewRound } from "../core/view.ts";
import { type AnyGame, type GameId, type HouseRules, rulebook } from "../games/index.ts";

export interface RoundScript<G extends AnyGame = GameId> extends HouseRules<G> {
  /** The cards in dealing order. Any that are left over are ignored. */
  readonly cards: string;
  readonly moves?: string | undefined;
  /** One bet for each seat. The default is a single bet of 10. */
  readonly bets?: readonly number[] | undefined;
  /** The side bets of each seat, whether or not the rules offer them: `[{ "21+3": 5 }]`. */
  readonly sides?: readonly (SideStakes | null)[] | undefined;
}

export const scriptSchema = v.object({
  preset: v.optional(v.string()),
  rules: v.optional(v.unknown()),
  cards: v.string(),
  moves: v.optional(v.string(), ""),
  bets: v.optional(v.array(v.union([v.number(), v.nan()])), [10]),
  sides: v.optional(v.array(v.unknown())),
});

/** Plays one round from given cards and moves, with no purse and no table limits. */
export function dealRound<G extends AnyGame>(game: G, script: RoundScript<G>): RoundView {
  checkKeys("script field", script, Object.keys(scriptSchema.entries));
  const checked = validate(scriptSchema, script, "the script");
  return viewRound(playScript(rulebook(game, checked), checked));
}
