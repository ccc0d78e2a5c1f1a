// An index's counts, as books write them. The page imports this file, so it must not import the solver.

/** The counts from `min` to `max`, both included; `null` is no limit. */
export interface CountSpan {
  readonly min: number | null;
  readonly max: number | null;
}

export const covers = ({ min, max }: CountSpan, count: number): boolean =>
  count >= (min ?? count) && count <= (max ?? count);

/**
 * `4+` is from 4 up. `-1-` is below −1, since books give the count at which the chart's move resumes. `0..3` is from 0
 * to 3, and `*` is at any count.
 */
export function bookIndex({ min, max }: CountSpan): string {
  if (min === null) return max === null ? "*" : `${max + 1}-`;
  return max === null ? `${min}+` : `${min}..${max}`;
}
