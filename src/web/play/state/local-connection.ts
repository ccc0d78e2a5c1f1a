import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { UpcardError } from "../../../core/errors.ts";
import type { Move } from "../../../core/moves.ts";
import { seenCards } from "../../../core/shoe.ts";
import { reduceTable } from "../../../table/reduce.ts";
import { restoreState, saveState } from "../../../table/save.ts";
import {
  nextRoundNumber,
  playerInTurn,
  playerNamed,
  roundInPlay,
  type TableCommand,
  type TableState,
} from "../../../table/state.ts";
import { type Snapshot, snapshotOf } from "../../../table/view.ts";
import { at } from "../../../util/data.ts";
import { t } from "../../i18n/index.ts";
import { afterPaint } from "../../platform/after-paint.ts";
import { noteRound } from "../../storage/journal/queue.ts";
import type { Mode } from "../../storage/modes.ts";
import { configured, freshTable, newMatch, type TableSettings } from "../../storage/table-settings.ts";
import { Slot } from "../../storage/web-storage.ts";
import type { TableConnection } from "./connection.ts";

export function restoreTable(mode: Mode, data: unknown): TableState {
  const state = restoreState(data);
  if (state.book.id !== mode.game || state.players.length !== (mode.forTwo ? 2 : 1)) {
    throw new UpcardError("bad-input", "This save is of another table.");
  }
  return state;
}

/** A stored table's last round is offered again on loading, in case the page closed before it was journalled. */
function journalRound(state: TableState): void {
  const { book, record, secret, players } = state;
  if (!record || roundInPlay(state)) return;
  const where = players.length > 1 ? "shared-device" : "alone";
  noteRound({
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
export class LocalTable implements TableConnection {
  readonly state: Signal<TableState>;
  readonly snapshot: ReadonlySignal<Snapshot> = computed(() => snapshotOf(this.state.value));
  readonly #slot: Slot<TableState>;
  readonly #fresh: () => TableState;
  #wroteAt = Number.NEGATIVE_INFINITY;
  #timer: number | undefined;

  constructor(mode: Mode) {
    const names = mode.forTwo ? [1, 2].map(t.common.player) : undefined;
    this.#fresh = () => freshTable(mode.defaults, names);
    this.#slot = new Slot(`table:${mode.id}`, (data) => restoreTable(mode, data));
    this.state = signal(this.#slot.readNews() ?? this.#fresh());
    this.#slot.onNews((removed) => {
      if (removed) this.#wroteAt = Number.NEGATIVE_INFINITY;
      this.#catchUp();
    });
    this.state.subscribe((state) => this.#windClock(state));
    this.state.subscribe((state) => afterPaint(() => journalRound(state)));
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
    const news = this.#slot.readNews(this.#fresh);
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

const open = new Map<string, LocalTable>();

export function localTable(mode: Mode): LocalTable {
  const table = open.get(mode.id) ?? new LocalTable(mode);
  open.set(mode.id, table);
  return table;
}
