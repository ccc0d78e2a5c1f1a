import { randomUUID } from "node:crypto";
import { constants, copyFileSync, existsSync, linkSync, rmSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { sql } from "kysely";
import { UpcardError } from "../../core/errors.ts";
import { readDatabase, type StoreOptions } from "./open.ts";
import type { Database } from "./schema.ts";
import { createPrivateFile } from "./sqlite.ts";

/** SQLITE_FULL, SQLITE_IOERR_WRITE and SQLITE_IOERR_FSYNC. The source is only read, so these are the copy's. */
const SQLITE_WRITE_FAULTS = [13, 778, 1034];

function cannotWrite(file: string, cause: string): UpcardError {
  const advice = /^(ENOENT|ENOTDIR|EACCES|EPERM|EROFS)$/.test(cause)
    ? "Check that its folder exists and is writable."
    : "Check that its disk has room for it, or choose another. The database is unharmed.";
  return new UpcardError("bad-input", `Cannot write ${file} (${cause}). ${advice}`);
}

async function copySqlite(db: Database, file: string, onWriteFault: (cause: string) => Error): Promise<void> {
  try {
    await sql`vacuum into ${file}`.execute(db);
  } catch (error) {
    const { errcode, message } = error as Error & { errcode: number };
    throw SQLITE_WRITE_FAULTS.includes(errcode) ? onWriteFault(message) : error;
  }
}

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** Unlike a rename, neither way can replace a file. Memory sticks and some shares have no links. */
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

/** A copy from one moment, private to its owner. It takes the name `file` only once it is whole. */
export async function backUpStore(options: StoreOptions, file: string): Promise<void> {
  if (existsSync(file))
    throw new UpcardError("bad-input", `${file} exists, and a backup never overwrites. Choose another name.`);
  const partial = resolve(`${file}.${randomUUID().slice(0, 8)}.partial`);
  const onWriteFault = (cause: string): Error => cannotWrite(file, cause);
  try {
    createPrivateFile(partial);
    await readDatabase(options, async (db) => {
      if (!options.databaseUrl) return copySqlite(db, partial, onWriteFault);
      const { dumpPostgres } = await import("./pg-dump.ts");
      return dumpPostgres(db, options.databaseUrl, partial, onWriteFault);
    });
    await publish(partial, file);
  } catch (error) {
    // `readDatabase` has put its own faults into words, so any other is the copy's.
    throw error instanceof UpcardError ? error : onWriteFault(String((error as NodeJS.ErrnoException).code));
  } finally {
    if (existsSync(partial)) rmSync(partial);
  }
}
