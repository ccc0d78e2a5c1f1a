import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { programPath } from "../../../scripts/lib/servers.mjs";
import { runCli, runProgram } from "../../support/cli.ts";
import { newDatabase, runPostgres, startPostgres, startRedis } from "../../support/databases.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { api, dealRound, gather, serverForTest, soon } from "../guests.ts";

let databaseUrl;
beforeEach(async () => {
  databaseUrl = await newDatabase();
});

async function redisForTest(options?) {
  const redis = await startRedis(options);
  onTestFinished(redis.stop);
  return redis;
}

const envFor = (REDIS_URL) => ({ DATABASE_URL: databaseUrl, REDIS_URL });
const withPassword = ({ url }, password) => url.replace("//", `//:${password}@`);

async function health(server) {
  const response = await fetch(`${server.url}healthz`);
  return `${response.status} ${await response.text()}`;
}

test("a wrong or missing Redis password stops the start, and one that changes fails the health check", async () => {
  const redis = await redisForTest({ password: "sesame" });
  for (const [url, complaint] of [
    [withPassword(redis, "barley"), /Redis refuses the user or password in REDIS_URL.*WRONGPASS/],
    [redis.url, /Redis refuses the user or password in REDIS_URL.*NOAUTH/],
    [withPassword(redis, "barley/rye"), /REDIS_URL is not a URL/],
  ]) {
    const outcome = await runCli(["serve", "--port", "0"], { env: envFor(url), timeout: 30_000 });
    expect(outcome).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(complaint) });
    expect(outcome.stderr).not.toContain("barley");
  }

  const server = await serverForTest({ env: envFor(withPassword(redis, "sesame")) });
  await soon(() => health(server)).toBe("200 OK\n");
  const stdin = "auth sesame\nconfig set requirepass barley\nclient kill type normal\n";
  await runProgram(programPath("redis-cli"), ["-u", redis.url], { stdin });
  await soon(() => health(server)).toMatch(/^503.*Redis refuses/s);
});

test("a process is unhealthy until it has reached Redis, and after that only remarks on an outage", async () => {
  const redis = await redisForTest();
  await redis.pause();
  const server = await serverForTest({ env: envFor(redis.url) });
  expect(server.output()).toContain("Warning: Redis has not been reached yet");
  expect(await health(server)).toMatch(/^503.*Check REDIS_URL/s);
  await soon(server.output).toContain("ECONNREFUSED");

  await redis.restart();
  await soon(() => health(server)).toBe("200 OK\n");
  await redis.pause();
  await soon(() => health(server)).toMatch(/^200.*Redis is away/s);
});

test("a database that only answers reads fails the health check, until it takes writes again", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const server = await serverForTest({ env: { DATABASE_URL: postgres.url } });
  const setReadOnly = (value) =>
    runPostgres(postgres.url, `alter system set default_transaction_read_only = ${value}`).then(() =>
      runPostgres(postgres.url, "select pg_reload_conf()"),
    );
  const open = async () => (await api(server, "api/tables", { game: "blackjack", name: "Ana" })).status;
  expect(await health(server)).toBe("200 OK\n");
  await setReadOnly("on");
  await soon(open).toBe(503);
  expect(await health(server)).toMatch(/^503.*takes no writes/s);
  await setReadOnly("off");
  await soon(() => health(server)).toBe("200 OK\n");
  expect(await runPostgres(postgres.url, "select 1 from live_tables where game = ''")).toEqual([]);
});

test("two processes with one path say so", async () => {
  const env = envFor((await redisForTest()).url);
  const [one, two] = await Promise.all([1, 2].map(() => serverForTest({ args: ["--path", "/p1"], env })));
  await api(one, "api/tables", { game: "blackjack", name: "Ana" });
  await expect.poll(two.output, { timeout: 40_000 }).toContain("Another process has the same --path");
});

test("people can join even if Colyseus's Redis driver gains an insert of its own", async () => {
  const driver = new URL("../../../node_modules/@colyseus/redis-driver/build/index.mjs", import.meta.url);
  const patch = join(scratchFolder(), "patch.mjs");
  writeFileSync(
    patch,
    `import { RedisDriver } from ${JSON.stringify(driver)};
     RedisDriver.prototype.insert = RedisDriver.prototype.persist;`,
  );
  const env = { ...envFor((await redisForTest()).url), NODE_OPTIONS: `--import=${patch}` };
  const { guests } = await gather(await serverForTest({ env }), ["Ana", "Bo"]);
  await dealRound(guests);
  expect(guests[1].table.record.number).toBe(1);
});
