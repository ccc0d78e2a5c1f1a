import * as v from "valibot";
import type { Card } from "../core/cards.ts";
import { toNumber } from "../core/chips.ts";
import { badInput } from "../core/errors.ts";
import { whyNot } from "../core/legality.ts";
import { type Move, type MoveName, parseMove } from "../core/moves.ts";
import { checkKeys, countSchema, unsignedAmountSchema, validate } from "../core/schema.ts";
import { seenCards } from "../core/shoe.ts";
import type { AnyGame, GameId } from "../games/index.ts";
import { type KnownGames, readKnownGames, readQuery } from "../games/query.ts";
import { type History, writeHistory } from "../history/history.ts";
import { ledgerSchema } from "../history/ledger.ts";
import { settledRecordSchema } from "../history/record-schema.ts";
import { common } from "../locales/en/games.ts";
import { deepFreeze, jsonCopy } from "../util/data.ts";
import { Emitter } from "../util/emitter.ts";
import {
  checkListener,
  type MoveOptions,
  type NamedBet,
  readBets,
  readMoveOptions,
  type SeatBet,
} from "./arguments.ts";
import { TableLog } from "./log.ts";
import { isBroke, reduceTable, type Transition } from "./reduce.ts";
import { LEDGER_SAVE_VERSION, restoreState, saveState, type TableSave } from "./save.ts";
import { newTableState } from "./seating.ts";
import { readTableOptions, type TableOptions } from "./setup.ts";
import {
  nextRoundNumber,
  playerInTurn,
  playerNamed,
  STARTING_PURSE,
  type TableCommand,
  type TableEvent,
  type TableState,
} from "./state.ts";
import { spendable, type TableSnapshot, type TableView, viewTable } from "./view.ts";
import { seatPlayer, transferChips, unseatPlayer } from "./wallet.ts";

/** A table with its own shoe, purses and history. A call that the table refuses has changed nothing. */
export interface Table<G extends AnyGame = GameId> {
  /** The legal moves; none between rounds. */
  readonly moves: MoveName[];
  /** What the first player has left to spend. */
  readonly purse: number;
  /** Every card that has been shown since the shuffle. */
  readonly seen: Card[];
  /** Places a bet on each taken seat in order, `null` for one that sits out, and deals. Or each bet names its player. */
  bet(...bets: readonly (SeatBet | NamedBet | null)[]): void;
  /** Moves for whoever is in turn. A number alone is the `decision`. */
  play(move: Move, options?: MoveOptions | number): void;
  /** Ends the open decision as a clock would: the hand stands, or the offer is declined. */
  timeOut(decision?: Pick<MoveOptions, "decision"> | number): void;
  /** Why the move cannot be made now; `null` if it can. */
  whyNot(move: Move): string | null;
  /** Refills every purse that is below the minimum bet, or only this player's. */
  refill(player?: string): void;
  /** Adds chips to a purse. During a round they can be staked at once. */
  deposit(player: string, chips: number): void;
  /** Takes chips out of a purse, but never those at stake. */
  withdraw(player: string, chips: number): void;
  /** Seats a player, between rounds. The purse is the table's starting one by default. */
  join(player: string, options?: { readonly purse?: number }): void;
  /** Frees a player's seat, between rounds, and returns their purse. */
  leave(player: string): number;
  /** The banker of a family table gives the bank to the next seat, between rounds. */
  passBank(): void;
  /** A new copy at each call, which is yours to change. A `player`'s view also has their own face-down cards. */
  view(player?: string): TableView<G>;
  /** The view, frozen. It is the same object until something changes, and needs no `this`. */
  readonly snapshot: (player?: string) => TableSnapshot<G>;
  history(): History;
  /** Saves the table for `restoreTable`. Keep the save from the players: it holds the order of the shoe. */
  save(options?: { readonly history?: boolean | undefined }): TableSave;
  /** Calls `listener` with each event, in order, until you call the function that this returns. It needs no `this`. */
  readonly subscribe: (listener: (event: TableEvent) => void) => () => void;
}

const saveOptionsSchema = v.object({ history: v.optional(v.boolean(), true) });

class LibraryTable<G extends AnyGame> implements Table<G> {
  #state: TableState;
  /** By viewer. */
  #snapshots: Map<string | undefined, TableSnapshot<G>> | undefined;
  readonly #log: TableLog;
  readonly #startingPurse: number;
  readonly #events = new Emitter<TableEvent>();

  constructor(state: TableState, log: TableLog, startingPurse: number) {
    this.#state = state;
    this.#log = log;
    this.#startingPurse = startingPurse;
  }

  get moves(): MoveName[] {
    const need = this.#state.round?.need;
    return need?.type === "move" ? need.moves.slice() : [];
  }

