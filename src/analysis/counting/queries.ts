import * as v from "valibot";
import { type GameId, type HouseRules, rulebook } from "../../games/index.ts";
import { houseRulesSchema, readHouseRules, readQuery } from "../../games/query.ts";
import { computeChart } from "../chart/compute.ts";
import { modelFor } from "../solver/models.ts";
import { computeIndices, type Indices } from "./indices.ts";
import { computeRemovals, type Removals } from "./removal.ts";
import { isBalanced, readTags } from "./systems.ts";

export interface IndicesQuery<Id extends GameId = GameId> extends HouseRules<Id> {
  /** A system's name, or a tag for each value of card, lowest first. */
  readonly count: string | readonly number[];
}

export interface IndicesReport extends Indices {
  readonly tags: readonly number[];
  /** If so, counts are true counts, floored; if not, running counts. */
  readonly balanced: boolean;
}

const indicesSchema = v.object({
  ...houseRulesSchema.entries,
  count: v.union([v.string(), v.array(v.number())]),
});

/** What each card's removal is worth, and how well counting systems follow that. */
export function solveRemovals<Id extends GameId>(game: Id, houseRules: HouseRules<Id> = {}): Removals {
  return computeRemovals(modelFor(readHouseRules(game, houseRules)));
}

/** The counts at which to depart from the chart that `solveChart` gives for these rules. */
export function solveIndices<Id extends GameId>(game: Id, query: IndicesQuery<Id>): IndicesReport {
  const { count, ...choice } = readQuery(indicesSchema, query);
  const model = modelFor(rulebook(game, choice));
  const tags = readTags(model, count);
  return { tags, balanced: isBalanced(model, tags), ...computeIndices(model, computeChart(model), tags) };
}
