import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFailed, onTestFinished, test } from "vitest";
import { databaseFile } from "../../../src/server/store/sqlite.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { startProcess } from "../../support/server.ts";
import { eventually, gatherCrowd } from "./crowd.ts";
import { expectAuditToPass, faultDelays, withProgress } from "./plan.ts";

async function busyServer() {
  const data = scratchFolder();
  const current = { data, server: await startProcess({ data }) };
  onTestFailed(() => console.error(current.server.output()));
  onTestFinished(() => current.server.kill());
  const crowd = await gatherCrowd(() => current.server.url);
  await crowd.playOn();
  return { current, crowd, audit: () => expectAuditToPass(["--data", data]) };
}

test("kill -9 on SQLite loses no acknowledged step and no chip", async () => {
  const { current, crowd, audit } = await busyServer();
  const kills = faultDelays(5);
  for (const ms of withProgress(kills)) {
    await crowd.amidPlay(ms);
    await current.server.kill();
    for (const { witness } of crowd.tables) witness.expectRebuild();
    current.server = await startProcess({ data: current.data });
    await Promise.all([audit(), crowd.playOn().then(crowd.checkHistories)]);
  }
  const totals = await crowd.finish();
  await audit();
  console.log({ kills: kills.length, ...totals });
  expect(totals.resumed).toBeGreaterThanOrEqual(kills.length);
});

test("a failed write stops that table with a message, and acknowledges nothing", async () => {
  const { current, crowd, audit } = await busyServer();
  const [broken, ...others] = crowd.tables;
  const database = new DatabaseSync(databaseFile(current.data), { timeout: 30_000 });
  onTestFinished(() => database.close());
  const stored = () =>
    database.prepare("select version from live_tables where code = ?").get(broken.code).version;

  await crowd.amidPlay(0, [broken]);
  database.exec(`create trigger full_disk before update of save on live_tables when new.code = '${broken.code}'
                   begin select raise(abort, 'database or disk is full'); end`);
  const lastWritten = stored();
  await eventually(() => {
    for (const { goodbyes } of broken.players)
      expect(goodbyes[0]).toEqual({ reason: "failed", message: expect.stringMatching(/\w+ \w+/) });
  });
  await crowd.playOn(others);
  expect([stored(), broken.witness.version]).toEqual([lastWritten, lastWritten]);
  expect(others.flatMap(({ players }) => players.flatMap(({ goodbyes }) => goodbyes))).toEqual([]);

  database.exec("drop trigger full_disk");
  await crowd.playOn();
  await crowd.finish();
  await audit();
});
