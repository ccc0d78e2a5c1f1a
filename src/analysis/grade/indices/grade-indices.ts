// Prices a person's own indices against the best, cell by cell.
import { sum } from "../../../util/data.ts";
import { type PricedIndex, type PricedIndices, priceIndices } from "../../counting/gains.ts";
import type { SolvedCount } from "../../counting/indices.ts";
import type { RampStep } from "../../counting/ramp.ts";
import { rankSolved } from "../../counting/solve-indices.ts";
import type { ChartFile } from "../parse/files.ts";
import { type OwnIndices, readIndices } from "./read-indices.ts";

/** In units a round, over playing by the chart. */
export interface Price {
  readonly gain: number;
  readonly bestGain: number;
  /** `bestGain` less `gain`. */
  readonly cost: number;
}

export interface PricedCell extends Price {
  readonly hand: string;
  readonly vs: string;
  readonly yours: readonly PricedIndex[];
  readonly best: readonly PricedIndex[];
}

/** The file's indices as they were read, which the simulator takes as its `indexSet`, and their price. */
export interface IndexGrade extends OwnIndices, Price {
  /** The cells that the file has an index for, the costliest first. */
  readonly cells: readonly PricedCell[];
  /** With even money. `bestFrom` is the best count from which to insure. */
  readonly insurance: Price & { readonly bestFrom: number | null };
  /** The best indices of the other cells, the most valuable first. */
  readonly missing: readonly PricedIndex[];
}

const priceOf = (gain: number, bestGain: number): Price => ({ gain, bestGain, cost: bestGain - gain });
const gainOf = (indices: readonly PricedIndex[]): number => sum(indices.map(({ gain }) => gain));
const wholeGain = ({ indices, insuranceGain }: PricedIndices): number => gainOf(indices) + insuranceGain;
const keyOf = ({ hand, vs }: PricedIndex): string => `${hand} ${vs}`;

export async function gradeIndexFile(
  solved: SolvedCount,
  ramp: readonly RampStep[],
  file: ChartFile,
): Promise<IndexGrade> {
  const own = await readIndices(solved, file);
  const [theirs, ours] = [priceIndices(solved, ramp, own), rankSolved(solved, ramp)];
  const given = new Map(theirs.indices.map((index) => [keyOf(index), index]));
  const cells = [...given].map(([key, { hand, vs }]) => {
    const inCell = ({ indices }: PricedIndices) => indices.filter((index) => keyOf(index) === key);
    const [yours, best] = [inCell(theirs), inCell(ours)];
    return { hand, vs, yours, best, ...priceOf(gainOf(yours), gainOf(best)) };
  });
  return {
    ...own,
    ...priceOf(wholeGain(theirs), wholeGain(ours)),
    cells: cells.sort((a, b) => b.cost - a.cost || b.gain - a.gain),
    insurance: { ...priceOf(theirs.insuranceGain, ours.insuranceGain), bestFrom: ours.insureFrom },
    missing: ours.indices.filter((index) => !given.has(keyOf(index))),
  };
}
