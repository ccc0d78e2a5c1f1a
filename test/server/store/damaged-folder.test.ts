import { copyFileSync, cpSync, existsSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { auditStore } from "../../../src/server/store/audit.ts";
import { backUpStore } from "../../../src/server/store/backup.ts";
import { openStore } from "../../../src/server/store/open.ts";
import { scratchFile, scratchFolder } from "../../support/scratch.ts";
import { StoredPlay } from "./stored-play.ts";

/** A data folder as a crash leaves it, with a backup and a plain copy of its database from two runs earlier. */
async function crashedFolder() {
  const running = { data: scratchFolder() };
  const [backup, plainCopy, data] = [scratchFile(), scratchFile(), scratchFolder()];
  async function playAt(code, rounds) {
    const store = await openStore(running);
    await (await StoredPlay.open(store, code)).play(rounds);
    return store;
  }

  await (await playAt("A", 1)).close();
  await backUpStore(running, backup);
  copyFileSync(join(running.data, "upcard.db"), plainCopy);
  await (await playAt("B", 12)).close();
  const last = await playAt("C", 2);
  cpSync(running.data, data, { recursive: true });
  await last.close();
  return { data, file: join(data, "upcard.db"), backup, plainCopy };
}

const contents = (file) =>
  [file, `${file}-wal`].map((path) => existsSync(path) && readFileSync(path, "base64"));

const REFUSAL = /To restore a backup, move upcard.db, upcard.db-wal and upcard.db-shm out/;

test("the log that a crash leaves is taken up", async () => {
  const { data } = await crashedFolder();
  await (await openStore({ data })).close();
  expect(await auditStore({ data })).toMatchObject({ ok: true, rounds: 15 });
});

test.each([
  ["cut to 0 bytes", ({ file }) => truncateSync(file), /empty \(0 bytes\)/],
  ["cut to 1 byte", ({ file }) => truncateSync(file, 1), /cut short/],
  ["deleted", ({ file }) => rmSync(file), /missing, but its log/],
  ["replaced by a backup", ({ file, backup }) => copyFileSync(backup, file), /it is a backup, and the log/],
])("a database %s beside its log is refused by every command, untouched", async (_, harm, cause) => {
  const folder = await crashedFolder();
  const { data, file } = folder;
  harm(folder);
  const before = contents(file);
  for (const command of [openStore, auditStore, (options) => backUpStore(options, scratchFile())]) {
    const refusal = await command({ data }).catch((error) => error);
    expect(refusal).toMatchObject({ code: "bad-input", message: expect.stringMatching(cause) });
    expect(refusal.message).toMatch(REFUSAL);
    expect(contents(file)).toEqual(before);
  }
});

test.each([
  ["cut to its first page", ({ file }) => truncateSync(file, 4096)],
  ["replaced by an old plain copy", ({ file, plainCopy }) => copyFileSync(plainCopy, file)],
])("the server does not merge a log into a database %s", async (_, harm) => {
  const folder = await crashedFolder();
  harm(folder);
  const before = contents(folder.file);
  await expect(openStore({ data: folder.data })).rejects.toThrow(REFUSAL);
  expect(contents(folder.file)).toEqual(before);
});

test("an empty database with no log is refused too, and the advice restores it", async () => {
  const { data, file, backup } = await crashedFolder();
  for (const suffix of ["-wal", "-shm"]) rmSync(file + suffix);
  truncateSync(file);
  await expect(openStore({ data })).rejects.toThrow(REFUSAL);
  copyFileSync(backup, file);
  await (await openStore({ data })).close();
  expect(await auditStore({ data })).toMatchObject({ ok: true, rounds: 1 });
});
