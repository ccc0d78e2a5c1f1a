// The library's `solveRamp`: one simulation measures every count, and the best ramp is worked out from that.
import { checkKeys } from "../../core/schema.ts";
import type { AnyGame, GameId } from "../../games/index.ts";
import { readHouseRules } from "../../games/query.ts";
import { noRamp } from "../../locales/en/analysis.ts";
import { quote } from "../../util/text.ts";
import { bestRamp, type CountOdds, type NoRamp, type RampLimits } from "../counting/best-ramp.ts";
import { readCount } from "../counting/input.ts";
import { whyNoRamp } from "../counting/no-ramp.ts";
import { type Outlook, outlookOf, type Prospect } from "../counting/outlook.ts";
import { type ChipBet, chipBetAt } from "../counting/plan.ts";
import { MAX_HANDS, MAX_UNITS, rampText } from "../counting/ramp.ts";
import { isHundredths, MAX_COUNT } from "../counting/systems.ts";
import { trialRamp, usualHandsFrom } from "../counting/trial-ramp.ts";
import { checkWhole, refuse } from "./checks.ts";
import { countOddsOf } from "./count-odds.ts";
import { readStakes, SIM_OPTION_NAMES } from "./options.ts";
import type { SimResult } from "./result.ts";
import { type SimulateOptions, simulate } from "./simulate.ts";

/** Enough for an error of about 1% of a usual counter's win. */
const DEFAULT_ROUNDS = 2.5e8;
const MAX_CHIPS = 1e12;
const MAX_HOURS = 1e6;
const MAX_ROUNDS_AN_HOUR = 10_000;

const LEFT_OUT = ["blocks", "standardError", "strategy"] as const;

/** Amounts are in chips. With a `ramp`, whose unit is `min`, that ramp is priced and none is sought. */
export interface RampOptions<G extends AnyGame = GameId>
  extends Omit<SimulateOptions<G>, (typeof LEFT_OUT)[number]> {
  readonly count: string | readonly number[];
  readonly bankroll: number;
  /** The table's minimum bet. */
  readonly min: number;
  /** The most on a hand, as a multiple of `min`. It is needed unless a `ramp` is given. */
  readonly spread?: number | undefined;
  /** Every bet but the minimum is a multiple of this; 1 by default. */
  readonly chip?: number | undefined;
  /** 100 by default. */
  readonly roundsPerHour?: number | undefined;
  /** Play this many hands from the count `handsFrom` up. */
  readonly hands?: number | undefined;
  readonly handsFrom?: number | undefined;
  /** Watch without betting below this count. */
  readonly enterAt?: number | undefined;
  /** A trip's length, 100 by default, and the chips taken on it, by default all. */
  readonly hours?: number | undefined;
  readonly tripBankroll?: number | undefined;
  /** The win to reach before the bankroll is lost; by default, as much again. */
  readonly goal?: number | undefined;
}

const OPTION_NAMES = [
  ...SIM_OPTION_NAMES.filter((name) => !LEFT_OUT.some((other) => other === name)),
  ...[
    "threads",
    "signal",
    "onProgress",
    "min",
    "spread",
    "chip",
    "roundsPerHour",
    "hands",
    "handsFrom",
    "enterAt",
  ],
  ...["hours", "tripBankroll", "goal"],
];

type Run = Pick<SimResult, "game" | "rules" | "seats" | "seed" | "sides" | "interrupted">;

export interface RampReport extends Outlook, Run, Pick<RampLimits, "bankroll" | "risk" | "min"> {
  /** With a `problem` there are none, and the figures are those of its `nearest` ramp. */
  readonly bets: readonly ChipBet[];
  readonly problem: (NoRamp & { readonly message: string; readonly nearest: readonly ChipBet[] }) | null;
  /** The bets as `simulate` takes them, in units of `unit` chips. */
  readonly ramp: string;
  readonly unit: number;
  readonly roundsPerHour: number;
  readonly rounds: number;
  readonly counting: Omit<NonNullable<SimResult["counting"]>, "ramp">;
  readonly byCount: readonly (Omit<CountOdds, "meanSquare"> & Record<"variance" | "bet", number>)[];
}

function checkAmount(what: string, given: unknown, least: number, most: number): number {
  if (typeof given === "number" && given >= least && given <= most) return given;
  return refuse(
    `${what} must be a number from ${least} to ${most.toLocaleString("en")}, not ${quote(given)}.`,
  );
}

function checkChips(what: string, given: unknown): number {
  const chips = checkAmount(what, given, 0.01, MAX_CHIPS);
  return chips > 1e6 || isHundredths(chips)
    ? chips
    : refuse(`${what} must be in whole hundredths of a chip, not ${chips}.`);
}

const checkCount = (what: string, count: number): number => checkWhole(what, count, -MAX_COUNT, MAX_COUNT);

