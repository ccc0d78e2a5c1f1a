// Orders indices by their gains, and takes the best. The page imports this file, so it must not import the solver.
import type { PricedIndex, PricedIndices } from "./gains.ts";
import type { Indices } from "./indices.ts";
import { runningOn, successorsOf } from "./succession.ts";

/** Indices from the most valuable down. */
export interface Ranking extends PricedIndices {
  /** The count from which the chart alone takes even money: the lowest there is, or `null` for never. */
  readonly chartEvenMoneyFrom: number | null;
}

/** Insurance and even money, which are learnt as one index. */
export interface InsuranceIndex extends Omit<Indices, "indices"> {
  readonly gain: number;
}

export type RankedEntry = PricedIndex | InsuranceIndex;

export const isInsurance = (entry: RankedEntry): entry is InsuranceIndex => "insureFrom" in entry;

export const byGain = (a: { readonly gain: number }, b: { readonly gain: number }): number => b.gain - a.gain;

/** The indices with insurance in its place, if the count ever calls for it. */
export function rankedEntries(ranking: Ranking): RankedEntry[] {
  const { indices, insureFrom, evenMoneyFrom, insuranceGain: gain, chartEvenMoneyFrom } = ranking;
  const insures = insureFrom !== null || evenMoneyFrom !== chartEvenMoneyFrom;
  return [...(insures ? [{ insureFrom, evenMoneyFrom, gain }] : []), ...indices].sort(byGain);
}

/** The first `top` of a ranking, with their gains. Insurance counts as one. An index runs on where its successor is left out. */
export function topOf(ranking: Ranking, top: number): Ranking {
  const kept = rankedEntries(ranking).slice(0, top);
  const uninsured = { insureFrom: null, evenMoneyFrom: ranking.chartEvenMoneyFrom, insuranceGain: 0 };
  function asKept(index: PricedIndex): PricedIndex {
    const successors = successorsOf(index, ranking.indices);
    const nextKept = successors.findIndex((each) => kept.includes(each));
    return runningOn(index, nextKept < 0 ? successors : successors.slice(0, nextKept));
  }
  return {
    ...ranking,
    indices: kept.flatMap((entry) => (isInsurance(entry) ? [] : [asKept(entry)])),
    ...(!kept.some(isInsurance) && uninsured),
  };
}

/** The same as they are played and saved, without gains. */
export function topIndices(ranking: Ranking, top: number): Indices {
  const { indices, insureFrom, evenMoneyFrom } = topOf(ranking, top);
  return { indices: indices.map(({ gain: _gain, ...index }) => index), insureFrom, evenMoneyFrom };
}