  get purse(): number {
    const [first] = this.#state.players;
    return first ? spendable(this.#state, first) : 0;
  }

  get seen(): Card[] {
    return seenCards(this.#state.shoe);
  }

  bet(...bets: readonly (SeatBet | NamedBet | null)[]): void {
    let state = this.#state;
    const round = nextRoundNumber(state);
    for (const { player, seat, bet, sides } of readBets(state, bets))
      state = reduceTable(state, { type: "bet", round, player, seat, bet, sides }, 0).state;
    this.#commit(reduceTable(state, { type: "deal", round }, 0));
  }

  play(move: Move, options?: MoveOptions | number): void {
    const state = this.#state;
    const { player = playerInTurn(state) ?? "", decision = state.decision } = readMoveOptions(options);
    this.#send({ type: "move", decision, player, move: parseMove(move) });
  }

  timeOut(options?: MoveOptions | number): void {
    const { decision = this.#state.decision } = readMoveOptions(options);
    this.#send({ type: "timeout", decision });
  }

  whyNot(move: Move): string | null {
    const { round } = this.#state;
    const parsed = parseMove(move);
    return round ? (whyNot(round, parsed) ?? null) : common.refusals["no-decision"];
  }

  refill(player?: string): void {
    const players = typeof player === "string" ? [playerNamed(this.#state, player)] : this.#state.players;
    if (players.length === 0) throw badInput("Nobody is at the table.");
    const broke = players.filter((player) => isBroke(this.#state, player));
    // If nobody is broke, the first refill is refused by the reducer, which gives the caller the reason.
    for (const { name } of broke.length > 0 ? broke : players) this.#send({ type: "refill", player: name });
  }

  deposit(player: string, amount: number): void {
    this.#commitToLedger(transferChips(this.#state, { type: "deposit", player, amount }));
  }

  withdraw(player: string, amount: number): void {
    this.#commitToLedger(transferChips(this.#state, { type: "withdraw", player, amount }));
  }

  join(player: string, options: { readonly purse?: number } = {}): void {
    checkKeys("join option", options, ["purse"]);
    // A wallet that was not found must not become the starting purse.
    const purse = "purse" in options ? options.purse : this.#startingPurse;
    this.#commitToLedger(seatPlayer(this.#state, player, purse));
  }

  leave(player: string): number {
    const { purse } = playerNamed(this.#state, player);
    this.#commitToLedger(unseatPlayer(this.#state, player));
    return toNumber(purse);
  }

  passBank(): void {
    this.#send({ type: "pass-bank", player: this.#state.banker ?? "The house" });
  }

  view(player?: string): TableView<G> {
    const viewer = typeof player === "string" ? playerNamed(this.#state, player).name : undefined;
    return viewTable(this.#state, viewer) as TableView<G>;
  }

  readonly snapshot = (player?: string): TableSnapshot<G> => {
    this.#snapshots ??= new Map();
    const snapshot = this.#snapshots.get(player) ?? deepFreeze(this.view(player));
    this.#snapshots.set(player, snapshot);
    return snapshot;
  };

  history(): History {
    const { rounds, ledger } = this.#log.contents(this.#state);
    return writeHistory(this.#state.book, rounds, { ledger });
  }

  save(options: { readonly history?: boolean | undefined } = {}): TableSave {
    const state = this.#state;
    const { history } = readQuery(saveOptionsSchema, options);
    const { rounds, ledger } = (history ? this.#log : this.#log.cleared(state)).contents(state);
    return jsonCopy({
      ...saveState(state),
      rounds,
      keepRounds: this.#log.keepRounds,
      ...(this.#startingPurse !== STARTING_PURSE && { startingPurse: this.#startingPurse }),
      ...(ledger && { version: LEDGER_SAVE_VERSION, ledger }),
    });
  }

  readonly subscribe = (listener: (event: TableEvent) => void): (() => void) => {
    checkListener(listener);
    return this.#events.subscribe(listener);
  };

  #send(command: TableCommand): void {
    this.#commit(reduceTable(this.#state, command, 0));
  }

  #commitToLedger(transition: Transition): void {
    if (transition.events.length === 0) return;
    this.#log.startLedger(this.#state);
    this.#commit(transition);
  }

  #commit(transition: Transition): void {
    this.#state = transition.state;
    this.#snapshots = undefined;
    this.#log.add(transition);
    if (this.#events.hasListeners) this.#events.emit(jsonCopy(transition.events));
  }
}

export function createTable<G extends AnyGame>(game: G, options: TableOptions<G> = {}): Table<G> {
  const setup = readTableOptions(game, options);
  const state = newTableState(setup);
  const log = new TableLog(setup.keepRounds);
  if (state.players.length === 0) log.startLedger(state);
  return new LibraryTable(state, log, setup.startingPurse);
}

const logEntries = {
  rounds: v.array(settledRecordSchema),
  keepRounds: countSchema,
  startingPurse: v.optional(unsignedAmountSchema, STARTING_PURSE),
};

/** What a library table's save holds besides its `TableState`. Only a table with a ledger can be empty. */
const librarySaveSchema = v.variant("version", [
  v.object({
    version: v.literal(1),
    players: v.pipe(v.array(v.unknown()), v.nonEmpty("Nobody is at the table")),
    ...logEntries,
  }),
  v.object({ version: v.literal(LEDGER_SAVE_VERSION), ledger: ledgerSchema, ...logEntries }),
]);

/** Opens a table from the result of `save()`, even one made in the middle of a round. */
export function restoreTable(save: unknown): Table;
export function restoreTable(save: unknown, known: KnownGames): Table<AnyGame>;
export function restoreTable(save: unknown, known?: KnownGames): Table<AnyGame> {
  const state = restoreState(save, readKnownGames(known), LEDGER_SAVE_VERSION);
  const saved = validate(librarySaveSchema, save, "the saved table");
  const log = new TableLog(saved.keepRounds, saved.rounds, "ledger" in saved ? saved.ledger : undefined);
  return new LibraryTable(state, log, saved.startingPurse);
}
