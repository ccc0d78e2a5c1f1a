import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type LaunchOptions,
  type Page,
} from "playwright-core";
import { chromiumAdvice, findChromium } from "../../scripts/lib/chromium.mjs";

export const phone = { width: 360, height: 640 };
export const desktop = { width: 1280, height: 800 };

export async function launchOptions(): Promise<LaunchOptions> {
  const executablePath = await findChromium();
  if (!executablePath) throw new Error(chromiumAdvice());
  return {
    executablePath,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--disable-gpu",
    ],
  };
}

export const launchBrowser = async (): Promise<Browser> => chromium.launch(await launchOptions());

export interface PageOptions extends BrowserContextOptions {
  /** Runs before the page loads: the place for init scripts and a fake clock. */
  prepare?: (page: Page) => Promise<unknown>;
}

export interface WatchedPage {
  page: Page;
  /** Uncaught errors, console errors and requests to other origins. A healthy page leaves it empty. */
  problems: string[];
  close(): Promise<void>;
}

/**
 * Opens `url` with empty storage: in English, at phone size, with reduced motion and with no service worker,
 * unless told otherwise.
 */
export async function openPage(
  browser: Browser,
  url: string,
  options: PageOptions = {},
): Promise<WatchedPage> {
  const { prepare, ...settings } = options;
  const context = await browser.newContext({
    locale: "en-US",
    viewport: phone,
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...settings,
  });
  context.setDefaultTimeout(20_000);

  const problems: string[] = [];
  context.on("weberror", (event) => problems.push(`Page error: ${event.error().message}`));
  context.on("console", (message) => {
    if (message.type() === "error") problems.push(`Console error: ${message.text()}`);
  });
  const { origin } = new URL(url);
  await context.route(
    (target) => target.origin !== origin,
    (route) => {
      problems.push(`Request to another origin: ${route.request().url()}`);
      return route.abort();
    },
  );

  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(url);
  return { page, problems, close: () => context.close() };
}
