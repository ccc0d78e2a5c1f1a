import { sum } from "../../../util/data.ts";
import { bookOf, movesOf, type PlayedRound, type Price, playerSideOf, sideBetsOf } from "./records.ts";

const ROUNDING = 1e-6;

/** Whether the player placed the side bet, and it could be worth this much. */
function isPossibleSideEdge(round: PlayedRound, name: string, edge: number): boolean {
  const placed = sideBetsOf(round).filter(({ sideBet }) => sideBet.name === name);
  const staked = sum(placed.map(({ stake }) => stake));
  const allOdds = sum(placed[0]?.sideBet.lines.map(({ pays }) => pays) ?? []);
  return staked > 0 && edge >= -staked - ROUNDING && edge <= staked * allOdds;
}

/** Solving every round of a long history again would take hours, so this checks only that a price is consistent. */
export function checkPrice(round: PlayedRound, { edge, cost, slips, sides = {} }: Price): void {
  const { moves, maxRaise } = bookOf(round);
  // Large raises on the hands that gain can make a round worth more than its bet.
  const largestEdge = playerSideOf(round).bet * (moves.includes("raise") ? 1 + maxRaise : 1);
  const isPossible =
    (cost === 0 || Math.abs(cost - sum(slips.map((each) => each.cost))) < ROUNDING) &&
    Math.abs(edge - sum(Object.values(sides))) <= largestEdge &&
    Object.entries(sides).every(([name, sideEdge]) => isPossibleSideEdge(round, name, sideEdge)) &&
    slips.length <= movesOf(round).length;
  if (!isPossible) throw new Error("Not a possible price.");
}
