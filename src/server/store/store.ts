import { sql } from "kysely";
import type { History, ShoeRange } from "../../history/history.ts";
import type { TableInfo } from "../../table/live/protocol.ts";
import type { LiveEvent } from "../../table/live/state.ts";
import { GroupCommit } from "./group-commit.ts";
import { entriesOf, inSnapshot, legsOf, readHistory } from "./ledger.ts";
import type { Database, Engine, LiveTableRow } from "./schema.ts";
import { WriteProbe } from "./write-probe.ts";

/** The right to write one table. Each claim makes a later epoch, and the database refuses every earlier one. */
export interface Lease {
  readonly code: string;
  readonly epoch: number;
}

/** A table as it stands after a step. */
export interface TableRow {
  readonly info: TableInfo;
  readonly listed: boolean;
  readonly closed: boolean;
  /** Rises by one with each commit, from 0 at creation. */
  readonly version: number;
  /** All that is needed to rebuild the table, as JSON text. Private: it holds the shoe. */
  readonly save: string;
  /** Each player's settled purse in hundredths, for the audit to hold the ledger against. */
  readonly purses: ReadonlyMap<string, number>;
}

export interface StoredTable extends Omit<TableRow, "purses"> {
  readonly epoch: number;
  /** The process that claimed it last; `null` once that has let it go. */
  readonly owner: string | null;
}

/** Another process has claimed the table since. */
export class LeaseLost extends Error {
  override readonly name = "LeaseLost";
}

