import { sql } from "kysely";
import type { History, ShoeRange } from "../../history/history.ts";
import type { PastRound, Standings, TableInfo } from "../../table/live/protocol.ts";
import type { LiveEvent } from "../../table/live/state.ts";
import { GroupCommit } from "./group-commit.ts";
import { appendEvents, countAppends, inSnapshot, loadHistory, loadRounds, loadStandings } from "./ledger.ts";
import type { Database, LiveTableRow, SqlDialect } from "./schema.ts";
import { WriteProbe } from "./write-probe.ts";

/** The right to write one table. The epoch is a fencing token: each claim raises it, and older ones are refused. */
export interface Lease {
  readonly code: string;
  readonly epoch: number;
}

/** What a commit stores of a table. */
export interface TableWrite {
  readonly info: TableInfo;
  readonly listed: boolean;
  readonly closed: boolean;
  /** Rises by one with each commit, from 0 at creation. */
  readonly version: number;
  /** All that is needed to rebuild the table, as JSON text. It holds the shoe, so it is never sent. */
  readonly save: string;
  /** Each player's settled purse in hundredths, which the audit compares with the ledger. */
  readonly purses: ReadonlyMap<string, number>;
}

export interface StoredTable extends Omit<TableWrite, "purses"> {
  readonly epoch: number;
  /** The process that claimed the table last, or `null` once that process has released it. */
  readonly owner: string | null;
}

/** The table was released, or another process has claimed it. */
export class LeaseLost extends Error {
  override readonly name = "LeaseLost";
}

const FIRST_EPOCH = 1;
const STORED_COLUMNS = ["info", "listed", "closed", "version", "save", "epoch", "owner"] as const;

const columnsOf = ({ info, listed, closed, version, save, purses }: TableWrite) =>
  ({
    version,
    listed: listed ? 1 : 0,
    closed: closed ? 1 : 0,
    info: JSON.stringify(info),
    purses: JSON.stringify([...purses]),
    save,
    used_at: Date.now(),
  }) satisfies Partial<LiveTableRow>;

const storedTableOf = (row?: Pick<LiveTableRow, (typeof STORED_COLUMNS)[number]>): StoredTable | undefined =>
  row && { ...row, info: JSON.parse(row.info), listed: row.listed === 1, closed: row.closed === 1 };

/** SQLite's driver would cut the code short at a NUL, and Postgres would throw. */
const isStorable = (code: string): boolean => !code.includes("\0");

const updateUnderLease = (db: Database, { code, epoch }: Lease) =>
  db.updateTable("live_tables").where("code", "=", code).where("epoch", "=", epoch);

/** The condition matches the partial index live_tables_owned word for word, so no other table's row is read. */
const selectOwned = (db: Database) =>
  db.selectFrom("live_tables").where(sql<boolean>`owner is not null and closed = 0`);

/** The database of live tables. A write that resolves is durable. One that rejects may or may not have happened. */
export class Store {
  readonly #db: Database;
  readonly #dialect: SqlDialect;
  readonly #unlock: (() => void) | undefined;
  readonly #writes: GroupCommit;
  readonly #probe: WriteProbe;
  #closing: Promise<void> | undefined;

  constructor(db: Database, dialect: SqlDialect, unlock?: () => void) {
    this.#db = db;
    this.#dialect = dialect;
    this.#unlock = unlock;
    this.#writes = new GroupCommit(db);
    this.#probe = new WriteProbe(db, dialect);
  }

