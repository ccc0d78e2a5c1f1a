import { type ErrorCode, UpcardError } from "./errors.ts";

interface Coded {
  readonly code: string;
}

/** One language's message for each code of `Fact`. A missing code fails the type check. */
export type Messages<Fact extends Coded, Text = string> = {
  readonly [Code in Fact["code"]]: (fact: Fact & { readonly code: Code }) => Text;
};

export type AnyMessages = Readonly<Record<string, (fact: never) => unknown>>;

/** The facts that a table of messages can word: each key as `code`, with the fields that its template takes. */
export type FactOf<M extends AnyMessages> = {
  [Code in keyof M & string]: { readonly code: Code } & (M[Code] extends (fields: infer Fields) => unknown
    ? Fields
    : never);
}[keyof M & string];

export function messageFor<M extends AnyMessages>(messages: M, fact: FactOf<M>): ReturnType<M[keyof M]> {
  return messages[fact.code]?.(fact as never) as ReturnType<M[keyof M]>;
}

/** The facts are kept beside the errors, not on them, so that their codes are not part of the public interface. */
const problems = new WeakMap<UpcardError, Coded>();

/** Makes an error in English, whose facts `problemOf` gives back so that the page can word them in its own language. */
export function problemError<M extends AnyMessages>(
  code: ErrorCode,
  english: M,
  problem: FactOf<M>,
): UpcardError {
  const error = new UpcardError(code, String(messageFor(english, problem)));
  problems.set(error, problem);
  return error;
}

/** Returns the facts behind a `problemError` that `messages` can word. Any other error is thrown again. */
export function problemOf<M extends AnyMessages>(messages: M, error: unknown): FactOf<M> {
  const problem = error instanceof UpcardError && problems.get(error);
  if (problem && problem.code in messages) return problem as FactOf<M>;
  throw error;
}
