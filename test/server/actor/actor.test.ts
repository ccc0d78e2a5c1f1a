import { readFileSync } from "node:fs";
import pino from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { TableActor } from "../../../src/server/actor/actor.ts";
import { restoreActorState, tableWriteOf } from "../../../src/server/actor/state.ts";
import { readSettings } from "../../../src/server/common/settings.ts";

const sample = JSON.parse(
  readFileSync(new URL("../../fixtures/hosted-table-v1.json", import.meta.url), "utf8"),
);

/** A table whose writes end only when the test says. */
function actorOf(save) {
  const writes = [];
  const store = {
    commit: (_lease, row) => new Promise((resolve, reject) => writes.push({ row, resolve, reject })),
    release: async () => {},
  };
  const channel = {
    broadcast(snapshot, to) {
      for (const connection of to) connection.send("table", snapshot);
    },
    close: vi.fn(),
  };
  const claimed = {
    lease: { code: "ABCDEF", epoch: 1 },
    version: 5,
    state: restoreActorState(save),
  };
  const actor = new TableActor(claimed, channel, {
    store,
    limits: readSettings({}, {}).limits,
    log: pino({ level: "silent" }),
  });
  onTestFinished(() => actor.stop("restarting"));
  return { actor, channel, writes };
}

/** Ana, at the sample's table, with a move that is being written. */
async function moveInFlight() {
  const { actor, channel, writes } = actorOf(JSON.stringify(sample.save));
  const ana = { send: vi.fn(), end: vi.fn() };
  await actor.join(ana, { token: sample.token });
  const { decision } = ana.send.mock.lastCall[1];
  ana.send.mockClear();
  const moved = actor.receive(ana, { id: "next", type: "move", decision, move: "stand" });
  await expect.poll(() => writes).toHaveLength(1);
  return { actor, ana, channel, writes, moved };
}

test("a version 1 save is read and written back unchanged", () => {
  expect(JSON.parse(tableWriteOf("ABCDEF", 1, restoreActorState(JSON.stringify(sample.save))).save)).toEqual(
    sample.save,
  );
  expect(() => restoreActorState(JSON.stringify({ ...sample.save, version: 2 }))).toThrow(/later release/);
});

test("nobody, a joiner included, hears of a step before it is durable", async () => {
  const { actor, ana, writes, moved } = await moveInFlight();
  const bo = { send: vi.fn(), end: vi.fn() };
  const joined = actor.join(bo, { name: "Bo" });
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
  const { actor, ana, channel, writes, moved } = await moveInFlight();
  const waiting = actor.receive(ana, { id: "last", type: "leave" });
  writes[0].reject(new Error("disk full"));
  await Promise.all([moved, waiting]);
  expect(ana.send.mock.calls).toEqual([["goodbye", expect.objectContaining({ reason: "failed" })]]);
  expect([writes.length, ana.end.mock.calls.length, channel.close.mock.calls.length]).toEqual([1, 1, 1]);
});

test("a join that was saved but never welcomed can be made again", async () => {
  const request = { name: "Bo", token: crypto.randomUUID() };
  const bo = { send: vi.fn(), end: vi.fn() };
  const crashed = actorOf(JSON.stringify(sample.save));
  const lost = crashed.actor.join(bo, request);
  await expect.poll(() => crashed.writes).toHaveLength(1);
  crashed.writes[0].reject(new Error("written, but the answer was lost"));
  await expect(lost).rejects.toMatchObject({ code: "unavailable" });

  const rebuilt = actorOf(crashed.writes[0].row.save);
  await expect(rebuilt.actor.join(bo, { name: "Bo" })).rejects.toMatchObject({ code: "name-taken" });
  await rebuilt.actor.join(bo, request);
  expect(bo.send.mock.calls[0]).toEqual(["welcome", { protocol: 1, ...request }]);
  expect(rebuilt.writes).toEqual([]);
});
