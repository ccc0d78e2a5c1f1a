export type { Card } from "./core/cards.ts";
export type {
  GameDefinition,
  HandFacts,
  Mechanics,
  Score,
  Showdown,
  SideBet,
  TableFacts,
} from "./core/definition.ts";
export { type ErrorCode, UpcardError } from "./core/errors.ts";
export type { Move, MoveName } from "./core/moves.ts";
export type { HandView, RoundView, SeatView } from "./core/view.ts";
export { defineGame } from "./games/define-game.ts";
export type { DefinedGame, GameId, GameRules } from "./games/index.ts";
export type { History } from "./history/history.ts";
export { replayHistory, type Verdict, verifyHistory } from "./history/history.ts";
export type { TableSave } from "./table/save.ts";
export { dealRound, type RoundScript } from "./table/script.ts";
export type { TableOptions } from "./table/setup.ts";
export type { TableEvent } from "./table/state.ts";
export { createTable, restoreTable, type Table } from "./table/table.ts";
export type { TableSnapshot, TableView } from "./table/view.ts";
export type { Frozen } from "./util/data.ts";