function readProspect({
  bankroll,
  min,
  roundsPerHour = 100,
  hours = 100,
  tripBankroll = bankroll,
  goal = bankroll,
}: RampOptions): Prospect {
  const prospect = {
    bankroll: checkChips("The bankroll", bankroll),
    min: checkChips("The table's minimum", min),
    roundsPerHour: checkAmount("The rounds an hour", roundsPerHour, 1, MAX_ROUNDS_AN_HOUR),
    hours: checkAmount("A trip's hours", hours, 0.1, MAX_HOURS),
    tripBankroll: checkChips("A trip's bankroll", tripBankroll),
    goal: checkChips("The goal", goal),
  };
  return min <= bankroll
    ? prospect
    : refuse(`A bankroll of ${bankroll} cannot make the minimum bet of ${min}. Give both in chips.`);
}

function readLimits({ bankroll, min, risk, spread, chip = 1, enterAt }: RampOptions): RampLimits {
  if (spread === undefined) refuse("Give a spread, such as 12, to find a ramp; or give a ramp to price.");
  return {
    ...{ bankroll, min, risk: readStakes({ risk }).risk },
    spread: checkAmount("The spread", spread, 1, MAX_UNITS),
    chip: checkChips("The chip", chip),
    enterAt: enterAt === undefined ? undefined : checkCount("The count to enter at", enterAt),
  };
}

/** The unit is one chip, or a power of ten where the bets would be more units than a ramp may have. */
function asSimulated(bets: readonly ChipBet[], min: number): Pick<RampReport, "ramp" | "unit"> {
  const all = bets[0]?.count === -MAX_COUNT ? bets : [{ count: -MAX_COUNT, bet: min }, ...bets];
  const unit = 10 ** Math.max(0, Math.ceil(Math.log10(Math.max(...all.map(({ bet }) => bet)) / MAX_UNITS)));
  const steps = all.map(({ count, bet, ...hands }) => ({
    from: count,
    units: Math.round((100 * bet) / unit) / 100,
    ...hands,
  }));
  return { ramp: rampText(steps), unit };
}

/** The bets, in whole chips, that win the most within a risk of ruin, with what they win and risk. */
export async function solveRamp<G extends AnyGame>(game: G, given: RampOptions<G>): Promise<RampReport> {
  checkKeys("option", given, OPTION_NAMES);
  const {
    bankroll,
    min,
    spread,
    chip,
    roundsPerHour,
    hands,
    handsFrom,
    enterAt,
    hours,
    tripBankroll,
    goal,
    ...play
  } = given;
  if (play.count === undefined) refuse("A ramp needs a count. Name one, such as hi-lo, or give its tags.");
  const prospect = readProspect(given as RampOptions);
  const book = readHouseRules(game, { preset: play.preset, rules: play.rules });
  const rule = readCount({ book }, play.count);
  if (
    play.ramp !== undefined &&
    [spread, chip, hands, handsFrom, enterAt].some((option) => option !== undefined)
  )
    refuse(
      "A ramp of your own already says what to bet. Leave out the spread, the chip, the hands and the count to enter at.",
    );
  if (handsFrom !== undefined && hands === undefined) refuse("Say how many hands to play from that count.");
  const limits = play.ramp === undefined ? readLimits(given as RampOptions) : undefined;
  const trial =
    limits &&
    trialRamp(
      { book },
      rule,
      limits.spread,
      checkWhole("The number of hands", hands ?? 1, 1, MAX_HANDS),
      checkCount("The count for more hands", handsFrom ?? usualHandsFrom({ book }, rule)),
    );

  const result = await simulate(game, {
    ...play,
    rounds: play.rounds ?? DEFAULT_ROUNDS,
    ...(trial && { ramp: rampText(trial) }),
  });
  const { odds, rounds } = countOddsOf(result);
  const { ramp: steps = [], ...counting } = result.counting ?? refuse("The run kept no count.");
  const own = steps.map(({ from, units, ...more }) => ({
    count: from,
    bet: Math.round(100 * units * min) / 100,
    ...more,
  }));
  const { bets, problem } = limits ? bestRamp(odds, limits) : { bets: own };
  const { game: id, rules, seats, seed, sides, interrupted, risk } = result;
  return {
    bets: problem ? [] : bets,
    problem: problem
      ? { ...problem, message: whyNoRamp(problem, book.penetration > 0, noRamp), nearest: bets }
      : null,
    ...outlookOf(odds, rounds, bets, prospect),
    ...asSimulated(bets, min),
    ...{ bankroll, risk, min, roundsPerHour: prospect.roundsPerHour },
    ...{ game: id, rules, seats, seed, ...(sides && { sides }), counting, rounds, interrupted },
    byCount: odds.map(({ meanSquare, ...each }) => ({
      ...each,
      variance: meanSquare - each.advantage ** 2,
      bet: chipBetAt(bets, min, each.count).bet,
    })),
  };
}
