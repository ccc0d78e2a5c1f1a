import { describe, expect, test, vi } from "vitest";
import { api, dealOpenRound, dealRound, finishRound, gather, join, soon } from "./guests.ts";
import { fakeClock, serveInProcess } from "./in-process.ts";

const KEY = "k".repeat(32);
const NEW_TOKEN = "t".repeat(32);

async function play(guests, rounds) {
  for (let played = 0; played < rounds; played++) {
    await dealRound(guests);
    await finishRound(guests);
  }
}

const seatsOf = async (server, ...seats) => (await api(server, "api/seats", { seats })).body.seats;
const purseOf = ({ table, welcome }) => table.players.find(({ name }) => name === welcome.name).purse;

test("a table's name is shown, changed by the host alone even in a round, and taken away", async () => {
  const server = await serveInProcess();
  const { code, guests } = await gather(server, ["Ana", "Ben"], { tableName: " Fridays ", listed: true });
  const [ana, ben] = guests;
  expect(ben.table.tableName).toBe("Fridays");
  expect((await api(server, "api/tables")).body.tables).toMatchObject([{ code, tableName: "Fridays" }]);
  await dealOpenRound(guests);
  expect(await ben.send({ type: "configure", tableName: "Mine" })).toMatchObject({ code: "not-host" });
  for (const tableName of ["", "x".repeat(33), "a\u202eb", "\u200b"])
    expect(await ana.send({ type: "configure", tableName })).toMatchObject({ code: "bad-input" });
  await ana.send({ type: "configure", tableName: "x".repeat(32) });
  expect((await api(server, `api/tables/${code}`)).body.tableName).toBe("x".repeat(32));
  await ana.send({ type: "configure", tableName: null });
  expect(ana.table).not.toHaveProperty("tableName");
});

describe("looking up seats", () => {
  test("tells a purse only to its token, and nothing once removed or closed", async () => {
    const server = await serveInProcess();
    const { code, guests } = await gather(server, ["Ana", "Ben"], { tableName: "Fridays" });
    const [ana, ben] = guests;
    const [anas, bens] = guests.map(({ welcome: { token } }) => ({ code, token }));
    expect(await seatsOf(server, bens)).toMatchObject([{ purse: 1000, playedAt: null }]);
    const start = Date.now();
    await play(guests, 1);
    const [seat, ...wrong] = await seatsOf(server, bens, { code, token: "Ben" }, { code, token: "" });
    expect(seat).toMatchObject({
      tableName: "Fridays",
      game: "blackjack",
      name: "Ben",
      people: ["Ana", "Ben"],
    });
    expect(seat.purse).toBe(purseOf(ben));
    expect(seat.playedAt).toBeGreaterThanOrEqual(start);
    expect(wrong).toEqual([null, null]);
    await ana.send({ type: "remove", player: "Ben" });
    expect(await seatsOf(server, anas, bens)).toMatchObject([{ people: ["Ana"] }, null]);
    await ana.send({ type: "close" });
    expect(await seatsOf(server, anas)).toEqual([null]);
    expect((await api(server, "api/seats", { seats: Array(21).fill(anas) })).status).toBe(400);
  });

  test("wakes no table, and counts no wrong code", async () => {
    const skip = fakeClock();
    const env = { UPCARD_IDLE_SECONDS: "1", UPCARD_WRONG_CODES_PER_MINUTE: "1" };
    const server = await serveInProcess({ env });
    const { code, token } = (await api(server, "api/tables", { game: "blackjack", name: "Ana" })).body;
    await skip(3);
    await soon(server.output).toContain("table released");
    const gone = { code: "ZZZZZZ", token };
    expect(await seatsOf(server, gone, gone, { code, token })).toMatchObject([null, null, { name: "Ana" }]);
    for (const part of ["standings", "rounds"])
      expect((await api(server, `api/tables/${code}/${part}`)).status).toBe(200);
    expect(server.output()).not.toContain("table woken");
  });
});

