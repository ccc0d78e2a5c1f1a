import * as v from "valibot";
import { badInput, UpcardError } from "../core/errors.ts";
import { checkBetCount } from "../core/game.ts";
import { whyNot } from "../core/legality.ts";
import { type Move, type MoveName, parseMove } from "../core/moves.ts";
import { checkKeys, countSchema, validate } from "../core/schema.ts";
import type { SideStakes } from "../core/side-bets.ts";
import type { AnyGame, GameId } from "../games/index.ts";
import { type KnownGames, readKnownGames } from "../games/query.ts";
import { type History, writeHistory } from "../history/history.ts";
import type { SettledRecord } from "../history/record.ts";
import { settledRecordSchema } from "../history/record-schema.ts";
import { common } from "../locales/en/games.ts";
import { at, isRecord, jsonCopy } from "../util/data.ts";
import { isBroke, reduceTable, type Transition } from "./reduce.ts";
import { restoreState, saveState, type TableSave } from "./save.ts";
import { readTableOptions, type TableOptions } from "./setup.ts";
import {
  newTableState,
  nextRoundNumber,
  playerInTurn,
  type TableCommand,
  type TableEvent,
  type TableState,
} from "./state.ts";
import { spendable, type TableView, viewTable } from "./view.ts";

/** An opening bet, alone or with side bets: `{ bet: 10, sides: { "21+3": 5 } }`. */
type SeatBet = number | { readonly bet: number; readonly sides?: SideStakes | undefined };

type TableListener = (event: TableEvent) => void;

/** A table with its own shoe, purses and history. A call that the table refuses has changed nothing. */
export interface Table<G extends AnyGame = GameId> {
  /** The legal moves; none between rounds. */
  readonly moves: MoveName[];
  /** What the first player has left to spend. */
  readonly purse: number;
  /** Places a bet on each seat in order, `null` for one that sits out, and deals. */
  bet(...bets: readonly (SeatBet | null)[]): void;
  /** Moves for whoever is in turn. With the view's `decision`, a repeated or late call is refused as stale. */
  play(move: Move, decision?: number): void;
  /** Ends the open decision as a clock would: the hand stands, or the offer is declined. */
  timeOut(decision?: number): void;
  /** Why the move cannot be made now; `null` if it can. */
  whyNot(move: Move): string | null;
  /** Refills every purse that is below the minimum bet. */
  refill(): void;
  view(): TableView<G>;
  history(): History;
  /** Saves the table for `restoreTable`. Keep the save from the players: it holds the order of the shoe. */
  save(): TableSave;
  /** Calls `listener` with each event, in order, until you call the function that this returns. */
  subscribe(listener: TableListener): () => void;
}

class LibraryTable<G extends AnyGame> implements Table<G> {
  #state: TableState;
  readonly #keepRounds: number;
  /** Settled rounds, oldest first. The list is trimmed in batches, so it may hold a tenth more than `#keepRounds`. */
  #rounds: SettledRecord[];
  readonly #listeners = new Set<TableListener>();
  readonly #eventQueue: TableEvent[] = [];
  #isEmitting = false;

  constructor(state: TableState, keepRounds: number, rounds: SettledRecord[]) {
    this.#state = state;
    this.#keepRounds = keepRounds;
    this.#rounds = rounds;
  }

  get moves(): MoveName[] {
    const need = this.#state.round?.need;
    return need?.type === "move" ? need.moves.slice() : [];
  }

