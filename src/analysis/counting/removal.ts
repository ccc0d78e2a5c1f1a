// Effects of removal: the game is solved again with one card of each denomination out of the shoe. A counting
// system is rated by how its tags correlate with those effects, and the best small tags are found by search.
import { rankOf } from "../../core/cards.ts";
import type { AnyGame, HouseRules } from "../../games/index.ts";
import { readHouseRules } from "../../games/query.ts";
import { at, sum } from "../../util/data.ts";
import type { Exactness } from "../solver/caveats.ts";
import { denominationCounts, fullComposition, withoutCards } from "../solver/composition.ts";
import { gameValue } from "../solver/game-value.ts";
import { type GameModel, modelFor } from "../solver/model.ts";
import { type CountSystem, systemsFor } from "./systems.ts";

const MAX_SUGGESTED_TAG = 3;
/** Larger tags are harder to count, so they are suggested only while the correlation is below this. */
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

const weightedSum = (copies: readonly number[], term: (denomination: number) => number): number =>
  sum(copies.map((count, denomination) => count * term(denomination)));

function centred(copies: readonly number[], values: readonly number[]): number[] {
  const mean = weightedSum(copies, (denomination) => at(values, denomination)) / sum(copies);
  return values.map((value) => value - mean);
}

export function rateTags(model: GameModel, effects: readonly number[], tags: readonly number[]): RatedTags {
  const copies = [...denominationCounts(model)];
  const product = (a: number[], b: number[]): number =>
    weightedSum(copies, (denomination) => at(a, denomination) * at(b, denomination));
  const x = centred(copies, tags);
  const y = centred(copies, effects);
  return { tags, bettingCorrelation: product(x, y) / Math.sqrt(product(x, x) * product(y, y)) || 0 };
}

/** The balanced whole tags, none larger than `largest`, that correlate best with the effects. */
function bestTags(copies: readonly number[], effects: readonly number[], largest: number): number[] {
  // The search backtracks once the denominations that are left could no longer restore the balance.
  const room = copies.map((_, denomination) => largest * sum(copies.slice(denomination)));
  const tags = copies.map(() => 0);
  let best = { fit: 0, tags: [...tags] };
  function search(denomination: number, balance: number, product: number, squares: number): void {
    if (Math.abs(balance) > (room[denomination] ?? 0)) return;
    if (denomination === copies.length) {
      const fit = product / Math.sqrt(squares);
      if (fit > best.fit * (1 + 1e-12)) best = { fit, tags: [...tags] };
      return;
    }
    const count = at(copies, denomination);
    const effect = at(effects, denomination);
    for (let tag = -largest; tag <= largest; tag++) {
      tags[denomination] = tag;
      search(
        denomination + 1,
        balance + count * tag,
        product + count * tag * effect,
        squares + count * tag * tag,
      );
    }
  }
  search(0, 0, 0, 0);
  return best.tags;
}

function suggestTags(model: GameModel, effects: readonly number[], largest = 1): RatedTags {
  const rated = rateTags(model, effects, bestTags([...denominationCounts(model)], effects, largest));
  const isEnough = rated.bettingCorrelation >= GOOD_CORRELATION || largest === MAX_SUGGESTED_TAG;
  return isEnough ? rated : suggestTags(model, effects, largest + 1);
}

export function computeRemovals(model: GameModel): Removals {
  const { graph, book } = model;
  const whole = gameValue(model);
  const effects = graph.cards.map((card) => ({
    card: card === book.wild ? card : rankOf(card),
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
export function solveRemovals<G extends AnyGame>(game: G, houseRules: HouseRules<G> = {}): Removals {
  return computeRemovals(modelFor(readHouseRules(game, houseRules)));
}
