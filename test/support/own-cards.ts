import { withOwnCards } from "../../src/core/hidden.ts";
import { createTable } from "../../src/index.ts";
import { LEDGER_SAVE_VERSION, restoreState } from "../../src/table/save.ts";
import { ownCards } from "../../src/table/state.ts";

/** A table of Siete y Media at which everyone but the banker has bet 10, after these moves. */
export function tableAt(cards: string, moves: readonly string[] = [], options = {}) {
  const table = createTable("siete-y-media", { cards, ...options });
  const { players, banker } = table.view();
  table.bet(...players.filter(({ name }) => name !== banker).map(({ name }) => ({ player: name, bet: 10 })));
  for (const move of moves) table.play(move);
  return table;
}

/** The round as the player in turn sees it. */
export function roundInTurn(table) {
  const state = restoreState(table.save({ history: false }), [], LEDGER_SAVE_VERSION);
  return withOwnCards(state.round, ownCards(state, table.view().inTurn));
}
