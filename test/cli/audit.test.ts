import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../../src/server/store/open.ts";
import { runSqlite, StoredPlay } from "../server/store/stored-play.ts";
import { upcard } from "../support/in-process.ts";
import { scratchFolder } from "../support/scratch.ts";

async function folderInUse() {
  const data = scratchFolder();
  const store = await openStore({ data });
  onTestFinished(() => store.close());
  await (await StoredPlay.open(store, "A")).play(5);
  return data;
}

test("audit passes beside a running store, and exits 1 for a changed row", async () => {
  const data = await folderInUse();
  expect(await upcard(["audit", "--data", data])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("5 rounds at 1 table"),
  });
  runSqlite(
    join(data, "upcard.db"),
    "drop trigger ledger_no_update; update ledger set amount = 1 where entry = 3",
  );
  const { status, stdout } = await upcard(["audit", "--data", data, "--json"]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout).problems[0]).toEqual({
    table: "A",
    round: 1,
    message: "Ledger entry 3 does not balance.",
  });
});

test("a missing database is bad input, and nothing is created", async () => {
  const folder = scratchFolder();
  const data = join(folder, "data");
  for (const args of [["audit"], ["backup", join(folder, "copy.db")]]) {
    expect(await upcard([...args, "--data", data])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("no Upcard data"),
    });
  }
  expect([existsSync(data), readdirSync(folder)]).toEqual([false, []]);
});

test("a file given as --data is told that a folder is wanted", async () => {
  const file = join(await folderInUse(), "upcard.db");
  for (const args of [["audit"], ["backup", join(scratchFolder(), "copy.db")], ["serve", "--port", "0"]]) {
    expect(await upcard([...args, "--data", file])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--data takes the folder"),
    });
  }
});

test("a backup is whole and private, and never overwrites", async () => {
  const data = await folderInUse();
  const restored = scratchFolder();
  const file = join(restored, "upcard.db");
  expect((await upcard(["backup", file, "--data", data])).status).toBe(0);
  expect([readdirSync(restored), statSync(file).mode & 0o777]).toEqual([["upcard.db"], 0o600]);
  const copy = readFileSync(file);
  expect((await upcard(["backup", file, "--data", data])).status).toBe(2);
  expect(readFileSync(file).equals(copy)).toBe(true);
  expect(JSON.parse((await upcard(["audit", "--data", restored, "--json"])).stdout)).toMatchObject({
    ok: true,
    rounds: 5,
  });
});
