import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { PLAIN_HOST } from "../../support/browser.ts";
import { serverUrl, type VisitOptions, visit } from "./pages.ts";
import { button, press } from "./table-page.ts";

/** Lets a test cut the page's socket: now by the event "cut", or before its first message by "cut-next". */
function makeSocketsCuttable() {
  let cutsNext = false;
  addEventListener("cut-next", () => (cutsNext = true));
  globalThis.WebSocket = class extends WebSocket {
    constructor(url: string) {
      super(url);
      addEventListener("cut", () => this.close());
      if (!cutsNext) return;
      cutsNext = false;
      this.addEventListener("message", (event) => {
        event.stopImmediatePropagation();
        this.close();
      });
    }
  };
}

/** Visits as a phone on the local network does: over plain HTTP, where the browser withholds some of its APIs. */
export function visitLive(route: string, { site = serverUrl, ...options }: VisitOptions = {}): Promise<Page> {
  const prepare = (page: Page) => page.addInitScript(makeSocketsCuttable);
  return visit(route, { site: `http://${PLAIN_HOST}:${new URL(site).port}/`, prepare, ...options });
}

/** Opens a table through the form. */
export async function open(name: string, game = "Blackjack", options: VisitOptions = {}) {
  const host = await visitLive("friends/new", options);
  await host.getByLabel("Your name").fill(name);
  await press(host, game);
  await chooseClock(host, 120);
  await press(host, "Open a table");
  await host.locator("[data-phase]").waitFor();
  return { host, code: host.url().split("/").at(-1) ?? "" };
}

export async function join(code: string, name: string, how = "Take a seat", options: VisitOptions = {}) {
  const page = await visitLive(`t/${code}`, options);
  await page.getByLabel("Your name").fill(name);
  await press(page, how);
  await page.locator("[data-phase]").waitFor();
  return page;
}

export async function chooseClock(page: Page, seconds: number): Promise<void> {
  const clock = page.getByLabel(/clock/i);
  await clock.selectOption({
    label: (await clock.getByText(new RegExp(`^${seconds} `)).textContent()) ?? "",
  });
}

export async function openMenu(page: Page): Promise<void> {
  await page.getByRole("link", { name: "Table menu" }).click();
}

export async function closeTable(host: Page): Promise<void> {
  await openMenu(host);
  host.once("dialog", (dialog) => dialog.accept());
  await press(host, "Close the table");
}

const offered = (page: Page, name: RegExp) =>
  button(page, name).and(page.locator(":not([aria-disabled=true])"));

async function tapIfOffered(page: Page, name: RegExp): Promise<void> {
  await offered(page, name).evaluateAll(([first]) => (first as HTMLElement | undefined)?.click());
}

/** Bets and declines offers until someone may stand, however the cards fall. Gives that player's page. */
export async function playToDecision(pages: Page[]): Promise<Page> {
  for (const giveUp = Date.now() + 60_000; Date.now() < giveUp; ) {
    for (const page of pages) {
      if (await offered(page, /^Stand/).count()) return page;
      await tapIfOffered(page, /^((Re)?bet|No thanks|Next round)/i);
    }
  }
  throw new Error("Nobody was asked for a move.");
}

/** Runs in the page, because a shared table clears its cards away after a few seconds, looked at or not. */
function cardsOnceSettled(): Promise<(string | null)[]> {
  return new Promise((resolve) => {
    function look(): void {
      const cards = [...document.querySelectorAll('[data-phase="settled"] [data-card]')];
      if (cards.length > 0) resolve(cards.map((card) => card.getAttribute("data-card")));
    }
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
    look();
  });
}

/** Stands on every hand until the round is settled. Gives the cards that each page then showed. */
export function standToEnd(pages: Page[]): Promise<(string | null)[][]> {
  async function finish(page: Page): Promise<(string | null)[]> {
    let isSettled = false;
    const cards = page.evaluate(cardsOnceSettled).finally(() => (isSettled = true));
    while (!isSettled) {
      await tapIfOffered(page, /^(Stand|No thanks)/);
      await Promise.race([cards, sleep(250)]);
    }
    return cards;
  }
  return Promise.all(pages.map(finish));
}
