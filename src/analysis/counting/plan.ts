// A counter's plan: the rules, the count, what to bet and when to depart from the chart. The lab makes one, and the
// practice table grades by it. The page imports this file, so it must not import the solver.
import type { StoredRules } from "../../core/options.ts";
import type { Indices } from "./indices.ts";
import type { CountRule } from "./systems.ts";

/** From this count up, until a later step, bet these chips on each hand. At 0 the round is sat out. */
export interface ChipBet {
  readonly count: number;
  readonly bet: number;
  /** Left out for one hand. */
  readonly hands?: number;
}

/** Below the first step, the bet is the table's minimum. */
export const chipBetAt = (bets: readonly ChipBet[], min: number, count: number): Omit<ChipBet, "count"> =>
  bets.findLast((step) => count >= step.count) ?? { bet: min };

/** Leaves out each step that bets as the one before it, or as the minimum that holds below the first. */
export const withoutRepeats = (steps: readonly ChipBet[], min: number): ChipBet[] =>
  steps.filter(
    ({ bet, hands }, place) => bet !== (steps[place - 1]?.bet ?? min) || hands !== steps[place - 1]?.hands,
  );

export interface Plan extends Indices {
  readonly game: string;
  readonly rules: StoredRules;
  /** The count's title, such as Hi-Lo; empty for a person's own tags. */
  readonly system: string;
  readonly count: CountRule;
  readonly bankroll: number;
  readonly min: number;
  /** In rising order. */
  readonly bets: readonly ChipBet[];
  readonly leaveBelow?: number;
  /** Seats at the table, with one for the player. */
  readonly seats: number;
  readonly roundsPerHour: number;
  /** What the plan is expected to win in an hour, in chips, and the rounds that its long run takes; `null` if it loses. */
  readonly perHour: number;
  readonly n0: number | null;
  /** The simulated return of one chip bet at each count, in rising order. It prices a wrong bet. */
  readonly advantages: readonly { readonly count: number; readonly advantage: number }[];
}
