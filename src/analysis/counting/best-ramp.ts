// Finds the bets that win the most within a risk of ruin, from each count's frequency, advantage and variance.
//
// The win is linear in the bets and the variance quadratic, so at the best ramp every bet is one scale times its
// count's advantage over its mean square, held between the least and the most that may be bet. Only that scale is sought.
import { at, sum } from "../../util/data.ts";
import { type ChipBet, chipBetAt, withoutRepeats } from "./plan.ts";
import { MAX_UNITS } from "./ramp.ts";
import { bankrollForRisk, type Drift, riskOfRuin } from "./risk.ts";
import { MAX_COUNT } from "./systems.ts";

/** A round that is bet at this count, with one chip on each of its hands. */
export interface CountOdds {
  readonly count: number;
  readonly hands: number;
  readonly frequency: number;
  readonly advantage: number;
  readonly meanSquare: number;
}

/** Amounts are in chips. */
export interface RampLimits {
  readonly bankroll: number;
  readonly risk: number;
  readonly min: number;
  /** The most on a hand, as a multiple of `min`. */
  readonly spread: number;
  /** Every bet but the minimum is a multiple of this. */
  readonly chip: number;
  /** Rounds below this count are watched, and not bet. */
  readonly enterAt?: number | undefined;
}

/** Why no ramp will do, and what would. */
export type NoRamp =
  | { readonly code: "no-advantage" }
  | { readonly code: "spread-too-small"; readonly spread: number; readonly enterAt: number }
  | { readonly code: "bankroll-too-small"; readonly bankroll: number; readonly riskOfRuin: number };

/** With a `problem`, the bets are the nearest miss: the safest ramp, or the one that loses least. */
export interface BestRamp {
  readonly bets: ChipBet[];
  readonly problem?: NoRamp;
}

/** Neighbouring counts that share a bet. `win` and `square` are their shares of a round's mean and mean square, for one chip. */
interface Band {
  readonly count: number;
  readonly hands: number;
  readonly win: number;
  readonly square: number;
}

/** The highest counts, which together are rarer than this, get no bet of their own. */
const RAREST_BAND = 2e-4;
const BISECTIONS = 50;
/** The safest ramp is sought among this many scales. */
const SCALES_TRIED = 300;
/** Bounds the last step of the search, where chips are tiny beside the bets. */
const MOST_RAISES = 200;

const inHundredths = (chips: number): number => Math.round(chips * 100) / 100;
const strengthOf = ({ win, square }: Band): number => (square === 0 ? 0 : win / square);

/** A higher count never bets less: where noise says that it should, the two are pooled, as in isotonic regression. */
function bandsOf(odds: readonly CountOdds[]): Band[] {
  const bands: Band[] = [];
  let rest = sum(odds.map(({ frequency }) => frequency));
  for (const { count, hands, frequency, advantage, meanSquare } of odds) {
    const tailFrom = rest < RAREST_BAND ? bands.length : Infinity;
    rest -= frequency;
    let band = { count, hands, win: frequency * advantage, square: frequency * meanSquare };
    for (
      let last = bands.at(-1);
      last?.hands === hands && (bands.length === tailFrom || strengthOf(last) >= strengthOf(band));
      last = bands.at(-1)
    ) {
      band = { ...last, win: last.win + band.win, square: last.square + band.square };
      bands.pop();
    }
    bands.push(band);
  }
  return bands;
}

function driftOf(bands: readonly Pick<Band, "win" | "square">[], bets: readonly number[]): Drift {
  const ev = sum(bands.map(({ win }, band) => win * at(bets, band)));
  const meanSquare = sum(bands.map(({ square }, band) => square * at(bets, band) ** 2));
  return { ev, deviation: Math.sqrt(Math.max(0, meanSquare - ev * ev)) };
}

/** A round's result and its average opening bets, in chips, under any ramp with the hands of these odds. */
export function priceRamp(odds: readonly CountOdds[], bets: readonly ChipBet[], min: number) {
  const amounts = odds.map(({ count }) => chipBetAt(bets, min, count).bet);
  const shares = odds.map(({ frequency, advantage, meanSquare }) => ({
    win: frequency * advantage,
    square: frequency * meanSquare,
  }));
  const averageBet = sum(odds.map(({ frequency, hands }, place) => frequency * hands * at(amounts, place)));
  return { ...driftOf(shares, amounts), averageBet };
}

