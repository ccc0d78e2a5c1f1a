import type { Tally } from "./kernel/spec.ts";

type Whole = number | string | bigint;

const mapValues = <Key extends string, From, To>(record: Record<Key, From>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries<From>(record).map(([key, value]) => [key, change(value)])) as Record<
    Key,
    To
  >;

/** The same tally in another kind of number. */
export function mapTally<From, To>(tally: Tally<From>, change: (whole: From) => To): Tally<To> {
  return {
    totals: mapValues(tally.totals, change),
    shoes: mapValues(tally.shoes, change),
    byCount: mapValues(tally.byCount, (sums) => mapValues(sums, change)),
    rounds: mapValues(tally.rounds, change),
    reasons: mapValues(tally.reasons, change),
  };
}

export const emptyTally = (): Tally<bigint> => ({
  totals: { rounds: 0n, bet: 0n, won: 0n, squares: 0n },
  shoes: { shoes: 0n, wonWon: 0n, wonRounds: 0n, roundsRounds: 0n, wonBet: 0n, betBet: 0n },
  byCount: {},
  rounds: { win: 0n, push: 0n, lose: 0n, double: 0n, split: 0n, insure: 0n },
  reasons: {},
});

function addSums(sums: Record<string, bigint>, more: Record<string, Whole>): void {
  for (const [name, whole] of Object.entries(more))
    sums[name] = (typeof sums[name] === "bigint" ? sums[name] : 0n) + BigInt(whole);
}

export function addTally(sum: Tally<bigint>, more: Tally<Whole>): void {
  for (const part of ["totals", "shoes", "rounds", "reasons"] as const) addSums(sum[part], more[part]);
  for (const [count, sums] of Object.entries(more.byCount)) {
    sum.byCount[count] ??= { rounds: 0n, net: 0n, squares: 0n };
    addSums(sum.byCount[count], sums);
  }
}