/** A promise that resolves means that the write is durable. One that rejects means that it may or may not be. */
export interface Store {
  /** Nothing if the code is in use. The events are as for `commit`. */
  create(row: TableRow, events: readonly LiveEvent[], owner: string): Promise<Lease | undefined>;
  find(code: string): Promise<StoredTable | undefined>;
  /** Takes the table if its epoch is still `seenEpoch`, and gives it as it then stands. Of two rivals, one wins. */
  claim(code: string, seenEpoch: number, owner: string): Promise<StoredTable | undefined>;
  /** Writes the row, and the ledger entries, rounds and proofs that the events imply, all or none. Throws `LeaseLost`. */
  commit(lease: Lease, row: TableRow, events: readonly LiveEvent[]): Promise<void>;
  release(lease: Lease): Promise<void>;
  /** Open tables that have an owner, which may have died. It reads no others, however many there are. */
  owned(): Promise<{ readonly code: string; readonly owner: string }[]>;
  /** Open, listed tables that have an owner. */
  listed(most: number): Promise<TableInfo[]>;
  /** The latest whole shoes within the range, up to a stated number of rounds, with their proofs. */
  history(code: string, shoes?: Partial<ShoeRange>): Promise<History | undefined>;
  /** Rejects if the database cannot be reached, or takes no writes. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

export const FIRST_EPOCH = 1;

const columnsOf = ({ info, listed, closed, version, save, purses }: TableRow) =>
  ({
    version,
    listed: listed ? 1 : 0,
    closed: closed ? 1 : 0,
    info: JSON.stringify(info),
    purses: JSON.stringify([...purses]),
    save,
  }) satisfies Partial<LiveTableRow>;

const countsOf = (events: readonly LiveEvent[]) => ({
  entries: events.flatMap(entriesOf).length,
  rounds: events.filter(({ type }) => type === "settled").length,
});

async function append(db: Database, code: string, lastEntry: number, events: readonly LiveEvent[]) {
  const legs = events
    .flatMap(entriesOf)
    .flatMap((entry, index, { length }) => legsOf(code, lastEntry - length + 1 + index, entry));
  if (legs.length > 0) await db.insertInto("ledger").values(legs).execute();
  for (const event of events) {
    if (event.type === "settled") {
      const { number, shoe } = event.record;
      await db
        .insertInto("rounds")
        .values({ code, number, shoe, record: JSON.stringify(event.record) })
        .execute();
    } else if (event.type === "proof") {
      const { number, seed } = event.proof;
      await (seed === null
        ? db.insertInto("shoes").values({ code, number, proof: JSON.stringify(event.proof) })
        : db.insertInto("seeds").values({ code, shoe: number, seed })
      ).execute();
    }
  }
}

/** False, with nothing written, if the code is in use. */
export async function insertTable(db: Database, row: TableRow, events: readonly LiveEvent[], owner: string) {
  const { code, game } = row.info;
  const inserted = await db
    .insertInto("live_tables")
    .values({ code, game, owner, epoch: FIRST_EPOCH, ...countsOf(events), ...columnsOf(row) })
    .onConflict((conflict) => conflict.column("code").doNothing())
    .returning("entries")
    .executeTakeFirst();
  if (inserted) await append(db, code, inserted.entries, events);
  return inserted !== undefined;
}

/** False, with nothing written, unless the lease is still held and the row is the very next version. */
export async function advanceTable(db: Database, lease: Lease, row: TableRow, events: readonly LiveEvent[]) {
  const { version, listed, closed, info, purses, save } = columnsOf(row);
  const { entries, rounds } = countsOf(events);
  // Plain SQL, since this runs on every move and the query builder would cost more than the query.
  const { rows } = await sql<{ entries: number }>`
    update live_tables
    set version = ${version}, listed = ${listed}, closed = ${closed}, info = ${info}, purses = ${purses},
      save = ${save}, entries = entries + ${entries}, rounds = rounds + ${rounds}
    where code = ${lease.code} and epoch = ${lease.epoch} and version = ${version - 1} and owner is not null
    returning entries`.execute(db);
  const [updated] = rows;
  if (updated) await append(db, lease.code, updated.entries, events);
  return updated !== undefined;
}

const STORED = ["info", "listed", "closed", "version", "save", "epoch", "owner"] as const;

const toStored = (row: Pick<LiveTableRow, (typeof STORED)[number]> | undefined): StoredTable | undefined =>
  row && { ...row, info: JSON.parse(row.info), listed: row.listed === 1, closed: row.closed === 1 };

/** SQLite's driver would cut the code short at a NUL, and Postgres would throw. */
const isStorable = (code: string): boolean => !code.includes("\0");

/**
 * Moves SQLite's log into the database, which the driver would do only once every statement has been garbage-collected.
 * If the disk has no room, the log stays for the next start.
 */
const emptyLog = (db: Database): Promise<unknown> =>
  sql`pragma wal_checkpoint(truncate)`.execute(db).catch(() => {});

export function sqlStore(db: Database, engine: Engine, unlock?: () => void): Store {
  const writes = new GroupCommit(db);
  const probe = new WriteProbe(db, engine);
  // Word for word the condition of the index of owned tables.
  const ownedTables = db.selectFrom("live_tables").where(sql<boolean>`owner is not null and closed = 0`);
  let closing: Promise<void> | undefined;

  const write: GroupCommit["run"] = (queries) =>
    writes.run(queries).catch((error: unknown) => {
      probe.distrust();
      throw error;
    });

  async function find(code: string): Promise<StoredTable | undefined> {
    if (!isStorable(code)) return undefined;
    return toStored(
      await db.selectFrom("live_tables").select(STORED).where("code", "=", code).executeTakeFirst(),
    );
  }

  return {
    find,

    async create(row, events, owner) {
      const created = await write((db) => insertTable(db, row, events, owner));
      return created ? { code: row.info.code, epoch: FIRST_EPOCH } : undefined;
    },

    async claim(code, seenEpoch, owner) {
      const claimed = await write((db) =>
        db
          .updateTable("live_tables")
          .set({ owner, epoch: seenEpoch + 1 })
          .where("code", "=", code)
          .where("epoch", "=", seenEpoch)
          .returning(STORED)
          .executeTakeFirst(),
      );
      return toStored(claimed);
    },

    async commit(lease, row, events) {
      if (await write((db) => advanceTable(db, lease, row, events))) return;
      const stored = await find(lease.code);
      if (stored?.epoch !== lease.epoch || stored.owner === null)
        throw new LeaseLost(`This process no longer holds table ${lease.code}.`);
      throw new Error(
        `Table ${lease.code} is at version ${stored.version}, so ${row.version} cannot be next.`,
      );
    },

    async release({ code, epoch }) {
      await write((db) =>
        db
          .updateTable("live_tables")
          .set({ owner: null })
          .where("code", "=", code)
          .where("epoch", "=", epoch)
          .execute(),
      );
    },

    owned: () => ownedTables.select(["code", "owner"]).$narrowType<{ owner: string }>().execute(),

    async listed(most) {
      const rows = await ownedTables
        .select("info")
        .where("listed", "=", 1)
        .orderBy("code")
        .limit(most)
        .execute();
      return rows.map(({ info }) => JSON.parse(info));
    },

    history: async (code, shoes) =>
      isStorable(code) ? inSnapshot(db, engine, (db) => readHistory(db, code, shoes)) : undefined,

    async ping() {
      await sql`select 1 from live_tables where code = ''`.execute(db);
      await probe.check();
    },

    close() {
      closing ??= writes
        .idle()
        .then(() => engine === "sqlite" && emptyLog(db))
        .then(() => db.destroy())
        .finally(unlock);
      return closing;
    },
  };
}
