// `defineGame`. Nothing else in the library imports this file, so a page that defines no game is bundled without its checks.
import type {
  GameDefinition,
  GameParts,
  Mechanics,
  OptionValues,
  Score,
  SideBets,
} from "../core/definition.ts";
import { badGame } from "../core/errors.ts";
import type { GameOptions } from "../core/options.ts";
import { checkedLines } from "./define/assumptions.ts";
import type { AnyDefinition } from "./define/build.ts";
import { checkDefinitionShape } from "./define/shape.ts";
import { makeUserGame } from "./define/user-game.ts";
import {
  type AnyGame,
  DEFINITION,
  type DefinedGame,
  GAMES,
  type GameRules,
  gameOf,
  isGameId,
  type None,
  sealed,
} from "./index.ts";

/** The definition of a game that starts from another, and has its options, presets, side bets and words. */
export interface ChangedGame<Base extends AnyGame, O extends GameOptions, B extends SideBets>
  extends GameParts<O, B, GameRules<Base> & OptionValues<O, B>> {
  readonly base: Base;
  /** Gives the mechanics that differ. `base` holds the other game's, under the same options. */
  rules?(options: NoInfer<GameRules<Base> & OptionValues<O, B>>, base: Mechanics): Partial<Mechanics>;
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
  checkDefinitionShape(definition);
  if (isGameId(definition.id)) throw badGame(definition.id, "id is that of a built-in game. Choose another");
  // The tests put every built-in definition through these checks, so a side bet that is inherited need not pass them again.
  for (const { line } of Object.values(GAMES).flatMap(({ sideBets }) => Object.values(sideBets)))
    checkedLines.add(line);
  return sealed(
    makeUserGame(definition, definition.base === undefined ? undefined : gameOf(definition.base)),
    definition,
  );
}

/** Makes a game again from its definition, because the errors of a game from another copy of Upcard are of another class. */
export const redefined = (game: DefinedGame): DefinedGame => defineGame(Reflect.get(game, DEFINITION));
