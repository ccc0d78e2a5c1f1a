import type { Messages } from "../../core/messages.ts";
import { GAMES, gameId } from "../../games/index.ts";
import { quote } from "../../util/text.ts";
import { COUNT_PROBLEMS, type CountProblem } from "../counting/problems.ts";

export interface OutOfRange {
  given: number;
  least: number;
  most: number;
}

/** What is wrong with a value that a form can give. Slips that only a program can make are in English alone. */
export type SimProblem =
  | CountProblem
  | ({ code: "rounds" | "insure-at" } & OutOfRange)
  | ({ code: "seats"; game: string } & OutOfRange)
  | { code: "bankroll"; given: number }
  | { code: "standard-error"; given: number; least: number };

export const notWhole = (what: string, { given, least, most }: OutOfRange): string =>
  `${what} must be a whole number from ${least} to ${most.toLocaleString("en")}, not ${quote(given)}.`;

export const SIM_PROBLEMS: Messages<SimProblem> = {
  ...COUNT_PROBLEMS,
  rounds: (range) => notWhole("The number of rounds", range),
  "insure-at": (range) => notWhole("The count to insure at", range),
  seats: ({ game, ...range }) => notWhole(`The number of seats in ${GAMES[gameId(game)].words.title}`, range),
  bankroll: ({ given }) => `The bankroll must be a number of units above 0, not ${quote(given)}.`,
  "standard-error": ({ given, least }) =>
    `The standard error must be at least ${least} units a round, such as 0.0001, not ${quote(given)}.`,
};
