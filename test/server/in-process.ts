import { setImmediate as nextTurn } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { computerMove } from "../../src/analysis/players/computer.ts";
import { readSettings } from "../../src/server/common/settings.ts";
import { builtWebFolder } from "../../src/server/http/app.ts";
import { startServer } from "../../src/server/server.ts";
import { scratchFolder } from "../support/scratch.ts";

/**
 * Runs the server inside the test's own process, until the test ends. That is far quicker than starting
 * `upcard serve`, but only one can run at a time. The options are its flags, and `env`.
 */
export async function serveInProcess({ env = {}, data = scratchFolder(), ...flags } = {}) {
  let log = "";
  const settings = readSettings({ port: 0, data, ...flags }, env);
  const server = await startServer(settings, builtWebFolder(), computerMove, {
    write: (line) => (log += line),
  });
  onTestFinished(() => server.stop());
  return { url: `http://127.0.0.1:${server.address.port}/`, data, output: () => log };
}

const JUMP_MS = 100;

/** Call it before starting the server. Time still passes, and the function that it returns skips ahead by seconds. */
export function fakeClock() {
  const toFake = ["Date", "setTimeout", "clearTimeout", "setInterval", "clearInterval"];
  vi.useFakeTimers({ toFake, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  return async (seconds) => {
    // In short jumps, so that the sockets can answer their pings in between.
    for (let ms = 0; ms < seconds * 1000; ms += JUMP_MS) {
      await vi.advanceTimersByTimeAsync(JUMP_MS);
      await nextTurn();
    }
  };
}