  get purse(): number {
    return spendable(this.#state, at(this.#state.players, 0));
  }

  bet(...bets: readonly (SeatBet | null)[]): void {
    let state = this.#state;
    checkBetCount(state.book, bets.length);
    const round = nextRoundNumber(state);
    let placed = 0;
    for (const { name, seats } of state.players) {
      if (name === state.banker) continue;
      for (const seat of seats) {
        if (placed === bets.length) break;
        const given = bets[placed++] as SeatBet | null;
        if (isRecord(given)) checkKeys("bet field", given, ["bet", "sides"]);
        const { bet, sides } = isRecord(given) ? given : { bet: given, sides: undefined };
        state = reduceTable(state, { type: "bet", round, player: name, seat, bet, sides }, 0).state;
      }
    }
    if (placed < bets.length) {
      throw new UpcardError("bad-bet", `${bets.length} bets were given for ${placed} seated to play.`);
    }
    this.#commit(reduceTable(state, { type: "deal", round }, 0));
  }

  play(move: Move, decision = this.#state.decision): void {
    this.#send({ type: "move", decision, player: playerInTurn(this.#state) ?? "", move: parseMove(move) });
  }

  timeOut(decision = this.#state.decision): void {
    this.#send({ type: "timeout", decision });
  }

  whyNot(move: Move): string | null {
    const { round } = this.#state;
    const parsed = parseMove(move);
    return round ? (whyNot(round, parsed) ?? null) : common.refusals["no-decision"];
  }

  refill(): void {
    const { players } = this.#state;
    const broke = players.filter((player) => isBroke(this.#state, player));
    // If nobody is broke, the first refill is refused by the reducer, which gives the caller the reason.
    for (const { name } of broke.length > 0 ? broke : players) this.#send({ type: "refill", player: name });
  }

  view(): TableView<G> {
    return viewTable(this.#state) as TableView<G>;
  }

  history(): History {
    return writeHistory(this.#state.book, this.#keptRounds());
  }

  save(): TableSave {
    return jsonCopy({
      ...saveState(this.#state),
      rounds: this.#keptRounds(),
      keepRounds: this.#keepRounds,
    });
  }

  subscribe(listener: TableListener): () => void {
    if (typeof listener !== "function") throw badInput("A listener must be a function.");
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  #keptRounds(): SettledRecord[] {
    return this.#rounds.slice(Math.max(0, this.#rounds.length - this.#keepRounds));
  }

  #send(command: TableCommand): void {
    this.#commit(reduceTable(this.#state, command, 0));
  }

  #commit({ state, events }: Transition): void {
    this.#state = state;
    const last = events[events.length - 1];
    if (last?.type === "settled") this.#rounds.push(last.record);
    if (this.#rounds.length > 1.1 * this.#keepRounds) this.#rounds = this.#keptRounds();
    if (this.#listeners.size > 0) this.#emit(events);
  }

  /**
   * A listener may make a move, whose events then join the queue. If a listener throws, the first error is thrown again
   * after every listener has had every event.
   */
  #emit(events: readonly TableEvent[]): void {
    this.#eventQueue.push(...jsonCopy(events));
    if (this.#isEmitting) return;
    this.#isEmitting = true;
    const errors: unknown[] = [];
    for (let event = this.#eventQueue.shift(); event; event = this.#eventQueue.shift()) {
      for (const listener of this.#listeners) {
        try {
          listener(event);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    this.#isEmitting = false;
    if (errors.length > 0) throw errors[0];
  }
}

export function createTable<G extends AnyGame>(game: G, options: TableOptions<G> = {}): Table<G> {
  const setup = readTableOptions(game, options);
  return new LibraryTable(newTableState(setup), setup.keepRounds, []);
}

/** What a library table's save holds besides its `TableState`. */
const librarySaveSchema = v.object({
  // A live table's state may have nobody at it, but a `Table` has a first player.
  players: v.pipe(v.array(v.unknown()), v.nonEmpty("Nobody is at the table")),
  rounds: v.array(settledRecordSchema),
  keepRounds: countSchema,
});

/** Opens a table from the result of `save()`, even one made in the middle of a round. */
export function restoreTable(save: unknown): Table;
export function restoreTable(save: unknown, known: KnownGames): Table<AnyGame>;
export function restoreTable(save: unknown, known?: KnownGames): Table<AnyGame> {
  const state = restoreState(save, readKnownGames(known));
  const { rounds, keepRounds } = validate(librarySaveSchema, save, "the saved table");
  return new LibraryTable(state, keepRounds, rounds);
}
