import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { UpcardError } from "../../../core/errors.ts";
import type { Rulebook } from "../../../core/game.ts";
import type { Move } from "../../../core/moves.ts";
import { sameRules } from "../../../core/options.ts";
import { seenCards } from "../../../core/shoe.ts";
import type { TableTerms } from "../../../games/common/guide.ts";
import { replay } from "../../../history/record.ts";
import { reduceTable } from "../../../table/reduce.ts";
import { saveState } from "../../../table/save.ts";
import { newTableState } from "../../../table/seating.ts";
import { readTableOptions } from "../../../table/setup.ts";
import {
  nextRoundNumber,
  playerInTurn,
  playerNamed,
  roundInPlay,
  STEP_MS,
  type TableCommand,
  type TableState,
} from "../../../table/state.ts";
import { type Snapshot, snapshotOf } from "../../../table/view.ts";
import { at } from "../../../util/data.ts";
import { t } from "../../i18n/index.ts";
import { afterPaint } from "../../platform/background.ts";
import { journalRound } from "../../storage/journal/queue.ts";
import { type Mode, restoreSave } from "../../storage/modes.ts";
import { StorageItem } from "../../storage/web-storage.ts";
import type { BoxBet } from "./box-bets.ts";
import type { TableConnection } from "./connection.ts";

interface TableSettings extends TableTerms {
  readonly book: Rulebook;
  /** The players' names, which only a table for two has. */
  readonly names: readonly string[] | undefined;
}

const freshTable = ({ id, rules }: Rulebook, players: readonly string[] | undefined): TableState =>
  newTableState(readTableOptions(id, { rules, players }));

/**
 * Resets the purses and the score, with a new shoe and a new draw for the bank. Round numbers carry on, so that each
 * still identifies one round.
 */
function newMatch(old: TableState): TableState {
  const { book, players, limits, clock } = old;
  const names = book.banker && players.map(({ name }) => name);
  return { ...freshTable(book, names), limits, clock, earlierRounds: nextRoundNumber(old) - 1 };
}

/** Gives the players `names`, in order, wherever the table mentions them: its bank and its last round included. */
function withNames(state: TableState, names: readonly string[]): TableState {
  const oldNames = state.players.map(({ name }) => name);
  const newName = (old: string): string => at(names, oldNames.indexOf(old));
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

/** Purses, scores and the bank carry over. The shoe does too, unless the rules change. */
function withSettings(old: TableState, { book, limits, clockSeconds, names }: TableSettings): TableState {
  const { players, houseWins, banker } = old;
  const table = sameRules(book.rules, old.book.rules)
    ? old
    : { ...newMatch({ ...old, book }), players, houseWins, banker };
  return {
    ...(names ? withNames(table, names) : table),
    limits,
    clock: clockSeconds > 0 ? { decisionMs: clockSeconds * 1000, stepMs: STEP_MS } : null,
  };
}

/** This also runs when a stored table is loaded, in case the page closed before its last round was journalled. */
function journalLastRound(state: TableState): void {
  const { book, record, secret, players } = state;
  if (!record || roundInPlay(state)) return;
  const where = players.length > 1 ? "shared-device" : "alone";
  journalRound({
    table: secret,
    game: book.id,
    rules: book.storedRules,
    where,
    player: at(record.bets, 0).player,
    record,
    seen: seenCards(state.shoe),
  });
}

/** Far longer than one tab's write takes to reach another tab. */
const WRITE_RACE_MS = 1000;

const isBehind = (theirs: TableState, ours: TableState): boolean =>
  theirs.secret === ours.secret &&
  (nextRoundNumber(theirs) - nextRoundNumber(ours) || theirs.decision - ours.decision) < 0;

/** Runs the table in the page. Each change is stored before it is shown, so a reload cannot undo a card. */
export class LocalConnection implements TableConnection {
  readonly state: Signal<TableState>;
  readonly snapshot: ReadonlySignal<Snapshot> = computed(() => snapshotOf(this.state.value));
  readonly #save: StorageItem<TableState>;
  readonly #fresh: () => TableState;
  #wroteAt = Number.NEGATIVE_INFINITY;
  #timer: number | undefined;

  constructor(mode: Mode) {
    const names = mode.forTwo ? [1, 2].map(t.common.player) : undefined;
    this.#fresh = () => freshTable(mode.defaults, names);
    this.#save = new StorageItem(`table:${mode.id}`, (data) => restoreSave(mode, data));
    this.state = signal(this.#save.readIfChanged() ?? this.#fresh());
    this.#save.onChange((removed) => {
      if (removed) this.#wroteAt = Number.NEGATIVE_INFINITY;
      this.#syncFromStorage();
    });
    this.state.subscribe((state) => this.#scheduleTimeout(state));
    this.state.subscribe((state) => afterPaint(() => journalLastRound(state)));
  }

  controls(): boolean {
    return true;
  }

  bet(player: string, boxes: readonly BoxBet[]): void {
    const state = this.state.peek();
    const round = nextRoundNumber(state);
    const { seats } = playerNamed(state, player);
    const bets = boxes.map(
      ({ bet, sides }, box): TableCommand => ({
        type: "bet",
        round,
        player,
        seat: at(seats, box),
        bet,
        sides,
      }),
    );
    this.#send(...bets, { type: "deal", round });
  }

  move(move: Move, decision: number): void {
    this.#send({ type: "move", decision, player: playerInTurn(this.state.peek()) ?? "", move });
  }

  refill(player: string): void {
    this.#send({ type: "refill", player });
  }

  configure(settings: TableSettings): void {
    this.#changeBetweenRounds((state) => withSettings(state, settings));
  }

  newMatch(): void {
    this.#changeBetweenRounds(newMatch);
  }

  #changeBetweenRounds(change: (state: TableState) => TableState): void {
    this.#syncFromStorage();
    const state = this.state.peek();
    if (!roundInPlay(state)) this.#commit(change(state));
  }

  /**
   * Adopts what another tab has played or erased, and says whether there was anything. Plain HTTP has no Web Locks, so
   * two tabs' writes can race. If this tab has played further, it stores its state again and the other follows.
   */
  #syncFromStorage(): boolean {
    const theirs = this.#save.readIfChanged(this.#fresh);
    if (!theirs) return false;
    const ours = this.state.peek();
    const raced = performance.now() - this.#wroteAt < WRITE_RACE_MS && isBehind(theirs, ours);
    if (raced) this.#save.write(saveState(ours));
    else this.state.value = theirs;
    return !raced;
  }

  /** A command is dropped if another tab has changed the table, or if the reducer refuses it, as after a double tap. */
  #send(...commands: readonly TableCommand[]): void {
    if (this.#syncFromStorage()) return;
    try {
      this.#commit(
        commands.reduce((state, command) => reduceTable(state, command, Date.now()).state, this.state.peek()),
      );
    } catch (error) {
      if (!(error instanceof UpcardError)) throw error;
    }
  }

  #commit(state: TableState): void {
    this.#save.write(saveState(state));
    this.#wroteAt = performance.now();
    this.state.value = state;
  }

  #scheduleTimeout({ deadline, decision }: TableState): void {
    clearTimeout(this.#timer);
    if (deadline === null) return;
    this.#timer = window.setTimeout(() => this.#send({ type: "timeout", decision }), deadline - Date.now());
  }
}

const connections = new Map<string, LocalConnection>();

/** The page has one connection for each mode, which all screens share. */
export function localConnection(mode: Mode): LocalConnection {
  const table = connections.get(mode.id) ?? new LocalConnection(mode);
  connections.set(mode.id, table);
  return table;
}
