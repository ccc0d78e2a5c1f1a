import type { Rulebook } from "../../../core/game.ts";
import type { SideStakes, TableSideBet } from "../../../core/side-bets.ts";
import { costOf, type PlacedBet } from "../../../table/state.ts";
import { sum } from "../../../util/data.ts";

/** One box's opening bet and side bets, in chips. */
export type BoxBet = Pick<PlacedBet, "bet" | "sides">;

export const offeredSideBets = ({ sideBets }: Rulebook): TableSideBet[] =>
  sideBets.filter(({ isOffered }) => isOffered);

export const totalBet = (boxes: readonly BoxBet[]): number => sum(boxes.map(costOf));

/** A box with each side bet changed by `stakeFor`. Empty ones are left out, since a table refuses a stake of 0. */
export function withSides(
  bet: number,
  sides: SideStakes | undefined,
  stakeFor: (stake: number, name: string) => number = (stake) => stake,
): BoxBet {
  const kept = Object.entries(sides ?? {})
    .map(([name, stake]) => [name, Math.min(bet, stakeFor(stake, name))] as const)
    .filter(([, stake]) => stake > 0);
  return kept.length > 0 ? { bet, sides: Object.fromEntries(kept) } : { bet };
}

/** Cuts the boxes down to `budget` chips in all. Opening bets are served before any side bet. */
export function cutToBudget(boxes: readonly BoxBet[], budget: number): BoxBet[] {
  let left = Math.max(0, budget);
  function take(wanted: number): number {
    const taken = Math.min(wanted, left);
    left -= taken;
    return taken;
  }
  return boxes
    .map(({ bet, sides }) => withSides(take(bet), sides))
    .map(({ bet, sides }) => withSides(bet, sides, take));
}
