import { badInput, UpcardError } from "../core/errors.ts";
import { type Game, openRulebook, type Rulebook, type RuleChoice } from "../core/game.ts";
import type { RulesOf } from "../core/options.ts";
import { unknownName } from "../util/text.ts";
import { blackjack } from "./blackjack/index.ts";
import { caribbean21 } from "./caribbean21/index.ts";
import { sevenAndAHalf } from "./seven-and-a-half/index.ts";

const REGISTRY = { blackjack, caribbean21, "seven-and-a-half": sevenAndAHalf };

export type GameId = keyof typeof REGISTRY;
export type GameRules<Id extends GameId> = RulesOf<(typeof REGISTRY)[Id]["options"]>;
type Preset<Id extends GameId> = keyof (typeof REGISTRY)[Id]["presets"] & string;

/** House rules as a caller gives them: a preset, and then single options that override it. */
export interface HouseRules<Id extends GameId = GameId> {
  readonly preset?: Preset<Id> | undefined;
  readonly rules?: Partial<GameRules<Id>> | undefined;
}

export const GAMES: Readonly<Record<GameId, Game>> = REGISTRY;
export const GAME_IDS: readonly GameId[] = Object.freeze(Object.keys(REGISTRY) as GameId[]);

const isGameId = (name: unknown): name is GameId => GAME_IDS.includes(name as GameId);

export function gameId(name: unknown): GameId {
  if (isGameId(name)) return name;
  throw badInput(unknownName("game", name, GAME_IDS));
}

export function rulebook(game: unknown, choice: RuleChoice = {}): Rulebook {
  const id = gameId(game);
  return openRulebook(id, GAMES[id], choice);
}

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
