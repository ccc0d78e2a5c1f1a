// Reads each count's odds from a run's tally, for its own cut card or any shallower one.
import { sum } from "../../util/data.ts";
import type { CountOdds } from "../counting/best-ramp.ts";
import { BET } from "./kernel/compiled-game.ts";
import type { SimResult } from "./result.ts";

/** `depth` is the cards before the cut card, divided by the decks. A part of a step of the tally counts in part. */
export function countOddsOf(
  { byCount, tally }: SimResult,
  depth = Infinity,
): { odds: CountOdds[]; rounds: number } {
  const before = (sums: readonly string[] = []): number =>
    sum(sums.map((digits, step) => Number(digits) * Math.max(0, Math.min(1, depth - step))));
  const counts = byCount.map(({ count, hands = 1 }) => {
    const { rounds, net, squares } = tally.byDepth?.[count] ?? {};
    return { count, hands, rounds: before(rounds), net: before(net), squares: before(squares) };
  });
  const all = sum(counts.map(({ rounds }) => rounds));
  const odds = counts
    .filter(({ rounds }) => rounds > 0)
    .map(({ count, hands, rounds, net, squares }) => ({
      count,
      hands,
      frequency: rounds / all,
      advantage: net / rounds / BET,
      meanSquare: squares / rounds / BET ** 2,
    }));
  return { odds, rounds: all };
}
