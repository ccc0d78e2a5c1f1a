import { sum } from "../../../util/data.ts";
import {
  decisionsIn,
  inHundredths,
  type PlayedRound,
  type Price,
  playerSideOf,
  resultOf,
  sideBetsOf,
} from "./records.ts";

const MAX_POINTS = 200;

/** Sums over a mode's first `rounds` rounds. */
export interface SeriesPoint {
  readonly rounds: number;
  readonly net: number;
  readonly edge: number;
  readonly cost: number;
  readonly clock: number;
}

/** Sums over the chips that were put on one side bet. */
interface SideBetTotals {
  readonly staked: number;
  readonly net: number;
  readonly edge: number;
}

/** A mode's running totals. They are updated with each round, so that no screen has to read all the rounds. */
export interface ModeTotals {
  readonly mode: string;
  readonly rounds: number;
  readonly won: number;
  readonly lost: number;
  /** The opening bets. */
  readonly bet: number;
  readonly net: number;
  /** The best and worst results among the rounds with a bet. */
  readonly best: number;
  readonly worst: number;
  /** The sums over the priced rounds. Rounds are priced in order, so this also tells which is next. */
  readonly priced: SeriesPoint;
  /** How many prices are known not to count basic strategy or the clock's moves as mistakes. See `needsRevision`. */
  readonly judged: number | null;
  /** The next three fields count only within the priced rounds. */
  readonly roundsWithBet: number;
  readonly decisions: number;
  readonly slips: number;
  /** The sum of the square of each priced round's luck. */
  readonly luckSquares: number;
  /** By the name of each side bet that the priced rounds hold. These are also part of `priced`. */
  readonly sides?: Readonly<Record<string, SideBetTotals>> | undefined;
  /** One point for every `stride` rounds. When it is full, every other point is dropped and the stride doubles. */
  readonly series: readonly SeriesPoint[];
  readonly stride: number;
}

export const ORIGIN: SeriesPoint = { rounds: 0, net: 0, edge: 0, cost: 0, clock: 0 };

export const NO_PRICES = {
  priced: ORIGIN,
  judged: 0,
  roundsWithBet: 0,
  decisions: 0,
  slips: 0,
  luckSquares: 0,
  sides: undefined,
  series: [],
  stride: 1,
} satisfies Partial<ModeTotals>;

export const noTotals = (mode: string): ModeTotals => ({
  mode,
  rounds: 0,
  won: 0,
  lost: 0,
  bet: 0,
  net: 0,
  best: 0,
  worst: 0,
  ...NO_PRICES,
});

/** The first release stored no `judged`, and a tab that still runs that release lets the count fall behind. */
export const needsRevision = ({ judged, priced }: ModeTotals): boolean => judged !== priced.rounds;

/** Adds a round that has been played. `withPrice` adds its price later. */
export function withRound(totals: ModeTotals, round: PlayedRound): ModeTotals {
  const { bet, net } = playerSideOf(round);
  const result = resultOf(round);
  return {
    ...totals,
    rounds: totals.rounds + 1,
    won: totals.won + Number(result > 0),
    lost: totals.lost + Number(result < 0),
    bet: totals.bet + bet,
    net: inHundredths(totals.net + net),
    ...(bet > 0 && {
      best: totals.bet === 0 ? net : Math.max(totals.best, net),
      worst: totals.bet === 0 ? net : Math.min(totals.worst, net),
    }),
  };
}

function withSideBets(totals: ModeTotals, round: PlayedRound, edges: NonNullable<Price["sides"]>) {
  const sides = { ...totals.sides };
  const bets = sideBetsOf(round);
  for (const [name, edge] of Object.entries(edges)) {
    const placed = bets.filter(({ sideBet }) => sideBet.name === name);
    const before = sides[name] ?? { staked: 0, net: 0, edge: 0 };
    sides[name] = {
      staked: before.staked + sum(placed.map(({ stake }) => stake)),
      net: inHundredths(before.net + sum(placed.map(({ net }) => net))),
      edge: before.edge + edge,
    };
  }
  return sides;
}

export function withPrice(totals: ModeTotals, round: PlayedRound, price: Price): ModeTotals {
  const { edge, cost, slips, sides, clock = 0 } = price;
  const { bet, net } = playerSideOf(round);
  const before = totals.priced;
  const priced = {
    rounds: before.rounds + 1,
    net: inHundredths(before.net + net),
    edge: before.edge + edge,
    cost: before.cost + cost,
    clock: before.clock + clock,
  };
  const series = priced.rounds % totals.stride === 0 ? [...totals.series, priced] : totals.series;
  const stride = series.length > MAX_POINTS ? totals.stride * 2 : totals.stride;
  return {
    ...totals,
    priced,
    judged: totals.judged === null ? null : totals.judged + 1,
    roundsWithBet: totals.roundsWithBet + Number(bet > 0),
    decisions: totals.decisions + decisionsIn(round),
    slips: totals.slips + slips.length,
    luckSquares: totals.luckSquares + (net - edge + cost + clock) ** 2,
    ...(sides && { sides: withSideBets(totals, round, sides) }),
    series: stride === totals.stride ? series : series.filter(({ rounds }) => rounds % stride === 0),
    stride,
  };
}

/** Fewer rounds than this say too little about their own variance. */
export const MIN_ROUNDS_FOR_LUCK = 30;

/** Splits a result into its causes, in whole hundredths. Luck is the remainder, so the parts as shown add up. */
export function breakdownOf({ net, ...sums }: SeriesPoint) {
  const edge = inHundredths(sums.edge);
  const mistakes = inHundredths(-sums.cost);
  const clock = inHundredths(-sums.clock);
  return { edge, mistakes, clock, luck: inHundredths(net - edge - mistakes - clock), net };
}

/** The normal distribution's upper tail, to within 1e-7 (Abramowitz and Stegun, 26.2.17). */
function upperTail(deviations: number): number {
  const u = 1 / (1 + 0.2316419 * deviations);
  const terms = [1.330274429, -1.821255978, 1.781477937, -0.356563782, 0.31938153];
  const density = Math.exp(-(deviations ** 2) / 2) / Math.sqrt(2 * Math.PI);
  return density * terms.reduce((total, term) => (total + term) * u, 0);
}

/**
 * Says how unusual the player's luck has been. Each round's luck has a mean of zero, so the sum of its squares
 * estimates the variance of the total, for the bets and the play that really occurred. `chance` is the probability of
 * luck at least this extreme in the same direction.
 */
export function rarityOf({ priced, roundsWithBet, luckSquares }: ModeTotals) {
  if (roundsWithBet < MIN_ROUNDS_FOR_LUCK || luckSquares === 0) return null;
  const deviation = Math.sqrt(luckSquares);
  const deviations = breakdownOf(priced).luck / deviation;
  return { deviation, deviations, chance: upperTail(Math.abs(deviations)) };
}
