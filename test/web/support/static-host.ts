import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import express from "express";
import type { Page } from "playwright-core";
import { builtWebFolder } from "../../../src/server/http/app.ts";

const SUB_PATH = "/games/upcard/";

/** A host that knows nothing of Upcard: the built site under a sub-path, and 404 for the rest. */
export async function startStaticHost() {
  let files = express.static(builtWebFolder());
  const asked: string[] = [];
  const server = express()
    .use((request, _response, next) => {
      asked.push(request.path);
      next();
    })
    .use(SUB_PATH, (request, response, next) => files(request, response, next))
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    asked,
    publish(folder: string) {
      files = express.static(folder);
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Writes the built site as a later release would be: with a new name for every script. */
export function writeNextRelease(folder: string): void {
  const built = builtWebFolder();
  const entries = readdirSync(built, { recursive: true, withFileTypes: true });
  const renamed = (text: string) => text.replaceAll(/(-[\w-]{8})\.js\b/g, "$1-next.js");
  for (const entry of entries.filter((each) => each.isFile())) {
    const source = join(entry.parentPath, entry.name);
    const target = join(folder, renamed(source.slice(built.length)));
    const content = renamed(readFileSync(source, "latin1")).replace(
      /(url:"index\.html",revision:")/,
      "$1next",
    );
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, content, "latin1");
  }
}

/** The service worker takes control only once it has stored everything. */
export const storedOffline = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
