import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { api, gather } from "./guests.ts";
import { serveInProcess } from "./in-process.ts";

const manual = readFileSync(new URL("../../docs/protocol.md", import.meta.url), "utf8").replace(/\s+/g, " ");

test("the manual states the form of a path, the order of snapshot and ack, and when a bet leaves the purse", async () => {
  const server = await serveInProcess();
  const { code, guests } = await gather(server, ["Ana", "Bo"]);
  const [ana] = guests;

  expect((await api(server, `api/tables/${code}`)).body.path).toBe("");
  expect(manual).toContain("`path` is empty or starts with a slash");

  const ack = await ana.bet(25);
  expect(ana.messages.slice(-2)).toMatchObject([
    { type: "table", message: { version: ack.version } },
    { type: "ack" },
  ]);
  expect(manual).toContain("comes before its `ack`");

  expect(ana.table).toMatchObject({ record: null, players: [{ purse: 975 }, { purse: 1000 }] });
  await ana.bet(null);
  expect(ana.table.players[0].purse).toBe(1000);
  expect(manual).toContain("A bet is out of `purse` from the moment that it is placed");
});
