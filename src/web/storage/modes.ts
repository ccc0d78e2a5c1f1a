import { badInput } from "../../core/errors.ts";
import type { Rulebook } from "../../core/game.ts";
import { GAME_IDS, GAMES, type GameId, rulebook } from "../../games/index.ts";
import { restoreState } from "../../table/save.ts";
import type { TableState } from "../../table/state.ts";

/**
 * A table that is kept on this device. Each game has one against the house, and one for two if a person may bank
 * against one seat. A game with hidden cards has one table, whoever holds the bank.
 */
export interface Mode {
  readonly id: string;
  readonly game: GameId;
  readonly forTwo: boolean;
  readonly defaults: Rulebook;
}

export const MODES: readonly Mode[] = GAME_IDS.flatMap((game) => {
  const { bankerRules } = GAMES[game];
  const banked = bankerRules && rulebook(game, { rules: bankerRules });
  const solo = { id: game, game, forTwo: false, defaults: rulebook(game) };
  return banked ? [solo, { id: `${game}-for-two`, game, forTwo: true, defaults: banked }] : [solo];
});

export const modeNamed = (id: string | undefined): Mode | undefined => MODES.find((mode) => mode.id === id);

/** Whether two people play each other, with every card showing. */
export const isForTwo = ({ banker }: Rulebook): boolean => banker !== undefined && !banker.family;

export const modeFor = (book: Rulebook): Mode | undefined =>
  MODES.find((mode) => mode.game === book.id && mode.forTwo === isForTwo(book));

/** Throws if the data is not a save of this mode's table. */
export function restoreSave(mode: Mode, data: unknown): TableState {
  const state = restoreState(data);
  const people = state.players.filter(({ computer }) => !computer).length;
  if (state.book.id !== mode.game || (state.book.faceDown ? people < 1 : people !== (mode.forTwo ? 2 : 1))) {
    throw badInput("This save is of another table.");
  }
  return state;
}
