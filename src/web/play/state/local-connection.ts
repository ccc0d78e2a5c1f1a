import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { UpcardError } from "../../../core/errors.ts";
import type { Rulebook } from "../../../core/game.ts";
import type { Move } from "../../../core/moves.ts";
import { sameRules } from "../../../core/options.ts";
import { seenCards } from "../../../core/shoe.ts";
import type { TableTerms } from "../../../core/words.ts";
import { replay } from "../../../history/record.ts";
import { reduceTable } from "../../../table/reduce.ts";
import { saveState } from "../../../table/save.ts";
import { readTableOptions } from "../../../table/setup.ts";
import {
  newTableState,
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
import type { TableConnection } from "./connection.ts";

/** A stored table's last round is offered again on loading, in case the page closed before it was journalled. */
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

/** Far longer than one tab's write takes to reach another. */
const CROSSING_MS = 1000;

const isBehind = (theirs: TableState, ours: TableState): boolean =>
  theirs.secret === ours.secret &&
  (nextRoundNumber(theirs) - nextRoundNumber(ours) || theirs.decision - ours.decision) < 0;

/** Runs the table in the page. Each change is stored before it is shown, so a reload cannot undo a card. */
export class LocalConnection implements TableConnection {
  readonly state: Signal<TableState>;
  readonly snapshot: ReadonlySignal<Snapshot> = computed(() => snapshotOf(this.state.value));
  readonly #slot: StorageItem<TableState>;
  readonly #fresh: () => TableState;
  #wroteAt = Number.NEGATIVE_INFINITY;
  #timer: number | undefined;

  constructor(mode: Mode) {
    const names = mode.forTwo ? [1, 2].map(t.common.player) : undefined;
    this.#fresh = () => freshTable(mode.defaults, names);
    this.#slot = new StorageItem(`table:${mode.id}`, (data) => restoreSave(mode, data));
    this.state = signal(this.#slot.readIfChanged() ?? this.#fresh());
    this.#slot.onChange((removed) => {
      if (removed) this.#wroteAt = Number.NEGATIVE_INFINITY;
      this.#catchUp();
    });
    this.state.subscribe((state) => this.#windClock(state));
    this.state.subscribe((state) => afterPaint(() => journalLastRound(state)));
  }

  controls(): boolean {
    return true;
  }

  bet(player: string, amounts: readonly number[]): void {
    const state = this.state.peek();
    const round = nextRoundNumber(state);
    const { seats } = playerNamed(state, player);
    const bets = amounts.map(
      (bet, box): TableCommand => ({ type: "bet", round, player, seat: at(seats, box), bet }),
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
    this.#changeBetweenRounds((state) => configured(state, settings));
  }

  newMatch(): void {
    this.#changeBetweenRounds(newMatch);
  }

  #changeBetweenRounds(change: (state: TableState) => TableState): void {
    this.#catchUp();
    const state = this.state.peek();
    if (!roundInPlay(state)) this.#commit(change(state));
  }

  /**
   * Takes up what another tab has played or erased; true if there was any. Plain HTTP has no locks, so two
   * tabs' writes can cross: then the one that has played further is stored again, and the other tab follows it.
   */
  #catchUp(): boolean {
    const news = this.#slot.readIfChanged(this.#fresh);
    if (!news) return false;
    const ours = this.state.peek();
    const crossed = performance.now() - this.#wroteAt < CROSSING_MS && isBehind(news, ours);
    if (crossed) this.#slot.write(saveState(ours));
    else this.state.value = news;
    return !crossed;
  }

  /** A command made on an outdated table, or the second of a double tap, is dropped. */
  #send(...commands: readonly TableCommand[]): void {
    if (this.#catchUp()) return;
    try {
      this.#commit(
        commands.reduce((state, command) => reduceTable(state, command, Date.now()).state, this.state.peek()),
      );
    } catch (error) {
      if (!(error instanceof UpcardError)) throw error;
    }
  }

  #commit(state: TableState): void {
    this.#slot.write(saveState(state));
    this.#wroteAt = performance.now();
    this.state.value = state;
  }

  #windClock({ deadline, decision }: TableState): void {
    clearTimeout(this.#timer);
    if (deadline === null) return;
    this.#timer = window.setTimeout(() => this.#send({ type: "timeout", decision }), deadline - Date.now());
  }
}

const open = new Map<string, LocalConnection>();

export function localConnection(mode: Mode): LocalConnection {
  const table = open.get(mode.id) ?? new LocalConnection(mode);
  open.set(mode.id, table);
  return table;
}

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
