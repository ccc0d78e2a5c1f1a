// Why a file of indices is refused, as facts that the page can put into its own language.
import { type FactOf, problemError, problemOf } from "../../../core/messages.ts";
import { indexProblems } from "../../../locales/en/indices.ts";

/** The chart reader's problems are among them, since it opens the file and reads its hands. */
export type IndexProblem = FactOf<typeof indexProblems>;

export function refuseIndices(problem: IndexProblem): never {
  throw problemError("bad-input", indexProblems, problem);
}

/** The problem behind a refusal. Any other error is thrown again. */
export const indexProblemOf = (error: unknown): IndexProblem => problemOf(indexProblems, error);
