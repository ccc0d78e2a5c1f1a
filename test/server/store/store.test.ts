import { cpSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { GAME_IDS } from "../../../src/games/index.ts";
import { verifyHistory } from "../../../src/index.ts";
import { auditStore } from "../../../src/server/store/audit.ts";
import { backUpStore } from "../../../src/server/store/backup.ts";
import { openStore } from "../../../src/server/store/open.ts";
import { LeaseLost } from "../../../src/server/store/store.ts";
import { MOST_HISTORY_ROUNDS } from "../../../src/table/live/protocol.ts";
import { newDatabase, runPostgres, startPostgres } from "../../support/databases.ts";
import { scratchFile, scratchFolder } from "../../support/scratch.ts";
import { runSqlite, StoredPlay } from "./stored-play.ts";

const APPEND_ONLY = ["ledger", "rounds", "shoes", "seeds"];

async function connectTo(connectionString) {
  const client = new pg.Client({ connectionString }).on("error", () => {});
  await client.connect();
  return client;
}

/** Each makes a database for one test, empty or as a copy of `original`. `tamper` gets past the triggers. */
const DIALECTS = {
  async SQLite(original?) {
    const data = scratchFolder();
    if (original) cpSync(original.data, data, { recursive: true });
    const run = async (text) => runSqlite(join(data, "upcard.db"), text);
    const unguard = APPEND_ONLY.map(
      (name) => `drop trigger ${name}_no_update; drop trigger ${name}_no_delete;`,
    );
    return { options: { data }, run, tamper: (text) => run(unguard.join("") + text) };
  },
  async Postgres(original?) {
    const databaseUrl = await newDatabase(original?.databaseUrl);
    const run = (text) => runPostgres(databaseUrl, text);
    const tamper = (text) => run(`set session_replication_role = replica; ${text}`);
    return { options: { databaseUrl }, run, tamper };
  },
};

async function opened(options) {
  const store = await openStore(options);
  onTestFinished(() => store.close());
  return store;
}

const BOTH_LEGS = "set amount = amount + 100 - 200 * leg";
const TAMPERINGS = [
  ["a changed leg", "update ledger set amount = amount + 1 where entry = 5 and leg = 1", /does not balance/],
  ["both legs of a result", `update ledger ${BOTH_LEGS} where entry = 3`, /not what the round paid/],
  ["both legs of a grant", `update ledger ${BOTH_LEGS} where entry = 1`, /not a proper grant/],
  ["both legs of a refill", `update ledger ${BOTH_LEGS} where kind = 'refill'`, /but the ledger gives/],
  [
    "a changed account",
    "update ledger set account = 'player:X' where entry = 5 and leg = 1",
    /belongs to nobody/,
  ],
  ["a deleted leg", "delete from ledger where entry = 5 and leg = 1", /two legs/],
  ["a deleted entry", "delete from ledger where entry = 5", /jumps from entry 4/],
  ["a deleted last entry", "delete from ledger where entry = (select max(entry) from ledger)", /ledger ends/],
  [
    "an added entry",
    "insert into ledger select code, -1, leg, kind, round, account, 0 from ledger where entry = 5",
    /jumps from entry 0/,
  ],
  ["a deleted round", "delete from rounds where number = 3", /missing from the journal/],
  ["a deleted last round", "delete from rounds where number = 12", /journal ends/],
  [
    "a changed bet",
    `update rounds set record = replace(record, '"bet":1000', '"bet":900')`,
    /its cards give/,
  ],
  ["an unreadable round", "update rounds set record = '{' where number = 2", /unreadable/],
  ["a changed seed", `update seeds set seed = '${"0".repeat(64)}'`, /not the one committed to/],
  ["a deleted seed", "delete from seeds", /never revealed/],
  ["a deleted proof", "delete from shoes", /no proof/],
  ["a changed purse", `update live_tables set purses = '[["house",1]]'`, /purse of "house" is 0.01/],
  ["a deleted table", "delete from live_tables", /table itself is missing/],
];

describe.each(Object.entries(DIALECTS))("%s", (dialect, create) => {
  async function fresh() {
    const database = await create();
    return { ...database, store: await opened(database.options) };
  }

  test.each(GAME_IDS)("%s is kept across a restart, verifies and passes the audit", async (game) => {
    const { store, options } = await fresh();
    const table = await (await StoredPlay.open(store, "A", game)).play(40);
    await table.send({ type: "close" });
    await store.close();
    const again = await opened(options);
    const { purses: _, ...row } = table.row(table.version);
    expect(await again.find("A")).toEqual({ ...row, epoch: 1, owner: "first" });
    expect(verifyHistory(await again.history("A"))).toMatchObject({ ok: true, rounds: 40 });
    expect(await auditStore(options)).toMatchObject({ ok: true, tables: 1, rounds: 40, problems: [] });
    expect([await again.find("A\0"), await again.history("B")]).toEqual([undefined, undefined]);
  });

  test("one of two claims wins, and former owners and wrong versions are refused", async () => {
    const { store } = await fresh();
    const table = await StoredPlay.open(store, "A");
    expect(await store.create(table.row(0), [], "second")).toBeUndefined();
    const claims = await Promise.all([store.claim("A", 1, "second"), store.claim("A", 1, "third")]);
    expect(claims).toMatchObject([{ epoch: 2, owner: "second", version: 2 }, undefined]);
    await expect(store.commit(table.lease, table.row(), [])).rejects.toThrow(LeaseLost);
    await store.release(table.lease);
    const lease = { code: "A", epoch: 2 };
    await expect(store.commit(lease, table.row(2), [])).rejects.toThrow(/at version 2/);
    await store.commit(lease, { ...table.row(3), listed: true }, []);
    expect([await store.owned(), await store.listed(5)]).toEqual([
      [{ code: "A", owner: "second" }],
      [table.row().info],
    ]);
    await store.release(lease);
    await expect(store.commit(lease, table.row(4), [])).rejects.toThrow(LeaseLost);
    expect([await store.owned(), await store.listed(5)]).toEqual([[], []]);
  });

  test("a bad row or a lost lease fails alone, and leaves nothing behind", async () => {
    const { store, options } = await fresh();
    const tables = await Promise.all([..."ABCD"].map((code) => StoredPlay.open(store, code)));
    await store.claim("C", 1, "second");
    const proof = { type: "proof", proof: { number: 1, seed: null } };
    const clash = [{ type: "grant", player: "X", amount: 1000 }, proof, proof];
    const outcomes = await Promise.allSettled(
      tables.map((table) => store.commit(table.lease, table.row(), table.code === "B" ? clash : [])),
    );
    expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "rejected", "fulfilled"]);
    expect(await Promise.all(tables.map(async ({ code }) => (await store.find(code)).version))).toEqual([
      3, 2, 2, 3,
    ]);
    expect(await auditStore(options)).toMatchObject({ problems: [], entries: 8 });
  });

  test("a long history is cut at a whole shoe, and an audit beside play sees one moment", async () => {
    const { store, options } = await fresh();
    const table = await (await StoredPlay.open(store, "A")).play(MOST_HISTORY_ROUNDS - 50);
    const [during] = await Promise.all([auditStore(options), table.play(100)]);
    expect(during.problems).toEqual([]);
    const history = await store.history("A");
    expect(history.rounds.length).toBeLessThanOrEqual(MOST_HISTORY_ROUNDS);
    expect(history.rounds.at(-1).number).toBe(MOST_HISTORY_ROUNDS + 50);
    expect(verifyHistory(history).problems).toEqual([]);
  });

  test("the database itself refuses to change the past", async () => {
    const { store, run } = await fresh();
    await (await (await StoredPlay.open(store, "A")).play(1)).send({ type: "close" });
    for (const name of APPEND_ONLY) {
      await expect(run(`delete from ${name}`)).rejects.toThrow(/append-only/);
      await expect(run(`update ${name} set code = code`)).rejects.toThrow(/append-only/);
    }
  });

  describe("in a copy of a closed table's books", () => {
    let original;
    beforeAll(async () => {
      const data = mkdtempSync(join(tmpdir(), "upcard-"));
      original = dialect === "SQLite" ? { data } : { databaseUrl: await newDatabase() };
      const store = await openStore(original);
      await (await (await StoredPlay.open(store, "A")).play(12, 1000)).send({ type: "close" });
      await store.close();
      return () => rmSync(data, { recursive: true });
    });

    test("the audit finds nothing wrong", async () => {
      expect(await auditStore((await create(original)).options)).toMatchObject({ rounds: 12, problems: [] });
    });

    test.each(TAMPERINGS)("the audit catches %s", async (_, change, complaint) => {
      const { options, tamper } = await create(original);
      await tamper(change);
      const { ok, problems } = await auditStore(options);
      expect(ok).toBe(false);
      expect(problems.map(({ message }) => message).join("\n")).toMatch(complaint);
    });
  });

  test("a later release's database is refused", async () => {
    const { store, options, run } = await fresh();
    await store.close();
    await run("insert into upcard_migrations values ('0999-later', '2099-01-01')");
    await expect(openStore(options)).rejects.toThrow(/later release/);
    await expect(auditStore(options)).rejects.toThrow(/later release/);
  });
});

