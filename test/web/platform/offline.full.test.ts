import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { launchOptions } from "../../support/browser.ts";
import { startServer } from "../../support/server.ts";
import { excuse, go, reload, visit } from "../support/pages.ts";
import { startStaticHost, storedOffline, writeNextRelease } from "../support/static-host.ts";
import { phase, press } from "../support/table-page.ts";

const SHOES = {
  blackjack: "K 9 Q 8",
  caribbean21: "K 9 Q 8",
  "seven-and-a-half": "7o 6c 12e 5b 4b",
};

async function started(start) {
  const host = await start();
  onTestFinished(() => host.stop());
  return host;
}

/** Visits the home screen only, with a stacked shoe waiting at each table. */
async function firstVisit(site) {
  const tables = Object.entries(SHOES).map(([game, cards]) => [
    `table:${game}`,
    createTable(game, { cards }).save(),
  ]);
  const page = await visit("", { site, serviceWorkers: "allow", stored: Object.fromEntries(tables) });
  await storedOffline(page);
  return page;
}

async function deal(page, game) {
  await go(page, `play/${game}`);
  await phase(page, "betting");
  await page.locator('[data-tone="chip"]').first().click();
  await press(page, /^Deal/);
  await phase(page, "deciding");
}

async function finishWithCoach(page) {
  await press(page, "Hint");
  await expect.poll(() => page.locator(".coach-note").innerText()).toMatch(/^Standing is best/);
  await press(page, /^Stand/);
  await phase(page, "settled");
}

/** Publishes a later release in place of this one, and waits until the browser has stored it. */
async function release(host, page) {
  const folder = mkdtempSync(join(tmpdir(), "upcard-release-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeNextRelease(folder);
  host.publish(folder);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(() => isWaiting(page)).toBe(true);
}

const isWaiting = (page) => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
const isNextRelease = (page) =>
  page
    .locator('script[src$="-next.js"]')
    .count()
    .then(Boolean, () => false);

test("after one visit, each game is played with the coach and the server stopped", async () => {
  const server = await started(startServer);
  const page = await firstVisit(server.url);
  await page.locator('a[href="#/friends"]').waitFor();
  // The browser's ordinary cache must not stand in for the service worker.
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await server.stop();
  await reload(page);
  await page.locator(".home").waitFor();
  expect(await page.locator('a[href="#/friends"]').count()).toBe(0);
  for (const game of Object.keys(SHOES)) {
    await deal(page, game);
    await finishWithCoach(page);
  }
  await go(page, "chart/blackjack");
  await page.locator(".legend").waitFor();
});

test("the server's own paths pass the service worker by, and what names a release is never stale", async () => {
  const { url } = await started(() => startServer({ args: ["--path", "/p1"] }));
  const page = await firstVisit(url);
  for (const path of ["api/tables", "healthz", "matchmake/", "p1/api/tables", "p1/host.json"]) {
    const [response] = await Promise.all([
      page.waitForResponse(url + path),
      page.evaluate((address) => void fetch(address), path),
    ]);
    expect([path, response.fromServiceWorker()]).toEqual([path, false]);
  }
  expect((await page.goto(`${url}healthz`)).fromServiceWorker()).toBe(false);
  for (const file of ["sw.js", "manifest.webmanifest"]) {
    expect((await fetch(url + file)).headers.get("cache-control")).toBe("no-cache");
  }
  excuse(/status of 404/);
});

test("an update that arrives mid-round waits for the home screen", async () => {
  const host = await started(startStaticHost);
  const page = await firstVisit(host.url);
  await deal(page, "blackjack");
  await release(host, page);
  await finishWithCoach(page);
  await go(page, "chart/blackjack");
  await page.locator(".legend").waitFor();
  expect([await isWaiting(page), await isNextRelease(page)]).toEqual([true, false]);
  await go(page, "");
  await expect.poll(() => isNextRelease(page)).toBe(true);
  await deal(page, "caribbean21");
  await finishWithCoach(page);
});

test("an update waits for a round in another tab, and is there at the next launch", async () => {
  const host = await started(startStaticHost);
  const page = await firstVisit(host.url);
  const context = page.context();
  await deal(page, "blackjack");
  const home = await context.newPage();
  await home.goto(host.url);
  await page.bringToFront();
  await release(host, page);
  await finishWithCoach(page);
  expect([await isWaiting(home), await isNextRelease(home)]).toEqual([true, false]);
  await Promise.all([home.close(), page.close()]);
  await expect
    .poll(() => context.serviceWorkers().at(-1).evaluate("registration.waiting === null"))
    .toBe(true);
  const relaunched = await context.newPage();
  await relaunched.goto(`${host.url}#/play/blackjack`);
  expect(await isNextRelease(relaunched)).toBe(true);
});

test("a static host serves it under a sub-path, without live tables", async () => {
  const host = await started(startStaticHost);
  const page = await firstVisit(host.url);
  const { pathname } = new URL(host.url);
  expect(host.asked).toContain(`${pathname}host.json`);
  expect(await page.locator('a[href="#/friends"]').count()).toBe(0);
  await deal(page, "seven-and-a-half");
  await finishWithCoach(page);
  for (const route of ["friends", "t/ABCDEF"]) {
    await page.goto(`${host.url}?fresh=${route}#/${route}`);
    await page.getByText("has no live tables").waitFor();
  }
  expect(host.asked.filter((path) => !path.startsWith(pathname))).toEqual([]);
});

test("where the browser offers no service worker, as on plain HTTP, it plays without complaint", async () => {
  const host = await started(startStaticHost);
  const prepare = (page) =>
    page.addInitScript("delete Navigator.prototype.serviceWorker; delete Navigator.prototype.locks");
  const page = await visit("play/blackjack", { site: host.url, prepare });
  await phase(page, "betting");
});

test.each([
  ["our server", startServer],
  ["a static host", startStaticHost],
])("Chromium finds it installable from %s", async (_name, start) => {
  const { url } = await started(start);
  // An ordinary test context is a private window, where nothing can be installed.
  const context = await chromium.launchPersistentContext("", await launchOptions());
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const obstacles = async () => (await devtools.send("Page.getInstallabilityErrors")).installabilityErrors;
  await page.goto(`${url}host.json`);
  expect(await obstacles()).not.toEqual([]);
  await page.goto(url);
  expect(await obstacles()).toEqual([]);
  expect((await devtools.send("Page.getAppManifest")).manifest).toMatchObject({ startUrl: url, scope: url });
});
