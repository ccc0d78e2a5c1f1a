// What a phone pays: the script fetched before the first deal, and the wait from a tap to its effect.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { BrowserContextOptions } from "playwright-core";
import { builtWebFolder } from "../src/server/http/app.ts";
import { launchBrowser, newContext } from "../test/support/browser.ts";
import { startServer } from "../test/support/server.ts";
import { storedOffline } from "../test/web/support/static-host.ts";
import { secondsFor } from "./lib/measure.ts";
import { report } from "./lib/report.ts";
import { PHONE, startTiming, timeBlackjack, timeTap } from "./lib/web-taps.ts";

const PLAY_SECONDS = Number(process.argv[2] ?? 90);
const BARE_TAPS = 40;
const LIFETIME_ROUNDS = 100_000;

const gzippedKilobytes = (paths: Iterable<string>): number =>
  [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(join(builtWebFolder(), path))).length, 0) /
  1000;

const percentile = (share: number, samples: number[]): number =>
  samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? Number.NaN;

async function openPage(url: string, options: BrowserContextOptions) {
  const context = await newContext(browser, options);
  const fetched = new Set<string>();
  context.on("request", (request) => fetched.add(new URL(request.url()).pathname));
  const page = await context.newPage();
  await page.goto(url);
  return { page, fetched, close: () => context.close() };
}

async function bareButton(): Promise<number[]> {
  const page = await browser.newPage(PHONE);
  await page.setContent(
    '<meta name="viewport" content="width=device-width"><button onclick="this.textContent++">0</button>',
  );
  await startTiming(page);
  const taps: number[] = [];
  while (taps.length < BARE_TAPS) taps.push(await timeTap(page.locator("button")));
  await page.close();
  return taps;
}

async function scriptsBeforeDeal(): Promise<string[]> {
  const { page, fetched, close } = await openPage(server.url, PHONE);
  await page.locator('a[href="#/play/blackjack"]').first().tap();
  for (const tone of ["chip", "primary"]) await page.locator(`.dock [data-tone="${tone}"]`).first().tap();
  await page.locator("[data-card]").first().waitFor();
  const scripts = [...fetched].filter((path) => path.endsWith(".js"));
  await close();
  return scripts;
}

async function precachedFiles(): Promise<string[]> {
  const { page, close } = await openPage(server.url, { serviceWorkers: "allow" });
  await storedOffline(page);
  const paths = await page.evaluate(async () => {
    const [name = ""] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
  });
  await close();
  return ["sw.js", ...paths];
}

async function newcomer() {
  const { page, close } = await openPage(server.url, PHONE);
  const taps = await timeBlackjack(page, PLAY_SECONDS);
  await close();
  return taps;
}

/** Imports a long life of rounds through the page, exports it again, and plays on. */
async function veteran() {
  const sample = JSON.parse(
    readFileSync(new URL("../test/fixtures/player-data-v1.json", import.meta.url), "utf8"),
  );
  const rounds = Array.from({ length: LIFETIME_ROUNDS }, (_, id) => ({ ...sample.rounds[0], id: `${id}` }));
  const file = join(scratch, "player-data.json");
  writeFileSync(file, JSON.stringify({ ...sample, storage: {}, rounds }));

  const { page, close } = await openPage(`${server.url}#/review/data`, PHONE);
  page.setDefaultTimeout(600_000);
  const press = (name: string) => page.getByRole("button", { name }).click();
  const importing = await secondsFor(async () => {
    await page.locator("[type=file]").setInputFiles(file);
    await press("Replace everything");
    await page.getByText("has been imported").waitFor();
  });
  const exporting = await secondsFor(() => Promise.all([page.waitForEvent("download"), press("Export")]));
  // The review prices an imported journal once. Taps are timed after that, as on any later day.
  const pricing = await secondsFor(async () => {
    await page.goto(`${server.url}#/review`);
    await page.locator("[data-luck]").waitFor();
  });
  await page.goto(`${server.url}?relaunch`);
  const taps = Object.values(await timeBlackjack(page, PLAY_SECONDS)).flat();
  await close();
  return { importing, exporting, pricing, taps };
}

const scratch = mkdtempSync(join(tmpdir(), "upcard-bench-"));
const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
try {
  const scripts = await scriptsBeforeDeal();
  const precached = await precachedFiles();
  const bare = percentile(0.95, await bareButton());
  const taps = await newcomer();
  const all = Object.values(taps).flat();
  const old = await veteran();
  const lifetime = `${LIFETIME_ROUNDS.toLocaleString("en")} rounds`;
  report([
    { name: "Script before the first deal, gzipped KB", value: gzippedKilobytes(scripts), atMost: 100 },
    { name: "Stored in the background, gzipped KB", value: gzippedKilobytes(precached) },
    { name: `Tap to effect, p95 of ${all.length}, ms`, value: percentile(0.95, all), atMost: 100 },
    ...Object.entries(taps).map(([name, samples]) => ({
      name: `  ${name}, p95 of ${samples.length}, ms`,
      value: percentile(0.95, samples),
    })),
    { name: "Tap to effect, median, ms", value: percentile(0.5, all) },
    { name: "Tap to effect, slowest, ms", value: Math.max(...all) },
    { name: `Bare button, p95 of ${BARE_TAPS}, ms`, value: bare },
    { name: "Tap to effect ÷ bare button", value: percentile(0.95, all) / bare },
    {
      name: `After ${lifetime}, p95 of ${old.taps.length}, ms`,
      value: percentile(0.95, old.taps),
      atMost: 100,
    },
    { name: `After ${lifetime}, median, ms`, value: percentile(0.5, old.taps) },
    { name: `Importing ${lifetime}, s`, value: old.importing },
    { name: `Pricing ${lifetime}, s`, value: old.pricing },
    { name: `Exporting ${lifetime}, s`, value: old.exporting },
  ]);
} finally {
  await Promise.all([browser.close(), server.stop()]);
  rmSync(scratch, { recursive: true });
}
