import { SPLIT, STAND } from "../solver/move-set.ts";
import { type Cell, firstLegal, type Layout } from "./chart.ts";

/** Every set of moves is a number below this. */
export const SETS = SPLIT * 2;

/** Every sensible cell, shortest first: some of the moves that may be unavailable, then hit or stand. */
function candidateCells(start: Cell = []): Cell[] {
  const longer = (["double", "surrender", "split"] as const)
    .filter((move) => !start.includes(move))
    .flatMap((move) => candidateCells([...start, move]));
  const cells: Cell[] = [[...start, "stand"], [...start, "hit"], ...longer];
  return cells.sort((a, b) => a.length - b.length);
}

const CANDIDATES = candidateCells();
/** Standing is always legal. */
const LEGAL_SETS = Array.from({ length: SETS / 2 }, (_, others) => others * 2 + STAND);
const CANDIDATE_MOVES = CANDIDATES.map((cell) => LEGAL_SETS.map((legal) => firstLegal(cell, legal) || STAND));

/** A case is a row with a set of legal moves. */
export const caseOf = (row: number, legal: number): number => row * SETS + legal;

/** The best cell for each row. `worths` holds what each move adds up to in each case, at `case * SETS + move`. */
export function bestColumn({ rows }: Layout, worths: Float64Array): Cell[] {
  return rows.map(({ section }, row) => {
    const worthOf = (moves: readonly number[]): number =>
      moves.reduce((sum, move, set) => sum + worths[caseOf(row, LEGAL_SETS[set]!) * SETS + move]!, 0);
    const sums = CANDIDATE_MOVES.map(worthOf);
    const cell = CANDIDATES[sums.indexOf(Math.max(...sums))]!;
    // A pair that may not be split is played by its total, as on every printed chart.
    return section === "pairs" && cell.includes("split") ? cell.slice(0, cell.indexOf("split") + 1) : cell;
  });
}
