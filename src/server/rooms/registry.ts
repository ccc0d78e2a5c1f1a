import { randomInt } from "node:crypto";
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  type OpenedTable,
  type OpenRequest,
  RefusalError,
  type TableLocation,
} from "../../table/live/protocol.ts";
import { type HostServices, TableHost } from "../actor/actor.ts";
import { newTable } from "../actor/members.ts";
import { type HostedTable, restoreHostedTable, rowOf } from "../actor/state.ts";
import { noSuchTable, unavailable } from "../common/refusals.ts";
import type { Lease, Store, StoredTable } from "../store/store.ts";
import { openRoom, roomIdOf } from "./room.ts";

const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");

/** Owns a listed table from a stop until a process takes it up. The lobby shows only tables that have an owner. */
const NEXT_PROCESS = "next-process";

interface Services extends HostServices {
  readonly store: Store;
  readonly peers: Peers;
}

/** The tables that this process holds, and the way to all others. The database says who owns each. */
export class Tables {
  readonly #services: Services;
  readonly #held = new Map<string, TableHost>();
  /** Being opened or woken. Whoever else asks for one waits for the same answer. */
  readonly #arriving = new Map<string, Promise<TableLocation>>();
  #stopping = false;

  constructor(services: Services) {
    this.#services = services;
  }

  async open(request: OpenRequest): Promise<OpenedTable> {
    const { store, peers, log } = this.#services;
    const { draft, token } = newTable(request);
    this.#checkRoom(this.#held.size + this.#arriving.size);
    const create = async (): Promise<TableLocation> => {
      const code = newCode();
      if (this.#arriving.has(code) || this.#held.has(code)) return create();
      const creation = store.create(rowOf(code, 0, draft.table), draft.events, peers.self);
      const arrival = this.#arrive(
        code,
        creation.then((lease) => (lease ? this.#hold(lease, 0, draft.table) : this.#wake(code))),
      );
      const [lease] = await Promise.all([creation, arrival.catch(() => {})]);
      return lease ? arrival : create();
    };
    const whereabouts = await create();
    log.info({ table: whereabouts.code, game: whereabouts.game }, "table opened");
    return { ...whereabouts, token };
  }

  /** Wakes the table here if no living process holds it. */
  async find(code: string): Promise<TableLocation> {
    const host = this.#held.get(code);
    return (
      this.#arriving.get(code) ?? (host ? this.#whereabouts(host) : this.#arrive(code, this.#wake(code)))
    );
  }

  /** Rebuilds the tables whose owners `isOrphaning`, and lets go of any that another process has taken. */
  async sweep(isOrphaning: (owner: string) => Promise<boolean>): Promise<void> {
    const { store, peers, log } = this.#services;
    const heldBefore = [...this.#held.values()];
    const owners = new Map((await store.owned()).map(({ code, owner }) => [code, owner]));
    for (const host of heldBefore)
      if (owners.get(host.lease.code) !== peers.self) void host.stop("restarting");
    for (const [owner, codes] of groupByOwner(owners)) {
      if (owner !== NEXT_PROCESS && !(await isOrphaning(owner))) continue;
      for (const code of codes) {
        if (this.#stopping || this.#held.size >= this.#services.limits.maxTables) return;
        await this.find(code).catch((error: unknown) =>
          log.warn({ table: code, err: error }, "table not rebuilt"),
        );
      }
    }
  }

  async stop(): Promise<void> {
    this.#stopping = true;
    await Promise.allSettled(this.#arriving.values());
    await Promise.all([...this.#held.values()].map((host) => this.#letGo(host)));
  }

  async #letGo(host: TableHost): Promise<void> {
    const { store, log } = this.#services;
    const { code, epoch } = host.lease;
    await host.stop("restarting");
    if (!host.isListed) return;
    await store
      .claim(code, epoch, NEXT_PROCESS)
      .catch((error: unknown) => log.warn({ table: code, err: error }, "table not kept listed"));
  }

  #checkRoom(tables: number): void {
    if (this.#stopping) throw unavailable();
    if (tables >= this.#services.limits.maxTables) {
      throw new RefusalError(
        "server-full",
        "This server has all the tables that it can hold. Try again later.",
      );
    }
  }

  #arrive(code: string, arrival: Promise<TableLocation>): Promise<TableLocation> {
    const tracked = arrival.finally(() => this.#arriving.delete(code));
    this.#arriving.set(code, tracked);
    return tracked;
  }

  #whereabouts({ info, lease }: TableHost): TableLocation {
    return { ...info, roomId: roomIdOf(lease), path: pathOf(this.#services.peers.self) };
  }

  async #wake(code: string): Promise<TableLocation> {
    const { store, peers, log } = this.#services;
    const stored = await store.find(code);
    if (!stored) throw noSuchTable();
    if (stored.closed) throw new RefusalError("closed", "This table is closed.");
    const { info, epoch } = stored;
    const owner = stored.owner === NEXT_PROCESS ? null : stored.owner;
    if (owner !== null && owner !== peers.self && (await peers.mayBeAlive(owner))) {
      return { ...info, roomId: roomIdOf({ code, epoch }), path: pathOf(owner) };
    }
    this.#checkRoom(this.#held.size);
    const claimed = await store.claim(code, epoch, peers.self);
    if (!claimed) return this.#wake(code);
    if (owner !== null) peers.forget(owner, roomIdOf({ code, epoch }));
    log.info({ table: code, epoch: claimed.epoch, from: owner }, "table woken");
    const lease = { code, epoch: claimed.epoch };
    return this.#hold(lease, claimed.version, await this.#restore(lease, claimed));
  }

  /** A table that cannot be played is released, or every sweep would try it again. */
  async #restore(lease: Lease, { save, closed }: StoredTable): Promise<HostedTable> {
    try {
      if (!closed) return restoreHostedTable(save);
    } catch (error) {
      // The error's words might quote the save, which holds the shoe.
      this.#services.log.error({ table: lease.code, fault: (error as Error).name }, "save unreadable");
    }
    await this.#services.store.release(lease);
    throw unavailable();
  }

  async #hold(lease: Lease, version: number, table: HostedTable): Promise<TableLocation> {
    const room = await openRoom(lease);
    const host = new TableHost(
      { lease, version, table },
      {
        broadcast: (snapshot, to) => room.show(snapshot, to),
        close: () => {
          this.#held.delete(lease.code);
          void room.disconnect();
        },
      },
      this.#services,
    );
    room.serve(host, this.#services.log);
    this.#held.set(lease.code, host);
    await host.start();
    return this.#whereabouts(host);
  }
}

function groupByOwner(owners: ReadonlyMap<string, string>): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const [code, owner] of owners) {
    const codes = groups.get(owner) ?? [];
    codes.push(code);
    groups.set(owner, codes);
  }
  return groups;
}

/** What is wrong, in words that anyone may be shown. */
export interface Trouble {
  readonly message: string;
  /** Whether players should still be sent to this process. */
  readonly canServe: boolean;
}

/** This process among the others that share its database. */
export interface Peers {
  /** As the database names an owner: the process's id, then its path. */
  readonly self: string;
  /** False only when it is known to be gone. */
  mayBeAlive(owner: string): Promise<boolean>;
  /** Clears away what a former owner left of a room. */
  forget(owner: string, roomId: string): void;
  trouble(): Trouble | undefined;
  close(): Promise<void>;
}

export const pathOf = (owner: string): string => /\/.*/.exec(owner)?.[0] ?? "";
