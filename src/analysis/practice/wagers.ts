// Grades what a player does between rounds against a plan. It imports no solver.
import { chipBetAt, type Plan } from "../counting/plan.ts";
import type { FairCount } from "./fair-count.ts";

/** The same bet on each of some hands, where 0 sits the round out; or a walk to a fresh shoe. */
export type Wager = { readonly bet: number; readonly hands: number } | "leave";

export const stakeOf = (wager: Wager): number => (wager === "leave" ? 0 : wager.bet * wager.hands);

export const wagerKey = (wager: Wager): string => (wager === "leave" ? wager : `${wager.bet}x${wager.hands}`);

const wagerOf = ({ bet, hands = 1 }: { bet: number; hands?: number }): Wager => ({
  bet,
  hands: bet > 0 ? hands : 1,
});

export const wagerAt = ({ bets, min, leaveBelow }: Plan, count: number): Wager =>
  count < (leaveBelow ?? count) ? "leave" : wagerOf(chipBetAt(bets, min, count));

/** Each wager that the plan names, once, smallest first. The table's minimum is always among them. */
export function wagersOf({ bets, min, leaveBelow }: Plan): Wager[] {
  const all = new Map([{ bet: min }, ...bets].map(wagerOf).map((wager) => [wagerKey(wager), wager]));
  const placed = [...all.values()].sort((a, b) => stakeOf(a) - stakeOf(b));
  return leaveBelow === undefined ? placed : ["leave", ...placed];
}

/** A count that the simulation never met takes the advantage of the nearest that it did. */
const advantageAt = ({ advantages }: Plan, count: number): number =>
  advantages.toSorted((a, b) => Math.abs(a.count - count) - Math.abs(b.count - count))[0]?.advantage ?? 0;

export interface WagerGrade {
  readonly right: boolean;
  readonly count: number;
  readonly made: Wager;
  readonly wanted: Wager;
  /** The chips that the error gives up on average. Betting too much with the edge only adds risk, so it costs 0. */
  readonly cost: number;
}

export function gradeWager(plan: Plan, { count, fair }: FairCount, made: Wager): WagerGrade {
  const right = fair.some((each) => wagerKey(wagerAt(plan, each)) === wagerKey(made));
  const wanted = wagerAt(plan, count);
  const cost = right ? 0 : Math.max(0, (stakeOf(wanted) - stakeOf(made)) * advantageAt(plan, count));
  return { right, count, made, wanted, cost };
}
