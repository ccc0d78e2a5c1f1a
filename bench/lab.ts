// The lab in Chromium: its rate beside the same simulation in Node, and the wait from a control to its answer.
import { availableParallelism } from "node:os";
import { simulate } from "upcard/analysis";
import { launchBrowser, newContext } from "../test/support/browser.ts";
import { startServer } from "../test/support/server.ts";
import { median, secondsFor } from "./lib/measure.ts";
import { type Figure, report } from "./lib/report.ts";
import { PHONE, startTiming, timeSlide } from "./lib/web-taps.ts";

// npm run bench -- lab [rounds] [runs]
const [ROUNDS = 5e8, RUNS = 3] = process.argv.slice(2).map(Number);
const RUN = { count: "hi-lo", ramp: "1:2,2:4,3:8,4:12", seed: "bench" };
const THREADS = Math.min(8, availableParallelism());

/** By wall clock, from opening a link to the finished run. Solving the chart is included on both sides. */
async function labSeconds(): Promise<number> {
  const fields = { tags: "", error: "", seats: "1", insureAt: "", bankroll: "", rounds: `${ROUNDS}` };
  const link = JSON.stringify({ version: 1, game: "blackjack", a: {}, indices: false, ...fields, ...RUN });
  const context = await newContext(browser, {});
  const page = await context.newPage();
  await page.goto(server.url);
  await page.locator(".home").waitFor();
  const taken = await secondsFor(async () => {
    await page.goto(`${server.url}#/lab/${Buffer.from(link).toString("base64url")}`);
    await page.locator('[data-status="done"]').waitFor({ timeout: 0 });
  });
  await context.close();
  return taken;
}

const TAPS = 20;

/** Moves each slider to and fro, once the lab's own run is over. */
async function controlFigures(): Promise<Figure[]> {
  const context = await newContext(browser, PHONE);
  const page = await context.newPage();
  await page.goto(`${server.url}#/lab`);
  await page.locator('[data-status="done"]').waitFor({ timeout: 0 });
  await startTiming(page);
  const figures: Figure[] = [];
  for (const name of ["Spread", "Risk of ruin", "Decks cut off"]) {
    const taps: number[] = [];
    for (let tap = 0; tap < TAPS; tap++)
      taps.push(await timeSlide(page.getByLabel(name, { exact: true }), tap % 2 ? 0.2 : 0.7));
    figures.push({
      name: `${name}, CPU slowed four times, slowest of ${TAPS}, ms`,
      value: Math.max(...taps),
      atMost: 100,
    });
    figures.push({ name: "  median, ms", value: median(taps) });
  }
  await context.close();
  return figures;
}

const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
try {
  const turns: { node: number; lab: number }[] = [];
  for (let run = 0; run < RUNS; run++) {
    const node = await secondsFor(() => simulate("blackjack", { ...RUN, rounds: ROUNDS, threads: THREADS }));
    turns.push({ node, lab: await labSeconds() });
  }
  report([
    {
      name: `Node on ${THREADS} threads, million rounds a second`,
      value: ROUNDS / 1e6 / median(turns.map(({ node }) => node)),
    },
    { name: "The lab ÷ Node", value: median(turns.map(({ node, lab }) => node / lab)), atLeast: 0.7 },
    ...(await controlFigures()),
  ]);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
