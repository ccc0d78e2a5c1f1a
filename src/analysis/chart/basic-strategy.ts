import { at } from "../../util/data.ts";
import { BIT_OF, SPLIT, STAND } from "../solver/move-set.ts";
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
/** For each candidate, the move that it makes with each set of legal moves. */
const MOVES_MADE = new Map(
  CANDIDATES.map((cell) => [
    cell,
    Array.from({ length: SETS }, (_, legal) => firstLegal(cell, legal) || STAND),
  ]),
);

/** A case is a row with a set of legal moves. */
export const caseOf = (row: number, legal: number): number => row * SETS + legal;

/**
 * The cell that earns the most in play. Play may never need a fallback, and then several cells earn the same: the
 * tie goes to the one that earns the most once its earlier moves are barred, as they are when chips run short.
 */
function bestCell(row: number, worths: Float64Array): Cell {
  let tied = CANDIDATES;
  let barred = 0;
  for (let place = 0; ; place++) {
    const sums = tied.map((cell) => {
      const made = MOVES_MADE.get(cell)!;
      return LEGAL_SETS.reduce(
        (sum, legal) => sum + worths[caseOf(row, legal) * SETS + made[legal & ~barred]!]!,
        0,
      );
    });
    const most = Math.max(...sums);
    const leader = at(tied, sums.indexOf(most));
    if (place === leader.length - 1) return leader;
    tied = tied.filter((cell, index) => sums[index] === most && cell[place] === leader[place]);
    barred |= BIT_OF[at(leader, place)];
  }
}

/** The best cell for each row. `worths` holds what each move adds up to in each case, at `case * SETS + move`. */
export function bestColumn({ rows }: Layout, worths: Float64Array): Cell[] {
  return rows.map(({ section }, row) => {
    const cell = bestCell(row, worths);
    // A pair that may not be split is played by its total, as on every printed chart.
    return section === "pairs" && cell.includes("split") ? cell.slice(0, cell.indexOf("split") + 1) : cell;
  });
}
