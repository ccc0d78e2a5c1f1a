// Computes playing indices: the counts at which to deviate from a chart. It solves each sample shoe, interpolates
// the moves' values to every count, and reports where the best cell differs from the chart's.

import * as v from "valibot";
import { type AnyGame, type GameId, type HouseRules, rulebook } from "../../games/index.ts";
import { houseRulesSchema, readQuery } from "../../games/query.ts";
import { at, sum } from "../../util/data.ts";
import { basicStrategyFor, bestColumn } from "../chart/basic-strategy.ts";
import { type Chart, type ChartCell, type ChartColumn, cellInForce, columnOf } from "../chart/chart.ts";
import { dealsInColumn, MOVE_SETS, moveSlot, visitDecisions } from "../chart/decisions.ts";
import { layoutOf } from "../chart/layout.ts";
import { RoundEvaluator } from "../solver/game-value.ts";
import { STAND } from "../solver/hand-rules.ts";
import { type GameModel, modelFor, NONE } from "../solver/model.ts";
import type { UpCardDeals } from "../solver/openings.ts";
import { readCount } from "./input.ts";
import { type CountLevel, interpolateValues, ShoeSample, sampleShoesFor } from "./sample-shoes.ts";
import { type CountRule, isBalanced, MAX_COUNT } from "./systems.ts";

/** A deviation from the chart while the count is from `min` to `max`, both included. The last that fits wins. */
export interface PlayingIndex {
  readonly hand: string;
  readonly vs: string;
  readonly plays: ChartCell;
  readonly min: number | null;
  readonly max: number | null;
}

export interface Indices {
  readonly indices: readonly PlayingIndex[];
  /** The count from which insurance is bought, for half the bet at the seat's first decision; `null` for never. */
  readonly insureFrom: number | null;
  /** The same for even money. */
  readonly evenMoneyFrom: number | null;
}

/** An offer is sampled as a decision of its own, with the gain from taking it in place of the value of standing. */
const OFFER_DECISIONS = { insure: 0, "even-money": 1 };

/** Each run of counts that share a cell other than the chart's. A run that reaches either end has no limit there. */
function deviationsOf(levels: readonly CountLevel[], cells: readonly ChartCell[], charted: ChartCell) {
  const keys = cells.map(String);
  return cells.flatMap((plays, start) => {
    if (keys[start] === String(charted) || keys[start] === keys[start - 1]) return [];
    const end = keys.findIndex((key, index) => index > start && key !== keys[start]);
    const min = start === 0 ? null : at(levels, start).count;
    return [{ plays, min, max: end < 0 ? null : at(levels, end - 1).count }];
  });
}

export function computeIndices(model: GameModel, chart: Chart, rule: CountRule): Indices {
  const { tags } = rule;
  const layout = layoutOf(model);
  const { hands, sizes, denominationOf } = model.graph;
  const handTags = hands.map((cards) => sum(cards.map((card) => at(tags, denominationOf(card)))));
  const { compositions, levels } = sampleShoesFor(model, rule);

  /** Hands arise as the chart plays them, and are valued with best play from there on. Offers go to `offers`. */
  function samplePlays(deals: UpCardDeals, column: ChartColumn, plays: ShoeSample, offers: ShoeSample): void {
    const { subgame, openings } = deals;
    const inShoe = sum(subgame.counts.map((count, denomination) => count * at(tags, denomination)));
    function unseenMeanTag(node: number, partner: number): number {
      const left = inShoe - (handTags[node] ?? 0) - (partner === NONE ? 0 : (tags[partner] ?? 0));
      return left / (subgame.total - (sizes[node] ?? 0) - Number(partner !== NONE));
    }
    const best = new RoundEvaluator(subgame);
    visitDecisions(
      layout,
      deals,
      column,
      (decision, move, weight, value, node, partner) =>
        plays.add(decision, move, weight, value, unseenMeanTag(node, partner)),
      best,
    );
    for (const opening of openings) {
      // A game that makes no offers may still sell insurance during play.
      const offer = model.book.makesOffers
        ? model.offerTo(opening.hand, subgame.up)
        : model.isInsurable(opening.hand, subgame.up) && "insure";
      if (!offer) continue;
      const gain = offer === "insure" ? best.insuranceGain(opening) : best.offerGain(opening);
      offers.add(OFFER_DECISIONS[offer], STAND, opening.chance, gain, unseenMeanTag(opening.node, NONE));
    }
  }

  const offers = compositions.map(() => new ShoeSample(Object.keys(OFFER_DECISIONS).length));
  // One column is sampled in all the shoes before the next, so that only its samples are in memory.
  const deviationsByColumn = layout.columns.map((against) => {
    const column = columnOf(layout, chart, against);
    const samples = compositions.map((composition, shoe) => {
      const plays = new ShoeSample(layout.rows.length * MOVE_SETS);
      for (const deals of dealsInColumn(model, against, composition))
        samplePlays(deals, column, plays, at(offers, shoe));
      return plays;
    });
    const columns = interpolateValues(samples, levels).map((moveValues) => bestColumn(layout, moveValues));
    return column.map((charted, row) => {
      // Where an exception lapses, the index names the move that then holds.
      const cells = columns.map((each) =>
        charted.length > 0 ? cellInForce(layout, each, row) : at(each, row),
      );
      // An index changes how a hand is played, and never whether it raises.
      const raise = charted.filter((move) => move === "raise");
      return deviationsOf(
        levels,
        cells.map((cell) => [...raise, ...cell]),
        charted,
      );
    });
  });
  const gains = interpolateValues(offers, levels);
  function takenFrom(decision: number): number | null {
    const lastLoss = gains.findLastIndex((gain) => at(gain, moveSlot(decision, STAND)) <= 0);
    return lastLoss < 0 && levels.length > 0 ? -MAX_COUNT : (levels[lastLoss + 1]?.count ?? null);
  }
  return {
    indices: layout.rows.flatMap(({ hand }, row) =>
      layout.columns.flatMap(({ name }, column) =>
        at(at(deviationsByColumn, column), row).map((run) => ({
          hand,
          vs: name,
          ...run,
        })),
      ),
    ),
    insureFrom: takenFrom(OFFER_DECISIONS.insure),
    evenMoneyFrom: takenFrom(OFFER_DECISIONS["even-money"]),
  };
}

export interface IndicesQuery<G extends AnyGame = GameId> extends HouseRules<G> {
  /** A system's name, or a tag for each value of card, lowest first. */
  readonly count: string | readonly number[];
}

export interface IndicesReport extends Indices, CountRule {
  /** With balanced tags the counts are true counts, floored. Otherwise they are running counts. */
  readonly balanced: boolean;
}

const indicesSchema = v.object({
  ...houseRulesSchema.entries,
  count: v.union([v.string(), v.array(v.number())]),
});

export const indicesReport = (model: GameModel, rule: CountRule): IndicesReport => ({
  ...rule,
  balanced: isBalanced(model, rule.tags),
  ...computeIndices(model, basicStrategyFor(model), rule),
});

/** The counts at which to deviate from the chart that `solveChart` gives for these rules. */
export function solveIndices<G extends AnyGame>(game: G, query: IndicesQuery<G>): IndicesReport {
  const { count, ...choice } = readQuery(indicesSchema, query);
  const model = modelFor(rulebook(game, choice));
  return indicesReport(model, readCount(model, count));
}