function stepsOf(
  bands: readonly Band[],
  amounts: readonly number[],
  { min, enterAt }: RampLimits,
): ChipBet[] {
  const watching = enterAt === undefined ? [] : [{ count: -MAX_COUNT, bet: 0 }];
  const steps: ChipBet[] = [
    ...watching,
    ...bands.map(({ count, hands }, band) => ({
      count: band === 0 ? (enterAt ?? -MAX_COUNT) : count,
      bet: at(amounts, band),
      ...(hands > 1 && { hands }),
    })),
  ];
  return withoutRepeats(steps, min);
}

/** What would win, where the largest bet at every count with an advantage does not. */
function neededToWin(bands: readonly Band[], { spread }: RampLimits): NoRamp {
  const good = bands.filter(({ win }) => win > 0);
  const won = sum(good.map(({ win }) => win));
  const needed = Math.max(Math.floor((won - sum(bands.map(({ win }) => win))) / won), Math.floor(spread)) + 1;
  return good[0] && needed <= MAX_UNITS
    ? { code: "spread-too-small", spread: needed, enterAt: good[0].count }
    : { code: "no-advantage" };
}

/** `odds` are in rising order of count. */
export function bestRamp(odds: readonly CountOdds[], limits: RampLimits): BestRamp {
  const { bankroll, risk, min, spread, chip, enterAt = -MAX_COUNT } = limits;
  const bands = bandsOf(odds.filter(({ count }) => count >= enterAt));
  const chipsUpTo = (amount: number): number => inHundredths(chip * Math.floor(amount / chip + 1e-9));
  const most = Math.max(min, chipsUpTo(min * spread));
  const raised = (bet: number): number => inHundredths(chipsUpTo(bet) + chip);
  function nearestBet(wanted: number): number {
    const below = Math.max(min, chipsUpTo(wanted));
    return Math.min(most, wanted - below > raised(below) - wanted ? raised(below) : below);
  }
  const atScale = (scale: number): number[] => bands.map((band) => nearestBet(scale * strengthOf(band)));
  const isSafe = (bets: readonly number[]): boolean => riskOfRuin(driftOf(bands, bets), bankroll) <= risk;

  const boldest = bands.map(({ win }) => (win > 0 ? most : min));
  if (driftOf(bands, boldest).ev <= 0)
    return { bets: stepsOf(bands, boldest, limits), problem: neededToWin(bands, limits) };
  if (isSafe(boldest)) return { bets: stepsOf(bands, boldest, limits) };

  // At this scale a ramp has the most variance to spare. If it has none, no ramp has.
  let low = bankroll / -Math.log(risk);
  const strengths = bands.map(strengthOf).filter((strength) => strength > 0);
  let high = most / Math.min(...strengths);
  if (!isSafe(atScale(low))) {
    const least = min / Math.max(...strengths);
    const [safest] = Array.from({ length: SCALES_TRIED + 1 }, (_, step) =>
      atScale(least * (high / least) ** (step / SCALES_TRIED)),
    )
      .map((bets) => ({ bets, drift: driftOf(bands, bets) }))
      .filter(({ drift }) => drift.ev > 0)
      .sort((a, b) => bankrollForRisk(a.drift, risk) - bankrollForRisk(b.drift, risk));
    const { bets, drift } = safest ?? { bets: boldest, drift: driftOf(bands, boldest) };
    const needed = {
      bankroll: Math.ceil(bankrollForRisk(drift, risk)),
      riskOfRuin: riskOfRuin(drift, bankroll),
    };
    return {
      bets: stepsOf(bands, bets, limits),
      ...(!isSafe(bets) && { problem: { code: "bankroll-too-small", ...needed } }),
    };
  }
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = Math.sqrt(low * high);
    if (isSafe(atScale(middle))) low = middle;
    else high = middle;
  }

  // Whole chips leave some risk unspent. It goes to the raise that wins most, for as long as one fits.
  let bets = atScale(low);
  const byWin = [...bands.keys()]
    .filter((band) => at(bands, band).win > 0)
    .sort((a, b) => at(bands, b).win - at(bands, a).win);
  for (let raises = 0; raises < MOST_RAISES; raises++) {
    const ceilingOf = (band: number): number =>
      bands[band + 1]?.hands === at(bands, band).hands ? at(bets, band + 1) : most;
    const open = byWin.filter((band) => at(bets, band) < ceilingOf(band));
    const better = open.map((band) => bets.with(band, raised(at(bets, band)))).find(isSafe);
    if (!better) break;
    bets = better;
  }
  return { bets: stepsOf(bands, bets, limits) };
}
