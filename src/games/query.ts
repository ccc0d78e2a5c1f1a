import * as v from "valibot";
import { UpcardError } from "../core/errors.ts";
import type { Rulebook } from "../core/game.ts";
import { checkKeys, validate } from "../core/schema.ts";
import { isRecord } from "../util/data.ts";
import { type AnyGame, type DefinedGame, isDefinedGame, rulebook } from "./index.ts";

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
export const readHouseRules = (game: AnyGame, houseRules: unknown): Rulebook =>
  rulebook(game, readQuery(houseRulesSchema, houseRules));

/** Stored data names its game, and never holds its rules. So a reader is given the games of one's own that it may meet. */
export interface KnownGames {
  readonly games?: readonly DefinedGame[] | undefined;
}

/** Anything but an object is ignored, because `histories.map(verifyHistory)` passes an index here. */
export function readKnownGames(known: unknown): readonly DefinedGame[] {
  if (isDefinedGame(known))
    throw new UpcardError("bad-option", "Give the game in a list, as { games: [game] }.");
  if (!isRecord(known)) return [];
  const games = v.optional(
    v.array(v.custom<DefinedGame>(isDefinedGame, "Expected what defineGame gives")),
    [],
  );
  return readQuery(v.object({ games }), known).games;
}
