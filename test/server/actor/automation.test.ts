import { describe, expect, test } from "vitest";
import { passSeconds, TestTable } from "./test-table.ts";

const dealtTo = ({ snapshot }) => snapshot.record?.bets.map(({ player }) => player);

describe("in Seven and a Half", () => {
  async function bankerAway() {
    const table = await TestTable.gather(["Ana", "Bo"], { game: "seven-and-a-half" });
    const { banker } = table.snapshot;
    const bettor = banker === "Ana" ? "Bo" : "Ana";
    await table.drop(banker);
    expect(await table.bet(bettor, 345)).toBe("ack");
    return { table, banker, bettor };
  }

  test("a bet waits, with no countdown, until the banker is back", async () => {
    const { table, banker, bettor } = await bankerAway();
    await passSeconds(120);
    expect(table.snapshot).toMatchObject({ record: null, countdown: null, away: [banker] });
    await table.join(banker);
    expect(table.snapshot).toMatchObject({ inTurn: bettor, record: { banker, bets: [{ bet: 345 }] } });
  });

  test("a bet that waited is not dealt to a bettor who has gone meanwhile, through a restart too", async () => {
    const { table, banker, bettor } = await bankerAway();
    await table.restart();
    await table.join(banker);
    await passSeconds(60);
    expect(table.snapshot.record).toBeNull();
    await table.join(bettor);
    expect(dealtTo(table)).toEqual([bettor]);
  });

  test("the bet comes back when the banker's seat is freed", async () => {
    const { table, bettor } = await bankerAway();
    await passSeconds(181);
    expect(table.snapshot).toMatchObject({ record: null, bets: [], banker: null });
    expect(table.purseOf(bettor)).toBe(1000);
  });
});

describe("after a restart", () => {
  test.each([
    ["before it", 20, 19],
    ["before it", 5, 11],
    ["after it", 20, 19],
    ["after it", 5, 11],
  ])("a bet placed %s, on a %i s clock, waits %i s for a friend", async (when, clockSeconds, seconds) => {
    const table = await TestTable.gather(["Ana", "Bo"], { clockSeconds });
    if (when === "before it") await table.bet("Ana");
    await table.restart();
    await table.join("Ana");
    if (when === "after it") await table.bet("Ana");
    await passSeconds(seconds);
    await table.join("Bo");
    await table.bet("Bo");
    expect(dealtTo(table)).toEqual(["Ana", "Bo"]);
  });

  test("a friend who does not come back holds up one window only", async () => {
    const table = await TestTable.gather(["Ana", "Bo"]);
    await table.bet("Ana");
    await table.restart();
    await table.join("Ana");
    await passSeconds(20);
    expect(dealtTo(table)).toEqual(["Ana"]);
    await table.send("Ana", { type: "move", decision: table.snapshot.decision, move: "stand" });
    await table.bet("Ana");
    expect(table.snapshot.record.number).toBe(2);
  });

  test("a short clock does not stand the hand of someone who is still reconnecting", async () => {
    const table = await TestTable.gather(["Ana"], { clockSeconds: 5 });
    await table.bet("Ana");
    await table.restart();
    await passSeconds(8);
    await table.join("Ana");
    expect(table.snapshot.inTurn).toBe("Ana");
    await passSeconds(5);
    expect(table.snapshot.inTurn).toBeNull();
  });
});
