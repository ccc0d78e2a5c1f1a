import { sql } from "kysely";
import { GroupCommit } from "./group-commit.ts";
import { inSnapshot, readHistory } from "./ledger.ts";
import type { Database, Engine, LiveTableRow } from "./schema.ts";
import { LeaseLost, type Store, type StoredTable } from "./store.ts";
import { WriteProbe } from "./write-probe.ts";
import { advanceTable, FIRST_EPOCH, insertTable } from "./writes.ts";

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
