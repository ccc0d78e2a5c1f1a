// The package in other people's pages, bundled as they would bundle it, and served from an origin of their own.
import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import express from "express";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/lib/run.mjs";
import { advise } from "../../src/analysis/api.ts";
import { createTable } from "../../src/index.ts";
import { serverForTest } from "../server/guests.ts";
import { scratchFolder } from "../support/scratch.ts";
import { borrowTab, excuse } from "./support/pages.ts";

async function publish(folder) {
  const outDir = scratchFolder();
  await build({ root: folder, configFile: false, logLevel: "error", build: { outDir, emptyOutDir: true } });
  writeFileSync(join(outDir, "host.json"), "{}");
  const server = express().use(express.static(outDir)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

test("the React example plays a round by its hints", async () => {
  const site = await publish(join(root, "examples/react-table"));
  const page = await borrowTab(site);
  await page.goto(`${site}?seed=demo`);
  const twin = createTable("blackjack", { seed: "demo" });
  twin.bet(10);
  await page.getByRole("button", { name: "Bet 10" }).click();
  await page.getByRole("img", { name: "A card face down" }).waitFor();
  for (let hint = advise(twin.view()); hint; hint = advise(twin.view())) {
    await page.getByRole("button", { name: "Hint" }).click();
    expect(await page.getByRole("status").textContent()).toBe(`Best move: ${hint.best}. ${hint.reason}`);
    await page.getByRole("button", { name: hint.best }).click();
    twin.play(hint.best);
  }
  await page.getByRole("heading", { name: `${twin.purse} chips` }).waitFor();
  expect(await page.getByRole("img").count()).toBe(twin.seen.length);
});

test("a page on another origin plays through upcard/client, once the server allows it", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(root, join(folder, "node_modules/upcard"), "junction");
  const script = 'import { openTable } from "upcard/client"; window.openTable = openTable;';
  writeFileSync(
    join(folder, "index.html"),
    `<link rel="icon" href="data:,"><script type="module">${script}</script>`,
  );
  const site = await publish(folder);
  const page = await borrowTab(site);
  await page.goto(site);
  const playAt = ({ url }) =>
    page.evaluate(async (server) => {
      const table = await window.openTable(server, "caribbean21", { name: "Host" });
      await table.bet(10);
      while ((await table.nextTurn()) === "move") await table.play("stand");
      await table.leave();
      return (await table.checkShuffles()).passed;
    }, url);
  const [closed, open] = await Promise.all([
    serverForTest(),
    serverForTest({ args: ["--allow-origin", site] }),
  ]);
  await expect(playAt(closed)).rejects.toThrow("needs upcard serve --allow-origin");
  expect(await playAt(open)).toBe(1);
  excuse(/another origin|CORS|Failed to load/);
});
