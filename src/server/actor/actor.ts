import * as v from "valibot";
import { validate } from "../../core/schema.ts";
import {
  clientCommandSchema,
  type JoinRequest,
  type LiveSnapshot,
  RefusalError,
  type TableInfo,
} from "../../table/live/protocol.ts";
import { isRecord } from "../../util/data.ts";
import type { Log } from "../common/log.ts";
import { refusalOf, UNAVAILABLE, unavailable } from "../common/refusals.ts";
import type { ServerLimits } from "../common/settings.ts";
import type { Lease, Store } from "../store/store.ts";
import { isAtRest, keepUp, runClock } from "./automation.ts";
import { obey } from "./commands.ts";
import { admit, ownerOf, standsInFor } from "./members.ts";
import { Company, type Connection, type Farewell } from "./roster.ts";
import { Draft, type HostedTable, infoOf, liveSnapshot, protocolOf, rowOf, seatedNames } from "./state.ts";

const UPKEEP_MS = 1000;

export interface HostServices {
  readonly store: Pick<Store, "commit" | "release">;
  readonly limits: ServerLimits;
  readonly log: Log;
}

/** How a table reaches its people. */
export interface Venue {
  broadcast(snapshot: LiveSnapshot, to: readonly Connection[]): void;
  close(): void;
}

const idOf = (message: unknown): string | null =>
  isRecord(message) && v.is(v.pipe(v.string(), v.maxLength(32)), message.id) ? message.id : null;

