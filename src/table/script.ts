import * as v from "valibot";
import { checkKeys, validate } from "../core/schema.ts";
import { playScript } from "../core/script.ts";
import { type RoundView, viewRound } from "../core/view.ts";
import { type GameId, type HouseRules, rulebook } from "../games/index.ts";

export interface RoundScript<Id extends GameId = GameId> extends HouseRules<Id> {
  /** In dealing order. Spare cards are fine. */
  readonly cards: string;
  readonly moves?: string | undefined;
  /** One for each seat; a single bet of 10 by default. */
  readonly bets?: readonly number[] | undefined;
}

export const scriptSchema = v.object({
  preset: v.optional(v.string()),
  rules: v.optional(v.unknown()),
  cards: v.string(),
  moves: v.optional(v.string(), ""),
  bets: v.optional(v.array(v.union([v.number(), v.nan()])), [10]),
});

/** Plays one round from given cards and moves, with no purse and no table limits. */
export function dealRound<Id extends GameId>(game: Id, script: RoundScript<Id>): RoundView {
  checkKeys("script field", script, Object.keys(scriptSchema.entries));
  const checked = validate(scriptSchema, script, "the script");
  return viewRound(playScript(rulebook(game, checked), checked));
}
