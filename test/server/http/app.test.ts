import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Router } from "express";
import pino from "pino";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readSettings } from "../../../src/server/common/settings.ts";
import { createApp } from "../../../src/server/http/app.ts";
import { listen } from "../../../src/server/listen.ts";

const script = "console.log('deal');\n".repeat(200);
let folder;
let listener;
const get = (path, init) => fetch(`http://127.0.0.1:${listener.address.port}${path}`, init);

beforeAll(async () => {
  // A dot in the path, as under ~/.npm or .pnpm, must not make the files count as hidden.
  folder = mkdtempSync(join(tmpdir(), ".upcard-"));
  mkdirSync(join(folder, "web/assets"), { recursive: true });
  writeFileSync(join(folder, "private.txt"), "private");
  writeFileSync(join(folder, "web/.hidden"), "private");
  writeFileSync(join(folder, "web/index.html"), "<!doctype html>");
  writeFileSync(join(folder, "web/assets/app-1234.js"), script);
  const settings = readSettings({ port: 0 }, {});
  listener = await listen(
    createApp(Router(), join(folder, "web"), settings, pino({ level: "silent" })),
    settings,
  );
});

afterAll(async () => {
  await listener?.close();
  rmSync(folder, { recursive: true, force: true });
});

test.each([
  ["/", 200, "no-cache"],
  ["/assets/app-1234.js", 200, "public, max-age=31536000, immutable"],
  ["/assets/gone-1234.js", 404, "no-store"],
])("%s answers %i with caching %s and the security headers", async (path, status, caching) => {
  const response = await get(path);
  expect(response.status).toBe(status);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "cache-control": caching,
    "content-security-policy": expect.stringContaining("default-src 'self'"),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
  });
  expect(response.headers.has("x-powered-by")).toBe(false);
});

test("the policy allows nothing inline, and leaves plain HTTP usable", async () => {
  const { headers } = await get("/");
  expect(headers.get("content-security-policy")).not.toMatch(/(?<!wasm-)unsafe|\*|upgrade-insecure-requests/);
  expect(headers.get("content-security-policy")).toContain("script-src 'self' 'wasm-unsafe-eval'");
  expect(headers.get("content-security-policy")).toContain(
    `connect-src 'self' ws://127.0.0.1:${listener.address.port} `,
  );
  expect(headers.has("strict-transport-security")).toBe(false);
});

test("an unchanged page is not sent again", async () => {
  const etag = (await get("/")).headers.get("etag");
  const again = await get("/", { headers: { "if-none-match": etag, "cache-control": "max-age=0" } });
  expect(again.status).toBe(304);
});

test.each(["gzip", "br"])("compresses with %s", async (encoding) => {
  const response = await get("/assets/app-1234.js", { headers: { "accept-encoding": encoding } });
  expect(response.headers.get("content-encoding")).toBe(encoding);
  expect(await response.text()).toBe(script);
});

test.each(["/..%2fprivate.txt", "/.hidden", "/assets", "/%zz", "/%00"])("%s is not found", async (path) => {
  const response = await get(path);
  expect([response.status, await response.text()]).toEqual([404, "Not Found\n"]);
});

test("a refused request shows no stack trace", async () => {
  const response = await get("/", { headers: { range: "bytes=9999-" } });
  expect([response.status, await response.text()]).toEqual([416, "Range Not Satisfiable\n"]);
});
