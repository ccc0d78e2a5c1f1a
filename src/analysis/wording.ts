import { type ErrorCode, UpcardError } from "../core/errors.ts";

interface Coded {
  readonly code: string;
}

/** One language's words for some facts. A code that it lacks fails the type check. */
export type Wording<Fact extends Coded, Words = string> = {
  readonly [Code in Fact["code"]]: (fact: Fact & { readonly code: Code }) => Words;
};

export function worded<Fact extends Coded, Words>(wording: Wording<Fact, Words>, fact: Fact): Words {
  const code: Fact["code"] = fact.code;
  return wording[code](fact);
}

/** Makes errors in English, and keeps the facts behind each aside, so that they are no part of the public error. */
export class Refusals<Problem extends Coded> {
  readonly #english: Wording<Problem>;
  readonly #problems = new WeakMap<UpcardError, Problem>();

  constructor(english: Wording<Problem>) {
    this.#english = english;
  }

  error(code: ErrorCode, problem: Problem): UpcardError {
    const error = new UpcardError(code, worded(this.#english, problem));
    this.#problems.set(error, problem);
    return error;
  }

  /** The facts behind one of these errors. Any other is thrown again. */
  problemOf(error: unknown): Problem {
    const problem = error instanceof UpcardError && this.#problems.get(error);
    if (!problem) throw error;
    return problem;
  }
}
