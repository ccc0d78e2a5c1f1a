import { expect, test } from "vitest";
import { passSeconds, TestTable } from "./test-table.ts";

const hosting = ({ snapshot: { host, standsInFor } }) => ({ host, standsInFor });

async function withStandIn(limits = {}) {
  const table = await TestTable.gather(["Ana", "Bo", "Cy"], {}, limits);
  await table.drop("Ana");
  await passSeconds(61);
  expect(hosting(table)).toEqual({ host: "Bo", standsInFor: "Ana" });
  return table;
}

test("someone who only watches never stands in", async () => {
  const table = await TestTable.gather(["Ana"]);
  await table.join("Eve", { watch: true });
  await table.drop("Ana");
  await passSeconds(200);
  expect(table.snapshot.host).toBe("Ana");
  expect(await table.send("Eve", { type: "remove", player: "Ana" })).toBe("not-host");
});

test("a stand-in has the controls but cannot remove the founder, who is host again on return and is told", async () => {
  const table = await withStandIn();
  expect(await table.send("Bo", { type: "configure", clockSeconds: 30 })).toBe("ack");
  expect(await table.send("Bo", { type: "remove", player: "Ana" })).toBe("not-host");
  await table.restart();
  expect(await table.join("Ana")).toMatchObject({ standIn: "Bo" });
  expect(hosting(table)).toEqual({ host: "Ana", standsInFor: null });
});

test("the founder gets back in after losing her seat, however many are watching", async () => {
  const table = await TestTable.gather(
    ["Ana", "Bo"],
    { game: "seven-and-a-half" },
    { maxTableConnections: 2 },
  );
  await table.drop("Ana");
  await passSeconds(181);
  await table.join("Cy");
  await table.join("Ana");
  expect(table.snapshot).toMatchObject({ host: "Ana", spectators: ["Ana"] });
});

test.each([{ type: "watch" }, { type: "leave" }, { type: "hand-over", player: "Cy" }])(
  "a stand-in's $type passes on only the standing in",
  async (command) => {
    const table = await withStandIn();
    await table.send("Bo", command);
    expect(hosting(table)).toEqual({ host: "Cy", standsInFor: "Ana" });
    await table.join("Ana");
    expect(table.snapshot.host).toBe("Ana");
  },
);

test("the host hands over for good, and only to a seated player who is here", async () => {
  const table = await TestTable.gather(["Ana", "Bo", "Cy"]);
  await table.join("Eve", { watch: true });
  await table.drop("Cy");
  const handOver = (from, player) => table.send(from, { type: "hand-over", player });
  expect(await handOver("Bo", "Bo")).toBe("not-host");
  for (const player of ["Eve", "Cy", "Nobody"]) expect(await handOver("Ana", player)).toBe("bad-input");
  expect(await handOver("Ana", "Bo")).toBe("ack");
  await table.restart();
  await table.join("Ana");
  expect(hosting(table)).toEqual({ host: "Bo", standsInFor: null });
});

test("a founder who leaves with no player to take over keeps the table", async () => {
  const table = await TestTable.gather(["Ana"]);
  await table.join("Eve", { watch: true });
  await table.send("Ana", { type: "leave" });
  expect(table.snapshot.host).toBeNull();
  await table.send("Eve", { type: "sit" });
  expect(hosting(table)).toEqual({ host: "Eve", standsInFor: "Ana" });
  await table.join("Ana");
  expect(table.snapshot.host).toBe("Ana");
});

test("a stored table whose founder was removed belongs to its host", async () => {
  const table = await TestTable.gather(["Ana", "Bo"]);
  await table.send("Ana", { type: "hand-over", player: "Bo" });
  await table.send("Bo", { type: "remove", player: "Ana" });
  table.save = JSON.stringify({ ...JSON.parse(table.save), owner: undefined });
  await table.restart();
  await table.join("Bo");
  expect(hosting(table)).toEqual({ host: "Bo", standsInFor: null });
});
