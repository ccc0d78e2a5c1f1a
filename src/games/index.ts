// The built-in games, `defineGame`, and the way from a game or its name to a rulebook.
import type {
  GameDefinition,
  GameParts,
  Mechanics,
  OptionValues,
  Score,
  SideBets,
} from "../core/definition.ts";
import { badGame, badInput, UpcardError } from "../core/errors.ts";
import { type Game, openRulebook, type Rulebook, type RuleChoice } from "../core/game.ts";
import type { GameOptions, Rules } from "../core/options.ts";
import { isRecord } from "../util/data.ts";
import { quote, unknownName } from "../util/text.ts";
import { blackjack } from "./blackjack/index.ts";
import { caribbean21 } from "./caribbean21/index.ts";
import { checkedLines } from "./define/assumptions.ts";
import { type AnyDefinition, buildGame } from "./define/build.ts";
import { checkDefinitionShape } from "./define/shape.ts";
import { makeUserGame } from "./define/user-game.ts";
import { freeBet } from "./free-bet/index.ts";
import { sevenAndAHalf } from "./seven-and-a-half/index.ts";
import { spanish21 } from "./spanish21/index.ts";

export const DEFINITIONS = {
  blackjack,
  caribbean21,
  "seven-and-a-half": sevenAndAHalf,
  spanish21,
  "free-bet": freeBet,
};

export type GameId = keyof typeof DEFINITIONS;

/** A game that `defineGame` made. Every function takes it in place of a game's name. */
export interface DefinedGame<R extends Rules = Rules> {
  readonly id: string;
  /** It carries the type of the game's options, and is never set. */
  readonly optionTypes?: R;
}

/** A built-in game's name, or a game that `defineGame` made. */
export type AnyGame = GameId | DefinedGame;

type None = Record<never, never>;
type BuiltIn<Id extends GameId> = (typeof DEFINITIONS)[Id];
type SideBetsOf<Definition> = Definition extends { sideBets: infer B extends SideBets } ? B : None;

type BuiltInRules<Id extends GameId> = OptionValues<BuiltIn<Id>["options"], SideBetsOf<BuiltIn<Id>>>;

export type GameRules<G extends AnyGame> = G extends GameId
  ? BuiltInRules<G>
  : G extends DefinedGame<infer R>
    ? R
    : never;

type Preset<G extends AnyGame> = G extends GameId ? BuiltInPreset<G> : string;
type BuiltInPreset<Id extends GameId> = keyof BuiltIn<Id>["presets"] & string;

/** House rules as a caller gives them: a preset, and then single options that override it. */
export interface HouseRules<G extends AnyGame = GameId> {
  readonly preset?: Preset<G> | undefined;
  readonly rules?: Partial<GameRules<G>> | undefined;
}

/** The definition of a game that starts from another, and has its options, presets, side bets and words. */
export interface ChangedGame<Base extends AnyGame, O extends GameOptions, B extends SideBets>
  extends GameParts<O, B, GameRules<Base> & OptionValues<O, B>> {
  readonly base: Base;
  /** Gives the mechanics that differ. `base` holds the other game's, under the same options. */
  rules?(options: NoInfer<GameRules<Base> & OptionValues<O, B>>, base: Mechanics): Partial<Mechanics>;
}

/**
 * A game keeps its definition under this key. A module that a command loads may have imported another copy of Upcard,
 * and then this copy makes the game again.
 */
const DEFINITION = Symbol.for("upcard.definition");
const BUILT_IN: readonly unknown[] = Object.values(DEFINITIONS);
const games = new WeakMap<object, Game>();

/** The tests put every built-in definition through a user's checks, so that each start-up need not. */
function makeBuiltIn(definition: AnyDefinition): Game {
  for (const { line } of Object.values(definition.sideBets ?? {})) checkedLines.add(line);
  return buildGame(definition, undefined, () => {});
}

function makeChecked(definition: AnyDefinition): Game {
  checkDefinitionShape(definition);
  if (isGameId(definition.id)) throw badGame(definition.id, "id is that of a built-in game. Choose another");
  return makeUserGame(definition, definition.base === undefined ? undefined : gameOf(definition.base));
}

/** Makes a game that the table, the solver and the simulator all take. Throws if the definition has a fault. */
export function defineGame<
  Base extends AnyGame,
  const O extends GameOptions = None,
  B extends SideBets = None,
>(definition: ChangedGame<Base, O, B>): DefinedGame<GameRules<Base> & OptionValues<O, B>>;
export function defineGame<
  const O extends GameOptions = None,
  B extends SideBets = None,
  S extends Score = Score,
>(definition: GameDefinition<O, B, S>): DefinedGame<OptionValues<O, B>>;
export function defineGame(given: unknown): DefinedGame {
  const definition = given as AnyDefinition;
  const game = BUILT_IN.includes(definition) ? makeBuiltIn(definition) : makeChecked(definition);
  games.set(game, Object.freeze(Object.assign(game, { [DEFINITION]: definition })));
  return game;
}

export const GAME_IDS: readonly GameId[] = Object.freeze(Object.keys(DEFINITIONS) as GameId[]);
export const GAMES = Object.fromEntries(
  GAME_IDS.map((id) => [id, defineGame(DEFINITIONS[id] as unknown as GameDefinition)]),
) as Readonly<Record<GameId, Game>>;

export const isGameId = (name: unknown): name is GameId => GAME_IDS.includes(name as GameId);

export function gameId(name: unknown): GameId {
  if (isGameId(name)) return name;
  throw badInput(unknownName("game", name, GAME_IDS));
}

export const isDefinedGame = (value: unknown): value is DefinedGame => isRecord(value) && DEFINITION in value;

/** The game that a caller named or made. Text is only ever a built-in game's name, so data never loads code. */
export function gameOf(game: unknown): Game {
  if (!isRecord(game)) return GAMES[gameId(game)];
  if (!isDefinedGame(game)) throw badInput(`A game is a name, or what defineGame gives, not ${quote(game)}.`);
  if (!games.has(game)) games.set(game, gameOf(defineGame(Reflect.get(game, DEFINITION))));
  return games.get(game) as Game;
}

/** The game that stored data names, from among the built-in games and those that the caller says it may meet. */
export function gameNamed(id: string, others: readonly DefinedGame[] = []): Game {
  const own = others.find((game) => game.id === id);
  if (own || isGameId(id)) return gameOf(own ?? id);
  const known = [...GAME_IDS, ...others.map((game) => game.id)];
  throw badInput(
    `${unknownName("game", id, known)} A game of your own must be given too, as games or with --game.`,
  );
}

export const rulebook = (game: unknown, choice: RuleChoice = {}): Rulebook =>
  openRulebook(gameOf(game), choice);

/** Whether this release has the game, and every option and value in `rules`. */
export function knowsRules(game: unknown, rules: unknown): boolean {
  try {
    rulebook(game, { rules });
    return true;
  } catch (error) {
    if (error instanceof UpcardError) return false;
    throw error;
  }
}
