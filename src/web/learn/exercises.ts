import type { Rulebook } from "../../core/game.ts";
import { type GameId, rulebook } from "../../games/index.ts";
import { gameAndRulesOf, WorkerClient } from "../platform/background.ts";
import { dueMistakes } from "../storage/journal/journal.ts";
import type { PastMistake } from "../storage/journal/records.ts";
import type { Question } from "./drill-questions.ts";
import type { Topic } from "./drill-topics.ts";
import type { DrillApi } from "./learn.worker.ts";

export interface Exercise extends Question {
  readonly book: Rulebook;
  readonly past?: PastMistake;
}

/** Gives the next exercise, or `null` when none is left. */
export type Exercises = () => Promise<Exercise | null>;

const lane = new WorkerClient<DrillApi>(
  () => new Worker(new URL("./learn.worker.ts", import.meta.url), { type: "module" }),
);

/** The solver works one hand ahead of the player. */
export function fromSolver(book: Rulebook, topic: Topic): Exercises {
  const solve = () => lane.run((api) => api.question(gameAndRulesOf(book), topic));
  let ahead: Promise<Question | undefined> | undefined;
  return async () => {
    const question = (await ahead) ?? (await solve());
    ahead = solve().catch(() => undefined);
    return { ...question, book };
  };
}

/** The costliest come first, and none comes twice in one pass. Few enough to a pass that each soon returns. */
const MISTAKES_TO_A_PASS = 8;

export function fromMistakes(game: GameId): Exercises {
  let pass: PastMistake[] = [];
  return async () => {
    if (pass.length === 0) pass = (await dueMistakes(game)).slice(0, MISTAKES_TO_A_PASS);
    const past = pass.shift();
    if (!past) return null;
    const book = rulebook(game, { rules: past.rules });
    const record = { ...past.record, steps: past.record.steps.slice(0, past.step) };
    const question = await lane.run((api) => api.questionAt(gameAndRulesOf(book), record));
    if (!question) throw new Error("The stored mistake is at no decision.");
    return { ...question, book, past };
  };
}
