import { once } from "node:events";
import { connect } from "node:net";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import { startServer } from "../support/server.ts";
import { serverForTest } from "./guests.ts";

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server?.stop());

test("serves on loopback, and says how to reach it from a phone", async () => {
  expect(new URL(server.url).hostname).toBe("127.0.0.1");
  expect(server.output()).toMatch(/phone.*--host 0\.0\.0\.0/);
  expect((await fetch(`${server.url}healthz`)).status).toBe(200);
  expect(await (await fetch(server.url)).text()).toMatch(/<!doctype html>/i);
});

test("with --host, it no longer asks for --host", async () => {
  const server = await serverForTest({ args: ["--host", "0.0.0.0"] });
  expect(server.output()).toMatch(/On a phone on the same network, open:\s+http:|is on no network/);
  expect((await fetch(`${server.url}healthz`)).status).toBe(200);
});

// Side by side, since each waits out the grace period for its request.
test.concurrent.for(["SIGTERM", "SIGINT"])(
  "%s exits 0, though a request is left unfinished",
  async (signal, { onTestFinished }) => {
    const server = await startServer();
    onTestFinished(async () => void (await server.stop("SIGKILL")));
    const socket = connect(Number(new URL(server.url).port), "127.0.0.1").on("error", () => {});
    await once(socket, "connect");
    socket.write("GET / HTTP/1.1\r\n");
    await fetch(server.url);
    expect(await server.stop(signal)).toBe(0);
    socket.destroy();
  },
);

test("a port in use is bad input that names the way out", async () => {
  const { port } = new URL(server.url);
  const { status, stdout, stderr } = await runCli(["serve", "--port", port]);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(new RegExp(`Port ${port} is already in use.*--port`));
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each([
  [["--port", "65536"], "--port"],
  [["--port", "1.5"], "--port"],
  [["--port", "table"], "--port"],
  [["--port", "0", "--host", ""], "--host"],
])("%j is bad input", async (args, flag) => {
  const { status, stderr } = await runCli(["serve", ...args]);
  expect(status).toBe(2);
  expect(stderr).toContain(flag);
});
