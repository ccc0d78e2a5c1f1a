// Refuses a simulation's bad options, as facts that the lab can put into its own language.
import { UpcardError } from "../../core/errors.ts";
import { type FactOf, problemError } from "../../core/messages.ts";
import { notWhole, type OutOfRange, simProblems } from "../../locales/en/analysis.ts";

export type SimProblem = FactOf<typeof simProblems>;

export function refuse(cause: string | SimProblem): never {
  throw typeof cause === "string"
    ? new UpcardError("bad-option", cause)
    : problemError("bad-option", simProblems, cause);
}

const isWithin = ({ given, least, most }: OutOfRange): boolean =>
  Number.isInteger(given) && given >= least && given <= most;

export const checkRange = (problem: SimProblem & OutOfRange): number =>
  isWithin(problem) ? problem.given : refuse(problem);

export function checkWhole(what: string, given: number, least: number, most: number): number {
  const range = { given, least, most };
  return isWithin(range) ? given : refuse(notWhole(what, range));
}
