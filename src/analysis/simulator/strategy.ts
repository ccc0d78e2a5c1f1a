// A strategy given as functions: what they are told, and the checks on what they answer.
import * as v from "valibot";
import type { Card } from "../../core/cards.ts";
import { denoised, isExactAmount } from "../../core/chips.ts";
import { UpcardError } from "../../core/errors.ts";
import type { MoveName } from "../../core/moves.ts";
import { checkKeys, validate } from "../../core/schema.ts";
import { listOf, printable, quote, totalText } from "../../util/text.ts";
import { MAX_UNITS } from "../counting/ramp.ts";

interface ShoeFacts {
  /** The number of the round in the run, from 1. */
  readonly round: number;
  /**
   * Every card shown since the shuffle, and none that lies face down. The list grows as cards are dealt, so copy it if
   * you keep it.
   */
  readonly seen: readonly Card[];
  /** How many cards have not been shown. */
  readonly unseen: number;
  /** By the option `count`, as a ramp reads it: the true count, or an unbalanced running count. It is 0 without one. */
  readonly count: number;
}

export interface BetFacts extends ShoeFacts {
  /** What the last round won, in units. */
  readonly lastNet: number;
}

interface ShownHand {
  readonly cards: readonly Card[];
  readonly total: number;
  readonly soft: boolean;
}

export interface MoveFacts extends ShoeFacts, ShownHand {
  readonly moves: readonly MoveName[];
  /** The face-up cards. */
  readonly dealer: ShownHand;
  /** The hand came from a split. */
  readonly split: boolean;
  readonly doubles: number;
  /** From 0. The result is the last seat's. */
  readonly seat: number;
}

export interface Strategy {
  /** The units to bet, in whole hundredths. At 0 the round is still dealt. Without it, the `ramp` bets, or one unit. */
  bet?(facts: BetFacts): number;
  /** One of `facts.moves`, or `undefined` for the chart's move. `raise` adds the most that is allowed. */
  move?(facts: MoveFacts): MoveName | undefined;
}

const strategySchema = v.object({ bet: v.optional(v.function()), move: v.optional(v.function()) });

/** Gives the very object back, because its functions may use `this`. */
export function readStrategy(given: unknown): Strategy {
  if (typeof given === "function")
    throw new UpcardError("bad-option", "Give the strategy's functions by name, as { bet, move }.");
  const { bet, move } = validate(strategySchema, given, "the strategy", "bad-option");
  // A strategy may keep its state in other fields, so those are taken for misspellings only if it has no function.
  if (!bet && !move) {
    checkKeys("strategy function", given, ["bet", "move"]);
    throw new UpcardError("bad-option", "A strategy needs a function bet, a function move, or both.");
  }
  return given as Strategy;
}

const answerText = (answer: unknown): string =>
  answer instanceof Promise ? "a promise, but cannot be async" : quote(answer);

function thrownError(what: string, cause: unknown): UpcardError {
  const message = printable(cause instanceof Error ? cause.message : String(cause));
  return new UpcardError("bad-strategy", `The strategy's ${what} threw: ${message}`, { cause });
}

export function askBet(strategy: Strategy, facts: BetFacts): number {
  let units: unknown;
  try {
    units = denoised(strategy.bet?.(facts));
  } catch (error) {
    throw thrownError(`bet, asked before round ${facts.round},`, error);
  }
  if (typeof units === "number" && units >= 0 && units <= MAX_UNITS && isExactAmount(units)) return units;
  throw new UpcardError(
    "bad-strategy",
    `The strategy's bet, asked before round ${facts.round}, gave ${answerText(units)}. A bet is 0 to ${MAX_UNITS} units, in whole hundredths.`,
  );
}

function questionText({ cards, total, soft, dealer, round }: MoveFacts): string {
  const against = dealer.cards.length > 0 ? ` against ${dealer.cards.join(" ")}` : "";
  return `move, asked about ${cards.join(" ")} (${soft ? "soft " : ""}${totalText(total)})${against} in round ${round},`;
}

/** `moves` is the simulator's own list, which the function cannot have changed. */
export function askMove(
  strategy: Strategy,
  facts: MoveFacts,
  moves: readonly MoveName[],
): MoveName | undefined {
  let answer: MoveName | undefined;
  try {
    answer = strategy.move?.(facts);
  } catch (error) {
    throw thrownError(questionText(facts), error);
  }
  if (answer === undefined || moves.includes(answer)) return answer;
  throw new UpcardError(
    "illegal-move",
    `The strategy's ${questionText(facts)} gave ${answerText(answer)}. It may ${listOf(moves, "or")}.`,
  );
}
