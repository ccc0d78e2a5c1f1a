// The solver's public functions. Each checks a caller's options before it solves anything.
import * as v from "valibot";
import { parseCards, splitList } from "../../core/cards.ts";
import { badInput, UpcardError } from "../../core/errors.ts";
import type { Rulebook } from "../../core/game.ts";
import type { OptionValue, Rules } from "../../core/options.ts";
import { countSchema } from "../../core/schema.ts";
import { type AnyGame, type GameId, type HouseRules, rulebook } from "../../games/index.ts";
import { houseRulesSchema, readHouseRules, readQuery } from "../../games/query.ts";
import { type Remarked, remarked } from "./caveats.ts";
import { compositionOfCounts, fullComposition, withoutCards } from "./composition.ts";
import { type GameValue, gameValue } from "./game-value.ts";
import { type HandValue, solveHandState } from "./hand-value.ts";
import { GameModel, modelFor, modelForManySolves, OPENING_STAKE } from "./model.ts";

export interface GameQuery<G extends AnyGame = GameId> extends HouseRules<G> {
  /** A depleted shoe: how many cards of each value are left, lowest value first, and a wild card before them. */
  readonly shoe?: readonly number[] | undefined;
}

const gameSchema = v.object({ ...houseRulesSchema.entries, shoe: v.optional(v.array(v.unknown())) });

/** The value of one round with best play. */
export function solveGame<G extends AnyGame>(game: G, query: GameQuery<G> = {}): GameValue & Remarked {
  const { shoe, ...choice } = readQuery(gameSchema, query);
  const model = new GameModel(rulebook(game, choice));
  return { ...gameValue(model, shoe && compositionOfCounts(model, shoe)), ...remarked(model.book) };
}

export interface HandQuery<G extends AnyGame = GameId> extends HouseRules<G> {
  /** The hand, such as `"T 6"`, or a view's list of cards. */
  readonly cards: string | readonly string[];
  /** The dealer's up card, or both in a game that shows two. */
  readonly vs?: string | readonly string[] | undefined;
  /** Other cards known to be out of the shoe. */
  readonly seen?: string | readonly string[] | undefined;
  /** The hand came from splitting its first card. Where only pairs split, that card's twin is out of the shoe too. */
  readonly afterSplit?: boolean | undefined;
  /** How often the hand has doubled. Values are then per chip on the doubled hand. */
  readonly doubles?: number | undefined;
  /** The hand came from a free split, so that the house put up its stake. */
  readonly free?: boolean | undefined;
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
  doubles: v.optional(v.pipe(countSchema, v.maxValue(30)), 0),
  free: v.optional(v.boolean(), false),
});

/** The value of each legal move of one hand, given that any peek found nothing. */
export function solveHand<G extends AnyGame>(game: G, query: HandQuery<G>): HandValue {
  const { cards: handText, vs, seen, doubles, free, ...choice } = readQuery(handSchema, query);
  const model = modelFor(rulebook(game, choice));
  const { book } = model;
  const afterSplit = choice.afterSplit || free;
  // Someone who types "6 7" does not mean two spades, which would be played for their bonus. Nor is "12" a wild king.
  const cards = parseCards(`${handText} ${vs} ${seen}`, book.pack, book.decks, "mixed", book.wild);
  const others = cards.splice(splitList(handText).length);
  const upCards = others.splice(0, splitList(vs).length);
  const partner = afterSplit && !model.splitsAnyTwo ? cards.slice(0, 1) : [];
  const composition = withoutCards(fullComposition(model), [...others, ...partner]);
  let stake = free && cards[0] ? model.splitStake([cards[0], cards[0]], false) : OPENING_STAKE;
  if (free && model.stakesOf(stake).free === 0)
    throw badInput("These rules give no free split of that card.");
  for (let double = 0; double < doubles; double++) stake = model.doubledStake(stake, false);
  return solveHandState(model, { cards, upCards, composition, hands: afterSplit ? 2 : 1, stake }).value;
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

/** A user's game may inherit an option that does not fit its other rules, and that is no reason to price none. */
function playableRulebook({ game }: Rulebook, rules: Rules): Rulebook | undefined {
  try {
    return rulebook(game, { rules });
  } catch (error) {
    if (error instanceof UpcardError && error.code === "bad-game") return undefined;
    throw error;
  }
}

/**
 * Yields one change at a time, since each solves the whole game. Penetration is left out, since it does
 * not affect the first round of a shoe, and so are the side bets, which do not affect the game.
 */
export function* optionWorths(book: Rulebook, model = modelForManySolves(book)): Generator<OptionWorth> {
  const inForce = gameValue(model);
  for (const [option, spec] of Object.entries(book.game.options)) {
    for (const value of "values" in spec ? spec.values : []) {
      if (value === book.rules[option]) continue;
      const rules = { ...book.rules, [option]: value };
      const changed = playableRulebook(book, rules);
      if (!changed) continue;
      const { ev, exact } = gameValue(new GameModel(changed, model));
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
export const solveOptions = <G extends AnyGame>(game: G, houseRules: HouseRules<G> = {}): OptionWorth[] => [
  ...optionWorths(readHouseRules(game, houseRules)),
];
