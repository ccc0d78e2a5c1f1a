// Computes playing indices: the counts at which to deviate from a chart. It solves each sample shoe, interpolates
// the moves' values to every count, and reports where the best cell differs from the chart's.

import { at, sum } from "../../util/data.ts";
import { bestColumn } from "../chart/basic-strategy.ts";
import { type Chart, type ChartCell, type ChartColumn, cellInForce, columnOf } from "../chart/chart.ts";
import { dealsInColumn, MOVE_SETS, moveSlot, visitDecisions } from "../chart/decisions.ts";
import { layoutOf } from "../chart/layout.ts";
import { takesEvenMoney } from "../chart/value.ts";
import { denominationCounts } from "../solver/composition.ts";
import { RoundEvaluator } from "../solver/game-value.ts";
import { STAND } from "../solver/hand-rules.ts";
import { type GameModel, NONE } from "../solver/model.ts";
import { chanceOfUps, type UpCardDeals } from "../solver/openings.ts";
import {
  type CountLevel,
  curvesOf,
  type DecisionCurve,
  interpolateValues,
  ShoeSample,
  sampleShoesFor,
  tagMoments,
} from "./sample-shoes.ts";
import { type CountRule, MAX_COUNT } from "./systems.ts";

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

/** How a player who counts, but knows no index, plays. */
export const withoutIndices = (model: GameModel): Indices => ({
  indices: [],
  insureFrom: null,
  evenMoneyFrom: takesEvenMoney(model) ? -MAX_COUNT : null,
});

/** One column of the chart, with the curves of its plays and of its offers, each by decision. */
export interface SolvedColumn {
  readonly name: string;
  readonly charted: ChartColumn;
  readonly plays: ReadonlyMap<number, DecisionCurve>;
  readonly offers: ReadonlyMap<number, DecisionCurve>;
}

/** The best indices for a count, with the values from which any others can be priced. */
export interface SolvedCount {
  readonly model: GameModel;
  readonly rule: CountRule;
  readonly columns: readonly SolvedColumn[];
  readonly best: Indices;
}

/** An offer is sampled as a decision of its own, with the gain from taking it in place of the value of standing. */
export const OFFER_DECISIONS = { insure: 0, "even-money": 1 };
const OFFERS = Object.keys(OFFER_DECISIONS).length;

/** Each run of counts that share a cell other than the chart's. A run that reaches either end has no limit there. */
export function deviationsOf(
  levels: readonly Pick<CountLevel, "count">[],
  cells: readonly ChartCell[],
  charted: ChartCell,
) {
  const keys = cells.map(String);
  return cells.flatMap((plays, start) => {
    if (keys[start] === String(charted) || keys[start] === keys[start - 1]) return [];
    const end = keys.findIndex((key, index) => index > start && key !== keys[start]);
    const min = start === 0 ? null : at(levels, start).count;
    return [{ plays, min, max: end < 0 ? null : at(levels, end - 1).count }];
  });
}

export function solveCount(model: GameModel, chart: Chart, rule: CountRule): SolvedCount {
  const { tags } = rule;
  const layout = layoutOf(model);
  const { hands, sizes, denominationOf } = model.graph;
  const handTags = hands.map((cards) => sum(cards.map((card) => at(tags, denominationOf(card)))));
  const { compositions, levels } = sampleShoesFor(model, rule);

  /** Hands arise as the chart plays them, and are valued with best play from there on. Offers go to `offers`. */
  function samplePlays(
    deals: UpCardDeals,
    column: ChartColumn,
    plays: ShoeSample,
    offers: readonly ShoeSample[],
  ): void {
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
      for (const sample of offers)
        sample.add(OFFER_DECISIONS[offer], STAND, opening.chance, gain, unseenMeanTag(opening.node, NONE));
    }
  }

  const shoes = compositions.map((composition) => {
    const counts = denominationCounts(model, composition);
    const shoeTag = tagMoments(counts, tags).mean;
    return { composition, counts, shoeTag, allOffers: new ShoeSample(OFFERS, { shoeTag, chance: 1 }) };
  });
  const decisions = layout.rows.length * MOVE_SETS;
  // One column is sampled in all the shoes before the next, so that only its samples are in memory.
  const solved = layout.columns.map((against) => {
    const column = columnOf(layout, chart, against);
    const samples = shoes.map(({ composition, counts, shoeTag, allOffers }) => {
      const facts = { shoeTag, chance: chanceOfUps(model, against.ups, counts) };
      const [plays, offers] = [new ShoeSample(decisions, facts), new ShoeSample(OFFERS, facts)];
      for (const deals of dealsInColumn(model, against, composition))
        samplePlays(deals, column, plays, [offers, allOffers]);
      return { plays, offers };
    });
    const plays = curvesOf(samples.map((each) => each.plays));
    const columns = interpolateValues(plays, decisions, levels).map((moveValues) =>
      bestColumn(layout, moveValues),
    );
    const deviations = column.map((charted, row) => {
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
    const offers = curvesOf(samples.map((each) => each.offers));
    return { name: against.name, charted: column, plays, offers, deviations };
  });
  const gains = interpolateValues(curvesOf(shoes.map(({ allOffers }) => allOffers)), OFFERS, levels);
  function takenFrom(decision: number): number | null {
    const lastLoss = gains.findLastIndex((gain) => at(gain, moveSlot(decision, STAND)) <= 0);
    return lastLoss < 0 && levels.length > 0 ? -MAX_COUNT : (levels[lastLoss + 1]?.count ?? null);
  }
  const best = {
    indices: layout.rows.flatMap(({ hand }, row) =>
      solved.flatMap(({ name, deviations }) =>
        at(deviations, row).map((run) => ({ hand, vs: name, ...run })),
      ),
    ),
    insureFrom: takenFrom(OFFER_DECISIONS.insure),
    evenMoneyFrom: takenFrom(OFFER_DECISIONS["even-money"]),
  };
  return { model, rule, columns: solved, best };
}

export const computeIndices = (model: GameModel, chart: Chart, rule: CountRule): Indices =>
  solveCount(model, chart, rule).best;
