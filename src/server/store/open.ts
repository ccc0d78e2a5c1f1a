import { existsSync, statSync } from "node:fs";
import { badInput, UpcardError } from "../../core/errors.ts";
import { appliedMigrations, type Database, migrate, type SqlDialect } from "./schema.ts";
import {
  checkFiles,
  configureSqlite,
  connectSqlite,
  databaseFile,
  HOW_TO_RESTORE,
  lockFolder,
  prepareFiles,
} from "./sqlite.ts";
import { Store } from "./store.ts";

const DEFAULT_DATA_FOLDER = "upcard-data";

/** Postgres if there is a URL; otherwise SQLite, in the data folder. */
export interface StoreOptions {
  readonly data?: string | undefined;
  readonly databaseUrl?: string | undefined;
}

interface DatabaseTarget {
  readonly dialect: SqlDialect;
  /** How error messages name the database. */
  readonly place: string;
  connect(mode: { readOnly: boolean; patient: boolean }): Database;
}

async function targetOf({ data = DEFAULT_DATA_FOLDER, databaseUrl }: StoreOptions): Promise<DatabaseTarget> {
  if (!databaseUrl) {
    if (existsSync(data) && !statSync(data).isDirectory()) {
      throw badInput(
        `${data} is a file, but --data takes the folder that holds upcard.db. To use a backup, copy it into an empty folder under that name.`,
      );
    }
    const file = databaseFile(data);
    return { dialect: "sqlite", place: file, connect: (mode) => connectSqlite(file, mode) };
  }
  const { connectPostgres, describePostgres } = await import("./postgres.ts");
  return {
    dialect: "postgres",
    place: describePostgres(databaseUrl),
    connect: (mode) => connectPostgres(databaseUrl, mode),
  };
}

function adviceFor(cause: string, dialect: SqlDialect): string {
  if (dialect === "postgres") {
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

function explainFailure(error: unknown, { dialect, place }: DatabaseTarget): Error {
  if (error instanceof UpcardError) return error;
  const { message, code } = error as NodeJS.ErrnoException;
  const cause = message || String(code);
  return badInput(`Cannot use ${place}: ${cause}. ${adviceFor(cause, dialect)}`);
}

/** Creates or upgrades the database. Anything that makes it unusable is thrown as an `UpcardError`. */
export async function openStore(options: StoreOptions = {}): Promise<Store> {
  const target = await targetOf(options);
  const { dialect, place } = target;
  let unlock: (() => void) | undefined;
  let db: Database | undefined;
  try {
    if (dialect === "sqlite") {
      unlock = lockFolder(options.data ?? DEFAULT_DATA_FOLDER);
      prepareFiles(place);
    }
    db = target.connect({ readOnly: false, patient: false });
    await appliedMigrations(db, dialect, place);
    if (dialect === "sqlite") await configureSqlite(db, place);
    await migrate(db, dialect);
    return new Store(db, dialect, unlock);
  } catch (error) {
    await db?.destroy();
    unlock?.();
    throw explainFailure(error, target);
  }
}

/** Reads an existing database, even while its server runs. It creates and upgrades nothing. */
export async function readDatabase<Result>(
  options: StoreOptions,
  read: (db: Database, dialect: SqlDialect, migrations: readonly string[]) => Promise<Result>,
): Promise<Result> {
  const target = await targetOf(options);
  const { dialect, place } = target;
  const missing = badInput(
    `Found no Upcard data in ${place}. Name the server's data folder with --data, or set its DATABASE_URL.`,
  );
  let db: Database | undefined;
  try {
    if (dialect === "sqlite") {
      checkFiles(place);
      if (!existsSync(place)) throw missing;
    }
    db = target.connect({ readOnly: true, patient: true });
    const migrations = await appliedMigrations(db, dialect, place);
    if (migrations.length === 0) throw missing;
    return await read(db, dialect, migrations);
  } catch (error) {
    throw explainFailure(error, target);
  } finally {
    await db?.destroy();
  }
}

/** Writes to a database that `readDatabase` has accepted. It refuses a SQLite folder whose server is running. */
export async function changeDatabase<Result>(
  options: StoreOptions,
  change: (db: Database, dialect: SqlDialect) => Promise<Result>,
): Promise<Result> {
  const target = await targetOf(options);
  const { dialect, place } = target;
  let unlock: (() => void) | undefined;
  let db: Database | undefined;
  try {
    if (dialect === "sqlite") {
      unlock = lockFolder(options.data ?? DEFAULT_DATA_FOLDER, "Stop it first. Nothing was changed.");
      prepareFiles(place);
    }
    db = target.connect({ readOnly: false, patient: true });
    if (dialect === "sqlite") await configureSqlite(db, place);
    return await change(db, dialect);
  } catch (error) {
    throw explainFailure(error, target);
  } finally {
    await db?.destroy();
    unlock?.();
  }
}
