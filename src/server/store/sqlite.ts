import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import { Kysely, SqliteAdapter, SqliteDialect, type SqliteStatement, sql } from "kysely";
import { badInput } from "../../core/errors.ts";
import type { Database } from "./schema.ts";

const BUSY_TIMEOUT_MS = 1000;
const MOST_CACHED_STATEMENTS = 200;
const HEADER_BYTES = 100;
/** The header's "write version" (sqlite.org/fileformat.html): 2 in WAL mode, and 1 in a backup. */
const WRITE_VERSION_OFFSET = 18;
const ROLLBACK_JOURNAL_MODE = 1;

const DURABLE_PRAGMAS = [
  "journal_mode = wal",
  "synchronous = full",
  // On macOS a plain fsync leaves the data in the drive's cache.
  "fullfsync = on",
  "foreign_keys = on",
  // Without this, `insert or replace` would slip past the triggers that refuse a delete.
  "recursive_triggers = on",
  // The log grows while an audit or a backup reads, and is cut back to this afterwards.
  "journal_size_limit = 16777216",
];

export const databaseFile = (folder: string): string => join(folder, "upcard.db");

/** Throws if the file exists. SQLite gives the write-ahead log the same permissions as the database. */
export const createPrivateFile = (path: string): void => closeSync(openSync(path, "wx", 0o600));

/** An existing file is not opened, since closing it would drop this process's locks on it. */
function ensurePrivateFile(path: string): void {
  try {
    createPrivateFile(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

/** The file gets its name only once it has a header, since an empty file left by a crash would be refused. */
function createDatabase(path: string): void {
  const partial = `${path}.partial`;
  rmSync(partial, { force: true });
  createPrivateFile(partial);
  const connection = new DatabaseSync(partial);
  try {
    connection.exec("pragma journal_mode = wal");
  } finally {
    connection.close();
  }
  renameSync(partial, path);
}

/** Returns a function that unlocks. It is a file lock, so it ends with the process, however that dies. */
export function lockFolder(folder: string, advice = "Stop it, or choose another with --data."): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, "server.lock");
  ensurePrivateFile(path);
  const lock = new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    lock.exec("pragma journal_mode = memory; begin exclusive");
  } catch (error) {
    lock.close();
    if (!/locked|busy/.test(String(error))) throw error;
    throw badInput(`Another Upcard server is using the data folder ${folder}. ${advice}`);
  }
  return () => lock.close();
}

class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Kysely assumes that SQLite cannot roll a migration back, but it can. */
class TransactionalDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

function prepare(connection: DatabaseSyncInstance, text: string): SqliteStatement {
  const statement = connection.prepare(text);
  return {
    reader: statement.columns().length > 0,
    all: (parameters) => statement.all(...parameters),
    run: (parameters) => statement.run(...parameters),
    iterate: (parameters) => statement.iterate(...parameters),
  };
}

export function connectSqlite(path: string, { readOnly }: { readOnly: boolean }): Database {
  const connection = new DatabaseSync(path, { readOnly, timeout: BUSY_TIMEOUT_MS });
  const statements = new Map<string, SqliteStatement>();
  const database = {
    close: () => connection.close(),
    get inTransaction() {
      return connection.isTransaction;
    },
    prepare(text: string): SqliteStatement {
      const statement = statements.get(text) ?? prepare(connection, text);
      if (statements.size < MOST_CACHED_STATEMENTS) statements.set(text, statement);
      return statement;
    },
  };
  return new Kysely({ dialect: new TransactionalDialect({ database }) });
}

export const HOW_TO_RESTORE =
  "To restore a backup, move upcard.db, upcard.db-wal and upcard.db-shm out of the folder, " +
  "then copy the backup in as upcard.db. To start afresh, choose another folder with --data.";

const unusableFile = (file: string, fault: string): Error =>
  badInput(`Cannot use ${file}: ${fault}. Nothing was changed. ${HOW_TO_RESTORE}`);

const sizeOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.size;

/** If the database is a link, SQLite keeps its log beside the file that it leads to. */
const hasLog = (file: string): boolean =>
  Boolean(sizeOf(`${existsSync(file) ? realpathSync(file) : file}-wal`));

function writeVersion(file: string): number | undefined {
  const header = Buffer.alloc(HEADER_BYTES);
  const descriptor = openSync(file, "r");
  try {
    readSync(descriptor, header);
    return header[WRITE_VERSION_OFFSET];
  } finally {
    closeSync(descriptor);
  }
}

/**
 * SQLite takes an empty or missing file for a new database and deletes its write-ahead log, and it applies a log to
 * whatever file has its name. So this must run before any connection is made, even a read-only one.
 */
export function checkFiles(file: string): void {
  const isLogged = hasLog(file);
  const size = sizeOf(file);
  if (size === undefined) {
    if (isLogged) throw unusableFile(file, "it is missing, but its log, upcard.db-wal, is still there");
  } else if (size < HEADER_BYTES) {
    throw unusableFile(file, size === 0 ? "it is empty (0 bytes)" : "it is cut short");
  } else if (isLogged && writeVersion(file) === ROLLBACK_JOURNAL_MODE) {
    throw unusableFile(
      file,
      "it is a backup, and the log beside it, upcard.db-wal, belongs to another database",
    );
  }
}

/**
 * A write-ahead log does not say which copy of the database it belongs to. So if a crash has left one, the two are
 * checked together first, by a read-only connection that cannot merge them.
 */
function checkLeftoverLog(file: string): void {
  if (!hasLog(file)) return;
  const reader = new DatabaseSync(file, { readOnly: true });
  try {
    if (reader.prepare("pragma quick_check(1)").get().quick_check !== "ok")
      throw unusableFile(file, "it is damaged, or the log beside it, upcard.db-wal, belongs to another copy");
  } finally {
    reader.close();
  }
}

/** Checks the database's files before a server connects, and creates the database if there is none. */
export function prepareFiles(file: string): void {
  checkFiles(file);
  // A dangling link is not replaced: its disk may only be unmounted.
  if (!lstatSync(file, { throwIfNoEntry: false })) createDatabase(file);
  accessSync(file, constants.W_OK);
  checkLeftoverLog(file);
}

/** This makes the first change to the file, so it must come after every check that would leave the file alone. */
export async function configureSqlite(db: Database, file: string): Promise<void> {
  const { rows } = await sql<{ name: string }>`select name from sqlite_schema`.execute(db);
  if (rows.length > 0 && !rows.some(({ name }) => name.startsWith("upcard_")))
    throw badInput(`${file} is not an Upcard database. Choose another folder with --data.`);
  for (const pragma of DURABLE_PRAGMAS) await sql.raw(`pragma ${pragma}`).execute(db);
}
