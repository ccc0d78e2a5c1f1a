// The built-in games, and the way from a game or its name to a rulebook.
import type { OptionValues, SideBets } from "../core/definition.ts";
import { badInput, UpcardError } from "../core/errors.ts";
import { type Game, openRulebook, type Rulebook, type RuleChoice } from "../core/game.ts";
import type { Rules } from "../core/options.ts";
import { isRecord } from "../util/data.ts";
import { quote, unknownName } from "../util/text.ts";
import { blackjack } from "./blackjack/index.ts";
import { caribbean21 } from "./caribbean21/index.ts";
import { type AnyDefinition, buildGame } from "./define/build.ts";
import { freeBet } from "./free-bet/index.ts";
import { sevenAndAHalf } from "./seven-and-a-half/index.ts";
import { sieteYMedia } from "./siete-y-media/index.ts";
import { spanish21 } from "./spanish21/index.ts";

export const DEFINITIONS = {
  blackjack,
  caribbean21,
  "seven-and-a-half": sevenAndAHalf,
  spanish21,
  "free-bet": freeBet,
  "siete-y-media": sieteYMedia,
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

export type None = Record<never, never>;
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

/** A game keeps its definition under this key, which every copy of Upcard in a program shares. */
export const DEFINITION = Symbol.for("upcard.definition");

/** Marks a game as one that every function may take. */
export const sealed = (game: Game, definition: AnyDefinition): Game =>
  Object.freeze(Object.assign(game, { [DEFINITION]: definition }));

/** It is built as a user's game is. The tests put its definition through a user's checks, so that each start-up need not. */
const makeBuiltIn = (definition: AnyDefinition): Game =>
  sealed(
    buildGame(definition, undefined, () => {}),
    definition,
  );

export const GAME_IDS: readonly GameId[] = Object.freeze(Object.keys(DEFINITIONS) as GameId[]);
export const GAMES = Object.fromEntries(
  GAME_IDS.map((id) => [id, makeBuiltIn(DEFINITIONS[id] as unknown as AnyDefinition)]),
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
  return game as DefinedGame as Game;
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
