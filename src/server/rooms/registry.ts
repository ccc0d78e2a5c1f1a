import { randomInt } from "node:crypto";
import { UpcardError } from "../../core/errors.ts";
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  type OpenedTable,
  type OpenRequest,
  type TableInfo,
  type TableLocation,
} from "../../table/live/protocol.ts";
import { type ActorServices, type ClaimedTable, TableActor } from "../actor/actor.ts";
import { openingTransaction } from "../actor/members.ts";
import { type ActorState, restoreActorState, tableWriteOf } from "../actor/state.ts";
import { unavailable } from "../common/errors.ts";
import type { Lease, Store, StoredTable } from "../store/store.ts";
import { openRoom, roomIdOf, sendSnapshot } from "./room.ts";

/** Something that /healthz reports, in words that anyone may be shown. */
export interface HealthProblem {
  readonly message: string;
  /** Whether players should still be sent to this process. */
  readonly canServe: boolean;
}

/** What this process knows of the other processes that share its database. */
export interface Peers {
  /** This process's name in the database's `owner` column: its id, then its `--path`. */
  readonly self: string;
  /** False only when that process is known to be gone. */
  mayBeAlive(owner: string): Promise<boolean>;
  /** Removes what Colyseus still lists of a former owner and its room. */
  forget(owner: string, roomId: string): void;
  healthProblem(): HealthProblem | undefined;
  close(): Promise<void>;
}

export const pathOfProcess = (owner: string): string => /\/.*/.exec(owner)?.[0] ?? "";

/** A placeholder that owns a listed table after a shutdown, since the lobby shows only tables that have an owner. */
const NEXT_PROCESS = "next-process";

const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");

const locationOf = (info: TableInfo, lease: Lease, owner: string): TableLocation => ({
  ...info,
  roomId: roomIdOf(lease),
  path: pathOfProcess(owner),
});

interface RegistryServices extends ActorServices {
  readonly store: Store;
  readonly peers: Peers;
}

/** Runs this process's tables, and locates all others. Here an owner is a process, as the database records it. */
export class TableRegistry {
  readonly #services: RegistryServices;
  readonly #running = new Map<string, TableActor>();
  /** Tables that are being opened or woken. A second request for one waits for the same answer. */
  readonly #starting = new Map<string, Promise<TableLocation | undefined>>();
  #stopping = false;

  constructor(services: RegistryServices) {
    this.#services = services;
  }

  async open(request: OpenRequest): Promise<OpenedTable> {
    const { store, peers, log } = this.#services;
    const { tx, token } = openingTransaction(request);
    this.#checkCapacity(this.#running.size + this.#starting.size);
    for (;;) {
      const code = newCode();
      if (this.#starting.has(code) || this.#running.has(code)) continue;
      const created = store.create(tableWriteOf(code, 0, tx.state), tx.events, peers.self);
      // If the code is taken, a request for that table which arrives meanwhile must still get its answer.
      const started = this.#track(
        code,
        created.then((lease) =>
          lease ? this.#run({ lease, version: 0, state: tx.state }) : this.#wake(code),
        ),
      );
      const [lease] = await Promise.all([created, started.catch(() => {})]);
      const location = lease && (await started);
      if (!location) continue;
      log.info({ table: code, game: location.game }, "table opened");
      return { ...location, token };
    }
  }

