import { randomUUID } from "node:crypto";
import { constants, copyFileSync, existsSync, linkSync, rmSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { sql } from "kysely";
import { badInput, UpcardError } from "../../core/errors.ts";
import { readDatabase, type StoreOptions } from "./open.ts";
import type { Database } from "./schema.ts";
import { createPrivateFile } from "./sqlite.ts";

/** SQLITE_FULL, SQLITE_IOERR_WRITE and SQLITE_IOERR_FSYNC. The source is only read, so these come from the copy. */
const SQLITE_WRITE_ERRORS = [13, 778, 1034];

function cannotWrite(file: string, cause: string): Error {
  const advice = /^(ENOENT|ENOTDIR|EACCES|EPERM|EROFS)$/.test(cause)
    ? "Check that its folder exists and is writable."
    : "Check that its disk has room for it, or choose another. The database is unharmed.";
  return badInput(`Cannot write ${file} (${cause}). ${advice}`);
}

async function copySqlite(db: Database, file: string, writeError: (cause: string) => Error): Promise<void> {
  try {
    await sql`vacuum into ${file}`.execute(db);
  } catch (error) {
    const { errcode, message } = error as Error & { errcode: number };
    throw SQLITE_WRITE_ERRORS.includes(errcode) ? writeError(message) : error;
  }
}

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** Links or copies, since a rename could replace a file. The copy is for memory sticks and shares without links. */
async function publish(partial: string, file: string): Promise<void> {
  await flush(partial, "r+");
  try {
    linkSync(partial, file);
  } catch {
    copyFileSync(partial, file, constants.COPYFILE_EXCL);
    await flush(file, "r+");
  }
  if (process.platform !== "win32") await flush(dirname(file), "r");
}

/** Writes a consistent copy that only this user can read. It gets the name `file` only once it is complete. */
export async function backUpStore(options: StoreOptions, file: string): Promise<void> {
  if (existsSync(file)) throw badInput(`${file} exists, and a backup never overwrites. Choose another name.`);
  const partial = resolve(`${file}.${randomUUID().slice(0, 8)}.partial`);
  const writeError = (cause: string): Error => cannotWrite(file, cause);
  try {
    createPrivateFile(partial);
    await readDatabase(options, async (db) => {
      if (!options.databaseUrl) return copySqlite(db, partial, writeError);
      const { dumpPostgres } = await import("./pg-dump.ts");
      return dumpPostgres(db, options.databaseUrl, partial, writeError);
    });
    await publish(partial, file);
  } catch (error) {
    // `readDatabase` throws only `UpcardError`s, so any other error came from writing the copy.
    throw error instanceof UpcardError ? error : writeError(String((error as NodeJS.ErrnoException).code));
  } finally {
    if (existsSync(partial)) rmSync(partial);
  }
}
