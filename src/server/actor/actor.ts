import type { Logger } from "pino";
import type { ComputerStrategy } from "../../core/computer.ts";
import { UpcardError } from "../../core/errors.ts";
import { validate } from "../../core/schema.ts";
import {
  clientCommandSchema,
  type JoinRequest,
  type LiveSnapshot,
  type TableInfo,
} from "../../table/live/protocol.ts";
import { isRecord } from "../../util/data.ts";
import { asRefusal, UNAVAILABLE, unavailable } from "../common/errors.ts";
import type { ServerLimits } from "../common/settings.ts";
import type { Lease, Store } from "../store/store.ts";
import { enforceDeadline, hasNothingAtStake, runAutomaticActions } from "./automation.ts";
import { handleCommand } from "./commands.ts";
import { computerDueAt, moveForComputer } from "./computers.ts";
import { admit } from "./members.ts";
import { ReactionLimiter } from "./reactions.ts";
import { type ClientConnection, type GoodbyeReason, Roster } from "./roster.ts";
import {
  type ActorState,
  liveSnapshot,
  ownCardsMessage,
  protocolOf,
  seatedNames,
  standsInFor,
  Transaction,
  tableInfoOf,
  tableOwnerOf,
  tableWriteOf,
} from "./state.ts";

/** The longest that a table goes without checking for absent players. */
const TICK_MS = 1000;

export interface ActorServices {
  readonly store: Pick<Store, "commit" | "release">;
  readonly limits: ServerLimits;
  readonly log: Logger;
  readonly computerMove: ComputerStrategy;
}

/** The transport through which a table reaches its clients. */
interface TableChannel {
  broadcast(snapshot: LiveSnapshot, to: readonly ClientConnection[]): void;
  close(): void;
}

/** A table that this process has just created or claimed. */
export interface ClaimedTable {
  readonly lease: Lease;
  readonly version: number;
  readonly state: ActorState;
}

const commandIdOf = (message: unknown): string | null =>
  isRecord(message) && typeof message.id === "string" && message.id.length <= 32 ? message.id : null;

/**
 * Runs one live table. Joins, commands and timer ticks wait in a queue, and each in turn is reduced, committed to the
 * store, and only then told to the clients.
 */
