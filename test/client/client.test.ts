import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { advise } from "../../src/analysis/api.ts";
import { joinTable, openTable } from "../../src/client/api.ts";
import { createTable, UpcardError, verifyHistory } from "../../src/index.ts";
import { soon } from "../server/guests.ts";
import { serveInProcess } from "../server/in-process.ts";
import { eventsOf } from "../support/engine.ts";

async function kept(joining) {
  const table = await joining;
  onTestFinished(() => table.disconnect());
  return table;
}

const codeOf = (answer) =>
  answer.then(
    () => "accepted",
    (error) => error instanceof UpcardError && error.code,
  );

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A way to the server that can lose its answers, and then be cut. */
async function faultyLink(url) {
  const sockets = [];
  const link = { isDeaf: false, url: "" };
  link.cut = () => {
    for (const socket of sockets.splice(0)) socket.destroy();
    link.isDeaf = false;
  };
  const proxy = createServer((near) => {
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    sockets.push(near, far);
    near.pipe(far).on("data", (data) => link.isDeaf || near.write(data));
    for (const socket of [near, far]) socket.on("error", () => {}).on("close", () => near.end());
  });
  link.url = await listen(proxy);
  onTestFinished(link.cut);
  return link;
}

/** Plays by the coach until the table is closed. */
async function playOn(table) {
  for (let turn = await table.nextTurn(); turn; turn = await table.nextTurn()) {
    const move = turn === "move" && advise(table.view()).best;
    const code = await codeOf(move ? table.play(move) : table.bet(10));
    expect(["accepted", "in-play", "stale", "closed", "disconnected"]).toContain(code);
  }
}

async function dealUntilMove(table) {
  while ((await table.nextTurn()) === "bet") await table.bet(10);
}

test.each(["blackjack", "seven-and-a-half"])("two clients play %s, and check every shuffle", async (game) => {
  const { url } = await serveInProcess();
  const rules = game === "blackjack" ? { decks: 1, penetration: 0.3 } : {};
  const host = await kept(openTable(url, game, { name: "North", rules }));
  const guest = await kept(joinTable(url, ` ${host.code.toLowerCase()}`, { name: "South" }));
  const events = eventsOf(guest);
  const ofType = (wanted) => events.filter(({ type }) => type === wanted);
  const playing = Promise.all([host, guest].map(playOn));
  await soon(() => ofType("settled").length).toBeGreaterThan(8);
  await host.close();
  await playing;

  const history = await guest.history();
  expect(verifyHistory(history).ok).toBe(true);
  expect(ofType("settled").map(({ record }) => record)).toEqual(history.rounds);
  expect(ofType("card")).toEqual(
    history.rounds.flatMap(({ steps }) => steps.filter(({ type }) => type === "card")),
  );
  expect(ofType("shuffle").map(({ shoe }) => shoe)).toEqual(history.shoes.map(({ number }) => number));
  expect(await guest.checkShuffles()).toEqual({ passed: history.shoes.length, failed: [], unchecked: 0 });
  expect(ofType("shuffle-check").filter(({ mixed }) => mixed).length).toBeGreaterThan(0);
  expect([host.status, guest.status, await codeOf(guest.bet(10))]).toEqual([
    "closed",
    "closed",
    "disconnected",
  ]);
});

test("its view is a local table's for the same cards, and its snapshot keeps its identity", async () => {
  const { url } = await serveInProcess();
  const table = await kept(openTable(url, "caribbean21", { name: "North" }));
  const { snapshot } = table;
  const before = snapshot();
  expect(before).toMatchObject({ status: "online", waitingFor: "bet", round: null, host: "North" });
  expect(await codeOf(table.play("hit"))).toBe("illegal-move");
  expect(snapshot()).toBe(before);
  await table.bet(10);
  const local = createTable("caribbean21", { players: ["North"], cards: table.seen.join(" ") });
  local.bet(10);
  expect(snapshot()).toMatchObject({ ...local.view(), waitingFor: "move" });
  expect([table.moves, table.purse]).toEqual([local.moves, 990]);
  expect(Object.isFrozen(snapshot().round.seats)).toBe(true);
});

describe("over a broken connection", () => {
  test("a move whose answer was lost is made once, and one made offline is sent on return", async () => {
    const { url } = await serveInProcess();
    const link = await faultyLink(url);
    const table = await kept(openTable(link.url, "caribbean21", { name: "North" }));
    const watcher = await kept(joinTable(url, table.code, { name: "South", watch: true }));
    const events = eventsOf(table);
    await dealUntilMove(table);
    link.isDeaf = true;
    const answer = table.play("stand");
    await soon(() => watcher.view().round.settled).toBe(true);
    link.cut();
    await answer;
    expect(table.view().round).toEqual(watcher.view().round);

    link.cut();
    await soon(() => table.status).toBe("connecting");
    await table.bet(7);
    expect(table.view().round.seats[0].bet).toBe(7);
    const statuses = events.flatMap(({ status }) => status ?? []);
    expect(statuses).toEqual(["connecting", "online", "connecting", "online"]);
    expect(events.filter(({ type }) => type === "move")).toHaveLength(1);
  });

  test("a burst of commands is taken in order", async () => {
    const { url } = await serveInProcess({ env: { UPCARD_MESSAGES_PER_SECOND: "1000" } });
    const table = await kept(openTable(url, "blackjack", { name: "North" }));
    await kept(joinTable(url, table.code, { name: "South" }));
    await Promise.all(Array.from({ length: 60 }, (_, index) => table.bet(index + 1)));
    expect(table.view().bets).toEqual([{ seat: 0, player: "North", bet: 60 }]);
  });

  test("a token returns to the seat, and ends the other connection", async () => {
    const { url } = await serveInProcess();
    const first = await kept(openTable(url, "caribbean21", { name: "North" }));
    await first.bet(25);
    const second = await kept(joinTable(url, first.code, { token: first.token }));
    expect([second.name, second.purse, await second.nextTurn()]).toEqual(["North", 975, "move"]);
    await soon(() => first.status).toBe("replaced");
    expect(await first.nextTurn()).toBeNull();
  });
});

