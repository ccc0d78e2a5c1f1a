// The one place where a command runs a user's code: for a module's path that stands on the command line itself.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { badInput, UpcardError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { GAME_IDS, gameOf, isDefinedGame, isGameId } from "../../games/index.ts";
import { quote, unknownName } from "../../util/text.ts";

const isPath = (argument: string): boolean => /[/\\]|\.[cm]?[jt]s$/.test(argument);

async function importDefault(path: string): Promise<unknown> {
  try {
    const module: { default?: unknown } = await import(pathToFileURL(resolve(path)).href);
    return module.default;
  } catch (error) {
    const { name, message } = error instanceof Error ? error : new Error(String(error));
    // The module may have imported another copy of Upcard, whose errors are of another class.
    if (name === UpcardError.name) throw badInput(message);
    const advice = /\.[cm]?ts$/.test(path)
      ? " If this Node cannot run TypeScript, compile the module first."
      : "";
    throw badInput(`Cannot load ${quote(path)}: ${name}: ${message}${advice && `.${advice}`}`);
  }
}

/** A built-in game by its name, or the default export of the module at a path. */
export async function loadGame(argument: string): Promise<Game> {
  if (isGameId(argument)) return gameOf(argument);
  if (!isPath(argument))
    throw badInput(
      `${unknownName("game", argument, GAME_IDS)} Or give the path of a module, such as ./game.mjs.`,
    );
  if (!existsSync(argument)) throw badInput(`Cannot load ${quote(argument)}: there is no such file.`);
  const game = await importDefault(argument);
  if (isDefinedGame(game)) return gameOf((await import("../../games/define-game.ts")).redefined(game));
  throw badInput(`${quote(argument)} exports no game. End it with: export default defineGame({ … });`);
}