export class TableActor {
  readonly lease: Lease;
  readonly #services: ActorServices;
  readonly #channel: TableChannel;
  readonly #roster = new Roster();
  readonly #reactions = new ReactionLimiter();
  /** The last committed state. */
  #state: ActorState;
  #version: number;
  #changedAt = Date.now();
  /** What each connection was last told of its own cards. */
  readonly #toldCards = new WeakMap<ClientConnection, string>();
  #queue: Promise<unknown> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor({ lease, version, state }: ClaimedTable, channel: TableChannel, services: ActorServices) {
    this.lease = lease;
    this.#version = version;
    this.#state = state;
    this.#channel = channel;
    this.#services = services;
  }

  get info(): TableInfo {
    return tableInfoOf(this.lease.code, this.#state);
  }

  get isListed(): boolean {
    return this.#state.listed && !this.#state.live.closed;
  }

  /** Starts the timer. A countdown that was running when the table was saved starts afresh. */
  start(): Promise<void> {
    return this.#enqueue(async (tx) => {
      if (tx.table.deadline !== null) tx.dispatch({ type: "resume" });
      await this.#commit(tx);
    });
  }

  /** Rejects with an `UpcardError` if the person may not join. */
  join(connection: ClientConnection, request: JoinRequest): Promise<void> {
    return this.#enqueue(async (tx) => {
      const { limits } = this.#services;
      const { name, token } = admit(tx, request, this.#roster.names, limits.maxMembers);
      const others = this.#roster.names.filter((other) => other !== name);
      // There is always room for the players and the table's owner, however many are watching.
      const isExempt = seatedNames(tx.state).includes(name) || name === tableOwnerOf(tx.state);
      if (others.length >= limits.maxTableConnections && !isExempt) {
        const message = `A table has room for ${limits.maxTableConnections} people at once.`;
        throw new UpcardError("table-full", message);
      }
      const standIn = standsInFor(tx.state) === name && tx.state.host;
      runAutomaticActions(tx, this.#roster.view([...others, name]), limits);
      await this.#commit(tx);
      this.#roster.add(connection, name);
      const protocol = protocolOf(this.#state);
      connection.send("welcome", { protocol, name, token, ...(standIn && { standIn }) });
      this.#broadcast();
    });
  }

  /** Handles a `command` message. It never rejects: the sender is told of a refusal. */
  receive(connection: ClientConnection, message: unknown): Promise<void> {
    return this.#enqueue(async (tx) => {
      const name = this.#roster.nameOf(connection);
      if (name === undefined) return;
      const command = validate(clientCommandSchema, message, "the command");
      const acknowledge = () => connection.send("ack", { id: command.id, version: this.#version });
      if (command.type === "react") {
        if (this.#reactions.admits(name, command.id, tx.now)) {
          for (const each of this.#roster.connections)
            each.send("reaction", { player: name, reaction: command.reaction });
        }
        return acknowledge();
      }
      handleCommand(tx, name, command, this.#roster.names);
      if (tx.state === this.#state) return acknowledge();
      const leaver = command.type === "leave" ? name : undefined;
      const removed = command.type === "remove" ? command.player : undefined;
      const staying = this.#roster.names.filter((other) => other !== leaver && other !== removed);
      runAutomaticActions(tx, this.#roster.view(staying), this.#services.limits);
      const raisesProtocol = protocolOf(tx.state) > protocolOf(this.#state);
      await this.#commit(tx);
      // Only `welcome` states the protocol, so everyone must join again before they are shown these rules.
      if (raisesProtocol) return this.#dismissAll("restarting");
      this.#broadcast(staying);
      acknowledge();
      if (leaver !== undefined) this.#roster.dismiss(leaver, "left");
      if (removed !== undefined) this.#roster.dismiss(removed, "removed");
      if (this.#state.live.closed) await this.#release("closed");
    }).catch((error: unknown) => {
      if (this.#stopped) return;
      const refusal = asRefusal(error);
      if (!refusal) this.#services.log.error({ table: this.lease.code, err: error }, "command failed");
      connection.send("refused", { id: commandIdOf(message), ...(refusal ?? UNAVAILABLE) });
    });
  }

  drop(connection: ClientConnection): Promise<void> {
    return this.#enqueueOrFail(async () => {
      if (this.#roster.drop(connection)) this.#broadcast();
    });
  }

  /** Finishes the queued work, says goodbye to everyone, and gives up the lease. */
  stop(reason: GoodbyeReason): Promise<void> {
    return this.#enqueueOrFail(() => this.#release(reason));
  }

  #enqueue(task: (tx: Transaction) => Promise<void>): Promise<void> {
    const done = this.#queue.then(() => {
      if (this.#stopped) throw unavailable();
      return task(new Transaction(this.#state));
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** For work that no client asked for. There is nobody to refuse, so an error stops the table. */
  #enqueueOrFail(task: (tx: Transaction) => Promise<void>): Promise<void> {
    return this.#enqueue(task).catch((error: unknown) => this.#fail(error));
  }

  #tick(): Promise<void> {
    return this.#enqueueOrFail(async (tx) => {
      const { limits, computerMove, log } = this.#services;
      if (computerDueAt(tx.table, this.#changedAt) <= tx.now)
        moveForComputer(tx, computerMove, (err) =>
          log.error({ table: this.lease.code, err }, "computer failed"),
        );
      enforceDeadline(tx);
      runAutomaticActions(tx, this.#roster.view(), limits);
      const isIdle = this.#roster.emptyMs >= limits.idleSeconds * 1000 && hasNothingAtStake(tx.table);
      if (isIdle && tx.state.live.proof?.seed === null) tx.dispatch({ type: "retire" });
      if (await this.#commit(tx)) this.#broadcast();
      if (isIdle) await this.#release("restarting");
    });
  }

  /**
   * Stores the transaction, sets the next tick, and returns whether anything changed. After a failed write the
   * database may hold either the old state or the new, so the table stops.
   */
  async #commit({ state, table, events }: Transaction): Promise<boolean> {
    const hasChanged = state !== this.#state;
    if (hasChanged) {
      try {
        const write = tableWriteOf(this.lease.code, this.#version + 1, state);
        await this.#services.store.commit(this.lease, write, events);
      } catch (error) {
        this.#fail(error);
        throw unavailable();
      }
      this.#state = state;
      this.#version += 1;
      this.#changedAt = Date.now();
    }
    const untilDeadline =
      Math.min(table.deadline ?? Number.POSITIVE_INFINITY, computerDueAt(table, this.#changedAt)) -
      Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#tick(), Math.max(0, Math.min(untilDeadline, TICK_MS)));
    return hasChanged;
  }

  #broadcast(connected = this.#roster.names): void {
    if (this.#state.live.table.book.faceDown) this.#tellOwnCards();
    const snapshot = liveSnapshot(this.lease.code, this.#version, this.#state, connected);
    this.#channel.broadcast(snapshot, this.#roster.connections);
  }

  #tellOwnCards(): void {
    for (const connection of this.#roster.connections) {
      const message = ownCardsMessage(this.#state, this.#roster.nameOf(connection) ?? "");
      const told = JSON.stringify(message);
      if (!message || told === this.#toldCards.get(connection)) continue;
      this.#toldCards.set(connection, told);
      connection.send("cards", message);
    }
  }

  #dismissAll(reason: GoodbyeReason): void {
    for (const name of this.#roster.names) this.#roster.dismiss(name, reason);
  }

  #end(reason: GoodbyeReason): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
    this.#dismissAll(reason);
    this.#channel.close();
  }

  #fail(error: unknown): void {
    if (this.#stopped) return;
    this.#services.log.error({ table: this.lease.code, err: error }, "table stopped");
    this.#end("failed");
  }

  async #release(reason: GoodbyeReason): Promise<void> {
    const { store, log } = this.#services;
    this.#end(reason);
    await store.release(this.lease).then(
      () => log.info({ table: this.lease.code, closed: this.#state.live.closed }, "table released"),
      (error: unknown) => log.warn({ table: this.lease.code, err: error }, "table not released"),
    );
  }
}
