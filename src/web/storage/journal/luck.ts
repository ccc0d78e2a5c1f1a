import { inHundredths } from "./records.ts";
import type { Point, Totals } from "./totals.ts";

/** Fewer rounds than this say too little about their own spread. */
export const FEWEST_ROUNDS = 30;

/** In whole hundredths, with luck as the remainder, so that the parts as shown sum to the result. */
export function partsOf({ net, edge, cost, clock }: Point) {
  const house = inHundredths(edge);
  const mistakes = inHundredths(-cost);
  const byClock = inHundredths(-clock);
  return { edge: house, mistakes, clock: byClock, luck: inHundredths(net - house - mistakes - byClock), net };
}

/** The normal distribution's upper tail, to within 1e-7 (Abramowitz and Stegun, 26.2.17). */
function tail(deviations: number): number {
  const u = 1 / (1 + 0.2316419 * deviations);
  const terms = [1.330274429, -1.821255978, 1.781477937, -0.356563782, 0.31938153];
  const density = Math.exp(-(deviations ** 2) / 2) / Math.sqrt(2 * Math.PI);
  return density * terms.reduce((sum, term) => (sum + term) * u, 0);
}

/**
 * Each round's luck averages nothing, so the sum of its squares measures the variance of the whole: for the
 * bets, boxes and style that were really played. `chance` is that of luck at least as far in the same direction.
 */
export function rarityOf({ priced, roundsWithBet, luckSquares }: Totals) {
  if (roundsWithBet < FEWEST_ROUNDS || luckSquares === 0) return null;
  const deviation = Math.sqrt(luckSquares);
  const deviations = partsOf(priced).luck / deviation;
  return { deviation, deviations, chance: tail(Math.abs(deviations)) };
}
