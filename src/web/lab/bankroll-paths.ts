import type { Simulator } from "../../analysis/simulator/kernel/simulator.ts";
import { at } from "../../util/data.ts";

export const PATHS = 200;
const PATH_ROUNDS = 10_000;
const MARKS = 40;
/** A tally's `won` is in ten-thousandths of a unit. */
const WON_A_UNIT = 10_000;

/**
 * A tally is slow, so the purse is looked at only as often as it could run out: n rounds all but never
 * lose this many top bets times √n. Near zero, that is after every round.
 */
const SAFE_SWING = 6;

/** The bankroll at each of `rounds`, from the 5th percentile through the quartiles to the 95th. */
export interface Fan extends Record<"lowest" | "low" | "median" | "high" | "highest", number[]> {
  readonly rounds: number[];
  /** The share of paths that ended at zero. */
  readonly ruined: number;
}

type Dealer = Pick<Simulator, "start" | "play" | "tally">;

/** The bankroll at each mark. A path that touches zero stays there. */
export function bankrollPath(simulator: Dealer, stream: string, bankroll: number, topBet: number): number[] {
  simulator.start(stream);
  const path = [bankroll];
  let purse = bankroll;
  while (path.length <= MARKS) {
    for (let left = PATH_ROUNDS / MARKS; left > 0 && purse > 0; ) {
      const rounds = Math.min(left, Math.max(1, Math.floor((purse / (SAFE_SWING * topBet)) ** 2)));
      simulator.play(rounds);
      left -= rounds;
      purse = Math.max(0, bankroll + simulator.tally().totals.won / WON_A_UNIT);
    }
    path.push(purse);
  }
  return path;
}

export function fanOf(paths: readonly (readonly number[])[]): Fan {
  const marks = Array.from({ length: MARKS + 1 }, (_, mark) =>
    Float64Array.from(paths, (path) => at(path, mark)).sort(),
  );
  const quantile = (share: number) =>
    marks.map((sorted) => at(sorted, Math.round(share * (paths.length - 1))));
  return {
    rounds: marks.map((_, mark) => (mark * PATH_ROUNDS) / MARKS),
    lowest: quantile(0.05),
    low: quantile(0.25),
    median: quantile(0.5),
    high: quantile(0.75),
    highest: quantile(0.95),
    ruined: paths.filter((path) => path.at(-1) === 0).length / paths.length,
  };
}
