import type { Rulebook } from "../../core/game.ts";
import { sameRules } from "../../core/options.ts";
import type { TableTerms } from "../../core/words.ts";
import { replay } from "../../history/record.ts";
import { readTableOptions } from "../../table/setup.ts";
import { newTableState, nextRoundNumber, STEP_MS, type TableState } from "../../table/state.ts";
import { at } from "../../util/data.ts";

export interface TableSettings extends TableTerms {
  readonly book: Rulebook;
  /** Given only at a table for two. */
  readonly names: readonly string[] | undefined;
}

export const freshTable = ({ id, rules }: Rulebook, players: readonly string[] | undefined): TableState =>
  newTableState(readTableOptions(id, { rules, players }));

/** Starting purses, no score, a new shoe and a new draw for the bank. Rounds go on counting, so that a number names one round. */
export function newMatch(old: TableState): TableState {
  const names = old.book.banker && old.players.map(({ name }) => name);
  const { limits, clock } = old;
  return {
    ...freshTable(old.book, names || undefined),
    limits,
    clock,
    earlierRounds: nextRoundNumber(old) - 1,
  };
}

/** The same table, its bank and its last round included, with the players called by `names` in order. */
function renamed(state: TableState, names: readonly string[]): TableState {
  const newName = (old: string): string =>
    at(
      names,
      state.players.findIndex(({ name }) => name === old),
    );
  const record = state.record && {
    ...state.record,
    banker: state.record.banker && newName(state.record.banker),
    bets: state.record.bets.map((bet) => ({ ...bet, player: newName(bet.player) })),
  };
  return {
    ...state,
    players: state.players.map((player) => ({ ...player, name: newName(player.name) })),
    banker: state.banker && newName(state.banker),
    record,
    round: record && replay(state.book, record),
  };
}

/** Purses, scores and the bank carry over; the shoe does too, unless the rules change. */
export function configured(
  old: TableState,
  { book, limits, clockSeconds, names }: TableSettings,
): TableState {
  const { players, houseWins, banker } = old;
  const table = sameRules(book.rules, old.book.rules)
    ? old
    : { ...newMatch({ ...old, book }), players, houseWins, banker };
  return {
    ...(names ? renamed(table, names) : table),
    limits,
    clock: clockSeconds > 0 ? { decisionMs: clockSeconds * 1000, stepMs: STEP_MS } : null,
  };
}
