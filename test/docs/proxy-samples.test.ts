import { readFileSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/lib/run.mjs";
import { programPath } from "../../scripts/lib/servers.mjs";
import { api, dealOpenRound, finishRound, gather, join, serverForTest } from "../server/guests.ts";
import { daemon, freePort } from "../support/daemon.ts";
import { newDatabase, startRedis } from "../support/databases.ts";
import { scratchFolder } from "../support/scratch.ts";

const LOOPBACK = "127.0.0.1";
/** So that Caddy listens on loopback alone, and contacts nothing. */
const GLOBAL_OPTIONS = `{\n  admin off\n  auto_https off\n  default_bind ${LOOPBACK}\n}\n`;
/** How long Caddy keeps an idle connection to a server, unless told otherwise. */
const CADDY_KEEP_ALIVE_SECONDS = 120;

const sections = readFileSync(joinPath(root, "docs/server.md"), "utf8").split(/^## /m);

async function startCaddy(site) {
  const folder = scratchFolder();
  const file = joinPath(folder, "Caddyfile");
  writeFileSync(file, GLOBAL_OPTIONS + site);
  const options = { env: { HOME: folder } };
  const caddy = daemon(
    programPath("caddy"),
    ["run", "--config", file],
    options,
    /serving initial/,
    "SIGKILL",
  );
  onTestFinished(() => caddy.end());
  await caddy.start();
}

/** Runs a section's commands and its Caddyfile, with only the hosts and ports changed. */
async function runSample(heading, env?) {
  const section = sections.find((text) => text.startsWith(heading));
  const origin = `http://${LOOPBACK}:${await freePort()}`;
  const commands = [...section.matchAll(/^upcard serve (.*)$/gm)].map(([, flags]) => flags);
  const hosts = commands.map((flags) => /--host (\S+)/.exec(flags)?.[1] ?? LOOPBACK);
  const servers = await Promise.all(
    commands.map((flags, index) => {
      const args = flags
        .replace(hosts[index], LOOPBACK)
        .replace("https://cards.example.org", origin)
        .split(" ");
      return serverForTest({ args, env });
    }),
  );
  const [, caddyfile] = /^```\w+\n(cards\.example\.org \{.*?)^```/ms.exec(section);
  const site = caddyfile.replace(/([\d.]+):\d+/g, (upstream, host) => {
    expect(
      hosts.map((each) => `${each}:2121`),
      "where the commands listen",
    ).toContain(upstream);
    return new URL(servers[hosts.indexOf(host)].url).host;
  });
  await startCaddy(site.replace("cards.example.org", origin));
  return { proxy: { url: `${origin}/` }, origin, servers };
}

test("behind the single server's sample, the page loads and a round is played", async () => {
  const { proxy, origin } = await runSample("Behind a proxy");
  expect(await (await fetch(proxy.url)).text()).toMatch(/<!doctype html>/i);
  expect((await api(proxy, "api/tables", undefined, { origin })).status).toBe(200);
  const { guests } = await gather(proxy, ["Ana", "Bo"]);
  await dealOpenRound(guests);
  await finishRound(guests);
});

test("the server keeps an idle connection for longer than Caddy does", async () => {
  const { headers } = await fetch(`${(await serverForTest()).url}healthz`);
  expect(Number(/timeout=(\d+)/.exec(headers.get("keep-alive"))[1])).toBeGreaterThan(
    CADDY_KEEP_ALIVE_SECONDS,
  );
});

test("behind the cluster's sample, a process stops with no request failed, and its round goes on", async () => {
  const [databaseUrl, redis] = await Promise.all([newDatabase(), startRedis()]);
  onTestFinished(async () => void (await redis.stop()));
  const { proxy, servers } = await runSample("A cluster", {
    DATABASE_URL: databaseUrl,
    REDIS_URL: redis.url,
  });
  const { code, guests } = await gather(proxy, ["Ana"], { clockSeconds: 120 });
  await dealOpenRound(guests);
  const [ana] = guests;

  const { path } = (await api(proxy, `api/tables/${code}`)).body;
  await servers[["/p1", "/p2"].indexOf(path)].stop();
  const answers = await Promise.all(Array.from({ length: 30 }, () => fetch(`${proxy.url}api/tables`)));
  expect(answers.map(({ status }) => status)).toEqual(Array(30).fill(200));

  const back = await join(proxy, code, { token: ana.welcome.token });
  expect(back.table.record).toEqual(ana.table.record);
  await finishRound([back]);
});
