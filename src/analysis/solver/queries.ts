import * as v from "valibot";
import { parseCards, splitList } from "../../core/cards.ts";
import { UpcardError } from "../../core/errors.ts";
import { type GameId, type HouseRules, rulebook } from "../../games/index.ts";
import { houseRulesSchema, readQuery } from "../../games/query.ts";
import { quote } from "../../util/text.ts";
import { compositionOfCounts, fullComposition, without } from "./composition.ts";
import { type GameValue, gameValue } from "./edge.ts";
import { type HandValue, handValue } from "./hand-value.ts";
import { GameModel } from "./model.ts";
import { modelFor } from "./models.ts";
import { type Remarked, remarked } from "./rule-remarks.ts";

export interface GameQuery<Id extends GameId = GameId> extends HouseRules<Id> {
  /** A depleted shoe: how many are left of each value of card, lowest first. */
  readonly shoe?: readonly number[] | undefined;
}

const gameSchema = v.object({ ...houseRulesSchema.entries, shoe: v.optional(v.array(v.unknown())) });

/** The value of one round with best play. */
export function solveGame<Id extends GameId>(game: Id, query: GameQuery<Id> = {}): GameValue & Remarked {
  const { shoe, ...choice } = readQuery(gameSchema, query);
  const model = new GameModel(rulebook(game, choice));
  return { ...gameValue(model, shoe && compositionOfCounts(model, shoe)), ...remarked(model.book.rules) };
}

export interface HandQuery<Id extends GameId = GameId> extends HouseRules<Id> {
  /** The hand, such as `"T 6"`, or a view's list of cards. */
  readonly cards: string | readonly string[];
  /** The dealer's up card. */
  readonly vs?: string | readonly string[] | undefined;
  /** Other cards known to be out of the shoe. */
  readonly seen?: string | readonly string[] | undefined;
  /** The hand began with its first card. Where only pairs split, the other card of the pair is out too. */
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
  if (splitList(vs).length > 1)
    throw new UpcardError("bad-input", `The dealer shows one card, not ${quote(vs)}.`);
  const cards = parseCards(`${handText} ${vs} ${seen}`, pack, decks);
  const others = cards.splice(splitList(handText).length);
  const upCard = splitList(vs).length > 0 ? others.shift() : undefined;
  const partner = afterSplit && !model.splitsUnlike ? cards.slice(0, 1) : [];
  const stock = without(fullComposition(model), [...others, ...partner]);
  return handValue(model, { cards, upCard, stock, hands: afterSplit ? 2 : 1, doubled: false });
}
