// Starts the one browser and the one server that all the browser tests share.
import { chromium } from "playwright-core";
import type { TestProject } from "vitest/node";
import { findHeadlessShell } from "../../../scripts/lib/chromium.mjs";
import { launchOptions } from "../../support/browser.ts";
import { startProcess } from "../../support/server.ts";

export default async function setup(project: TestProject) {
  const { executablePath, args } = await launchOptions();
  const [browser, server] = await Promise.all([
    chromium.launchServer({ executablePath: findHeadlessShell() ?? executablePath, args, host: "127.0.0.1" }),
    // Every test comes from one address, so the limits for an address are raised.
    startProcess({}),
  ]);
  project.provide("browserEndpoint", browser.wsEndpoint());
  project.provide("serverUrl", server.url);
  return () => Promise.all([browser.close(), server.stop()]);
}
