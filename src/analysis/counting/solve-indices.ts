// The indices for a count and a ramp, ranked.
import * as v from "valibot";
import { badInput } from "../../core/errors.ts";
import { type AnyGame, type GameId, type HouseRules, rulebook } from "../../games/index.ts";
import { houseRulesSchema, readQuery } from "../../games/query.ts";
import { quote } from "../../util/text.ts";
import { basicStrategyFor } from "../chart/basic-strategy.ts";
import { type GameModel, modelFor } from "../solver/model.ts";
import { priceIndices } from "./gains.ts";
import { type SolvedCount, solveCount, withoutIndices } from "./indices.ts";
import { readCount, readRamp } from "./input.ts";
import type { RampStep } from "./ramp.ts";
import { byGain, type Ranking, topOf } from "./ranking.ts";
import { type CountRule, isBalanced } from "./systems.ts";

const latest = new WeakMap<GameModel, SolvedCount>();

/** Departures from basic strategy. A model's latest count is kept, since ramps are tried far more often than counts. */
export function solvedCountFor(model: GameModel, rule: CountRule): SolvedCount {
  const kept = latest.get(model);
  if (kept && JSON.stringify(kept.rule) === JSON.stringify(rule)) return kept;
  const solved = solveCount(model, basicStrategyFor(model), structuredClone(rule));
  latest.set(model, solved);
  return solved;
}

export function rankSolved(solved: SolvedCount, ramp: readonly RampStep[]): Ranking {
  const priced = priceIndices(solved, ramp, structuredClone(solved.best));
  return {
    ...priced,
    indices: priced.indices.toSorted(byGain),
    chartEvenMoneyFrom: withoutIndices(solved.model).evenMoneyFrom,
  };
}

/** The departures from basic strategy, from the one that gains the most with these bets. No steps are a flat bet. */
export const rankIndices = (model: GameModel, rule: CountRule, ramp: readonly RampStep[]): Ranking =>
  rankSolved(solvedCountFor(model, rule), ramp);

export interface CountQuery<G extends AnyGame = GameId> extends HouseRules<G> {
  /** A system's name, or a tag for each value of card, lowest first. */
  readonly count: string | readonly number[];
  /** The bets for which gains are given, such as `"1:2,2:4,3:8"`. By default the bet is flat. */
  readonly ramp?: string | undefined;
}

export interface IndicesQuery<G extends AnyGame = GameId> extends CountQuery<G> {
  /** Keep only this many, those that gain the most. Insurance counts as one. */
  readonly top?: number | undefined;
}

export interface IndicesReport extends Ranking, CountRule {
  /** With balanced tags the counts are true counts, floored. Otherwise they are running counts. */
  readonly balanced: boolean;
}

export const countQuerySchema = v.object({
  ...houseRulesSchema.entries,
  count: v.union([v.string(), v.array(v.number())]),
  ramp: v.optional(v.string()),
});
const indicesSchema = v.object({ ...countQuerySchema.entries, top: v.optional(v.number()) });

export const readBets = (ramp: string | undefined): RampStep[] => (ramp === undefined ? [] : readRamp(ramp));

export function checkTop(top: number | undefined): number {
  if (top === undefined || (Number.isInteger(top) && top >= 0)) return top ?? Number.POSITIVE_INFINITY;
  throw badInput(`The number of indices to keep is a whole number from 0, such as 18, not ${quote(top)}.`);
}

export const indicesReport = (
  model: GameModel,
  rule: CountRule,
  ramp: readonly RampStep[],
  top: number,
): IndicesReport => ({
  ...rule,
  balanced: isBalanced(model, rule.tags),
  ...topOf(rankIndices(model, rule, ramp), top),
});

/** The counts at which to deviate from the chart that `solveChart` gives for these rules, the most valuable first. */
export function solveIndices<G extends AnyGame>(game: G, query: IndicesQuery<G>): IndicesReport {
  const { count, ramp, top, ...choice } = readQuery(indicesSchema, query);
  const model = modelFor(rulebook(game, choice));
  return indicesReport(model, readCount(model, count), readBets(ramp), checkTop(top));
}
