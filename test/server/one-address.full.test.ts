import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { findTable, listTables, requestNewTable } from "../../src/web/live/api.ts";
import { hasFault, ShuffleCheck } from "../../src/web/live/shuffle-check.ts";
import { joinRoom, nextCommand } from "../support/live.ts";
import { serverForTest } from "./guests.ts";

const PLAYERS = 200;
const PER_TABLE = 5;
const PLAY_MS = 120_000;
const THINK_MS = 500;

// The requests and the shuffle check are the page's own code. Only the browser's storage and language are mocked.
const device = new AsyncLocalStorage();
vi.mock("../../src/web/i18n/screens.ts", () => ({ liveText: {} }));
vi.mock("../../src/web/live/shared-storage.ts", () => ({
  SharedStorageItem: class {
    constructor(_name, _schema, initial) {
      this.read = () => device.getStore().get(this) ?? initial;
      this.write = (value) => device.getStore().set(this, value);
    }
  },
}));

/** One person's visit: the lobby, the join page, play at a brisk pace, and a reload part of the way through. */
async function play(url, code, request, until, refusals) {
  const storage = device.getStore();
  const check = new ShuffleCheck(code);
  let table;
  let name;
  async function connect() {
    const room = await joinRoom(url, await findTable(code), request);
    room.onMessage("*", (type, message) => {
      if (type === "welcome") name = message.name;
      // Two people may act at once, and the later is then too late. No other refusal is in order.
      if (type === "refused" && !["stale", "in-play"].includes(message.code)) refusals.push(message.code);
      if (type !== "table") return;
      table = message;
      device.run(storage, () => check.observe(message, name));
    });
    return room;
  }

  await listTables();
  await findTable(code);
  let room = await connect();
  let reloadAt = Date.now() + Math.random() * PLAY_MS;
  while (Date.now() < until) {
    await sleep(THINK_MS * (0.5 + Math.random()));
    const command = table && nextCommand(table, name, crypto.randomUUID().slice(0, 8));
    if (command?.type === "bet") check.recordEntropy(table, command.entropy);
    if (command) room.send("command", command);
    else if (Date.now() > reloadAt) {
      reloadAt = Infinity;
      await room.leave(false);
      room = await connect();
    }
  }
  check.stop();
  await room.leave(false);
  return { log: check.log.value, rounds: table.nextRound - 1 };
}

test("200 players behind one address play Caribbean 21 for two minutes with no refusal", {
  timeout: 300_000,
}, async () => {
  const { url } = await serverForTest();
  const refusals = [];
  let histories = 0;
  const realFetch = fetch;
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("fetch", async (address, init) => {
    const response = await realFetch(new URL(address, url), init);
    if (!response.ok) refusals.push(`${response.status} ${address}`);
    if (String(address).includes("/history")) histories += 1;
    return response;
  });

  const until = Date.now() + PLAY_MS;
  const party = async () => {
    const { code, token } = await requestNewTable({ game: "caribbean21", name: "Host" });
    const guest = (_, place) => ({ name: `Guest ${place}`, token: crypto.randomUUID() });
    const requests = [{ token }, ...Array.from({ length: PER_TABLE - 1 }, guest)];
    return Promise.all(
      requests.map((request) => device.run(new Map(), play, url, code, request, until, refusals)),
    );
  };
  const players = (await Promise.all(Array.from({ length: PLAYERS / PER_TABLE }, party))).flat();

  expect(refusals).toEqual([]);
  expect(players).toHaveLength(PLAYERS);
  for (const { log, rounds } of players) {
    expect(hasFault(log)).toBe(false);
    expect(rounds).toBeGreaterThanOrEqual(5);
    // A shoe that ended during the reload may still wait for its request.
    expect(log.passed).toBeGreaterThanOrEqual(rounds - 2);
  }
  expect(histories).toBeLessThanOrEqual(PLAYERS);
});
