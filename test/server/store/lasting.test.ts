import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { auditStore } from "../../../src/server/store/audit.ts";
import { openStore } from "../../../src/server/store/open.ts";
import { newDatabase, runPostgres } from "../../support/databases.ts";
import { upcard } from "../../support/in-process.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { runSqlite, StoredPlay } from "./stored-play.ts";

const DIALECTS = {
  async SQLite() {
    const data = scratchFolder();
    return { options: { data }, run: async (text) => runSqlite(join(data, "upcard.db"), text) };
  },
  async Postgres() {
    const databaseUrl = await newDatabase();
    return { options: { databaseUrl }, run: (text) => runPostgres(databaseUrl, text) };
  },
};

async function opened(options) {
  const store = await openStore(options);
  onTestFinished(() => store.close());
  return store;
}

const prune = ({ data, databaseUrl }, ...args) =>
  upcard(["prune", ...(data ? ["--data", data] : []), ...args], { env: { DATABASE_URL: databaseUrl } });

const prunedCodes = async (options, ...args) =>
  JSON.parse((await prune(options, "--json", ...args)).stdout).tables.map(({ code }) => code);

const AGE_ALL = `update live_tables set used_at = used_at - ${91 * 86_400_000}`;

describe.each(Object.entries(DIALECTS))("%s", (_name, create) => {
  test("standings leave out grants and refills, and rounds come a page at a time", async () => {
    const store = await opened((await create()).options);
    await (await StoredPlay.open(store, "AAAAAA")).play(25, 1000);
    const { rounds } = await store.history("AAAAAA");
    const totals = (first) =>
      ["house", "Zoë'; --"]
        .map((name) => {
          const played = rounds.filter(({ number }) => number >= first);
          const nets = played.map(({ bets, nets }) => nets[bets.findIndex(({ player }) => player === name)]);
          return { name, rounds: nets.length, net: nets.reduce((sum, net) => sum + net) };
        })
        .sort((a, b) => b.net - a.net || (a.name < b.name ? -1 : 1));
    expect(await store.standings("AAAAAA", 21)).toEqual({ tonight: totals(21), allTime: totals(1) });
    const pages = [await store.rounds("AAAAAA"), await store.rounds("AAAAAA", 6)];
    expect(pages.map(({ length }) => length)).toEqual([20, 5]);
    expect(pages.flat().map(({ record }) => record)).toEqual(rounds.toReversed());
  });

  test("prune removes whole unused tables and no others, and the audit passes", async () => {
    const { options, run } = await create();
    const store = await opened(options);
    const [old, used] = [await StoredPlay.open(store, "AAAAAA"), await StoredPlay.open(store, "BBBBBB")];
    await old.play(30);
    await run(AGE_ALL);
    await used.play(2);
    for (const { lease } of [old, used]) await store.release(lease);
    await store.close();

    expect(await prunedCodes(options, "--unused-for", "14w")).toEqual([]);
    expect((await prune(options, "--unused-for", "90d", "--dry-run")).stdout).toMatch(
      /^AAAAAA {2}last used .* blackjack, 30 rounds\nWould remove 1 table unused for 90d/,
    );
    expect(await auditStore(options)).toMatchObject({ ok: true, tables: 2 });
    expect(await prunedCodes(options, "--unused-for", "90d")).toEqual(["AAAAAA"]);
    expect(await auditStore(options)).toMatchObject({ ok: true, tables: 1, rounds: 2 });
    await expect(run("delete from ledger")).rejects.toThrow("append-only");
  });
});

test("on Postgres, prune works beside a server, and leaves the tables that it is running", async () => {
  const { options, run } = await DIALECTS.Postgres();
  const store = await opened(options);
  const [asleep, running] = [await StoredPlay.open(store, "AAAAAA"), await StoredPlay.open(store, "BBBBBB")];
  await store.release(asleep.lease);
  await run(AGE_ALL);
  expect(await prunedCodes(options, "--unused-for", "90d")).toEqual(["AAAAAA"]);
  expect(await store.claim("AAAAAA", asleep.lease.epoch, "first")).toBeUndefined();
  await running.play(1);
  expect(await auditStore(options)).toMatchObject({ ok: true, tables: 1, rounds: 1 });
});

test("on SQLite, only a dry run works beside a server", async () => {
  const { options, run } = await DIALECTS.SQLite();
  await StoredPlay.open(await opened(options), "AAAAAA");
  await run(AGE_ALL);
  expect(await prune(options, "--unused-for", "90d")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Stop it first"),
  });
  expect(await prunedCodes(options, "--unused-for", "90d", "--dry-run")).toEqual(["AAAAAA"]);
});

test.each([
  ["database-v1.sql", 2],
  ["database-v2.sql", 0],
])("the tables of %s open, and can be pruned once a server has run", async (sample, status) => {
  const { options, run } = await DIALECTS.SQLite();
  await run(readFileSync(new URL(`../../fixtures/${sample}`, import.meta.url), "utf8"));
  expect(await prune(options, "--unused-for", "99999d")).toMatchObject({ status });
  await (await openStore(options)).close();
  const { tables } = await auditStore(options);
  expect(await prunedCodes(options, "--unused-for", "99999d")).toEqual([]);
  await run("update live_tables set used_at = 0");
  expect(await prunedCodes(options, "--unused-for", "90d")).toHaveLength(tables);
  expect(await auditStore(options)).toMatchObject({ ok: true, tables: 0 });
});

test.each(["90", "0d", "3m", "-1d", "1.5d"])("prune refuses the time %s", async (time) => {
  const { status, stderr } = await prune({ data: scratchFolder() }, `--unused-for=${time}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining("such as 12h, 90d or 8w")]);
});
