import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { ServerApi } from "../../src/client/server-api.ts";
import { hasFault, memoryLogStore, ShuffleCheck } from "../../src/client/shuffle-check.ts";
import { joinRoom, nextCommand } from "../support/live.ts";
import { serverForTest } from "./guests.ts";

const PLAYERS = 200;
const PER_TABLE = 5;
const PLAY_MS = 120_000;
const THINK_MS = 500;

/**
 * One person's visit: the lobby, the join page, play at a brisk pace, and a reload part of the way through.
 * The requests and the shuffle check are the page's own code.
 */
async function play(url, code, request, until, refusals) {
  const server = new ServerApi(url);
  const check = new ShuffleCheck(server, code, memoryLogStore(), () => {});
  let table;
  let name;
  async function connect() {
    const room = await joinRoom(url, await server.findTable(code), request);
    room.onMessage("*", (type, message) => {
      if (type === "welcome") name = message.name;
      // Two people may act at once, and the later is then too late. No other refusal is in order.
      if (type === "refused" && !["stale", "in-play"].includes(message.code)) refusals.push(message.code);
      if (type !== "table") return;
      table = message;
      check.observe(message, name);
    });
    return room;
  }

  await server.listTables();
  await server.findTable(code);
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
  return { log: check.log, rounds: table.nextRound - 1 };
}

test("200 players behind one address play Caribbean 21 for two minutes with no refusal", {
  timeout: 300_000,
}, async () => {
  const { url } = await serverForTest();
  const refusals = [];
  let histories = 0;
  const realFetch = fetch;
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.stubGlobal("fetch", async (address, init) => {
    const response = await realFetch(address, init);
    if (!response.ok) refusals.push(`${response.status} ${address}`);
    if (String(address).includes("/history")) histories += 1;
    return response;
  });

  const until = Date.now() + PLAY_MS;
  const party = async () => {
    const { code, token } = await new ServerApi(url).openTable({ game: "caribbean21", name: "Host" });
    const guest = (_, place) => ({ name: `Guest ${place}`, token: crypto.randomUUID() });
    const requests = [{ token }, ...Array.from({ length: PER_TABLE - 1 }, guest)];
    return Promise.all(requests.map((request) => play(url, code, request, until, refusals)));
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
