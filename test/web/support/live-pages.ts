import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchOptions, openPage, type WatchedPage } from "../../support/browser.ts";
import { type RunningServer, type ServerOptions, startServer } from "../../support/server.ts";
import { button, press, type VisitOptions } from "./table-page.ts";

/** Leads to this machine, but the browser does not trust it as it does localhost. */
const PLAIN_HOST = "upcard.test";

/** Lets a test cut the page's socket, now or before its first message is heard, and see what its content security policy blocks. */
function instrument() {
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
  addEventListener("securitypolicyviolation", (event) => console.error(`Blocked: ${event.blockedURI}`));
}

/** A server, and phones that reach it over plain HTTP. Every page must end its test without a problem. */
export function useParty(serverOptions?: ServerOptions) {
  let browser: Browser;
  let server: RunningServer;
  const opened: WatchedPage[] = [];
  beforeAll(async () => {
    const { args = [], ...options } = await launchOptions();
    const plainHost = [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, "--no-proxy-server"];
    browser = await chromium.launch({ ...options, args: [...args, ...plainHost] });
    server = await startServer(serverOptions);
  });
  afterEach(async () => {
    const pages = opened.splice(0);
    await Promise.all(pages.map((page) => page.close()));
    expect(pages.flatMap((page) => page.problems)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  async function visit(route: string, { stored = {}, ...options }: VisitOptions = {}): Promise<Page> {
    const origin = `http://${PLAIN_HOST}:${new URL(server.url).port}`;
    const localStorage = Object.entries(stored).map(([name, value]) => ({
      name: `upcard:${name}`,
      value: JSON.stringify(value),
    }));
    const storageState = { cookies: [], origins: [{ origin, localStorage }] };
    const prepare = (page: Page) => page.addInitScript(instrument);
    const watched = await openPage(browser, `${origin}/#/${route}`, { prepare, storageState, ...options });
    opened.push(watched);
    return watched.page;
  }

  async function open(name: string, game = "Blackjack"): Promise<{ host: Page; code: string }> {
    const host = await visit("friends/new");
    await host.getByLabel("Your name").fill(name);
    await press(host, game);
    await chooseClock(host, 120);
    await press(host, "Open a table");
    await host.locator("[data-phase]").waitFor();
    return { host, code: host.url().split("/").at(-1) ?? "" };
  }

  async function join(code: string, name: string, how = "Take a seat"): Promise<Page> {
    const page = await visit(`t/${code}`);
    await page.getByLabel("Your name").fill(name);
    await press(page, how);
    await page.locator("[data-phase]").waitFor();
    return page;
  }

  /** What the console is expected to have complained of, such as a refused request. */
  function excuse(pattern: RegExp): void {
    for (const { problems } of opened) {
      problems.splice(0, Infinity, ...problems.filter((problem) => !pattern.test(problem)));
    }
  }

  return { visit, open, join, excuse, address: () => server.url };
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
      await tapIfOffered(page, /^((Re)?bet|No thanks|(Pass|Draw for) the bank)/i);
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
