import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { runCli } from "../../support/cli.ts";
import { api, gather, join, soon } from "../guests.ts";
import { fakeClock, serveInProcess } from "../in-process.ts";

// The SDK prefers Node's own WebSocket, where there is one, and that cannot be made to stop reading.
vi.hoisted(() => vi.stubGlobal("WebSocket", undefined));

const newTable = { game: "blackjack", name: "Ana" };

async function upgradeStatus({ url }, origin?) {
  const socket = new WebSocket(`${url.replace("http", "ws")}process/ABCDEF-1?sessionId=none`, { origin });
  socket.on("error", () => {});
  const status = await Promise.race([
    once(socket, "upgrade").then(([response]) => response.statusCode),
    once(socket, "unexpected-response").then(([, response]) => response.statusCode),
  ]);
  socket.terminate();
  return status;
}

test.each(["api/tables", "matchmake/joinById/ABCDEF-1", "matchmake/create/table", "healthz"])(
  "%s refuses an oversize body and malformed JSON",
  async (path) => {
    const server = await serveInProcess();
    const large = JSON.stringify({ name: "x".repeat(100_000) });
    expect(await api(server, path, large)).toMatchObject({ status: 413, body: { error: { code: "limit" } } });
    expect(await api(server, path, "{")).toMatchObject({
      status: 400,
      body: { error: { code: "bad-input" } },
    });
    const unannounced = { method: "POST", body: new Blob([large]).stream(), duplex: "half" };
    expect((await fetch(server.url + path, unannounced)).status).toBe(413);
  },
);

test.each(["create", "join", "joinOrCreate", "reconnect"])("matchmake/%s does not exist", async (method) => {
  const server = await serveInProcess();
  expect((await api(server, `matchmake/${method}/table`, {})).status).toBe(404);
});

test.each([
  { game: "poker" },
  { rules: { decks: 0 } },
  { clockSeconds: 1 },
  { name: "\u0000" },
  { seed: "x" },
])("a table with %j is refused", async (change) => {
  const server = await serveInProcess();
  expect((await api(server, "api/tables", { ...newTable, ...change })).status).toBe(400);
});

test("a foreign origin is refused, on HTTP and on a socket", async () => {
  const server = await serveInProcess({ origin: "https://cards.example.org" });
  for (const origin of ["https://other.example.org", "null", "http://cards.example.org"]) {
    expect(await api(server, "api/tables", newTable, { origin })).toMatchObject({
      status: 403,
      body: { error: { code: "bad-origin" } },
    });
    expect(await upgradeStatus(server, origin)).toBe(403);
  }
  for (const origin of ["https://cards.example.org", new URL(server.url).origin]) {
    expect((await api(server, "api/tables", newTable, { origin })).status).toBe(201);
    expect(await upgradeStatus(server, origin)).toBe(101);
  }
});

const ROOM_DATA = 13;
test.each([
  ["an oversize message", (room) => room.send("command", "x".repeat(5000))],
  ["a broken frame", (room) => room.connection.send(new Uint8Array([ROOM_DATA, 0xa1, 0x78, 0xdc]))],
  ["a flood", (room) => Array.from({ length: 5000 }, () => room.send("command", {}))],
])("%s cuts off its sender alone", async (_name, misbehave) => {
  const { guests } = await gather(await serveInProcess(), ["Ana", "Bo"]);
  misbehave(guests[1].room);
  await soon(() => guests[0].table.away).toEqual(["Bo"]);
  expect(await guests[0].bet()).toHaveProperty("version");
});

test("someone who stops reading holds nobody up, and is cut off", async () => {
  const skipSeconds = fakeClock();
  const { guests } = await gather(await serveInProcess(), ["Ana", "Bo"], { clockSeconds: 120 });
  const [ana, bo] = guests;
  bo.room.connection.transport.ws.pause();
  for (let bet = 1; bet <= 20; bet++) expect(await ana.bet(bet)).toHaveProperty("version");
  await skipSeconds(15);
  await soon(() => ana.table.away).toEqual(["Bo"]);
});

