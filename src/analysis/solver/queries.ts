// The solver's public functions. Each checks a caller's options before it solves anything.
import * as v from "valibot";
import { parseCards, splitList } from "../../core/cards.ts";
import { badInput } from "../../core/errors.ts";
import type { Rulebook } from "../../core/game.ts";
import type { OptionValue } from "../../core/options.ts";
import { type GameId, type HouseRules, rulebook } from "../../games/index.ts";
import { houseRulesSchema, readHouseRules, readQuery } from "../../games/query.ts";
import { quote } from "../../util/text.ts";
import { type Remarked, remarked } from "./caveats.ts";
import { compositionOfCounts, fullComposition, withoutCards } from "./composition.ts";
import { type GameValue, gameValue } from "./game-value.ts";
import { type HandValue, solveHandState } from "./hand-value.ts";
import { GameModel, modelFor } from "./model.ts";

export interface GameQuery<Id extends GameId = GameId> extends HouseRules<Id> {
  /** A depleted shoe: how many cards of each value are left, lowest value first. */
  readonly shoe?: readonly number[] | undefined;
}

const gameSchema = v.object({ ...houseRulesSchema.entries, shoe: v.optional(v.array(v.unknown())) });

/** The value of one round with best play. */
export function solveGame<Id extends GameId>(game: Id, query: GameQuery<Id> = {}): GameValue & Remarked {
  const { shoe, ...choice } = readQuery(gameSchema, query);
  const model = new GameModel(rulebook(game, choice));
  return { ...gameValue(model, shoe && compositionOfCounts(model, shoe)), ...remarked(model.book) };
}

export interface HandQuery<Id extends GameId = GameId> extends HouseRules<Id> {
  /** The hand, such as `"T 6"`, or a view's list of cards. */
  readonly cards: string | readonly string[];
  /** The dealer's up card. */
  readonly vs?: string | readonly string[] | undefined;
  /** Other cards known to be out of the shoe. */
  readonly seen?: string | readonly string[] | undefined;
  /** The hand came from splitting its first card. Where only pairs split, that card's twin is out of the shoe too. */
  readonly afterSplit?: boolean | undefined;
}

const cardsSchema = v.pipe(
  v.union([v.string(), v.array(v.string())]),
  v.transform((cards) => [cards].flat().join(" ")),
);

const handSchema = v.object({
  ...houseRulesSchema.entries,
  cards: cardsSchema,
  vs: v.optional(cardsSchema, ""),
  seen: v.optional(cardsSchema, ""),
  afterSplit: v.optional(v.boolean(), false),
});

/** The value of each legal move of one hand, given that any peek found nothing. */
export function solveHand<Id extends GameId>(game: Id, query: HandQuery<Id>): HandValue {
  const { cards: handText, vs, seen, afterSplit, ...choice } = readQuery(handSchema, query);
  const model = modelFor(rulebook(game, choice));
  const { pack, decks } = model.book;
  if (splitList(vs).length > 1) throw badInput(`The dealer shows one card, not ${quote(vs)}.`);
  const cards = parseCards(`${handText} ${vs} ${seen}`, pack, decks);
  const others = cards.splice(splitList(handText).length);
  const upCard = splitList(vs).length > 0 ? others.shift() : undefined;
  const partner = afterSplit && !model.splitsAnyTwo ? cards.slice(0, 1) : [];
  const composition = withoutCards(fullComposition(model), [...others, ...partner]);
  return solveHandState(model, { cards, upCard, composition, hands: afterSplit ? 2 : 1, doubled: false })
    .value;
}

export interface OptionWorth extends Remarked {
  option: string;
  value: OptionValue;
  /** The game's value with this one change. */
  ev: number;
  /** What the change gives the player: `ev` less the value under the rules in force. */
  change: number;
  exact: boolean;
}

/**
 * Yields one change at a time, since each solves the whole game. An option that takes a range is left out: the
 * only one is penetration, which does not affect the first round of a shoe.
 */
export function* optionWorths(book: Rulebook): Generator<OptionWorth> {
  const inForce = gameValue(new GameModel(book));
  for (const [option, spec] of Object.entries(book.game.options)) {
    for (const value of "values" in spec ? spec.values : []) {
      if (value === book.rules[option]) continue;
      const rules = { ...book.rules, [option]: value };
      const { ev, exact } = gameValue(new GameModel(rulebook(book.id, { rules })));
      yield {
        option,
        value,
        ev,
        change: ev - inForce.ev,
        exact: exact && inForce.exact,
        ...remarked({ game: book.game, rules }),
      };
    }
  }
}

/** What each option is worth, changed one at a time from the rules given. */
export const solveOptions = <Id extends GameId>(game: Id, houseRules: HouseRules<Id> = {}): OptionWorth[] => [
  ...optionWorths(readHouseRules(game, houseRules)),
];
