// What a ramp means for its player: the win and the swings an hour, the long run, and the risks.
import { type CountOdds, priceRamp } from "./best-ramp.ts";
import type { ChipBet } from "./plan.ts";
import { chanceBehind, chanceOfGoal, riskOfRuin, tripRisk } from "./risk.ts";

/** Amounts are in chips. */
export interface Prospect {
  readonly bankroll: number;
  readonly min: number;
  readonly roundsPerHour: number;
  /** A trip's length, and the part of the bankroll that is taken on it. */
  readonly hours: number;
  readonly tripBankroll: number;
  /** The win to reach before the bankroll is lost. */
  readonly goal: number;
}

export interface Outlook {
  /** The win an hour. */
  readonly perHour: number;
  /** The simulation's error in `perHour`. */
  readonly standardError: number;
  readonly deviationPerHour: number;
  /** The opening bets of a round, with the rounds that are sat out. */
  readonly averageBet: number;
  /** The rounds after which the expected win equals one deviation; `null` for a ramp that does not win. */
  readonly n0: number | null;
  readonly score: number | null;
  readonly riskOfRuin: number;
  readonly trip: Readonly<
    Record<"hours" | "bankroll" | "win" | "deviation" | "chanceBehind" | "riskOfRuin", number>
  >;
  readonly goal: Readonly<Record<"win" | "chance", number>>;
}

/** The odds come from this many `simulated` rounds. */
export function outlookOf(
  odds: readonly CountOdds[],
  simulated: number,
  bets: readonly ChipBet[],
  prospect: Prospect,
): Outlook {
  const { bankroll, min, roundsPerHour, hours, tripBankroll, goal } = prospect;
  const drift = priceRamp(odds, bets, min);
  const { ev, deviation, averageBet } = drift;
  const n0 = ev > 0 ? (deviation / ev) ** 2 : null;
  const rounds = hours * roundsPerHour;
  return {
    perHour: ev * roundsPerHour,
    standardError: (deviation * roundsPerHour) / Math.sqrt(Math.max(1, simulated)),
    deviationPerHour: deviation * Math.sqrt(roundsPerHour),
    averageBet,
    n0,
    score: n0 ? 1e6 / n0 : null,
    riskOfRuin: riskOfRuin(drift, bankroll),
    trip: {
      hours,
      bankroll: tripBankroll,
      win: ev * rounds,
      deviation: deviation * Math.sqrt(rounds),
      chanceBehind: chanceBehind(drift, tripBankroll, rounds),
      riskOfRuin: tripRisk(drift, tripBankroll, rounds),
    },
    goal: { win: goal, chance: chanceOfGoal(drift, bankroll, goal) },
  };
}
