// Adds tallies exactly, as big integers, and turns their sum into a result: the return, its error and the risk.
import { sum } from "../../util/data.ts";
import type { ChartGap } from "../chart/value.ts";
import { type RampStep, stepAt } from "../counting/ramp.ts";
import { bankrollForRisk, riskOfRuin } from "../counting/risk.ts";
import type { BlockRange, Counting, SimSpec, Tally } from "./kernel/spec.ts";

export const SIM_FORMAT = "upcard-sim";
/** Version 2 is written only for a count that a reader of version 1 would misread. */
export const SIM_VERSION = 2;

/** A tally counts in hundredths. */
const UNIT = 100;
/** An edge is significant when it is this many standard errors from zero, over at least this many samples. */
const SIGNIFICANT_ERRORS = 2;
const MIN_SAMPLES = 30;
/** Bets by the count give errors by rounds and by shoes that are closer than this. */
const PROGRESSION_RATIO = 1.2;

/** What was simulated, and the stakes that its risk is worked out for. */
export interface SimSetup extends Pick<SimSpec, "game" | "rules" | "seats" | "seed" | "sides"> {
  readonly counting: Counting | null;
  /** A hash of everything that decides the cards and their play, the chart included. */
  readonly fingerprint: string;
  /** Which of a strategy's functions were given. It is left out if there was no strategy. */
  readonly strategy?: { readonly bet: boolean; readonly move: boolean };
  /** `null` where a function made the moves, or after merging only results that were saved without it. */
  readonly chartGap: ChartGap | null;
  readonly bankroll: number | null;
  readonly risk: number;
}

export interface CountResult {
  readonly count: number;
  readonly rounds: number;
  readonly frequency: number;
  /** The return of a one-unit bet made at this count. */
  readonly advantage: number;
  /** This treats the rounds at one count as independent. */
  readonly standardError: number;
  /** The variance of the result of a one-unit bet made at this count. */
  readonly variance: number;
  /** The ramp's bet at this count, or the average of a strategy's. */
  readonly units: number;
  /** Left out for one hand. The advantage and the variance are of all the hands together, with a unit on each. */
  readonly hands?: number;
}

/** Amounts are in units, for one seat. It is plain JSON, and no figure is ever NaN or infinite. */
export interface SimResult extends SimSetup {
  readonly format: typeof SIM_FORMAT;
  readonly version: 1 | typeof SIM_VERSION;
  /** Rounds dealt, including those sat out. */
  readonly rounds: number;
  /** Units won a round. */
  readonly ev: number;
  /** Each shoe is one sample, since rounds in one shoe are correlated. It is 0 for a single round. */
  readonly standardError: number;
  /** Units won for each unit of opening bets; `null` if nothing was bet. */
  readonly perUnitBet: { readonly ev: number; readonly standardError: number } | null;
  readonly averageBet: number;
  /** The standard deviation of one round's result. */
  readonly deviation: number;
  /** Whose the edge is. It is `unclear` within two standard errors of zero, or with too few shoes or bets to tell. */
  readonly edge: "player" | "house" | "unclear";
  /** The rounds after which the expected win equals one deviation; `null` unless the edge is the player's. */
  readonly n0: number | null;
  /** The win in 100 rounds from a bankroll of 10,000 at Kelly stakes; `null` unless the edge is the player's. */
  readonly score: number | null;
  /** The chance of ever losing `bankroll`. It is 1 if the edge is the house's; `null` if it is unclear, or without a bankroll. */
  readonly riskOfRuin: number | null;
  /** The bankroll whose risk of ruin is `risk`; `null` unless the edge is the player's. */
  readonly bankrollForRisk: number | null;
  /** Shares of all rounds dealt. */
  readonly outcomes: Readonly<Tally["rounds"]>;
  /** Hands a round, by the engine's reason codes. */
  readonly reasons: Readonly<Record<string, number>>;
  /** In rising order; empty without a count. */
  readonly byCount: readonly CountResult[];
  /** The run was stopped before its end. */
  readonly interrupted: boolean;
  readonly blocks: readonly BlockRange[];
  /** The exact sums behind the figures, in decimal digits. */
  readonly tally: Tally<string>;
}

type Whole = number | string | bigint;

const mapValues = <Fields extends Partial<Record<string, From>>, From, To>(
  record: Fields & Partial<Record<string, From>>,
  change: (value: From) => To,
) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value as From)])) as {
    [Key in keyof Fields]: To;
  };

/** Converts every number of a tally, and leaves out its depths. */
function mapTally<From, To>(tally: Tally<From>, change: (whole: From) => To): Tally<To> {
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
  byDepth: {},
  rounds: { win: 0n, push: 0n, lose: 0n, double: 0n, split: 0n, insure: 0n },
  reasons: {},
});

function addSums(sums: Record<string, bigint>, more: Record<string, Whole>): void {
  for (const [name, whole] of Object.entries(more))
    sums[name] = (typeof sums[name] === "bigint" ? sums[name] : 0n) + BigInt(whole);
}

type Depths<Sum> = NonNullable<Tally<Sum>["byDepth"]>;

function addDepths(sums: Depths<bigint>, more: Depths<Whole>): void {
  for (const [count, lists] of Object.entries(more)) {
    sums[count] ??= { rounds: [], net: [], squares: [] };
    for (const name of ["rounds", "net", "squares"] as const) {
      const list = sums[count][name];
      lists[name].forEach((whole, depth) => {
        list[depth] = whole === 0 ? (list[depth] ?? 0n) : (list[depth] ?? 0n) + BigInt(whole);
      });
    }
  }
}

const depthsInDigits = (depths: Depths<bigint>): Depths<string> =>
  mapValues(depths, (lists: Depths<bigint>[string]) =>
    mapValues(lists, (list: bigint[]) => list.map(String)),
  );

