import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";

const CPU_SLOWDOWN = 4;
/** The driver's own scripts run on the slowed thread, so it keeps off the page for this long after a tap. */
const HANDS_OFF_MS = 200;

export const PHONE = { hasTouch: true, isMobile: true, reducedMotion: "no-preference" } as const;

/**
 * The browser's Event Timing, as for Interaction to Next Paint: from the finger's lifting until the next frame is on
 * the screen. It is rounded to 8 ms, and not reported below 16. The observer checks that this frame has something to show.
 */
const STOPWATCH = `{
  let changed = false;
  new MutationObserver(() => (changed = true))
    .observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  addEventListener("click", () => {
    changed = false;
    window.tap = { ms: 16, shown: false };
    requestAnimationFrame(() => (tap.shown = changed));
  }, true);
  new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries()) if (name === "click") tap.ms = duration;
  }).observe({ type: "event", durationThreshold: 16 });
}`;

/** Entries are queued once their frame is presented, so a later frame and a task come after the last of them. */
const READING = `new Promise((resolve) =>
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(() => resolve(window.tap), 50))))`;

export async function startTiming(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.evaluate(STOPWATCH);
}

export async function timeTap(target: Locator): Promise<number> {
  const page = target.page();
  const box = await target.boundingBox();
  if (!box) throw new Error("The button to tap is not on the screen.");
  await page.evaluate("window.tap = undefined");
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await sleep(HANDS_OFF_MS);
  const tap = await page.evaluate<{ ms: number; shown: boolean } | undefined>(READING);
  if (!tap?.shown) throw new Error("A tap changed nothing in the frame that followed it.");
  return tap.ms;
}

/** Moves a slider to this share of its range, and times from its input event until the frame that answers it is drawn. */
export const timeSlide = (slider: Locator, share: number): Promise<number> =>
  slider.evaluate(async (input: HTMLInputElement, to) => {
    const before = document.body.textContent;
    const started = performance.now();
    input.valueAsNumber = Math.round(to * Number(input.max));
    input.dispatchEvent(new Event("input", { bubbles: true }));
    // The plot is redrawn by an effect, which runs after the first frame.
    for (const _frame of [1, 2])
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (document.body.textContent === before) throw new Error("A slider changed nothing.");
    return performance.now() - started;
  }, share);

/** Plays Blackjack at the normal pace, from the table's first tap on, and times each kind of tap. */
export async function timeBlackjack(page: Page, seconds: number) {
  const offered = (...tones: string[]) =>
    page
      .locator(
        tones.map((tone) => `.dock:not([data-resting]) [data-tone="${tone}"]:not([aria-disabled])`).join(),
      )
      .first();
  await page.locator('a[href="#/play/blackjack"]').first().tap();
  await startTiming(page);

  const taps = { chip: [] as number[], Deal: [] as number[], Hit: [] as number[], Stand: [] as number[] };
  for (const end = performance.now() + seconds * 1000; performance.now() < end; ) {
    const choice = await offered("hit", "stand", "decline", "chip").getAttribute("data-tone");
    if (choice === "chip") {
      taps.chip.push(await timeTap(offered("chip")), await timeTap(offered("chip")));
      taps.Deal.push(await timeTap(offered("primary")));
      await page.locator("[data-card]").first().waitFor();
    } else if (choice === "decline") await offered("decline").tap();
    else if (choice === "hit" && taps.Hit.length <= taps.Stand.length) {
      taps.Hit.push(await timeTap(offered("hit")));
    } else taps.Stand.push(await timeTap(offered("stand")));
  }
  return taps;
}
