import { rankOf } from "../../core/cards.ts";
import type { GameId, HouseRules } from "../../games/index.ts";
import { readHouseRules } from "../../games/query.ts";
import { at } from "../../util/data.ts";
import type { Exactness } from "../solver/caveats.ts";
import { denominationCounts, fullComposition, withoutCards } from "../solver/composition.ts";
import { gameValue } from "../solver/game-value.ts";
import type { GameModel } from "../solver/model.ts";
import { modelFor } from "../solver/model.ts";
import { type CountSystem, systemsFor } from "./systems.ts";

const LARGEST_SUGGESTED = 3;
/** Larger tags are harder to keep, so they are suggested only while the correlation is below this. */
const GOOD_CORRELATION = 0.95;

export interface RatedTags {
  tags: readonly number[];
  /** How closely the tags follow the effects of removal, over the cards of a deck: 1 is perfect. */
  bettingCorrelation: number;
}

export interface Removals extends Exactness {
  /** The value of a round from the full shoe, with best play. */
  ev: number;
  /** For each value of card, lowest first: what `ev` gains when one such card is out of the full shoe. */
  effects: { card: string; value: number; effect: number }[];
  /** The named systems that fit this game's cards. */
  systems: (CountSystem & RatedTags)[];
  /** Small whole tags that sum to zero over a deck. */
  suggested: RatedTags;
}

const weightedSum = (copies: readonly number[], term: (kind: number) => number): number =>
  copies.reduce((sum, count, kind) => sum + count * term(kind), 0);

function centred(copies: readonly number[], values: readonly number[]): number[] {
  const mean = weightedSum(copies, (kind) => at(values, kind)) / weightedSum(copies, () => 1);
  return values.map((value) => value - mean);
}

const copiesIn = (model: GameModel): number[] => [...denominationCounts(model, fullComposition(model))];

export function rateTags(model: GameModel, effects: readonly number[], tags: readonly number[]): RatedTags {
  const copies = copiesIn(model);
  const product = (a: number[], b: number[]): number =>
    weightedSum(copies, (kind) => at(a, kind) * at(b, kind));
  const x = centred(copies, tags);
  const y = centred(copies, effects);
  return { tags, bettingCorrelation: product(x, y) / Math.sqrt(product(x, x) * product(y, y)) || 0 };
}

/** Of all balanced whole tags no larger than `largest`, those that best follow the effects. */
function bestTags(copies: readonly number[], effects: readonly number[], largest: number): number[] {
  const room = copies.map((_, kind) => largest * weightedSum(copies, (other) => Number(other >= kind)));
  const tags = copies.map(() => 0);
  let best = { fit: 0, tags: [...tags] };
  function search(kind: number, balance: number, product: number, squares: number): void {
    if (Math.abs(balance) > (room[kind] ?? 0)) return;
    if (kind === copies.length) {
      const fit = product / Math.sqrt(squares);
      if (fit > best.fit * (1 + 1e-12)) best = { fit, tags: [...tags] };
      return;
    }
    const count = at(copies, kind);
    const effect = at(effects, kind);
    for (let tag = -largest; tag <= largest; tag++) {
      tags[kind] = tag;
      search(kind + 1, balance + count * tag, product + count * tag * effect, squares + count * tag * tag);
    }
  }
  search(0, 0, 0, 0);
  return best.tags;
}

function suggestTags(model: GameModel, effects: readonly number[], largest = 1): RatedTags {
  const rated = rateTags(model, effects, bestTags(copiesIn(model), effects, largest));
  const isEnough = rated.bettingCorrelation >= GOOD_CORRELATION || largest === LARGEST_SUGGESTED;
  return isEnough ? rated : suggestTags(model, effects, largest + 1);
}

/** Solves the game once more for each value of card, with one of them out and play at its best for that shoe. */
export function computeRemovals(model: GameModel): Removals {
  const { graph, book } = model;
  const whole = gameValue(model);
  const effects = graph.cards.map((card) => ({
    card: rankOf(card),
    value: book.value(card),
    effect: gameValue(model, withoutCards(fullComposition(model), [card])).ev - whole.ev,
  }));
  const sizes = effects.map(({ effect }) => effect);
  return {
    ...whole,
    effects,
    systems: systemsFor(model).map((system) => ({ ...system, ...rateTags(model, sizes, [...system.tags]) })),
    suggested: suggestTags(model, sizes),
  };
}

/** What each card's removal is worth, and how well counting systems follow that. */
export function solveRemovals<Id extends GameId>(game: Id, houseRules: HouseRules<Id> = {}): Removals {
  return computeRemovals(modelFor(readHouseRules(game, houseRules)));
}
