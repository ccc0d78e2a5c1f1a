import * as v from "valibot";
import { type GameId, type HouseRules, rulebook } from "../../games/index.ts";
import { houseRulesSchema, readQuery } from "../../games/query.ts";
import { at } from "../../util/data.ts";
import { bestColumn, computeChart } from "../chart/basic-strategy.ts";
import {
  type Chart,
  type ChartCell,
  type ChartColumn,
  type ChartLayout,
  columnOf,
  layoutOf,
} from "../chart/chart.ts";
import { MOVE_SETS, visitDecisions } from "../chart/decisions.ts";
import { insuranceValue, naturalChance, RoundEvaluator } from "../solver/game-value.ts";
import { type GameModel, modelFor, NONE, STAND } from "../solver/model.ts";
import { dealsByUpCard, type OpeningHand, type Subgame, type UpCardDeals } from "../solver/subgame.ts";
import { type CountLevel, CountScale, Sample, worthsAt } from "./sample-shoes.ts";
import { isBalanced, MAX_COUNT, readTags } from "./systems.ts";

export interface Indices {
  readonly indices: readonly PlayingIndex[];
  readonly insureFrom: number | null;
  readonly evenMoneyFrom: number | null;
}

const OFFERS = ["insure", "even-money"] as const;

interface Tagging {
  /** By kind, and summed by node. */
  readonly tags: readonly number[];
  readonly handTags: readonly number[];
}

/** The mean tag of the cards left once the up card, a hand and any partner of its split are out. */
function unseenMeanTag({ model, counts, total }: Subgame, { tags, handTags }: Tagging) {
  const { sizes } = model.graph;
  const inShoe = counts.reduce((sum, count, kind) => sum + count * at(tags, kind), 0);
  return (node: number, partner: number): number => {
    const left = inShoe - (handTags[node] ?? 0) - (partner === NONE ? 0 : (tags[partner] ?? 0));
    return left / (total - (sizes[node] ?? 0) - Number(partner !== NONE));
  };
}

/** The offer made to this opening, as a place in `OFFERS`, and what taking it gains. */
function offerTo(
  matchup: Subgame,
  player: RoundEvaluator,
  opening: OpeningHand,
): [number, number] | undefined {
  const { model, up, insurable } = matchup;
  const { node } = opening;
  const upCard = model.graph.cards[up];
  const offer = upCard && model.book.offer?.(model.hand(node, NONE, 0), upCard);
  if (offer) return [OFFERS.indexOf(offer), player.offerGain(opening)];
  if (model.book.offer || !insurable) return undefined;
  const chance = naturalChance(matchup, player.unsplit.handRules(node, 0).policy, node);
  return [OFFERS.indexOf("insure"), insuranceValue(model, chance) / 2];
}

/** Hands arise as the chart plays them, and are valued with best play from there on. Offers are added to `offers`. */
function samplePlays(
  layout: ChartLayout,
  deals: UpCardDeals,
  column: ChartColumn,
  tagging: Tagging,
  offers: Sample,
): Sample {
  const { subgame: matchup, openings } = deals;
  const plays = new Sample(layout.rows.length * MOVE_SETS);
  const meanTag = unseenMeanTag(matchup, tagging);
  const best = new RoundEvaluator(matchup, undefined);
  visitDecisions(
    layout,
    deals,
    column,
    (rowCase, move, weight, value, node, partner) =>
      plays.add(rowCase, move, weight, value, meanTag(node, partner)),
    best,
  );
  for (const opening of openings) {
    const offer = offerTo(matchup, best, opening);
    if (offer) offers.add(offer[0], STAND, opening.chance, offer[1], meanTag(opening.node, NONE));
  }
  return plays;
}

/** Each run of counts that share a cell other than the chart's. A run that reaches the last count has no end. */
function departures(
  levels: readonly CountLevel[],
  cells: readonly ChartCell[],
  charted: ChartCell,
): Omit<PlayingIndex, "hand" | "vs">[] {
  const keys = cells.map(String);
  return cells.flatMap((plays, start) => {
    if (keys[start] === String(charted) || keys[start] === keys[start - 1]) return [];
    const end = keys.findIndex((key, place) => place > start && key !== keys[start]);
    return [
      {
        plays,
        min: start === 0 ? null : at(levels, start).count,
        max: end < 0 ? null : at(levels, end - 1).count,
      },
    ];
  });
}

/** The counts at which to depart from the chart, and from which to take insurance and even money. */
export function computeIndices(model: GameModel, chart: Chart, tags: readonly number[]): Indices {
  const layout = layoutOf(model);
  const { hands, denominationOf: kindOf } = model.graph;
  const handTags = hands.map((cards) => cards.reduce((sum, card) => sum + at(tags, kindOf(card)), 0));
  const tagging = { tags, handTags };
  const { stocks, levels } = new CountScale(model, tags);
  const shoes = stocks.map((stock) => ({
    deals: dealsByUpCard(model, stock),
    offers: new Sample(OFFERS.length),
  }));
  const byUp = model.upDenominations.map((up) => {
    const column = columnOf(layout, chart, up);
    const samples = shoes.map(({ deals, offers }) =>
      samplePlays(layout, deals.next().value, column, tagging, offers),
    );
    const columns = levels.map(({ meanTag }) => bestColumn(layout, worthsAt(samples, meanTag)));
    return column.map((cell, row) =>
      departures(
        levels,
        columns.map((cells) => at(cells, row)),
        cell,
      ),
    );
  });
  const gains = levels.map(({ meanTag }) =>
    worthsAt(
      shoes.map(({ offers }) => offers),
      meanTag,
    ),
  );
  const takenFrom = (offer: (typeof OFFERS)[number]): number | null => {
    const lastLoss = gains.findLastIndex((gain) => at(gain, OFFERS.indexOf(offer) * MOVE_SETS + STAND) <= 0);
    return lastLoss < 0 && levels.length > 0 ? -MAX_COUNT : (levels[lastLoss + 1]?.count ?? null);
  };
  return {
    indices: layout.rows.flatMap(({ hand }, row) =>
      layout.columns.flatMap(({ name, up }) =>
        at(at(byUp, model.upDenominations.indexOf(up)), row).map((run) => ({ hand, vs: name, ...run })),
      ),
    ),
    insureFrom: takenFrom("insure"),
    evenMoneyFrom: takenFrom("even-money"),
  };
}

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

/** The counts at which to depart from the chart that `solveChart` gives for these rules. */
export function solveIndices<Id extends GameId>(game: Id, query: IndicesQuery<Id>): IndicesReport {
  const { count, ...choice } = readQuery(indicesSchema, query);
  const model = modelFor(rulebook(game, choice));
  const tags = readTags(model, count);
  return { tags, balanced: isBalanced(model, tags), ...computeIndices(model, computeChart(model), tags) };
}

/** A departure from the chart while the count is from `min` to `max`, both included. The last that fits wins. */
export interface PlayingIndex {
  readonly hand: string;
  readonly vs: string;
  readonly plays: ChartCell;
  readonly min: number | null;
  readonly max: number | null;
}
