import { type ErrorCode, UpcardError } from "./errors.ts";

interface Coded {
  readonly code: string;
}

/** One language's words for some facts. A code that it lacks fails the type check. */
export type Wording<Fact extends Coded, Words = string> = {
  readonly [Code in Fact["code"]]: (fact: Fact & { readonly code: Code }) => Words;
};

export function worded<Fact extends Coded, Words>(wording: Wording<Fact, Words>, fact: NoInfer<Fact>): Words {
  const code: Fact["code"] = fact.code;
  return wording[code](fact);
}

/** Kept beside the errors, not on them, so that the codes are no part of what the library promises. */
const problems = new WeakMap<UpcardError, Coded>();

/** An error in English, whose facts `problemOf` gives back for another language. */
export function refusal<Problem extends Coded>(
  code: ErrorCode,
  english: Wording<Problem>,
  problem: NoInfer<Problem>,
): UpcardError {
  const error = new UpcardError(code, worded(english, problem));
  problems.set(error, problem);
  return error;
}

/** The facts behind a `refusal` that `wording` has words for. Any other error is thrown again. */
export function problemOf<Problem extends Coded>(wording: Wording<Problem>, error: unknown): Problem {
  const problem = error instanceof UpcardError && problems.get(error);
  if (problem && problem.code in wording) return problem as Problem;
  throw error;
}
