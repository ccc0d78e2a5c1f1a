import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { auditStore } from "../../../src/server/store/audit.ts";
import { openStore } from "../../../src/server/store/open.ts";
import { restoreLiveState } from "../../../src/table/live/state.ts";
import { scratchFile, scratchFolder } from "../../support/scratch.ts";
import { runSqlite, StoredPlay } from "./stored-play.ts";

test("the data folder is private, and has one server at a time", async () => {
  const data = join(scratchFolder(), "new");
  const store = await openStore({ data });
  const modes = ["", "upcard.db", "upcard.db-wal"].map((name) => statSync(join(data, name)).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600, 0o600]);
  await expect(openStore({ data })).rejects.toThrow(/Another Upcard server/);
  await store.close();
  await (await openStore({ data })).close();
});

test.each([
  ["damaged", (file) => writeFileSync(file, "no database ".repeat(500)), /damaged/],
  ["foreign", (file) => runSqlite(file, "create table notes (text)"), /not an Upcard database/],
])("a %s file is refused and left alone", async (_, write, complaint) => {
  const data = scratchFolder();
  const file = join(data, "upcard.db");
  write(file);
  const before = readFileSync(file);
  await expect(openStore({ data })).rejects.toThrow(complaint);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("a folder that cannot be made is bad input", async () => {
  await expect(openStore({ data: join(scratchFile(""), "data") })).rejects.toMatchObject({
    code: "bad-input",
    message: expect.stringContaining("can write to the data folder"),
  });
});

test("a version 1 database opens, and its table plays on", async () => {
  const data = scratchFolder();
  runSqlite(
    join(data, "upcard.db"),
    readFileSync(new URL("../../fixtures/database-v1.sql", import.meta.url), "utf8"),
  );
  const store = await openStore({ data });
  const { save, version, epoch } = await store.claim("SAMPLE", 1, "second");
  const table = new StoredPlay(store, "SAMPLE", "seven-and-a-half");
  Object.assign(table, {
    state: restoreLiveState(JSON.parse(save)),
    version,
    lease: { code: "SAMPLE", epoch },
  });
  await table.play(2);
  await store.close();
  expect(await auditStore({ data })).toMatchObject({ problems: [], rounds: 10 });
});