export function addTally(sum: Tally<bigint>, more: Tally<Whole>): void {
  for (const part of ["totals", "shoes", "rounds", "reasons"] as const) addSums(sum[part], more[part]);
  for (const [count, sums] of Object.entries(more.byCount)) {
    sum.byCount[count] ??= { rounds: 0n, net: 0n, squares: 0n };
    addSums(sum.byCount[count], sums);
  }
  if (sum.byDepth && more.byDepth) addDepths(sum.byDepth, more.byDepth);
  else delete sum.byDepth;
}

const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

const deviationOf = (count: number, sum: number, squares: number): number =>
  count < 2 ? 0 : Math.sqrt(Math.max(0, squares - (sum * sum) / count) / (count - 1));

function returnsOf({ totals, shoes }: Tally, hasFewSamples: boolean) {
  const spread = deviationOf(totals.rounds, totals.won, totals.squares);
  /** The standard error of the ratio `won / size`. Shoes are the samples or, if there are too few, rounds are. */
  const errorOver = (size: number, wonSize: number, sizeSize: number): number => {
    if (hasFewSamples) return share(spread * Math.sqrt(totals.rounds), size);
    const ratio = totals.won / size;
    const residue = Math.max(0, shoes.wonWon - 2 * ratio * wonSize + ratio * ratio * sizeSize);
    return Math.sqrt((residue * shoes.shoes) / (shoes.shoes - 1)) / size;
  };
  return {
    rounds: totals.rounds,
    ev: share(totals.won, totals.rounds) / UNIT ** 2,
    standardError: errorOver(totals.rounds, shoes.wonRounds, shoes.roundsRounds) / UNIT ** 2,
    perUnitBet:
      totals.bet === 0
        ? null
        : {
            ev: totals.won / totals.bet / UNIT,
            standardError: errorOver(totals.bet, shoes.wonBet, shoes.betBet) / UNIT,
          },
    averageBet: share(totals.bet, totals.rounds) / UNIT,
    deviation: spread / UNIT ** 2,
  };
}

/** Uses the diffusion approximation, for endless play at fixed stakes. */
function risksOf(edge: SimResult["edge"], ev: number, deviation: number, { bankroll, risk }: SimSetup) {
  if (edge !== "player" || deviation === 0)
    return { n0: null, score: null, riskOfRuin: edge === "house" ? 1 : null, bankrollForRisk: null };
  const n0 = (deviation / ev) ** 2;
  return {
    n0,
    score: 1e6 / n0,
    riskOfRuin: bankroll === null ? null : riskOfRuin({ ev, deviation }, bankroll),
    bankrollForRisk: bankrollForRisk({ ev, deviation }, risk),
  };
}

const handsOf = ({ hands }: RampStep) => (hands ? { hands } : {});

const countResultsOf = ({ byCount, totals }: Tally, { ramp }: Pick<Counting, "ramp">): CountResult[] =>
  Object.entries(byCount)
    .map(([count, { rounds, net, squares, bet }]) => ({
      count: Number(count),
      rounds,
      frequency: share(rounds, totals.rounds),
      advantage: share(net, rounds) / UNIT,
      standardError: share(deviationOf(rounds, net, squares), Math.sqrt(rounds)) / UNIT,
      variance: (deviationOf(rounds, net, squares) / UNIT) ** 2,
      units: bet === undefined ? stepAt(ramp, Number(count)).units : bet / rounds / UNIT,
      ...handsOf(stepAt(ramp, Number(count))),
    }))
    .sort((a, b) => a.count - b.count);

const needsVersion2 = ({ byColor, endsAt, deckEstimate, leaveBelow, ramp }: Counting): boolean =>
  [byColor, endsAt, deckEstimate, leaveBelow, ...ramp.map(({ hands }) => hands)].some(
    (field) => field !== undefined,
  );

export function simResultOf(
  setup: SimSetup,
  exact: Tally<bigint>,
  blocks: readonly BlockRange[],
  interrupted: boolean,
): SimResult {
  const tally = mapTally(exact, Number);
  const byCount = setup.counting ? countResultsOf(tally, setup.counting) : [];
  const satOut = sum(
    setup.strategy?.bet
      ? Object.values(tally.byCount).map((sums) => sums.satOut ?? 0)
      : byCount.map(({ rounds, units }) => (units === 0 ? rounds : 0)),
  );
  const hasFewSamples = Math.min(tally.shoes.shoes, tally.totals.rounds - satOut) < MIN_SAMPLES;
  const [byShoes, byRounds] = [returnsOf(tally, hasFewSamples), returnsOf(tally, true)];
  // A progression wins most shoes by a little, so in a short run their spread hides the rare shoe that loses it all.
  const isProgression =
    setup.strategy?.bet && byRounds.standardError > PROGRESSION_RATIO * byShoes.standardError;
  const returns = isProgression ? byRounds : byShoes;
  const { ev, standardError, deviation, rounds } = returns;
  const isClear = !hasFewSamples && Math.abs(ev) > SIGNIFICANT_ERRORS * standardError;
  const edge = isClear ? (ev > 0 ? "player" : "house") : "unclear";
  const shares = mapTally(tally, (times) => share(times, rounds));
  return {
    format: SIM_FORMAT,
    version: setup.counting && needsVersion2(setup.counting) ? 2 : 1,
    ...returns,
    edge,
    ...risksOf(edge, ev, deviation, setup),
    outcomes: shares.rounds,
    reasons: shares.reasons,
    byCount,
    ...setup,
    interrupted,
    blocks,
    tally: { ...mapTally(exact, String), ...(exact.byDepth && { byDepth: depthsInDigits(exact.byDepth) }) },
  };
}
