import { expect, test } from "vitest";
import { verifyHistory } from "../../../src/index.ts";
import { api, dealRound, finishRound, gather, join } from "../guests.ts";
import { serveInProcess } from "../in-process.ts";

const newTable = { game: "blackjack", name: "Ana" };

async function useUp(server, path, headers = {}) {
  for (let tries = 0; tries < 100; tries++)
    if ((await api(server, path, undefined, headers)).status === 429) return;
  throw new Error(`${path} was never refused.`);
}

test.each([
  ["requests", { UPCARD_REQUESTS_PER_MINUTE: "20" }, "api/tables"],
  ["wrong codes", { UPCARD_WRONG_CODES_PER_MINUTE: "2" }, "api/tables/222222"],
])(
  "when neighbours have used up the %s, a player gets back in and a newcomer waits",
  async (_, env, path) => {
    const server = await serveInProcess({ env });
    const { code, guests } = await gather(server, ["Ana", "Bo"]);
    const { token } = guests[1].welcome;
    await guests[1].drop();
    await useUp(server, path);
    expect((await join(server, code, { token })).welcome.name).toBe("Bo");
    await expect(join(server, code, { name: "Cy", token: "x".repeat(32) })).rejects.toThrow(/^limit: /);
  },
);

test("from a new address, the token alone gets past the limits, at a rate of its own", async () => {
  const server = await serveInProcess({
    proxies: "1",
    env: { UPCARD_WRONG_CODES_PER_MINUTE: "2", UPCARD_REJOINS_PER_MINUTE: "2" },
  });
  const { code, guests } = await gather(server, ["Ana", "Bo"]);
  const [ana, bo] = guests.map(({ welcome }) => welcome.token);
  const crowded = { "x-forwarded-for": "192.0.2.1" };
  await useUp(server, "api/tables/222222", crowded);
  const look = async (sought, token) =>
    (await api(server, `api/tables/${sought}`, undefined, { ...crowded, "upcard-token": token })).status;
  // A right code with a wrong token looks like a wrong code, or guessing could go on.
  expect([await look(code, "guess"), await look("222222", ana)]).toEqual([429, 429]);
  expect([await look(code, ana), await look(code, ana), await look(code, ana)]).toEqual([200, 200, 429]);
  expect(await look(code, bo)).toBe(200);
});

test("a table that is refused does not use up the hour's new tables", async () => {
  const server = await serveInProcess({ env: { UPCARD_NEW_TABLES_PER_HOUR: "2" } });
  const open = async (change = {}) => (await api(server, "api/tables", { ...newTable, ...change })).status;
  for (const change of [{ game: "poker" }, { rules: { decks: 0 } }, { name: "" }])
    expect(await open(change)).toBe(400);
  expect((await Promise.all([open(), open(), open(), open()])).sort()).toEqual([201, 201, 429, 429]);
});

test("a history can be kept to some shoes, and a bad range is named", async () => {
  const server = await serveInProcess();
  const { code, guests } = await gather(server, ["Ana"], { game: "caribbean21" });
  for (let round = 0; round < 5; round++) {
    await dealRound(guests);
    await finishRound(guests);
  }
  const history = (query) => api(server, `api/tables/${code}/history${query}`);
  for (const [query, numbers] of [
    ["", [1, 2, 3, 4, 5]],
    ["?from=2&to=3", [2, 3]],
    ["?from=4", [4, 5]],
    ["?to=1", [1]],
    ["?from=6&to=9", []],
  ]) {
    const { body } = await history(query);
    expect([body.shoes.map(({ number }) => number), body.rounds.map(({ shoe }) => shoe)]).toEqual([
      numbers,
      numbers,
    ]);
    expect(verifyHistory(body)).toMatchObject({ ok: true, shuffles: { checked: numbers.length } });
  }
  for (const query of ["?from=0", "?from=x", "?from=1&from=2"]) {
    expect(await history(query)).toMatchObject({
      status: 400,
      body: { error: { code: "bad-input", message: expect.stringContaining("from") } },
    });
  }
});
