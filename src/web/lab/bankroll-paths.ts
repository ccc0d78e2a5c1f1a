import type { SimKernel } from "../../analysis/simulator/kernel/kernel.ts";
import { at } from "../../util/data.ts";

export const PATH_COUNT = 200;
const PATH_ROUNDS = 10_000;
const CHECKPOINTS = 40;
/** A tally's `won` is in ten-thousandths of a unit. */
const WON_PER_UNIT = 10_000;

/**
 * Long runs are played much faster, so the balance is checked only as often as it could run out. A run of n rounds almost
 * never loses `SAFE_SWING` × √n top bets. Near zero, the balance is checked after every round.
 */
const SAFE_SWING = 6;

/** The percentiles of the bankroll after each of `rounds`. */
export interface BankrollPercentiles extends Record<"p5" | "p25" | "median" | "p75" | "p95", number[]> {
  readonly rounds: number[];
  /** The share of paths that ended at zero. */
  readonly ruined: number;
}

/** Plays one player's rounds, and returns the bankroll at each checkpoint. A bankroll that reaches zero stays there. */
export function bankrollPath(
  simulator: SimKernel,
  stream: string,
  bankroll: number,
  topBet: number,
): number[] {
  simulator.start(stream);
  const path = [bankroll];
  let balance = bankroll;
  while (path.length <= CHECKPOINTS) {
    for (let left = PATH_ROUNDS / CHECKPOINTS; left > 0 && balance > 0; ) {
      const rounds = Math.min(left, Math.max(1, Math.floor((balance / (SAFE_SWING * topBet)) ** 2)));
      simulator.play(rounds);
      left -= rounds;
      balance = Math.max(0, bankroll + simulator.won / WON_PER_UNIT);
    }
    path.push(balance);
  }
  return path;
}

export function percentilesOf(paths: readonly (readonly number[])[]): BankrollPercentiles {
  const checkpoints = Array.from({ length: CHECKPOINTS + 1 }, (_, checkpoint) =>
    Float64Array.from(paths, (path) => at(path, checkpoint)).sort(),
  );
  const quantile = (share: number) =>
    checkpoints.map((sorted) => at(sorted, Math.round(share * (paths.length - 1))));
  return {
    rounds: checkpoints.map((_, checkpoint) => (checkpoint * PATH_ROUNDS) / CHECKPOINTS),
    p5: quantile(0.05),
    p25: quantile(0.25),
    median: quantile(0.5),
    p75: quantile(0.75),
    p95: quantile(0.95),
    ruined: paths.filter((path) => path.at(-1) === 0).length / paths.length,
  };
}
