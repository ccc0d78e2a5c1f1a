import { existsSync } from "node:fs";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { auditStore } from "../../../src/server/store/audit.ts";
import { backUpStore } from "../../../src/server/store/backup.ts";
import { openStore } from "../../../src/server/store/open.ts";
import { cliPath, runCli, runProgram } from "../../support/cli.ts";
import { newDatabase, runPostgres } from "../../support/databases.ts";
import { scratchFile } from "../../support/scratch.ts";
import { nodeCommand } from "../../support/server.ts";
import { StoredPlay } from "./stored-play.ts";

const certificate = process.env.UPCARD_TEST_CERTIFICATE;

/** A database that holds the table "A". */
let played;
beforeAll(async () => {
  played = await newDatabase();
  const store = await openStore({ databaseUrl: played });
  await (await StoredPlay.open(store, "A")).play(1);
  await store.close();
});

async function opened(databaseUrl) {
  const store = await openStore({ databaseUrl });
  onTestFinished(() => store.close());
  return store;
}

const withOptions = (url, options) => `${url}?${new URLSearchParams({ options })}`;

test("a commit waits for the disk, whatever the URL's options", async () => {
  const url = await newDatabase();
  await opened(url);
  await runPostgres(
    url,
    `alter database ${new URL(url).pathname.slice(1)} set synchronous_commit = off;
     alter table live_tables add durability text default current_setting('synchronous_commit')`,
  );
  const settings = ["work_mem=8MB", "synchronous_commit=off", "synchronous_commit=remote_apply"];
  for (const [index, setting] of settings.entries())
    await StoredPlay.open(await opened(withOptions(url, `-c ${setting}`)), `${index}`);
  const rows = await runPostgres(url, "select durability from live_tables order by code");
  expect(rows.map(({ durability }) => durability)).toEqual(["on", "on", "remote_apply"]);
});

test("a second schema, with a role of its own, has its own ledger and its own backup", async () => {
  const url = await newDatabase();
  await (await StoredPlay.open(await opened(url), "A")).play(1);
  // Roles are shared by every database, and outlast a run in watch mode.
  const role = `club_${Date.now()}`;
  const second = withOptions(url.replace("upcard@", `${role}@`), '-c search_path="Club"');
  await runPostgres(url, `create role ${role} login`);
  await expect(openStore({ databaseUrl: second })).rejects.toThrow(/Create the schema first/);
  await runPostgres(url, `create schema "Club" authorization ${role}`);
  await (await StoredPlay.open(await opened(second), "A")).play(2);

  for (const [databaseUrl, rounds] of [
    [url, 1],
    [second, 2],
  ]) {
    const file = scratchFile();
    await backUpStore({ databaseUrl }, file);
    const empty = await newDatabase();
    const restore = await runProgram("pg_restore", ["--no-owner", `--dbname=${empty}`, file]);
    expect(restore).toMatchObject({ status: 0, stderr: "" });
    expect(await runPostgres(empty, "select 1 from pg_tables where tablename = 'rounds'")).toHaveLength(1);
    const restored = withOptions(empty, '-c search_path="Club",public');
    expect(await auditStore({ databaseUrl: restored })).toMatchObject({ ok: true, rounds });
  }
});

test("a ledger further along the search path is opened, not hidden by a new one", async () => {
  await runPostgres(played, "create schema earlier");
  const store = await opened(withOptions(played, "-c search_path=earlier,public"));
  expect(await store.find("A")).toBeDefined();
});

test.each([
  ["127.0.0.1", "sslmode=no-verify"],
  ["127.0.0.1", "uselibpqcompat=true&sslmode=require"],
  ["127.0.0.1", "uselibpqcompat=true&sslmode=verify-ca&sslrootcert=CERTIFICATE"],
  ["localhost", "sslmode=verify-full&sslrootcert=CERTIFICATE"],
  ["127.0.0.1", "sslmode=disable&query_timeout=9000"],
])("a backup works at %s with %s, as the server does", async (host, query) => {
  const databaseUrl = `${played.replace("127.0.0.1", host)}?${query.replace("CERTIFICATE", certificate)}`;
  expect(await (await opened(databaseUrl)).find("A")).toBeDefined();
  const file = scratchFile();
  await backUpStore({ databaseUrl }, file);
  expect((await runProgram("pg_restore", ["--list", file])).stdout).toContain("TABLE DATA public ledger");
});

test("an unknown certificate is refused with the way out, and a backup trusts what Node trusts", async () => {
  const DATABASE_URL = `${played.replace("127.0.0.1", "localhost")}?sslmode=verify-full`;
  await expect(openStore({ databaseUrl: DATABASE_URL })).rejects.toThrow(/certificate.*sslrootcert=FILE/);
  const env = { DATABASE_URL, NODE_EXTRA_CA_CERTS: certificate };
  expect(await runCli(["backup", scratchFile()], { env })).toMatchObject({ status: 0, stderr: "" });
});

test("a backup that does not fit names its own file", async () => {
  const file = scratchFile();
  const env = { DATABASE_URL: played };
  const { status, stderr } = await runProgram(...nodeCommand([cliPath, "backup", file], 2048), { env });
  expect([status, existsSync(file)]).toEqual([2, false]);
  expect(stderr).toContain(`Cannot write ${file}`);
});
