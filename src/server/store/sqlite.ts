import { closeSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import { Kysely, SqliteAdapter, SqliteDialect, type SqliteStatement } from "kysely";
import { UpcardError } from "../../core/errors.ts";
import type { Database } from "./schema.ts";

const BUSY_TIMEOUT_MS = 1000;
const MOST_STATEMENTS = 200;

export const databaseFile = (folder: string): string => join(folder, "upcard.db");

/** Fails if the file exists. SQLite gives its log the same mode. */
export const createPrivateFile = (path: string): void => closeSync(openSync(path, "wx", 0o600));

/** An existing file is not opened, since closing it would drop this process's locks on it. */
function ensurePrivateFile(path: string): void {
  try {
    createPrivateFile(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

/** It takes its name once it has a header, so that a crash cannot leave an empty file, which would be refused. */
export function createDatabase(path: string): void {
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

/** Gives the way to unlock. The system holds the lock, so it ends with its process, however that dies. */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, "server.lock");
  ensurePrivateFile(path);
  const lock = new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    lock.exec("pragma journal_mode = memory; begin exclusive");
  } catch (error) {
    lock.close();
    if (!/locked|busy/.test(String(error))) throw error;
    throw new UpcardError(
      "bad-input",
      `Another Upcard server is using the data folder ${folder}. Stop it, or choose another with --data.`,
    );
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
      if (statements.size < MOST_STATEMENTS) statements.set(text, statement);
      return statement;
    },
  };
  return new Kysely({ dialect: new TransactionalDialect({ database }) });
}

export const DURABLE_PRAGMAS = [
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
