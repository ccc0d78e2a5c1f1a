import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { TableHost } from "../../../src/server/actor/actor.ts";
import { restoreHostedTable, rowOf } from "../../../src/server/actor/state.ts";
import { openLog } from "../../../src/server/common/log.ts";
import { readSettings } from "../../../src/server/common/settings.ts";

const sample = JSON.parse(readFileSync(new URL("hosted-table-v1.json", import.meta.url), "utf8"));

/** A table whose writes end only when the test says. */
function hostOf(save) {
  const writes = [];
  const store = {
    commit: (_lease, row) => new Promise((resolve, reject) => writes.push({ row, resolve, reject })),
    release: async () => {},
  };
  const venue = {
    broadcast(snapshot, to) {
      for (const connection of to) connection.send("table", snapshot);
    },
    close: vi.fn(),
  };
  const held = {
    lease: { code: "ABCDEF", epoch: 1 },
    version: 5,
    table: restoreHostedTable(save),
  };
  const host = new TableHost(held, venue, {
    store,
    limits: readSettings({}, {}).limits,
    log: openLog("silent"),
  });
  onTestFinished(() => host.stop("restarting"));
  return { host, venue, writes };
}

/** Ana, at the sample's table, with a move that is being written. */
async function hostSample() {
  const { host, venue, writes } = hostOf(JSON.stringify(sample.save));
  const ana = { send: vi.fn(), end: vi.fn() };
  await host.join(ana, { token: sample.token });
  const { decision } = ana.send.mock.lastCall[1];
  ana.send.mockClear();
  const moved = host.receive(ana, { id: "next", type: "move", decision, move: "stand" });
  await expect.poll(() => writes).toHaveLength(1);
  return { host, ana, venue, writes, moved };
}

test("a version 1 save is read and written back unchanged", () => {
  expect(JSON.parse(rowOf("ABCDEF", 1, restoreHostedTable(JSON.stringify(sample.save))).save)).toEqual(
    sample.save,
  );
  expect(() => restoreHostedTable(JSON.stringify({ ...sample.save, version: 2 }))).toThrow(/later release/);
});

test("nobody, a joiner included, hears of a step before it is durable", async () => {
  const { host, ana, writes, moved } = await hostSample();
  const bo = { send: vi.fn(), end: vi.fn() };
  const joined = host.join(bo, { name: "Bo" });
  await new Promise(setImmediate);
  expect([ana.send.mock.calls, bo.send.mock.calls]).toEqual([[], []]);
  writes[0].resolve();
  await moved;
  expect(ana.send).toHaveBeenCalledWith("ack", { id: "next", version: 6 });
  await expect.poll(() => writes).toHaveLength(2);
  expect(bo.send).not.toHaveBeenCalled();
  writes[1].resolve();
  await joined;
  expect(bo.send.mock.calls.map(([type]) => type)).toEqual(["welcome", "table"]);
});

test("a failed write stops the table with a message, and acknowledges nothing", async () => {
  const { host, ana, venue, writes, moved } = await hostSample();
  const waiting = host.receive(ana, { id: "last", type: "leave" });
  writes[0].reject(new Error("disk full"));
  await Promise.all([moved, waiting]);
  expect(ana.send.mock.calls).toEqual([["goodbye", expect.objectContaining({ reason: "failed" })]]);
  expect([writes.length, ana.end.mock.calls.length, venue.close.mock.calls.length]).toEqual([1, 1, 1]);
});

test("a join that was saved but never welcomed can be made again", async () => {
  const request = { name: "Bo", token: crypto.randomUUID() };
  const bo = { send: vi.fn(), end: vi.fn() };
  const crashed = hostOf(JSON.stringify(sample.save));
  const lost = crashed.host.join(bo, request);
  await expect.poll(() => crashed.writes).toHaveLength(1);
  crashed.writes[0].reject(new Error("written, but the answer was lost"));
  await expect(lost).rejects.toMatchObject({ code: "unavailable" });

  const rebuilt = hostOf(crashed.writes[0].row.save);
  await expect(rebuilt.host.join(bo, { name: "Bo" })).rejects.toMatchObject({ code: "name-taken" });
  await rebuilt.host.join(bo, request);
  expect(bo.send.mock.calls[0]).toEqual(["welcome", { protocol: 1, ...request }]);
  expect(rebuilt.writes).toEqual([]);
});
