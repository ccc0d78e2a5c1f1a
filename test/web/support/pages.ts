// Opens the app for a test. Each visit starts with empty storage and history, and must end without an error.
import { text } from "node:stream/consumers";
import { type BrowserContext, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { expect, inject, onTestFinished } from "vitest";
import { newContext, phone } from "../../support/browser.ts";
import { press } from "./table-page.ts";

/** Ends in a slash. */
export const serverUrl: string = inject("serverUrl");

const browser = await chromium.connect(inject("browserEndpoint"));

export interface VisitOptions extends BrowserContextOptions {
  /** Where the app is served, if not by the shared server. */
  site?: string;
  /** The player's settings. The pace is instant unless they give another. */
  preferences?: object;
  /** Put into localStorage before the first load, and not again on a reload. */
  stored?: Record<string, unknown>;
  /** Runs before the page loads: the place for init scripts, routes and a fake clock. */
  prepare?: (page: Page) => Promise<unknown>;
}

/** A file of the site that runs no script. A tab waits there, where it can reach the site's storage. */
const PARKING = "host.json";

const EVENTS = ["console", "dialog", "request", "response", "weberror", "websocket"];

/**
 * Opens a tab in a private window of its own. A new tab costs twice as much as loading the app in a used one, whose
 * process and caches are warm, so a tab serves one test after another and `reset` undoes what each did to it.
 */
async function openTab(site: string, options: BrowserContextOptions) {
  const context = await newContext(browser, options);
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => console.error(`Blocked: ${event.blockedURI}`)),
  );
  const page = await context.newPage();
  await page.goto(site + PARKING);
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(site);

  const initScripts = [];
  for (const owner of [page, context]) {
    const add = owner.addInitScript.bind(owner);
    owner.addInitScript = async (...args) => {
      initScripts.push(await add(...args));
      return initScripts.at(-1);
    };
  }

  /** Resolves to whether the tab is as good as new. A fake clock cannot be taken out again. */
  async function reset(): Promise<boolean> {
    for (const event of EVENTS) for (const owner of [page, context]) owner.removeAllListeners(event);
    await Promise.all([
      ...context.pages().map((other) => other !== page && other.close()),
      ...[page, context].map((each) => each.unrouteAll({ behavior: "ignoreErrors" })),
      ...initScripts.splice(0).map((script) => script.dispose()),
    ]);
    await page.goto(site + PARKING);
    await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
    await devtools.send("Page.resetNavigationHistory");
    return page.evaluate(() => {
      sessionStorage.clear();
      return String(setTimeout).includes("[native code]");
    });
  }

  return { page, reset };
}

type Tab = Awaited<ReturnType<typeof openTab>>;

/** The tabs that wait for a test, by their site and the options of their window. */
const idleTabs = new Map<string, Tab[]>();

/** What has gone wrong in the pages of the running test. */
let problems: string[] = [];

function watchForProblems(context: BrowserContext, site: string): void {
  const { origin } = new URL(site);
  context.on("weberror", (event) => problems.push(`Page error: ${event.error().message}`));
  context.on("console", (message) => {
    if (message.type() === "error") problems.push(`Console error: ${message.text()}`);
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== origin)
      problems.push(`Request to another origin: ${request.url()}`);
  });
}

/** Forgives what the console was expected to complain of, such as a refused request. */
export function excuse(pattern: RegExp): void {
  problems = problems.filter((problem) => !pattern.test(problem));
}

/** Lends a tab until the end of the test, and fails the test if the page had a problem. */
export async function borrowTab(site: string, options: BrowserContextOptions = {}): Promise<Page> {
  const kind = JSON.stringify([site, options]);
  const idle = idleTabs.get(kind) ?? [];
  idleTabs.set(kind, idle);
  const tab = idle.pop() ?? (await openTab(site, options));
  watchForProblems(tab.page.context(), site);
  onTestFinished(async ({ task }) => {
    // A failed test may still be running, and no later test will visit a test's own site.
    const isWanted = task.result?.state === "pass" && new URL(site).port === new URL(serverUrl).port;
    if (isWanted && !tab.page.isClosed() && (await tab.reset())) idle.push(tab);
    else await tab.page.context().close();
    expect(problems.splice(0)).toEqual([]);
  });
  return tab.page;
}

/** Opens `#/route` as a new player would see it, and waits until the app has drawn something. */
export async function visit(route = "", options: VisitOptions = {}): Promise<Page> {
  const { site = serverUrl, preferences, stored, prepare, viewport, ...windowOptions } = options;
  const page = await borrowTab(site, windowOptions);
  await page.setViewportSize(viewport ?? phone);
  await page.evaluate(
    (items) => {
      for (const [name, value] of Object.entries(items))
        localStorage.setItem(`upcard:${name}`, typeof value === "string" ? value : JSON.stringify(value));
    },
    { preferences: { version: 1, pace: "instant", ...preferences }, ...stored },
  );
  await prepare?.(page);
  await page.goto(`${site}#/${route}`);
  await drawn(page);
  return page;
}

/** Opens a mode on a table made with the library, which is how a test stacks the shoe. */
export const sitAt = (mode: string, table: { save(): unknown }, options: VisitOptions = {}): Promise<Page> =>
  visit(`play/${mode}`, { ...options, stored: { [`table:${mode}`]: table.save(), ...options.stored } });

/** The app loads after the page does, and its effects run after its first frame. */
async function drawn(page: Page): Promise<void> {
  await page.waitForFunction(() => document.querySelector("#app > *") !== null);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/**
 * Closing a dialog or a picker goes back over its history entry, a moment after it has left the screen. That step
 * would abort a navigation that began before it.
 */
const historySettled = (page: Page) =>
  page.waitForFunction(() => !history.state?.layer || document.querySelector("dialog[open], .amount-picker"));

export async function reload(page: Page): Promise<void> {
  await historySettled(page);
  await page.reload();
  await drawn(page);
}

/** Opens another tab of the same window, which shares the page's storage. */
export async function secondTab(page: Page, route?: string): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(route === undefined ? page.url() : new URL(`#/${route}`, page.url()).href);
  await drawn(tab);
  return tab;
}

/** Goes to another screen without loading the page again. */
export async function go(page: Page, route: string): Promise<void> {
  await historySettled(page);
  await page.evaluate((to) => location.assign(`#/${to}`), route);
}

/** Presses a button, and gives the text of the file that it downloads. */
export async function downloaded(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return text(await file.createReadStream());
}

export const follow = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();