  /** Stores a new table, and its events as `commit` does. If the code is in use, it gives `undefined` instead. */
  create(write: TableWrite, events: readonly LiveEvent[], owner: string): Promise<Lease | undefined> {
    const { code, game } = write.info;
    return this.#write(async (db) => {
      const inserted = await db
        .insertInto("live_tables")
        .values({ code, game, owner, epoch: FIRST_EPOCH, ...countAppends(events), ...columnsOf(write) })
        .onConflict((conflict) => conflict.column("code").doNothing())
        .returning("entries")
        .executeTakeFirst();
      if (inserted) await appendEvents(db, code, inserted.entries, events);
      return inserted && { code, epoch: FIRST_EPOCH };
    });
  }

  async find(code: string): Promise<StoredTable | undefined> {
    if (!isStorable(code)) return undefined;
    const query = this.#db.selectFrom("live_tables").select(STORED_COLUMNS).where("code", "=", code);
    return storedTableOf(await query.executeTakeFirst());
  }

  /** Takes the table if it is still at `epoch`, and gives it as it then stands. Only one rival claim wins. */
  claim(code: string, epoch: number, owner: string): Promise<StoredTable | undefined> {
    return this.#write(async (db) => {
      const query = updateUnderLease(db, { code, epoch }).set({ owner, epoch: epoch + 1 });
      return storedTableOf(await query.returning(STORED_COLUMNS).executeTakeFirst());
    });
  }

  /**
   * Atomically writes the table, and the events' ledger entries, rounds and proofs. It throws, having written
   * nothing, unless the lease is still held (`LeaseLost`) and this is the very next version.
   */
  async commit({ code, epoch }: Lease, write: TableWrite, events: readonly LiveEvent[]): Promise<void> {
    const { version, listed, closed, info, purses, save, used_at } = columnsOf(write);
    const { entries, rounds } = countAppends(events);
    const isWritten = await this.#write(async (db) => {
      // Plain SQL, since this runs on every move and the query builder would cost more than the query.
      const { rows } = await sql<{ entries: number }>`
        update live_tables
        set version = ${version}, listed = ${listed}, closed = ${closed}, info = ${info}, purses = ${purses},
          save = ${save}, used_at = ${used_at}, entries = entries + ${entries}, rounds = rounds + ${rounds}
        where code = ${code} and epoch = ${epoch} and version = ${version - 1} and owner is not null
        returning entries`.execute(db);
      if (rows[0]) await appendEvents(db, code, rows[0].entries, events);
      return rows.length > 0;
    });
    if (isWritten) return;
    const stored = await this.find(code);
    if (stored?.epoch !== epoch || stored.owner === null)
      throw new LeaseLost(`This process no longer holds table ${code}.`);
    throw new Error(`Table ${code} is at version ${stored.version}, so ${version} cannot be next.`);
  }

  async release(lease: Lease): Promise<void> {
    await this.#write((db) => updateUnderLease(db, lease).set({ owner: null }).execute());
  }

  /** Open tables that have an owner, which may have died. */
  owned(): Promise<{ readonly code: string; readonly owner: string }[]> {
    return selectOwned(this.#db).select(["code", "owner"]).$narrowType<{ owner: string }>().execute();
  }

  /** Open, listed tables that have an owner. */
  async listed(most: number): Promise<TableInfo[]> {
    const query = selectOwned(this.#db).select("info").where("listed", "=", 1).orderBy("code").limit(most);
    return (await query.execute()).map(({ info }) => JSON.parse(info));
  }

  /** The latest whole shoes within the range, up to `MOST_HISTORY_ROUNDS` rounds, with their proofs. */
  async history(code: string, shoes?: Partial<ShoeRange>): Promise<History | undefined> {
    if (!isStorable(code)) return undefined;
    return inSnapshot(this.#db, this.#dialect, (db) => loadHistory(db, code, shoes));
  }

  /** Gives `undefined` if there is no such table. */
  rounds(code: string, before?: number): Promise<PastRound[] | undefined> {
    return loadRounds(this.#db, code, before);
  }

  /** Without `firstTonight`, no round counts as tonight's. */
  standings(code: string, firstTonight?: number): Promise<Standings> {
    return loadStandings(this.#db, code, firstTonight);
  }

  /** Rejects if the database cannot be reached, or takes no writes. */
  async ping(): Promise<void> {
    await sql`select 1 from live_tables where code = ''`.execute(this.#db);
    await this.#probe.check();
  }

  close(): Promise<void> {
    this.#closing ??= this.#close().finally(this.#unlock);
    return this.#closing;
  }

  async #close(): Promise<void> {
    await this.#writes.idle();
    // The driver would move SQLite's write-ahead log into the database only once every statement had been
    // garbage-collected. If the disk has no room for this, the log stays for the next start.
    if (this.#dialect === "sqlite")
      await sql`pragma wal_checkpoint(truncate)`.execute(this.#db).catch(() => {});
    await this.#db.destroy();
  }

  #write<Result>(queries: (db: Database) => Promise<Result>): Promise<Result> {
    return this.#writes.run(queries).catch((error: unknown) => {
      this.#probe.invalidate();
      throw error;
    });
  }
}