describe("letting back", () => {
  test("gives a removed player their purse once, and revokes their old token", async () => {
    const server = await serveInProcess();
    const { code, guests } = await gather(server, ["Ana", "Ben"]);
    const [ana, ben] = guests;
    await play(guests, 2);
    const purse = purseOf(ben);
    await ana.send({ type: "remove", player: "Ben" });
    const members = (token) =>
      api(server, `api/tables/${code}/members`, undefined, { "Upcard-Token": token });
    expect((await members(ana.welcome.token)).body.members).toContainEqual({ name: "Ben", removed: true });
    expect((await members(ben.welcome.token)).status).toBe(403);

    await ana.send({ type: "let-back", player: "Ben", returnKey: KEY });
    await expect(join(server, code, { token: ben.welcome.token })).rejects.toThrow("bad-token");
    await expect(join(server, code, { name: "Ben" })).rejects.toThrow("name-taken");
    await expect(join(server, code, { returnKey: KEY, token: "short" })).rejects.toThrow("bad-token");
    expect(await seatsOf(server, { code, returnKey: KEY })).toMatchObject([{ name: "Ben", purse }]);

    const request = { returnKey: KEY, token: NEW_TOKEN };
    expect(purseOf(await join(server, code, request))).toBe(purse);
    expect((await join(server, code, request)).welcome.name).toBe("Ben");
    await expect(join(server, code, { returnKey: KEY })).rejects.toThrow("bad-token");
    expect(JSON.stringify(ana.messages) + server.output()).not.toContain(KEY);
  });

  test("is the host's, for someone who is away and not in the round, and a removal cancels it", async () => {
    const server = await serveInProcess();
    const { code, guests } = await gather(server, ["Ana", "Ben", "Cy"], { game: "caribbean21" });
    const [ana, ben, cy] = guests;
    const letBack = async (by, player, returnKey = KEY) =>
      (await by.send({ type: "let-back", player, returnKey })).code ?? "ack";
    expect(await letBack(cy, "Ben")).toBe("not-host");
    for (const player of ["Ana", "Ben", "Nobody"]) expect(await letBack(ana, player)).toBe("bad-input");
    await dealOpenRound(guests);
    await ben.drop();
    await soon(() => ana.table.away).toEqual(["Ben"]);
    expect(await letBack(ana, "Ben")).toBe("in-play");
    await ana.send({ type: "remove", player: "Ben" });
    await finishRound([ana, cy]);
    expect(await letBack(ana, "Ben", "short")).toBe("bad-input");
    expect(await letBack(ana, "Ben")).toBe("ack");
    await ana.send({ type: "remove", player: "Ben" });
    await expect(join(server, code, { returnKey: KEY })).rejects.toThrow("bad-token");
  });
});

test("tonight's standings start again after a long pause, and outlast the table's closing", async () => {
  fakeClock();
  const server = await serveInProcess();
  const { code, guests } = await gather(server, ["Ana", "Ben"], { game: "seven-and-a-half" });
  const standings = async () => (await api(server, `api/tables/${code}/standings`)).body;
  const passHours = (hours) => vi.setSystemTime(Date.now() + hours * 3_600_000);
  const expected = (rounds, starts) =>
    guests
      .map((guest, index) => ({ name: guest.welcome.name, rounds, net: purseOf(guest) - starts[index] }))
      .sort((a, b) => b.net - a.net);
  await play(guests, 1);
  passHours(5);
  await play(guests, 1);
  expect((await standings()).tonight).toEqual(expected(2, [1000, 1000]));
  passHours(6);
  expect((await standings()).tonight).toEqual([]);
  const before = guests.map(purseOf);
  await play(guests, 1);
  const final = { tonight: expected(1, before), allTime: expected(3, [1000, 1000]) };
  await guests[0].send({ type: "close" });
  expect(await standings()).toEqual(final);
  const { rounds } = (await api(server, `api/tables/${code}/rounds?before=3`)).body;
  expect(rounds.map(({ record }) => record.number)).toEqual([2, 1]);
  expect((await api(server, `api/tables/${code}/rounds?before=x`)).status).toBe(400);
  expect((await api(server, "api/tables/ZZZZZZ/standings")).status).toBe(404);
});

test("reactions reach everyone, change nothing, and are limited for each person", async () => {
  const skip = fakeClock();
  const server = await serveInProcess();
  const { code, guests } = await gather(server, ["Ana", "Ben"]);
  const [ana, ben] = guests;
  const { version } = ana.table;
  const react = (guest, id?) => guest.send({ type: "react", reaction: "wow", id });
  for (const id of ["a", "a", "b", "c"]) expect(await react(ben, id)).toEqual({ id, version });
  const again = await join(server, code, { token: ben.welcome.token });
  expect(await react(again)).toMatchObject({ code: "limit" });
  expect(await ana.send({ type: "react", reaction: "hello" })).toMatchObject({ code: "bad-input" });
  await react(ana);
  const heard = ana.messages.filter(({ type }) => type === "reaction").map(({ message }) => message);
  expect(heard).toEqual(["Ben", "Ben", "Ben", "Ana"].map((player) => ({ player, reaction: "wow" })));
  await skip(10);
  expect(await react(again)).toHaveProperty("version", version);
});
