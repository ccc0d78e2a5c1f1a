import * as v from "valibot";
import type { Rulebook } from "../core/game.ts";
import { checkKeys, validate } from "../core/schema.ts";
import { type GameId, rulebook } from "./index.ts";

export const houseRulesSchema = v.object({ preset: v.optional(v.string()), rules: v.optional(v.unknown()) });

/** Checks a caller's options against `schema`, refusing any key that it does not know. */
export function readQuery<Schema extends v.ObjectSchema<v.ObjectEntries, undefined>>(
  schema: Schema,
  query: unknown,
): v.InferOutput<Schema> {
  checkKeys("option", query, Object.keys(schema.entries));
  return validate(schema, query, "the options", "bad-option");
}

/** For a caller whose only options are `preset` and `rules`. */
export const readHouseRules = (game: GameId, houseRules: unknown): Rulebook =>
  rulebook(game, readQuery(houseRulesSchema, houseRules));
