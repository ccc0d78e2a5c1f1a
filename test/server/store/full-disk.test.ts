import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { auditStore } from "../../../src/server/store/audit.ts";
import { openStore } from "../../../src/server/store/open.ts";
import { cliPath, runProgram } from "../../support/cli.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { nodeCommand } from "../../support/server.ts";
import { api, serverForTest, soon } from "../guests.ts";
import { StoredPlay } from "./stored-play.ts";

test("the health check fails as soon as the disk is too full for a table, and stays failed", async () => {
  const server = await serverForTest({ largestFileBytes: 400_000 });
  const health = () => fetch(`${server.url}healthz`);
  expect((await health()).status).toBe(200);

  let tables = 0;
  while ((await api(server, "api/tables", { game: "blackjack", name: "Ana" })).status === 201) tables++;
  for (let check = 0; check < 5; check++) {
    const response = await health();
    expect([response.status, await response.text()]).toEqual([
      503,
      expect.stringContaining("takes no writes"),
    ]);
  }
  await soon(server.output).toContain("database fails its health check");
  expect(tables).toBeGreaterThan(0);
  expect(await auditStore({ data: server.data })).toMatchObject({ ok: true, tables });
});

test("a backup that does not fit names its own file, not the database, and leaves nothing", async () => {
  const [data, folder] = [scratchFolder(), scratchFolder()];
  const store = await openStore({ data });
  onTestFinished(() => store.close());
  await (await StoredPlay.open(store, "A")).play(3);

  const file = join(folder, "copy.db");
  const command = nodeCommand([cliPath, "backup", file, "--data", data], 16_384);
  const { status, stderr } = await runProgram(...command, { env: { DATABASE_URL: undefined } });
  expect([status, readdirSync(folder)]).toEqual([2, []]);
  expect(stderr).toMatch(new RegExp(`Cannot write ${file} .*its disk has room`));
  expect(stderr).not.toContain(data);
});
