// A cell may have several indices, each taking over from the last as the count moves further out: surrender from +2, and
// from +8 stand if you cannot. The page imports this file, so it must not import the solver.
import type { PlayingIndex } from "./indices.ts";

/** The indices of its cell that take over from `index` in turn, out to the most extreme count. */
export function successorsOf<Index extends PlayingIndex>(index: Index, all: readonly Index[]): Index[] {
  const inCell = all.filter(({ hand, vs }) => hand === index.hand && vs === index.vs);
  function follow(from: Index, end: "min" | "max"): Index[] | undefined {
    const last = from[end];
    if (last === null) return [];
    const next = inCell.find(({ min, max }) => (end === "max" ? min === last + 1 : max === last - 1));
    const rest = next && follow(next, end);
    return rest && [next, ...rest];
  }
  const [up, down] = [follow(index, "max"), follow(index, "min")];
  // Where a cell's indices cover every count, neither way leads out from the chart.
  return up && down ? [] : (up ?? down ?? []);
}

/** The index, holding also at the counts of these of its successors. */
export function runningOn<Index extends PlayingIndex>(
  index: Index,
  successors: readonly PlayingIndex[],
): Index {
  const last = successors.at(-1);
  if (!last) return index;
  const rises = index.max !== null && last.min !== null && last.min > index.max;
  return rises ? { ...index, max: last.max } : { ...index, min: last.min };
}
