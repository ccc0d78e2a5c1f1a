import { randomBytes, randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Database, SqlDialect } from "./schema.ts";

/** Larger than a table's commit, or the probe could pass on a disk too full for a table. */
const PROBE_BYTES = 64 * 1024;
/** Health checks may come many times a second, and a probe costs a flush to disk, so a success is cached. */
const CACHE_MS = 10_000;

/** Finds out whether the database takes writes, since a full or read-only database still answers reads. */
export class WriteProbe {
  readonly #db: Database;
  readonly #dialect: SqlDialect;
  #cachedUntil = 0;
  #running: Promise<void> | undefined;

  constructor(db: Database, dialect: SqlDialect) {
    this.#db = db;
    this.#dialect = dialect;
  }

  /** Rejects with the database's error. */
  async check(): Promise<void> {
    if (performance.now() < this.#cachedUntil) return;
    this.#running ??= this.#write().finally(() => {
      this.#running = undefined;
    });
    await this.#running;
  }

  /** Makes the next check probe again. Call it when a real write has failed. */
  invalidate(): void {
    this.#cachedUntil = 0;
  }

  /** The row is gone before the commit, so no reader ever sees it. */
  async #write(): Promise<void> {
    const code = randomUUID();
    // Random, so that Postgres cannot compress it.
    const save = randomBytes(PROBE_BYTES / 2).toString("hex");
    const counts = { epoch: 0, version: 0, entries: 0, rounds: 0, listed: 0, closed: 1, used_at: 0 } as const;
    await this.#db.transaction().execute(async (db) => {
      await sql`savepoint probe`.execute(db);
      await db
        .insertInto("live_tables")
        .values({ code, save, game: "", info: "", purses: "", owner: null, ...counts })
        .execute();
      // A Postgres role may lack the right to delete, and SQLite would not write pages that were rolled back.
      if (this.#dialect === "postgres") await sql`rollback to savepoint probe`.execute(db);
      else await db.deleteFrom("live_tables").where("code", "=", code).execute();
    });
    this.#cachedUntil = performance.now() + CACHE_MS;
  }
}