describe("Postgres alone", () => {
  test("processes that start at once all migrate safely", async () => {
    const { options } = await DIALECTS.Postgres();
    await expect(auditStore(options)).rejects.toThrow(/no Upcard data/);
    const stores = await Promise.all([1, 2, 3, 4].map(() => opened(options)));
    expect(await Promise.all(stores.map((store) => store.owned()))).toEqual([[], [], [], []]);
  });

  test("a write that hangs times out, and the others go through", async () => {
    const { options } = await DIALECTS.Postgres();
    const store = await opened(options);
    const tables = [await StoredPlay.open(store, "A"), await StoredPlay.open(store, "B")];
    const blocker = await connectTo(options.databaseUrl);
    await blocker.query("begin; select 1 from live_tables where code = 'A' for update");
    const outcomes = await Promise.allSettled(tables.map((table) => table.play(1)));
    await blocker.end();
    expect(outcomes).toMatchObject([{ reason: { code: "57014" } }, { status: "fulfilled" }]);
  });

  test("the store carries on after the database crashes, and can be dumped", async () => {
    const server = await startPostgres();
    onTestFinished(() => server.stop());
    const options = { databaseUrl: server.url };
    const table = await (await StoredPlay.open(await opened(options), "A")).play(3);
    await server.restart({ crash: true });
    await expect.poll(() => table.store.ping().then(() => "up")).toBe("up");
    await table.play(3);
    expect(await auditStore(options)).toMatchObject({ ok: true, rounds: 6 });
    const file = scratchFile();
    await backUpStore(options, file);
    expect(statSync(file).size).toBeGreaterThan(5000);
  });
});