test("odd messages are refused or ignored, and the table plays on", async () => {
  const { guests } = await gather(await serveInProcess(), ["Ana", "Bo"]);
  const [ana, bo] = guests;
  for (const bet of [Number.NaN, -5, 1e300, 0.001, "10"]) expect(await bo.bet(bet)).toHaveProperty("code");
  for (const message of [null, 7, [], { id: {} }]) bo.room.send("command", message);
  bo.room.send("other");
  await soon(() => bo.messages.filter(({ message }) => message.id === null).length).toBe(5);
  for (const type of ["constructor", "__proto__"]) bo.room.send(type, {});
  for (const bytes of [[], [ROOM_DATA], [ROOM_DATA, 0xcb], [255]])
    bo.room.connection.send(new Uint8Array(bytes));
  await bo.drop();
  expect(await ana.bet()).toHaveProperty("version");
});

test.each([
  ["0", 429],
  ["1", 200],
])("after wrong codes, with --proxies %s another forwarded address gets %i", async (proxies, status) => {
  const server = await serveInProcess({
    proxies,
    env: { UPCARD_WRONG_CODES_PER_MINUTE: "2" },
  });
  const { code } = (await api(server, "api/tables", newTable)).body;
  const look = async (sought, from) =>
    (await api(server, `api/tables/${sought}`, undefined, { "x-forwarded-for": from })).status;
  expect([await look("222222", "192.0.2.1"), await look("nonsense", "192.0.2.1")]).toEqual([404, 404]);
  expect(await look(code, "192.0.2.2, 192.0.2.1")).toBe(429);
  expect(await look(code, "192.0.2.2")).toBe(status);
});

test.each([
  ["UPCARD_MAX_TABLES", 503, "server-full"],
  ["UPCARD_NEW_TABLES_PER_HOUR", 429, "limit"],
  ["UPCARD_REQUESTS_PER_MINUTE", 429, "limit"],
])("%s holds", async (limit, status, code) => {
  const server = await serveInProcess({ env: { [limit]: "1" } });
  expect((await api(server, "api/tables", newTable)).status).toBe(201);
  expect(await api(server, "api/tables", newTable)).toMatchObject({ status, body: { error: { code } } });
});

test.each([
  ["UPCARD_MAX_CONNECTIONS", 503],
  ["UPCARD_MAX_CONNECTIONS_PER_ADDRESS", 429],
])("%s holds, and a closed socket makes room", async (limit, status) => {
  const server = await serveInProcess({ env: { [limit]: "2" } });
  const { guests } = await gather(server, ["Ana", "Bo"]);
  expect(await upgradeStatus(server)).toBe(status);
  await guests[1].drop();
  await soon(() => upgradeStatus(server)).toBe(101);
});

test.each(["UPCARD_MAX_MEMBERS", "UPCARD_MAX_TABLE_CONNECTIONS"])(
  "%s holds until a spectator goes",
  async (limit) => {
    const server = await serveInProcess({ env: { [limit]: "2" } });
    const { code, guests } = await gather(server, ["Ana"]);
    const watch = (name) => join(server, code, { name, watch: true });
    const bo = await watch("Bo");
    await expect(watch("Cy")).rejects.toThrow(/^table-full: /);
    await bo.drop();
    await soon(() => guests[0].table.spectators).toEqual([]);
    expect((await watch("Cy")).table.spectators).toEqual(["Cy"]);
  },
);

test.each([
  ["UPCARD_MAX_TABLES", "many", "UPCARD_MAX_TABLES"],
  ["UPCARD_PATH", "/api", "--path"],
  ["UPCARD_ORIGIN", "cards.example.org", "--origin"],
  ["UPCARD_PROXIES", "-1", "--proxies"],
])("%s=%s is bad input", async (variable, value, named) => {
  const { status, stderr } = await runCli(["serve", "--port", "0"], { env: { [variable]: value } });
  expect([status, stderr]).toEqual([2, expect.stringContaining(named)]);
});
