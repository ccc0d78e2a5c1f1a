import { expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.ts";
import {
  api,
  dealOpenRound,
  dealRound,
  finishRound,
  gather,
  inStep,
  join,
  serverForTest,
  soon,
} from "./guests.ts";
import { fakeClock, serveInProcess } from "./in-process.ts";

test.each([
  ["SIGKILL", null, undefined],
  ["SIGTERM", 0, "restarting"],
])("after %s a round resumes with the same cards and a fresh clock", async (signal, status, reason) => {
  const data = scratchFolder();
  const first = await serverForTest({ data });
  const { code, guests } = await gather(first, ["Ana"]);
  await dealOpenRound(guests);
  const [ana] = guests;
  expect(await first.stop(signal)).toBe(status);
  await soon(() => ana.closed).toBe(true);
  expect(ana.goodbye?.reason).toBe(reason);

  const stoppedAt = Date.now();
  const back = await join(await serveInProcess({ data }), code, { token: ana.welcome.token });
  const { record, players, decision, proof } = ana.table;
  expect(back.table).toMatchObject({ record, players, decision, proof });
  expect(back.table.countdown.deadline).toBeGreaterThan(stoppedAt + 20_000);
  await finishRound([back]);
});

test("a listed table is in the lobby again after a clean restart, and a private or closed one is not", async () => {
  const data = scratchFolder();
  const first = await serverForTest({ data });
  const { code, guests } = await gather(first, ["Ana"], { listed: true });
  await gather(first, ["Bo"]);
  await (await gather(first, ["Cy"], { listed: true })).guests[0].send({ type: "close" });
  expect(await first.stop()).toBe(0);

  const second = await serveInProcess({ data });
  expect((await api(second, "api/tables")).body.tables).toMatchObject([{ code, host: "Ana" }]);
  // The sweep must wake the table, or it would never go idle and leave the lobby.
  await soon(second.output).toContain("table woken");
  expect((await join(second, code, { token: guests[0].welcome.token })).table.listed).toBe(true);
});

test("someone who stays away loses the seat, and returns to the purse and the hosting", async () => {
  const skipSeconds = fakeClock();
  const server = await serveInProcess({ env: { UPCARD_SEAT_SECONDS: "2", UPCARD_HOST_SECONDS: "1" } });
  const { code, guests } = await gather(server, ["Ana", "Bo"]);
  const [ana, bo] = guests;
  const purse = ({ table }) => table.players.find(({ name }) => name === "Ana")?.purse;
  while (purse(ana) === 1000) {
    await dealRound(guests);
    await finishRound(guests);
  }
  await ana.drop();
  await skipSeconds(3);
  await soon(() => [bo.table.host, purse(bo)]).toEqual(["Bo", undefined]);
  const back = await join(server, code, { token: ana.welcome.token });
  await inStep([back, bo]);
  expect([bo.table.host, purse(bo)]).toEqual(["Ana", purse(ana)]);
});

test("an abandoned table ends its round, reveals its shoe and leaves memory, and its code wakes it", async () => {
  const skipSeconds = fakeClock();
  const server = await serveInProcess({ env: { UPCARD_IDLE_SECONDS: "2", UPCARD_SEAT_SECONDS: "4" } });
  const { code, guests } = await gather(server, ["Ana"]);
  await dealOpenRound(guests);
  const [ana] = guests;
  await ana.drop();
  await skipSeconds(5);
  await soon(server.output).toContain("table released");
  const { rounds, shoes } = (await api(server, `api/tables/${code}/history`)).body;
  expect(rounds.at(-1).number).toBe(ana.table.record.number);
  expect(shoes.at(-1).seed).toMatch(/^[\da-f]{64}$/);

  const back = await join(server, code, { token: ana.welcome.token });
  await dealRound([back]);
  expect(back.table.proof).toMatchObject({ number: shoes.length + 1, seed: null });
});
