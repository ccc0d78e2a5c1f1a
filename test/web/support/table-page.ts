import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import {
  desktop,
  launchBrowser,
  openPage,
  type PageOptions,
  phone,
  type WatchedPage,
} from "../../support/browser.ts";
import { startServer } from "../../support/server.ts";

export interface VisitOptions extends PageOptions {
  /** Put into the browser's storage before the first load, and not again on a reload. Unless it holds preferences, the pace is quick. */
  stored?: Record<string, unknown>;
}

/** A server and a browser for one test file. Every page must end its test without a problem. */
export function useApp() {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof startServer>>;
  const opened: WatchedPage[] = [];
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), startServer()]);
  });
  afterEach(async () => {
    const pages = opened.splice(0);
    await Promise.all(pages.map((page) => page.close()));
    expect(pages.flatMap((page) => page.problems)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  async function visit(route = "", { stored = {}, ...options }: VisitOptions = {}): Promise<Page> {
    const localStorage = Object.entries({ preferences: { version: 1, pace: "quick" }, ...stored }).map(
      ([name, value]) => ({
        name: `upcard:${name}`,
        value: typeof value === "string" ? value : JSON.stringify(value),
      }),
    );
    const { origin } = new URL(server.url);
    const storageState = { cookies: [], origins: [{ origin, localStorage }] };
    const watched = await openPage(browser, `${origin}/#/${route}`, { storageState, ...options });
    opened.push(watched);
    return watched.page;
  }

  /** Opens a mode on a table made with the library, which is how a test stacks the shoe. */
  const sitAt = (mode: string, table: { save(): unknown }, options: VisitOptions = {}): Promise<Page> =>
    visit(`play/${mode}`, { ...options, stored: { [`table:${mode}`]: table.save(), ...options.stored } });

  return { visit, sitAt };
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: typeof name === "string" });

/** Presses each button in turn, waiting until it is available. */
export async function press(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await button(page, name).click();
}

export const phase = (page: Page, name: string) => page.locator(`[data-phase="${name}"]`).waitFor();

/** The settled round's headline and reasons. */
export const result = async (page: Page): Promise<string[]> =>
  (await page.locator(".banner").innerText()).trim().split("\n");

export const purse = (page: Page): Promise<string> => page.locator("[data-purse]").innerText();

export const cardsShown = (page: Page): Promise<(string | null)[]> =>
  page.locator("[data-card]").evaluateAll((cards) => cards.map((card) => card.getAttribute("data-card")));

/** Whatever scrolls, leaves the screen, lies over something else or is too small to read. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const faults: string[] = [];
    const root = document.documentElement;
    if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push("the page scrolls");
    for (const element of document.querySelectorAll(".felt *, .dock *")) {
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      const small = Number.parseFloat(getComputedStyle(element).fontSize) < 11;
      if (hasText && small && !element.closest(".unseen, svg"))
        faults.push(`${element.textContent} is under 11 px`);
    }
    const parts = `.card, :is(.figures, .bank-label, .note) > :not(.unseen), .banner, .print, .box, .box-amount, .shoe,
      .seats :is(b, small), .bank-draw`;
    const items = [
      ...document.querySelectorAll(
        `${parts}, .dock :is(button, input, .countdown), .status-text, .status > a, .band .coach-note, .bar > *, .scoreboard, .notice`,
      ),
    ].map((element) => ({
      element,
      name: `${element.className} ${element.textContent}`,
      box: element.getBoundingClientRect(),
    }));
    for (const [index, { element, name, box }] of items.entries()) {
      const frame = (element.closest(".felt") ?? root).getBoundingClientRect();
      const bottom = element.closest(".felt") ? frame.bottom : innerHeight;
      if (
        box.left < frame.left - 1 ||
        box.right > frame.right + 1 ||
        box.top < frame.top - 1 ||
        box.bottom > bottom + 1
      ) {
        faults.push(`${name} is clipped`);
      }
      if (
        element.matches("button:not(.box), h1, .total, .stake, .net") &&
        element.scrollWidth > element.clientWidth + 1
      )
        faults.push(`${name} overflows`);
      for (const other of items.slice(index + 1)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        // Cards are fanned on purpose, but each must keep its corner index in sight.
        const fanned =
          element.matches(".card") &&
          other.element.matches(".card") &&
          (across <= box.width * 0.72 + 1 || down <= box.height * 0.52 + 1);
        if (element.contains(other.element)) continue;
        if (across > 1.5 && down > 1.5 && !fanned) faults.push(`${name} overlaps ${other.name}`);
      }
    }
    return faults;
  });
}

/** A phone on its side: its whole screen, then what the browser's bars leave of a common one and of a small one. */
const sideways = [
  { width: phone.height, height: phone.width },
  { width: 802, height: 293 },
  { width: 568, height: 280 },
];

export async function faultsAtEachSize(page: Page): Promise<string[]> {
  const faults: string[] = [];
  await page.evaluate(() => document.fonts.ready);
  for (const size of [phone, ...sideways, desktop]) {
    await page.setViewportSize(size);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    faults.push(...(await layoutFaults(page)).map((fault) => `${size.width}×${size.height}: ${fault}`));
  }
  return faults;
}
