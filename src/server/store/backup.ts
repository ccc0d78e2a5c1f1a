import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { constants, copyFileSync, existsSync, linkSync, rmSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { promisify } from "node:util";
import { sql } from "kysely";
import { UpcardError } from "../../core/errors.ts";
import { readDatabase, type StoreOptions } from "./open.ts";
import { createPrivateFile } from "./sqlite.ts";

async function dumpPostgres(databaseUrl: string, file: string): Promise<void> {
  // Other users of the machine can read a program's arguments, so the password goes by the environment.
  const url = URL.canParse(databaseUrl) ? new URL(databaseUrl) : undefined;
  const env = { ...process.env, ...(url?.password && { PGPASSWORD: decodeURIComponent(url.password) }) };
  if (url) url.password = "";
  const args = ["--format=custom", "--no-password", `--file=${file}`, `--dbname=${url ?? databaseUrl}`];
  try {
    await promisify(execFile)("pg_dump", args, { env });
  } catch (error) {
    const { code, stderr = "" } = error as { code?: unknown; stderr?: string };
    const cause = code === "ENOENT" ? "pg_dump is not installed" : stderr.trim().split("\n")[0];
    throw new UpcardError(
      "bad-input",
      `Cannot back up Postgres: ${cause}. With client tools as new as the server, run: pg_dump --format=custom --file=FILE "$DATABASE_URL"`,
    );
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
  try {
    createPrivateFile(partial);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UpcardError(
      "bad-input",
      `Cannot write ${file} (${code}). Check that its folder exists and is writable.`,
    );
  }
  try {
    await readDatabase(options, async (db) => {
      if (options.databaseUrl) await dumpPostgres(options.databaseUrl, partial);
      else await sql`vacuum into ${partial}`.execute(db);
    });
    await publish(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}