test("a history that differs from what was seen fails the check", async () => {
  const { url } = await serveInProcess();
  const table = await kept(openTable(url, "blackjack", { name: "North" }));
  const events = eventsOf(table);
  await dealUntilMove(table);
  while ((await table.nextTurn()) === "move")
    await table.play(table.moves.includes("stand") ? "stand" : "decline");
  await table.bet(10);
  const honest = fetch;
  vi.spyOn(globalThis, "fetch").mockImplementation(async (...request) => {
    const history = await (await honest(...request)).json();
    history.rounds[0].nets[0] += 1;
    return Response.json(history);
  });
  onTestFinished(() => void vi.restoreAllMocks());
  await table.close();
  const failure = { shoe: 1, fault: { kind: "replay", round: 1 } };
  expect(await table.checkShuffles()).toMatchObject({ passed: 0, failed: [failure] });
  expect(events).toContainEqual(expect.objectContaining({ type: "shuffle-check", ...failure }));
});

test("each refusal is an UpcardError, and leaves the connection up", async () => {
  const { url } = await serveInProcess();
  const host = await kept(openTable(url, "blackjack", { name: "North" }));
  const guest = await kept(joinTable(url, host.code, { name: "South" }));
  const stranger = await listen(createHttpServer((_, response) => response.end("Hello")));
  const cases = [
    ["name-taken", () => joinTable(url, host.code, { name: "north" })],
    ["not-found", () => joinTable(url, "222222", { name: "West" })],
    ["bad-token", () => joinTable(url, host.code, { token: "0".repeat(40) })],
    ["bad-input", () => joinTable(url, "../../", { name: "West" })],
    ["bad-input", () => joinTable("localhost:2121", host.code, { name: "West" })],
    ["bad-input", () => joinTable(url, host.code, {})],
    ["bad-option", () => joinTable(url, host.code, { nmae: "West" })],
    ["bad-option", () => openTable(url, "blackjack", { name: "West", rules: { decks: 9 } })],
    ["unavailable", () => joinTable(stranger, host.code, { name: "West" })],
    ["bad-bet", () => guest.bet(Number.NaN)],
    ["bad-bet", () => guest.bet({ bet: 10, sides: { "21+3": 5 } })],
    ["bad-input", () => guest.play("fold")],
    ["not-host", () => guest.close()],
    ["bad-input", () => host.configure({ rules: { decks: "9".repeat(5000) } })],
  ];
  for (const [code, call] of cases) expect(await codeOf(call()), String(call)).toBe(code);
  expect([host.status, await guest.nextTurn()]).toEqual(["online", "bet"]);
  await host.configure({ rules: { "21+3": true } });
  await guest.bet({ bet: 10, sides: { "21+3": 5 } });
  await host.remove("South");
  expect([await guest.nextTurn(), guest.status]).toEqual([null, "removed"]);
});

test("a client names a table, reacts, reads the standings and lets someone back", async () => {
  const { url } = await serveInProcess();
  const ana = await kept(openTable(url, "caribbean21", { name: "Ana", tableName: "Fridays" }));
  const ben = await kept(joinTable(url, ana.code, { name: "Ben" }));
  expect(ben.view().tableName).toBe("Fridays");
  const events = [];
  ana.subscribe((event) => events.push(event));
  await ben.react("luck");
  await soon(() => events).toContainEqual({ type: "reaction", player: "Ben", reaction: "luck" });
  expect(await codeOf(ben.react("hello"))).toBe("bad-input");

  await ana.watch();
  await ben.bet(10);
  while ((await ben.nextTurn()) === "move") await ben.play(ben.moves.includes("stand") ? "stand" : "decline");
  const standing = { name: "Ben", rounds: 1, net: ben.purse - 1000 };
  expect(await ana.standings()).toEqual({ tonight: [standing], allTime: [standing] });

  await ana.remove("Ben");
  const back = await kept(joinTable(url, ana.code, { returnKey: await ana.letBack("Ben") }));
  expect([back.name, back.purse]).toEqual(["Ben", 1000 + standing.net]);
  expect(await codeOf(joinTable(url, ana.code, { token: ben.token }))).toBe("bad-token");
});
