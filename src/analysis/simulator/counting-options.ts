// Checks the options that say how a simulated player counts, bets and departs from the chart.
import { quote } from "../../util/text.ts";
import type { Chart } from "../chart/chart.ts";
import { computeIndices, type Indices, withoutIndices } from "../counting/indices.ts";
import { readCount, readRamp } from "../counting/input.ts";
import type { RampStep } from "../counting/ramp.ts";
import { type CountRule, countOf, isBalanced, isHundredths, MAX_COUNT } from "../counting/systems.ts";
import type { GameModel } from "../solver/model.ts";
import { checkRange, refuse } from "./checks.ts";
import { indicesToPlay } from "./index-set.ts";
import type { Counting } from "./kernel/spec.ts";

export interface CountingOptions {
  /** A system's name, or one tag for each value of card, lowest first, as a list or as text. */
  readonly count?: string | readonly number[] | undefined;
  /** Steps of `count:units`, such as `"1:2,2:4,3:8"`. Below the lowest the bet is one unit, unless `<1:0` sets it. `3:2x6` is two hands. */
  readonly ramp?: string | undefined;
  /** Deviate from the chart, insure and take even money by indices computed for these rules. */
  readonly indices?: boolean | undefined;
  /** Play only the indices that gain the most with this ramp, as in `"top:18"`, or play these. It implies `indices`. */
  readonly indexSet?: string | Indices | undefined;
  /** The count from which to insure and take even money, in place of the computed one. */
  readonly insureAt?: number | undefined;
  /** Round the decks left to the nearest multiple of this, such as 0.5, before dividing by them. */
  readonly deckEstimate?: number | undefined;
  /** Walk to a fresh shoe once the count is below this. */
  readonly leaveBelow?: number | undefined;
}

/** The options that need a count, each with the subject of its refusal. */
const NEEDS_COUNT = {
  ramp: "A ramp needs",
  indices: "Indices need",
  indexSet: "Indices need",
  insureAt: "Insuring by count needs",
  deckEstimate: "Estimating the decks needs",
  leaveBelow: "Leaving by count needs",
} as const;

const NEEDING_COUNT = Object.keys(NEEDS_COUNT) as (keyof typeof NEEDS_COUNT)[];
export const COUNTING_OPTION_NAMES = ["count", ...NEEDING_COUNT] as const;

const MAX_DECK_ESTIMATE = 2;

function readDeckEstimate(model: GameModel, rule: CountRule, deckEstimate: number | undefined): CountRule {
  if (deckEstimate === undefined) return rule;
  if (
    typeof deckEstimate !== "number" ||
    !(deckEstimate > 0 && deckEstimate <= MAX_DECK_ESTIMATE && isHundredths(deckEstimate))
  )
    refuse(
      `The decks left are rounded to a step from 0.01 to ${MAX_DECK_ESTIMATE}, such as 0.5, not ${quote(deckEstimate)}.`,
    );
  if (!isBalanced(model, rule.tags))
    refuse(
      "These tags are unbalanced, so the running count is never divided by the decks left. Leave out the deck estimate.",
    );
  return { ...rule, deckEstimate };
}

function readSteps({ book }: GameModel, ramp: string | undefined, seats: number): RampStep[] {
  if (ramp === undefined) return [];
  if (typeof ramp !== "string") refuse(`A ramp is text such as "1:2,2:4,3:8", not ${quote(ramp)}.`);
  const steps = readRamp(ramp);
  const hands = Math.max(...steps.map((step) => step.hands ?? 1));
  if (seats - 1 + hands > book.seats)
    refuse({ code: "too-many-hands", hands, others: seats - 1, most: book.seats });
  return steps;
}

function readLeaving(
  model: GameModel,
  rule: CountRule,
  given: number | undefined,
): Pick<Counting, "leaveBelow"> {
  if (given === undefined) return {};
  const most = countOf(model, rule, []).count;
  return { leaveBelow: checkRange({ code: "leave-below", given, least: -MAX_COUNT, most }) };
}

/** `chart` is not called until the other options have been checked, so that a refusal is quick. */
export function readCounting(
  model: GameModel,
  chart: () => Chart,
  seats: number,
  options: CountingOptions,
): Counting | null {
  const { count, indices = false, indexSet, insureAt } = options;
  if (typeof indices !== "boolean") refuse(`The option indices is true or false, not ${quote(indices)}.`);
  if (count === undefined) {
    const given = NEEDING_COUNT.find((name) => options[name] !== undefined && options[name] !== false);
    return given ? refuse(`${NEEDS_COUNT[given]} a count. Name one, such as hi-lo, or give its tags.`) : null;
  }
  if (insureAt !== undefined) {
    checkRange({ code: "insure-at", given: insureAt, least: -MAX_COUNT, most: MAX_COUNT });
    if (!model.book.insurance) refuse("These rules have no insurance. Leave out the count to insure at.");
  }
  const rule = readDeckEstimate(model, readCount(model, count), options.deckEstimate);
  const ramp = readSteps(model, options.ramp, seats);
  const leaving = readLeaving(model, rule, options.leaveBelow);
  const byChart = withoutIndices(model);
  const chosen = indexSet === undefined ? undefined : indicesToPlay(model, chart, rule, ramp, indexSet);
  const play = chosen ?? (indices ? computeIndices(model, chart(), rule) : byChart);
  const offers = insureAt !== undefined && {
    insureFrom: insureAt,
    evenMoneyFrom: byChart.evenMoneyFrom === null ? insureAt : play.evenMoneyFrom,
  };
  return { ...rule, ramp, ...play, ...offers, ...leaving };
}
