import { expect, test } from "vitest";
import namedTable from "../../fixtures/hosted-table-v1-named.json" with { type: "json" };
import { runCli } from "../../support/cli.ts";
import { dealRound, finishRound, gather, inStep, join } from "../guests.ts";
import { serveInProcess } from "../in-process.ts";
import { TestTable } from "./test-table.ts";

test("guests who have left do not fill the table, and return to their purses; the books balance", async () => {
  const server = await serveInProcess({ env: { UPCARD_MAX_MEMBERS: "3" } });
  const { code, guests } = await gather(server, ["Ana", "Bo"], { game: "caribbean21" });
  const [, bo] = guests;
  const purse = ({ table }) => table.players.find(({ name }) => name === "Bo").purse;
  await dealRound(guests);
  await finishRound(guests);
  await inStep(guests);
  const kept = purse(bo);
  expect(kept).not.toBe(1000);
  await bo.send({ type: "leave" });
  for (const name of "CDEFG") await (await join(server, code, { name })).send({ type: "leave" });

  await expect(join(server, code, { name: "Bo" })).rejects.toThrow(/^name-taken: /);
  expect(purse(await join(server, code, { token: bo.welcome.token }))).toBe(kept);
  const audit = await runCli(["audit", "--data", server.data], { env: { DATABASE_URL: undefined } });
  expect(audit.status).toBe(0);
});

test("people who were removed do not fill the table, and stay out", async () => {
  const table = await TestTable.gather(["Ana"], {}, { maxMembers: 2 });
  for (const player of "BCD") {
    await table.join(player, { watch: true });
    await table.send("Ana", { type: "remove", player });
  }
  await expect(table.join("B")).rejects.toMatchObject({ code: "removed" });
});

test("a table that has had ten thousand guests says so, and still takes them back", async () => {
  const table = await TestTable.gather(["Ana", "Bo"]);
  await table.send("Bo", { type: "leave" });
  const save = JSON.parse(table.save);
  for (let guest = 2; guest < 9999; guest++) {
    save.members.push({ ...save.members[1], name: `Guest ${guest}`, tokenHash: `${guest}` });
    save.live.table.players.push({ name: `Guest ${guest}`, purse: 1000, seats: [], wins: 0 });
  }
  table.save = JSON.stringify(save);
  await table.restart();
  await table.join("Last");
  await expect(table.join("Late")).rejects.toThrow(/has had 10000 guests/);
  await table.join("Bo");
  expect(table.purseOf("Bo")).toBe(1000);
});

test("a saved table keeps its name, and a return key that has not been used", async () => {
  const table = new TestTable(JSON.stringify(namedTable));
  await table.restart();
  const returnKey = "ff91c64d07f82ea20a7285d9f00c351cbcddfba807b6c318";
  expect(await table.join("Whoever", { returnKey })).toMatchObject({ name: "Ben" });
  expect(table.snapshot.tableName).toBe("Fridays");
});
