import * as v from "valibot";
import { checkRounds, checkShoes, readHistory } from "../core/history.ts";
import type { Problem } from "../core/proof.ts";
import { replay } from "../core/record.ts";
import { checkKeys, read } from "../core/schema.ts";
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
  const checked = read(scriptSchema, script, "the script");
  return viewRound(playScript(rulebook(game, checked), checked));
}

function openHistory(history: unknown) {
  const { game, rules, rounds, shoes } = readHistory(history);
  const book = rulebook(game, { rules });
  const books = new Map(shoes?.map((proof) => [proof.number, rulebook(game, proof)]));
  return { rounds, shoes, bookOf: (shoe: number) => books.get(shoe) ?? book };
}

/** Each round of a history as it ended. A step that breaks the rules throws. */
export function replayHistory(history: unknown): RoundView[] {
  const { rounds, bookOf } = openHistory(history);
  return rounds.map((record) => viewRound(replay(bookOf(record.shoe), record)));
}

export interface Verdict {
  ok: boolean;
  rounds: number;
  /** Only a live table's history has shuffles to check. */
  shuffles: { checked: number; unrevealed: number };
  problems: Problem[];
}

/** Checks every step and payout of a history, and each revealed shuffle. Only data that is no history at all throws. */
export function verifyHistory(history: unknown): Verdict {
  const { rounds, shoes, bookOf } = openHistory(history);
  const problems = [...checkRounds(bookOf, rounds), ...(shoes ? checkShoes(bookOf, rounds, shoes) : [])];
  const checked = shoes?.filter(({ seed }) => seed !== null).length ?? 0;
  const shuffles = { checked, unrevealed: (shoes?.length ?? 0) - checked };
  return { ok: problems.length === 0, rounds: rounds.length, shuffles, problems };
}
