import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Card } from "../../../core/cards.ts";
import { UpcardError } from "../../../core/errors.ts";
import type { Move } from "../../../core/moves.ts";
import { seenCards } from "../../../core/shoe.ts";
import { betForComputers, computerTurn, refillComputers, THINKING_MS } from "../../../table/computers.ts";
import { reduceTable } from "../../../table/reduce.ts";
import { saveState } from "../../../table/save.ts";
import {
  cardOfRound,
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
import { afterPaint, WorkerClient } from "../../platform/background.ts";
import { journalRound } from "../../storage/journal/queue.ts";
import { type Mode, restoreSave } from "../../storage/modes.ts";
import { PACE_FACTORS, preferences } from "../../storage/preferences.ts";
import { StorageItem } from "../../storage/web-storage.ts";
import type { BoxBet } from "./box-bets.ts";
import type { ComputerApi } from "./computer.worker.ts";
import type { TableConnection } from "./connection.ts";
import { packRound } from "./posted-round.ts";
import { freshTable, newMatch, peopleAt, type TableSettings, withSettings } from "./table-settings.ts";

const computers = new WorkerClient<ComputerApi>(
  () => new Worker(new URL("./computer.worker.ts", import.meta.url), { type: "module" }),
);

export const run = (state: TableState, command: TableCommand): TableState =>
  reduceTable(state, command, Date.now()).state;

export const withComputersDealt = (state: TableState): TableState =>
  run(betForComputers(state), { type: "deal", round: nextRoundNumber(state) });

/** The steps that a screen must still show before the open decision: those since the last move. */
const stepsSinceMove = ({ record }: TableState): number =>
  record ? record.steps.length - 1 - record.steps.findLastIndex(({ type }) => type === "move") : 0;

/** This also runs when a stored table is loaded, in case the page closed before its last round was journalled. */
function journalLastRound(state: TableState): void {
  const { book, record, secret } = state;
  if (!record || roundInPlay(state)) return;
  const people = peopleAt(state).map(({ name }) => name);
  const where = people.length > 1 ? "shared-device" : "alone";
  // A family's figures are those of its first person. Of two who face each other, they are the bettor's.
  const followed = book.faceDown ? people.slice(0, 1) : people;
  const player = [...record.bets.map((bet) => bet.player), record.banker].find(
    (name) => name && followed.includes(name),
  );
  if (!player) return;
  journalRound({
    table: secret,
    game: book.id,
    rules: book.storedRules,
    where,
    player,
    record,
    seen: seenCards(state.shoe),
  });
}

const turnKey = ({ secret, record, round }: TableState): string =>
  `${secret} ${record?.number} ${round?.turn}`;

/** Far longer than one tab's write takes to reach another tab. */
const WRITE_RACE_MS = 1000;

const isBehind = (theirs: TableState, ours: TableState): boolean =>
  theirs.secret === ours.secret &&
  (nextRoundNumber(theirs) - nextRoundNumber(ours) || theirs.decision - ours.decision) < 0;

/** How a table on this device is kept. */
interface LocalTable {
  /** The name of its entry in the browser's storage. */
  readonly entry: string;
  /** Whether a hand may have a card to hide from the others who share the device. */
  readonly hidesCards: boolean;
  fresh(): TableState;
  save(state: TableState): unknown;
  /** Throws if the data is not a save of this table. */
  restore(data: unknown): TableState;
}

/** Runs the table in the page. Each change is stored before it is shown, so a reload cannot undo a card. */
export class LocalConnection implements TableConnection {
  readonly state: Signal<TableState>;
  readonly snapshot: ReadonlySignal<Snapshot> = computed(() => snapshotOf(this.state.value));
  readonly sittingOut = signal<readonly string[]>([]);
  readonly cover: TableConnection["cover"];
  /** The turn whose player has asked for their card. It is not stored, so a reload covers the card again. */
  readonly #uncoveredTurn = signal("");
  readonly #save: StorageItem<TableState>;
  readonly #table: LocalTable;
  #wroteAt = Number.NEGATIVE_INFINITY;
  #timer: number | undefined;
  #computerTimer: number | undefined;

  constructor(table: LocalTable) {
    this.#table = table;
    this.#save = new StorageItem(table.entry, table.restore);
    this.state = signal(this.#save.readIfChanged() ?? table.fresh());
    this.#save.onChange((removed) => {
      if (removed) this.#wroteAt = Number.NEGATIVE_INFINITY;
      this.#syncFromStorage();
    });
    this.cover = table.hidesCards
      ? { waitsFor: computed(() => this.#coveredFor()), lift: () => this.#lift() }
      : undefined;
    this.state.subscribe((state) => this.#scheduleTimeout(state));
    this.state.subscribe((state) => this.#scheduleComputer(state));
  }

  controls(player: string): boolean {
    return !this.state.peek().players.some(({ name, computer }) => name === player && computer);
  }

  hiddenCard(round: number, dealt: number, player: string): Card | undefined {
    const state = this.state.value;
    const isShared = peopleAt(state).length > 1;
    const maySee =
      !isShared || (playerInTurn(state) === player && this.#uncoveredTurn.value === turnKey(state));
    return maySee && state.record?.number === round ? cardOfRound(state, dealt) : undefined;
  }

  /** Deals once every person but the banker has bet or sat out. If nobody at all has bet, they are asked again. */
  bet(player: string, boxes: readonly BoxBet[]): void {
    const sittingOut = boxes.length === 0 ? [...this.sittingOut.peek(), player] : this.sittingOut.peek();
    this.change((before) => {
      const round = nextRoundNumber(before);
      const { seats } = playerNamed(before, player);
      const state = boxes.reduce(
        (table, { bet, sides }, box) =>
          run(table, { type: "bet", round, player, seat: at(seats, box), bet, sides }),
        before,
      );
      const isDone = (name: string): boolean =>
        name === state.banker ||
        sittingOut.includes(name) ||
        state.bets.some((placed) => placed.player === name);
      const isLast = peopleAt(state).every(({ name }) => isDone(name));
      this.sittingOut.value = isLast ? [] : sittingOut;
      return isLast ? withComputersDealt(state) : state;
    });
  }

  deal(): void {
    if (this.change(withComputersDealt)) this.sittingOut.value = [];
  }

  passBank(): void {
    this.#send({ type: "pass-bank", player: this.state.peek().banker ?? "" });
  }

  /** Says whether the move was made. */
  move(move: Move, decision: number): boolean {
    return this.#send({ type: "move", decision, player: playerInTurn(this.state.peek()) ?? "", move });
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
    if (roundInPlay(state)) return;
    this.sittingOut.value = [];
    this.#commit(change(state));
  }

  /**
   * Adopts what another tab has played or erased, and says whether there was anything. Plain HTTP has no Web Locks, so
   * two tabs' writes can race. If this tab has played further, it stores its state again and the other follows.
   */
  #syncFromStorage(): boolean {
    const theirs = this.#save.readIfChanged(this.#table.fresh);
    if (!theirs) return false;
    const ours = this.state.peek();
    const raced = performance.now() - this.#wroteAt < WRITE_RACE_MS && isBehind(theirs, ours);
    if (raced) this.#save.write(this.#table.save(ours));
    else this.state.value = theirs;
    return !raced;
  }

  #send(command: TableCommand): boolean {
    return this.change((state) => run(state, command));
  }

  /**
   * Says whether the change was made. It is dropped if another tab has changed the table, or if the reducer refuses
   * it, as after a double tap.
   */
  protected change(change: (state: TableState) => TableState): boolean {
    if (this.#syncFromStorage()) return false;
    try {
      batch(() => this.#commit(change(this.state.peek())));
      return true;
    } catch (error) {
      if (!(error instanceof UpcardError)) throw error;
      return false;
    }
  }

  #commit(changed: TableState): void {
    const { state } = refillComputers(changed);
    this.#save.write(this.#table.save(state));
    this.#wroteAt = performance.now();
    this.state.value = state;
  }

  /** The person whose card is covered until they have the phone. A banker's card is on show by their turn. */
  #coveredFor(): string | undefined {
    const state = this.state.value;
    const { round } = state;
    const player = playerInTurn(state);
    const hasSecret = player !== null && round?.hands[round.turn]?.hidden && this.controls(player);
    return hasSecret && peopleAt(state).length > 1 && this.#uncoveredTurn.value !== turnKey(state)
      ? player
      : undefined;
  }

  /** The clock waits while the phone is passed, and starts once the card is seen. */
  #lift(): void {
    this.#uncoveredTurn.value = turnKey(this.state.peek());
    this.change((state) => ({
      ...state,
      deadline: state.clock && roundInPlay(state) && Date.now() + state.clock.decisionMs,
    }));
  }

  #scheduleComputer(state: TableState): void {
    clearTimeout(this.#computerTimer);
    const turn = computerTurn(state);
    if (!turn) return;
    const { decision } = state;
    const { player, round, style, chance } = turn;
    // If the worker cannot be loaded, the hand is played as the clock would play it, so that the round goes on.
    const command = computers
      .run((api) => api.move(packRound(round), style, chance))
      .then(
        (move): TableCommand => ({ type: "move", decision, player, move }),
        (): TableCommand => ({ type: "timeout", decision }),
      );
    const ms = (THINKING_MS + STEP_MS * stepsSinceMove(state)) * PACE_FACTORS[preferences.peek().pace];
    this.#computerTimer = window.setTimeout(async () => {
      const answer = await command;
      if (this.state.peek() === state) this.#send(answer);
    }, ms);
  }

  #scheduleTimeout({ deadline, decision }: TableState): void {
    clearTimeout(this.#timer);
    if (deadline === null || this.cover?.waitsFor.peek()) return;
    this.#timer = window.setTimeout(() => this.#send({ type: "timeout", decision }), deadline - Date.now());
  }
}

function openMode(mode: Mode): LocalConnection {
  const { id, forTwo, defaults } = mode;
  const names = forTwo ? [1, 2].map(t.common.player) : defaults.faceDown ? [t.common.player(1)] : undefined;
  const connection = new LocalConnection({
    entry: `table:${id}`,
    hidesCards: Boolean(defaults.faceDown),
    fresh: () => freshTable(defaults, names),
    save: saveState,
    restore: (data) => restoreSave(mode, data),
  });
  connection.state.subscribe((state) => afterPaint(() => journalLastRound(state)));
  return connection;
}

const connections = new Map<string, LocalConnection>();

/** The page has one connection for each mode, which all screens share. */
export function localConnection(mode: Mode): LocalConnection {
  const table = connections.get(mode.id) ?? openMode(mode);
  connections.set(mode.id, table);
  return table;
}
