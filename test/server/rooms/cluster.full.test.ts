import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { newDatabase, startPostgres, startRedis } from "../../support/databases.ts";
import { api, dealOpenRound, finishRound, gather, join, serverForTest, soon } from "../guests.ts";

/** Longer than a process may be silent, and than the sweep that would follow. */
const TAKEOVER_MS = 9000;

async function startCluster(databaseUrl?) {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const env = { DATABASE_URL: databaseUrl ?? (await newDatabase()), REDIS_URL: redis.url };
  const [one, two] = await Promise.all(
    ["/p1", "/p2"].map((path) => serverForTest({ args: ["--path", path], env })),
  );
  const { code, guests } = await gather(one, ["Ana"], { clockSeconds: 120 });
  await dealOpenRound(guests);
  const pathFrom = async (server) => (await api(server, `api/tables/${code}`)).body.path;
  return { redis, one, two, code, ana: guests[0], pathFrom };
}

test("a living owner keeps its table through an empty Redis, and a dead one's is rebuilt unasked", async () => {
  const { redis, one, two, code, ana, pathFrom } = await startCluster();
  await redis.restart();
  for (const ends = Date.now() + TAKEOVER_MS; Date.now() < ends; await sleep(100))
    expect(await pathFrom(two)).toBe("/p1");

  await one.stop("SIGKILL");
  await soon(two.output).toContain("table woken");
  expect(await pathFrom(two)).toBe("/p2");
  const back = await join(two, code, { token: ana.welcome.token });
  expect(back.table.record).toEqual(ana.table.record);
  await finishRound([back]);
});

test("with Redis gone, tables are opened, joined and played, and a stop hands them over", async () => {
  const { redis, one, two, code, ana, pathFrom } = await startCluster();
  await redis.stop();
  await finishRound([await join(one, code, { token: ana.welcome.token })]);
  await dealOpenRound((await gather(two, ["Bo", "Cy"])).guests);
  expect(await pathFrom(two)).toBe("/p1");
  expect(await one.stop()).toBe(0);
  expect(one.output()).toContain("server stopped");
  expect(await pathFrom(two)).toBe("/p2");
});

test("an owner that was frozen and replaced acknowledges nothing more", async () => {
  const { one, two, code, ana, pathFrom } = await startCluster();
  onTestFinished(() => one.signal("SIGCONT"));
  one.signal("SIGSTOP");
  await expect.poll(() => pathFrom(two), { timeout: 40_000 }).toBe("/p2");
  const heard = ana.messages.length;
  void ana.send({ type: "close" });
  one.signal("SIGCONT");
  await soon(() => ana.closed).toBe(true);
  expect(ana.messages.slice(heard).map(({ type }) => type)).not.toContain("ack");
  expect(await pathFrom(one)).toBe("/p2");
  await finishRound([await join(two, code, { token: ana.welcome.token })]);
});

test("a table outlasts a crash of Postgres", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const { one, code, ana } = await startCluster(postgres.url);
  await postgres.restart({ crash: true });
  await soon(async () => (await fetch(`${one.url}p1/healthz`)).status).toBe(200);
  const back = await join(one, code, { token: ana.welcome.token });
  expect(back.table.record).toEqual(ana.table.record);
  await finishRound([back]);
});
