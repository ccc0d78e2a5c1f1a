// What a phone pays: the script fetched before the first deal, and the wait from a tap to its effect.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Locator, Page } from "playwright-core";
import { builtWebFolder } from "../src/server/http/web-files.ts";
import { storedOffline } from "../test/browser/static-host.ts";
import { launchBrowser, openPage } from "../test/support/browser.ts";
import { startServer } from "../test/support/server.ts";
import { report } from "./lib/report.ts";

const CPU_SLOWDOWN = 4;
const PLAY_MS = 35_000;
const BARE_TAPS = 30;
const PHONE = { hasTouch: true, isMobile: true, reducedMotion: "no-preference" } as const;

/** From the finger's lifting to the end of the first frame drawn after the click has changed the page. */
const STOPWATCH = `
  addEventListener("pointerup", ({ timeStamp }) => {
    window.tapMs = new Promise((resolve) => addEventListener("click", () => {
      new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(0);
        });
      }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    }, { capture: true, once: true }));
  }, true)`;

const gzippedKilobytes = (paths: Iterable<string>): number =>
  [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(join(builtWebFolder(), path))).length, 0) /
  1000;

const percentile95 = (samples: number[]): number =>
  samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * 0.95) - 1] ?? Number.NaN;

async function startTiming(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.evaluate(STOPWATCH);
}

async function timeTap(target: Locator): Promise<number> {
  await target.tap();
  return target.page().evaluate("window.tapMs");
}

async function bareButton(): Promise<number[]> {
  const page = await browser.newPage(PHONE);
  await page.setContent('<button onclick="this.textContent++">0</button>');
  await startTiming(page);
  const taps: number[] = [];
  while (taps.length < BARE_TAPS) taps.push(await timeTap(page.locator("button")));
  await page.close();
  return taps;
}

async function playBlackjack() {
  const fetched = new Set<string>();
  const prepare = async (page: Page) =>
    page.context().on("request", (request) => fetched.add(new URL(request.url()).pathname));
  const { page, close } = await openPage(browser, server.url, { ...PHONE, prepare });
  const offered = (...tones: string[]) =>
    page.locator(tones.map((tone) => `.dock [data-tone="${tone}"]:not([aria-disabled])`).join()).first();
  const nextChoice = () => offered("hit", "stand", "decline", "chip").getAttribute("data-tone");
  await page.locator('a[href="#/play/blackjack"]').first().tap();
  await startTiming(page);

  const taps = { chip: [] as number[], Deal: [] as number[], Hit: [] as number[], Stand: [] as number[] };
  let scripts: string[] | undefined;
  for (const end = performance.now() + PLAY_MS; performance.now() < end; ) {
    const choice = await nextChoice();
    if (choice === "chip") {
      taps.chip.push(await timeTap(offered("chip")), await timeTap(offered("chip")));
      taps.Deal.push(await timeTap(offered("primary")));
      await page.locator("[data-card]").first().waitFor();
      scripts ??= [...fetched].filter((path) => path.endsWith(".js"));
    } else if (choice === "decline") await offered("decline").tap();
    else if (choice === "hit" && taps.Hit.length <= taps.Stand.length) {
      taps.Hit.push(await timeTap(offered("hit")));
    } else taps.Stand.push(await timeTap(offered("stand")));
  }
  await close();
  return { taps, scripts: scripts ?? [] };
}

async function precachedFiles(): Promise<string[]> {
  const { page, close } = await openPage(browser, server.url, { serviceWorkers: "allow" });
  await storedOffline(page);
  const paths = await page.evaluate(async () => {
    const [name = ""] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
  });
  await close();
  return ["sw.js", ...paths];
}

const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
try {
  const precached = await precachedFiles();
  const bare = percentile95(await bareButton());
  const { taps, scripts } = await playBlackjack();
  const all = Object.values(taps).flat();
  report([
    { name: "Script before the first deal, gzipped KB", value: gzippedKilobytes(scripts), atMost: 100 },
    { name: "Stored in the background, gzipped KB", value: gzippedKilobytes(precached) },
    { name: `Tap to effect, p95 of ${all.length}, ms`, value: percentile95(all), atMost: 100 },
    ...Object.entries(taps).map(([name, samples]) => ({
      name: `  ${name}, p95 of ${samples.length}, ms`,
      value: percentile95(samples),
    })),
    { name: `Bare button, p95 of ${BARE_TAPS}, ms`, value: bare },
    { name: "Tap to effect ÷ bare button", value: percentile95(all) / bare },
  ]);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
