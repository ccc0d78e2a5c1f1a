// What a simulation is asked to play, and what its kernel gives back. All of it is plain data.
import type { StoredRules } from "../../../core/options.ts";
import type { Chart } from "../../chart/chart.ts";
import type { Indices } from "../../counting/indices.ts";
import type { RampStep } from "../../counting/ramp.ts";
import type { CountRule } from "../../counting/systems.ts";

/** How a counter bets and plays. */
export interface Counting extends CountRule, Indices {
  /** Below this count, the player walks to a fresh shoe. */
  readonly leaveBelow?: number;
  /** In rising order. Units are whole hundredths at the finest. */
  readonly ramp: readonly RampStep[];
}

/** Everything that decides a simulation's result, already checked. */
export interface SimSpec {
  readonly game: string;
  readonly rules: StoredRules;
  /** Every seat plays alike. The figures are the last seat's. */
  readonly seats: number;
  readonly seed: string;
  readonly chart: Chart;
  /** Whether to take even money. With counting, `evenMoneyFrom` decides instead. */
  readonly evenMoney: boolean;
  readonly counting: Counting | null;
  /** The side bets that every seat makes, each as a share of the opening bet. It is left out if there are none. */
  readonly sides?: Readonly<Record<string, number>>;
}

export const BLOCK_ROUNDS = 1_000_000;

/** Blocks are numbered from 1. Each has its own random stream, so any thread or machine can play any block. */
export interface SimBlock {
  readonly number: number;
  /** `BLOCK_ROUNDS`, or fewer in a run's last block. */
  readonly rounds: number;
}

/** Both ends are included. */
export type BlockRange = readonly [first: number, last: number];

/**
 * The sums over some rounds. Every number is whole, so that tallies can be merged exactly. `net` is in hundredths
 * of the round's bet, `bet` in hundredths of a unit, and `won`, their product, in ten-thousandths.
 */
export interface Tally<Whole = number> {
  /** Over rounds. `squares` sums the square of each round's `won`. */
  readonly totals: Record<"rounds" | "bet" | "won" | "squares", Whole>;
  /** Over shoes, for standard errors: their number, and the sums of products of each shoe's own totals. */
  readonly shoes: Record<"shoes" | "wonWon" | "wonRounds" | "roundsRounds" | "wonBet" | "betBet", Whole>;
  /**
   * By the count before the deal, for a flat bet, sat-out rounds included. Without counting, all are at 0. Where a
   * function bets, the ramp cannot tell what was `bet` or how many rounds were `satOut`, so those are summed too.
   */
  readonly byCount: Record<
    string,
    Record<"rounds" | "net" | "squares", Whole> & { bet?: Whole; satOut?: Whole }
  >;
  /**
   * The sums of `byCount` again, each as a list by the round's depth in the shoe: the cards dealt before it, divided
   * by the number of decks and rounded down. It is left out if any merged part was saved without it.
   */
  byDepth?: Record<string, Record<"rounds" | "net" | "squares", Whole[]>>;
  /** Rounds by their overall result, and by the moves made in them; sat-out rounds are included. `raise` is left out at 0. */
  readonly rounds: Record<"win" | "push" | "lose" | "double" | "split" | "insure", Whole> & { raise?: Whole };
  /** Hands by the engine's reason codes; sat-out rounds are included. */
  readonly reasons: Record<string, Whole>;
}
