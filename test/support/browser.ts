import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type LaunchOptions,
} from "playwright-core";
import { chromiumAdvice, findChromium } from "../../scripts/lib/chromium.mjs";

export const phone = { width: 360, height: 640 };
export const desktop = { width: 1280, height: 800 };

/** A name for this machine that the browser does not trust as it does localhost. */
export const PLAIN_HOST = "upcard.test";

/** Launches a Chromium that can reach nothing but this machine. */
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
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1`,
    ],
  };
}

export const launchBrowser = async (): Promise<Browser> => chromium.launch(await launchOptions());

/** A private window: in English, at phone size, with reduced motion and no service worker, unless told otherwise. */
export async function newContext(
  browser: Browser,
  options: BrowserContextOptions = {},
): Promise<BrowserContext> {
  const context = await browser.newContext({
    locale: "en-US",
    viewport: phone,
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  // The limit catches a hang. On a busy machine, solving one chart can take half a minute.
  context.setDefaultTimeout(60_000);
  return context;
}
