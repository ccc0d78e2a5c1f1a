import { sql } from "kysely";
import { badInput } from "../../core/errors.ts";
import type { TableInfo } from "../../table/live/protocol.ts";
import { changeDatabase, readDatabase, type StoreOptions } from "./open.ts";
import { APPEND_ONLY, type Database, PRUNING_MIGRATION, PRUNING_OWNER, type SqlDialect } from "./schema.ts";

export interface UnusedTable {
  readonly code: string;
  readonly tableName: string | null;
  readonly game: string;
  readonly rounds: number;
  /** In ISO 8601. */
  readonly lastUsed: string;
}

/** On Postgres, a table with an owner may be running. SQLite is pruned only while its server is stopped. */
const isUnused = (dialect: SqlDialect, since: number) =>
  dialect === "sqlite"
    ? sql<boolean>`used_at < ${since}`
    : sql<boolean>`used_at < ${since} and (owner is null or closed = 1)`;

async function findUnused(db: Database, dialect: SqlDialect, since: number): Promise<UnusedTable[]> {
  const rows = await db
    .selectFrom("live_tables")
    .select(["code", "game", "rounds", "info", "used_at"])
    .where(isUnused(dialect, since))
    .orderBy("used_at")
    .orderBy("code")
    .execute();
  return rows.map(({ code, game, rounds, info, used_at }) => {
    const { tableName = null } = JSON.parse(info) as TableInfo;
    return { code, tableName, game, rounds, lastUsed: new Date(used_at).toISOString() };
  });
}

/** Removes all of a table or none of it. Returns false if it has been woken since it was found. */
const removeTable = (db: Database, dialect: SqlDialect, code: string, since: number): Promise<boolean> =>
  db.transaction().execute(async (within) => {
    // This locks the row, so a server that is waking the table waits, and then finds it gone.
    const claimed = await within
      .updateTable("live_tables")
      .set({ owner: PRUNING_OWNER })
      .where("code", "=", code)
      .where(isUnused(dialect, since))
      .returning("code")
      .executeTakeFirst();
    if (!claimed) return false;
    for (const name of [...APPEND_ONLY, "live_tables"] as const)
      await within.deleteFrom(name).where("code", "=", code).execute();
    return true;
  });

/** Removes the tables that have not changed since the time `since`, and lists them. A dry run only lists them. */
export async function pruneStore(
  options: StoreOptions,
  since: number,
  { dryRun = false } = {},
): Promise<UnusedTable[]> {
  const unused = await readDatabase(options, (db, dialect, migrations) => {
    if (migrations.includes(PRUNING_MIGRATION)) return findUnused(db, dialect, since);
    throw badInput(
      "This database does not yet record when its tables are used. Start upcard serve on it first.",
    );
  });
  if (dryRun) return unused;
  return changeDatabase(options, async (db, dialect) => {
    const removed: UnusedTable[] = [];
    for (const table of unused) if (await removeTable(db, dialect, table.code, since)) removed.push(table);
    // The driver does not move the write-ahead log into the database when it closes.
    if (dialect === "sqlite") await sql`pragma wal_checkpoint(truncate)`.execute(db);
    return removed;
  });
}
