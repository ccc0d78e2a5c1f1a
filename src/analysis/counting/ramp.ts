// Bet ramps: how many units to bet at each count.

import { splitList } from "../../core/cards.ts";
import type { FactOf } from "../../core/messages.ts";
import type { simProblems } from "../../locales/en/analysis.ts";
import { isHundredths, MAX_COUNT, parseDecimal, withPlainMinus } from "./systems.ts";

export const MAX_UNITS = 1000;
export const MAX_HANDS = 7;

/** From this count up, until a later step, bet this many units. Below the first step the bet is one unit. */
export interface RampStep {
  readonly from: number;
  /** On each hand. */
  readonly units: number;
  /** Left out for one hand. */
  readonly hands?: number;
}

type RampProblem = FactOf<typeof simProblems>;

const isProblem = (parsed: RampStep | RampProblem): parsed is RampProblem => "code" in parsed;

/** The `2x` of `3:2x6`. */
const HANDS = /:(\d+)[x×*]/i;

function parseStep(step: string): RampStep | RampProblem {
  const [, handsText = "1"] = HANDS.exec(step) ?? [];
  const hands = Number(handsText);
  const [from = Number.NaN, units = Number.NaN, ...spare] = step
    .replace(/^</, "")
    .replace(HANDS, ":")
    .split(":")
    .map(parseDecimal);
  if (Number.isNaN(from) || Number.isNaN(units) || spare.length > 0) return { code: "bad-step", step };
  if (!Number.isInteger(from) || Math.abs(from) > MAX_COUNT)
    return { code: "step-count", step, furthest: MAX_COUNT };
  if (units < 0 || units > MAX_UNITS || !isHundredths(units))
    return { code: "step-units", step, most: MAX_UNITS };
  if (hands < 1 || hands > MAX_HANDS) return { code: "step-hands", step, most: MAX_HANDS };
  return { from: from + 0, units: units + 0, ...(hands > 1 && { hands }) };
}

/** Rewrites `<count:units` as plain steps: that bet from the lowest count, then one unit unless a step is at `count`. */
function withBetBelow(step: string, steps: readonly RampStep[]): RampStep[] | RampProblem {
  const below = parseStep(step);
  if (isProblem(below)) return below;
  const { from: count, ...bet } = below;
  const lowest = steps[0]?.from ?? Infinity;
  if (lowest < count) return { code: "step-overlap", step, count: lowest };
  return [
    ...(count > -MAX_COUNT ? [{ from: -MAX_COUNT, ...bet }] : []),
    ...(lowest > count ? [{ from: count, units: 1 }] : []),
    ...steps,
  ];
}

/**
 * Reads steps such as `<1:0,1:2,2:4,3:2x6`, in any order, and gives them in rising order. It returns a problem instead of
 * throwing, so that the lab can preview a ramp without loading the English errors.
 */
export function parseRamp(text: string): RampStep[] | RampProblem {
  const words = splitList(
    withPlainMinus(text)
      .split(":")
      .map((part) => part.trim())
      .join(":")
      .replace(/<\s+/g, "<")
      .replace(/(?<=\d)\s*[x×*]\s*(?=[\d.])/gi, "x"),
  );
  if (words.length === 0) return { code: "empty-ramp" };
  const [below, secondBelow] = words.filter((word) => word.startsWith("<"));
  if (secondBelow) return { code: "below-twice" };
  const steps: RampStep[] = [];
  for (const step of words.filter((word) => word !== below).map(parseStep)) {
    if (isProblem(step)) return step;
    steps.push(step);
  }
  steps.sort((a, b) => a.from - b.from);
  const repeated = steps.find(({ from }, index) => from === steps[index - 1]?.from);
  if (repeated) return { code: "step-twice", count: repeated.from };
  return below ? withBetBelow(below, steps) : steps;
}

/** The step in force at this count. */
export const stepAt = (ramp: readonly RampStep[], count: number): RampStep =>
  ramp.findLast(({ from }) => count >= from) ?? { from: -MAX_COUNT, units: 1 };

/** The text that `parseRamp` reads as these steps. */
export function rampText(ramp: readonly RampStep[]): string {
  const textOf = ({ from, units, hands }: RampStep, index: number): string => {
    const next = ramp[index + 1];
    return `${from === -MAX_COUNT && next ? `<${next.from}` : from}:${hands ? `${hands}x` : ""}${units}`;
  };
  return ramp.map(textOf).join();
}

/** The bet while the count is from `min` to `max`, both included; `null` is no limit. */
export interface BetSpan extends Omit<RampStep, "from"> {
  readonly min: number | null;
  readonly max: number | null;
}

/** The bet at every count, from the lowest up, including the one unit that is bet below the first step. */
export function betSpans(ramp: readonly RampStep[]): BetSpan[] {
  const steps = ramp[0]?.from === -MAX_COUNT ? ramp : [{ from: -MAX_COUNT, units: 1 }, ...ramp];
  const changes = steps.filter(
    ({ units, hands }, index) => units !== steps[index - 1]?.units || hands !== steps[index - 1]?.hands,
  );
  return changes.map(({ from, ...bet }, index) => {
    const next = changes[index + 1];
    return { min: index === 0 ? null : from, max: next ? next.from - 1 : null, ...bet };
  });
}

/**
 * Detects a common mistake, as in `0:0,1:2`: the lowest step sits out, yet worse counts are still bet. Gives the
 * step that was probably meant.
 */
export function meantSitOut(ramp: readonly RampStep[]): string | undefined {
  const [lowest, next] = ramp;
  if (lowest?.units !== 0 || lowest.from === -MAX_COUNT) return undefined;
  return `<${next?.from ?? lowest.from + 1}:0`;
}
