import { randomBytes, randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Database, Engine } from "./schema.ts";

/** More than a table's step writes, or the probe could pass in the last scrap of a full disk. */
const PROBE_BYTES = 64 * 1024;
/** Health checks may come many times a second, and each probe costs a flush to disk. */
const TRUSTED_MS = 10_000;

/** Finds out whether the database takes writes, which a full or read-only one does not, though it answers reads. */
export class WriteProbe {
  readonly #db: Database;
  readonly #engine: Engine;
  #trustedUntil = 0;
  #running: Promise<void> | undefined;

  constructor(db: Database, engine: Engine) {
    this.#db = db;
    this.#engine = engine;
  }

  /** Rejects with the database's error. */
  async check(): Promise<void> {
    if (performance.now() < this.#trustedUntil) return;
    this.#running ??= this.#write().finally(() => {
      this.#running = undefined;
    });
    await this.#running;
  }

  /** For when a real write has failed: the next check probes again. */
  distrust(): void {
    this.#trustedUntil = 0;
  }

  /** The row is gone before the commit, so no reader ever sees it. */
  async #write(): Promise<void> {
    const code = randomUUID();
    // Random, so that Postgres cannot compress it.
    const save = randomBytes(PROBE_BYTES / 2).toString("hex");
    const counts = { epoch: 0, version: 0, entries: 0, rounds: 0, listed: 0, closed: 1 } as const;
    await this.#db.transaction().execute(async (db) => {
      await sql`savepoint probe`.execute(db);
      await db
        .insertInto("live_tables")
        .values({ code, save, game: "", info: "", purses: "", owner: null, ...counts })
        .execute();
      // A Postgres role may lack the right to delete, and SQLite would not write pages that were rolled back.
      if (this.#engine === "postgres") await sql`rollback to savepoint probe`.execute(db);
      else await db.deleteFrom("live_tables").where("code", "=", code).execute();
    });
    this.#trustedUntil = performance.now() + TRUSTED_MS;
  }
}