/** Runs one table, a step at a time: reduce, commit, and only then tell anyone. It knows no transport. */
export class TableHost {
  readonly lease: Lease;
  readonly #services: HostServices;
  readonly #venue: Venue;
  readonly #company = new Company();
  /** Always durable. */
  #table: HostedTable;
  #version: number;
  #queue: Promise<unknown> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(
    held: { lease: Lease; version: number; table: HostedTable },
    venue: Venue,
    services: HostServices,
  ) {
    this.lease = held.lease;
    this.#version = held.version;
    this.#table = held.table;
    this.#venue = venue;
    this.#services = services;
  }

  get info(): TableInfo {
    return infoOf(this.lease.code, this.#table);
  }

  get isListed(): boolean {
    return this.#table.listed && !this.#table.live.closed;
  }

  /** Whatever clock was running starts afresh. */
  start(): Promise<void> {
    return this.#inTurn(async (draft) => {
      if (draft.table.live.table.deadline !== null) draft.play({ type: "resume" });
      await this.#commit(draft);
    });
  }

  /** Rejects with the refusal. */
  join(connection: Connection, request: JoinRequest): Promise<void> {
    return this.#inTurn(async (draft) => {
      const { limits } = this.#services;
      const { names } = this.#company;
      const { name, token } = admit(draft, request, {
        ...limits,
        isConnected: (other) => names.includes(other),
      });
      const others = names.filter((other) => other !== name);
      // There is always room for the players and the table's owner, however many are watching.
      const belongs = seatedNames(draft.table).includes(name) || name === ownerOf(draft.table);
      if (others.length >= limits.maxTableConnections && !belongs) {
        throw new RefusalError(
          "table-full",
          `A table has room for ${limits.maxTableConnections} people at once.`,
        );
      }
      const standIn = standsInFor(draft.table) === name && draft.table.host;
      keepUp(draft, this.#company.attendance([...others, name]), limits);
      await this.#commit(draft);
      this.#company.add(connection, name);
      connection.send("welcome", {
        protocol: protocolOf(this.#table),
        name,
        token,
        ...(standIn && { standIn }),
      });
      this.#broadcast();
    });
  }

  receive(connection: Connection, message: unknown): Promise<void> {
    return this.#inTurn(async (draft) => {
      const name = this.#company.nameOf(connection);
      if (name === undefined) return;
      const command = validate(clientCommandSchema, message, "the command");
      obey(draft, name, command, this.#company.names);
      if (draft.table === this.#table)
        return connection.send("ack", { id: command.id, version: this.#version });
      const leaver = command.type === "leave" ? name : undefined;
      const removed = command.type === "remove" ? command.player : undefined;
      const staying = this.#company.names.filter((other) => other !== leaver && other !== removed);
      keepUp(draft, this.#company.attendance(staying), this.#services.limits);
      const raisesProtocol = protocolOf(draft.table) > protocolOf(this.#table);
      await this.#commit(draft);
      // Only `welcome` states the protocol, so everyone must join again before they are shown these rules.
      if (raisesProtocol) {
        for (const other of this.#company.names) this.#company.dismiss(other, "restarting");
        return;
      }
      this.#broadcast(staying);
      connection.send("ack", { id: command.id, version: this.#version });
      if (leaver !== undefined) this.#company.dismiss(leaver, "left");
      if (removed !== undefined) this.#company.dismiss(removed, "removed");
      if (this.#table.live.closed) await this.#release("closed");
    }).catch((error: unknown) => {
      if (this.#stopped) return;
      const refusal = refusalOf(error);
      if (!refusal) this.#services.log.error({ table: this.lease.code, err: error }, "command failed");
      connection.send("refused", { id: idOf(message), ...(refusal ?? UNAVAILABLE) });
    });
  }

  drop(connection: Connection): Promise<void> {
    return this.#unasked(async () => {
      if (this.#company.drop(connection)) this.#broadcast();
    });
  }

  /** After the steps already asked for. */
  stop(reason: Farewell): Promise<void> {
    return this.#unasked(() => this.#release(reason));
  }

  #inTurn(step: (draft: Draft) => Promise<void>): Promise<void> {
    const done = this.#queue.then(() => {
      if (this.#stopped) throw unavailable();
      return step(new Draft(this.#table));
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** There is nobody to refuse, so an error stops the table. */
  #unasked(step: (draft: Draft) => Promise<void>): Promise<void> {
    return this.#inTurn(step).catch((error: unknown) => this.#fail(error));
  }

  #tend(): Promise<void> {
    return this.#unasked(async (draft) => {
      const { limits } = this.#services;
      runClock(draft);
      keepUp(draft, this.#company.attendance(), limits);
      const isAbandoned = this.#company.emptyMs >= limits.idleSeconds * 1000 && isAtRest(draft.table);
      if (isAbandoned && draft.table.live.proof?.seed === null) draft.play({ type: "retire" });
      if (await this.#commit(draft)) this.#broadcast();
      if (isAbandoned) await this.#release("restarting");
    });
  }

  /** Says whether anything changed. After a failed write the database may hold either state, so the table stops. */
  async #commit({ table, events }: Draft): Promise<boolean> {
    const changed = table !== this.#table;
    if (changed) {
      try {
        await this.#services.store.commit(
          this.lease,
          rowOf(this.lease.code, this.#version + 1, table),
          events,
        );
      } catch (error) {
        this.#fail(error);
        throw unavailable();
      }
      this.#table = table;
      this.#version += 1;
    }
    const untilDeadline = (table.live.table.deadline ?? Number.POSITIVE_INFINITY) - Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#tend(), Math.max(0, Math.min(untilDeadline, UPKEEP_MS)));
    return changed;
  }

  #broadcast(connected = this.#company.names): void {
    const snapshot = liveSnapshot(this.lease.code, this.#version, this.#table, connected);
    this.#venue.broadcast(snapshot, this.#company.connections);
  }

  #end(reason: Farewell): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
    for (const name of this.#company.names) this.#company.dismiss(name, reason);
    this.#venue.close();
  }

  #fail(error: unknown): void {
    if (this.#stopped) return;
    this.#services.log.error({ table: this.lease.code, err: error }, "table stopped");
    this.#end("failed");
  }

  async #release(reason: Farewell): Promise<void> {
    const { store, log } = this.#services;
    this.#end(reason);
    await store.release(this.lease).then(
      () => log.info({ table: this.lease.code, closed: this.#table.live.closed }, "table released"),
      (error: unknown) => log.warn({ table: this.lease.code, err: error }, "table not released"),
    );
  }
}
