import { openStored } from "../core/schema.ts";
import { type RoundView, viewRound } from "../core/view.ts";
import { rulebook } from "../games/index.ts";
import { checkRounds, checkShoes, readHistory } from "./history.ts";
import type { Problem } from "./proof.ts";
import { replay } from "./record.ts";

function openHistory(history: unknown) {
  const { game, rules, rounds, shoes } = readHistory(history);
  const bookFor = (rules: unknown) => openStored("the history", () => rulebook(game, { rules }));
  const book = bookFor(rules);
  const books = new Map(shoes?.map((proof) => [proof.number, bookFor(proof.rules)]));
  return { rounds, shoes, bookOf: (shoe: number) => books.get(shoe) ?? book };
}

/** Each round of a history as it ended. A step that breaks the rules throws. */
export function replayHistory(history: unknown): RoundView[] {
  const { rounds, bookOf } = openHistory(history);
  return rounds.map((record) =>
    viewRound(openStored(`round ${record.number} of the history`, () => replay(bookOf(record.shoe), record))),
  );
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