  /** Wakes the table in this process if no living process runs it. Gives `undefined` if there is no such table. */
  async locate(code: string): Promise<TableLocation | undefined> {
    const starting = this.#starting.get(code);
    if (starting) return starting;
    const actor = this.#running.get(code);
    if (actor) return locationOf(actor.info, actor.lease, this.#services.peers.self);
    return this.#track(code, this.#wake(code));
  }

  /** Stops the tables that another process has claimed, and rebuilds those of each owner that it `mayTakeFrom`. */
  async sweep(mayTakeFrom: (owner: string) => Promise<boolean>): Promise<void> {
    const { store, peers, limits, log } = this.#services;
    const runningBefore = [...this.#running.values()];
    const codesByOwner = new Map<string, Set<string>>();
    for (const { code, owner } of await store.owned())
      codesByOwner.set(owner, (codesByOwner.get(owner) ?? new Set<string>()).add(code));
    for (const actor of runningBefore)
      if (!codesByOwner.get(peers.self)?.has(actor.lease.code)) void actor.stop("restarting");
    for (const [owner, codes] of codesByOwner) {
      if (owner !== NEXT_PROCESS && !(await mayTakeFrom(owner))) continue;
      for (const code of codes) {
        if (this.#stopping || this.#running.size >= limits.maxTables) return;
        await this.locate(code).catch((err: unknown) => log.warn({ table: code, err }, "table not rebuilt"));
      }
    }
  }

  async stop(): Promise<void> {
    this.#stopping = true;
    await Promise.allSettled(this.#starting.values());
    await Promise.all([...this.#running.values()].map((actor) => this.#stopActor(actor)));
  }

  async #stopActor(actor: TableActor): Promise<void> {
    const { store, log } = this.#services;
    const { code, epoch } = actor.lease;
    await actor.stop("restarting");
    if (!actor.isListed) return;
    await store
      .claim(code, epoch, NEXT_PROCESS)
      .catch((err: unknown) => log.warn({ table: code, err }, "table not kept listed"));
  }

  #checkCapacity(tables: number): void {
    if (this.#stopping) throw unavailable();
    if (tables < this.#services.limits.maxTables) return;
    throw new UpcardError("server-full", "This server has all the tables that it can hold. Try again later.");
  }

  #track(code: string, start: Promise<TableLocation | undefined>): Promise<TableLocation | undefined> {
    const tracked = start.finally(() => this.#starting.delete(code));
    this.#starting.set(code, tracked);
    return tracked;
  }

  async #wake(code: string): Promise<TableLocation | undefined> {
    const { store, peers, log } = this.#services;
    const stored = await store.find(code);
    if (!stored) return undefined;
    if (stored.closed) throw new UpcardError("closed", "This table is closed.");
    const oldLease = { code, epoch: stored.epoch };
    const owner = stored.owner === NEXT_PROCESS ? null : stored.owner;
    if (owner !== null && owner !== peers.self && (await peers.mayBeAlive(owner)))
      return locationOf(stored.info, oldLease, owner);
    this.#checkCapacity(this.#running.size);
    const claimed = await store.claim(code, oldLease.epoch, peers.self);
    // Another process claimed it first, so look again.
    if (!claimed) return this.#wake(code);
    if (owner !== null) peers.forget(owner, roomIdOf(oldLease));
    log.info({ table: code, epoch: claimed.epoch, from: owner }, "table woken");
    const lease = { code, epoch: claimed.epoch };
    return this.#run({ lease, version: claimed.version, state: await this.#restore(lease, claimed) });
  }

  /** A table that cannot be played is released, or every sweep would try it again. */
  async #restore(lease: Lease, { save, closed }: StoredTable): Promise<ActorState> {
    try {
      if (!closed) return restoreActorState(save);
    } catch (error) {
      // The error's message might quote the save, which holds the shoe.
      this.#services.log.error({ table: lease.code, fault: (error as Error).name }, "save unreadable");
    }
    await this.#services.store.release(lease);
    throw unavailable();
  }

  async #run(claimed: ClaimedTable): Promise<TableLocation> {
    const { lease } = claimed;
    const room = await openRoom(lease);
    const close = (): void => {
      this.#running.delete(lease.code);
      void room.disconnect();
    };
    const actor = new TableActor(claimed, { broadcast: sendSnapshot, close }, this.#services);
    room.attach(actor, this.#services.log);
    this.#running.set(lease.code, actor);
    await actor.start();
    return locationOf(actor.info, lease, this.#services.peers.self);
  }
}
