import { accessSync, constants, existsSync, lstatSync, statSync } from "node:fs";
import { sql } from "kysely";
import { UpcardError } from "../../core/errors.ts";
import type { Database, Engine } from "./schema.ts";
import { appliedSteps, migrate } from "./schema.ts";
import {
  checkFiles,
  checkLeftoverLog,
  connectSqlite,
  createDatabase,
  DURABLE_PRAGMAS,
  databaseFile,
  HOW_TO_RESTORE,
  lockFolder,
} from "./sqlite.ts";
import type { Store } from "./store.ts";
import { sqlStore } from "./store.ts";

const DEFAULT_DATA_FOLDER = "upcard-data";

/** Postgres if there is a URL; otherwise SQLite, in the data folder. */
export interface StoreOptions {
  readonly data?: string | undefined;
  readonly databaseUrl?: string | undefined;
}

interface Target {
  readonly engine: Engine;
  /** For messages. */
  readonly place: string;
  connect(mode: { readOnly: boolean }): Database;
}

async function targetOf({ data = DEFAULT_DATA_FOLDER, databaseUrl }: StoreOptions): Promise<Target> {
  if (!databaseUrl) {
    if (existsSync(data) && !statSync(data).isDirectory()) {
      throw new UpcardError(
        "bad-input",
        `${data} is a file, but --data takes the folder that holds upcard.db. To use a backup, copy it into an empty folder under that name.`,
      );
    }
    const file = databaseFile(data);
    return { engine: "sqlite", place: file, connect: (mode) => connectSqlite(file, mode) };
  }
  const { connectPostgres, describePostgres } = await import("./postgres.ts");
  return {
    engine: "postgres",
    place: describePostgres(databaseUrl),
    connect: (mode) => connectPostgres(databaseUrl, mode),
  };
}

function adviceFor(cause: string, engine: Engine): string {
  if (engine === "postgres") {
    return /certificate/.test(cause)
      ? "Use the host name on the database's certificate, and name its authority's file with sslrootcert=FILE in DATABASE_URL."
      : "Check DATABASE_URL, and that the database is running.";
  }
  if (/not a database|malformed/.test(cause))
    return `The file is damaged, and was left as it is. ${HOW_TO_RESTORE}`;
  if (/disk is full|disk I\/O|ENOSPC|EDQUOT/.test(cause))
    return "Check that the data folder's disk has free space, and is sound.";
  return "Check that this user can write to the data folder, or choose another with --data.";
}

function explain(error: unknown, { engine, place }: Target): UpcardError {
  if (error instanceof UpcardError) return error;
  const { message, code } = error as NodeJS.ErrnoException;
  const cause = message || String(code);
  return new UpcardError("bad-input", `Cannot use ${place}: ${cause}. ${adviceFor(cause, engine)}`);
}

/** The first change to the file, so it comes after every reason to leave the file alone. */
async function adoptSqlite(db: Database, place: string): Promise<void> {
  const { rows } = await sql<{ name: string }>`select name from sqlite_schema`.execute(db);
  if (rows.length > 0 && !rows.some(({ name }) => name.startsWith("upcard_")))
    throw new UpcardError(
      "bad-input",
      `${place} is not an Upcard database. Choose another folder with --data.`,
    );
  for (const pragma of DURABLE_PRAGMAS) await sql.raw(`pragma ${pragma}`).execute(db);
}

/** Creates or upgrades the database. Whatever makes it unusable is an `UpcardError`. */
export async function openStore(options: StoreOptions = {}): Promise<Store> {
  const target = await targetOf(options);
  const { engine, place } = target;
  let unlock: (() => void) | undefined;
  let db: Database | undefined;
  try {
    if (engine === "sqlite") {
      unlock = lockFolder(options.data ?? DEFAULT_DATA_FOLDER);
      checkFiles(place);
      // A link that leads nowhere is not replaced: its disk may only be unmounted.
      if (!lstatSync(place, { throwIfNoEntry: false })) createDatabase(place);
      accessSync(place, constants.W_OK);
      checkLeftoverLog(place);
    }
    db = target.connect({ readOnly: false });
    await appliedSteps(db, engine, place);
    if (engine === "sqlite") await adoptSqlite(db, place);
    await migrate(db, engine);
    return sqlStore(db, engine, unlock);
  } catch (error) {
    await db?.destroy();
    unlock?.();
    throw explain(error, target);
  }
}

/** Reads a database that exists, beside its server if that is running. It creates and upgrades nothing. */
export async function readDatabase<Result>(
  options: StoreOptions,
  read: (db: Database, engine: Engine) => Promise<Result>,
): Promise<Result> {
  const target = await targetOf(options);
  const { engine, place } = target;
  const missing = new UpcardError(
    "bad-input",
    `Found no Upcard data in ${place}. Name the server's data folder with --data, or set its DATABASE_URL.`,
  );
  let db: Database | undefined;
  try {
    if (engine === "sqlite") {
      checkFiles(place);
      if (!existsSync(place)) throw missing;
    }
    db = target.connect({ readOnly: true });
    if ((await appliedSteps(db, engine, place)).length === 0) throw missing;
    return await read(db, engine);
  } catch (error) {
    throw explain(error, target);
  } finally {
    await db?.destroy();
  }
}
