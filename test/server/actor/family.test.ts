import { describe, expect, test, vi } from "vitest";
import { passSeconds, TestTable } from "./test-table.ts";

const FAMILY = { game: "siete-y-media", rules: { bank: "player" } };
const NAMES = ["North", "East", "South"];

async function bankedBy(banker, names = NAMES, settings = FAMILY) {
  const table = await TestTable.gather(names, settings);
  while (table.snapshot.banker !== banker) await table.send(table.snapshot.banker, { type: "pass-bank" });
  return table;
}

const move = (table, name, played) =>
  table.send(name, { type: "move", decision: table.snapshot.decision, move: played });
const cardsTold = (table, name) =>
  table.messagesTo(name).flatMap(([type, told]) => (type === "cards" ? [told.cards] : []));

/** Rebuilds the table with these cards on top of its shoe, as if they had been dealt. */
async function restack(table, cards) {
  const save = JSON.parse(table.save);
  const { shoe } = save.live.table;
  shoe.order = [...cards, ...shoe.order.filter((card) => !cards.includes(card)).sort()];
  table.save = JSON.stringify(save);
  await table.restart();
}

describe("a hidden card", () => {
  test("swapped for another, changes nothing that the host, the banker or a spectator is sent", async () => {
    const table = await bankedBy("North");
    await table.join("Watcher", { watch: true });
    for (const name of ["East", "South"]) await table.bet(name);
    const [dealt, dealtAt] = [table.save, Date.now()];
    const runs = [];
    for (const [own, spare] of [
      ["1o", "5o"],
      ["5o", "1o"],
    ]) {
      table.save = dealt;
      vi.setSystemTime(dealtAt);
      await restack(table, [own, "2c", "4e", "1b", "1c", "10e", spare]);
      const sent = [];
      for (const name of [...NAMES, "Watcher"]) await table.join(name);
      const moves = [
        ["East", "raise:4"],
        ["East", "hit"],
        ["East", "stand"],
        ["South", "hit-down"],
        ["South", "stand"],
        ["North", "hit"],
      ];
      for (const [id, [name, played]] of moves.entries()) {
        await table.post(name, {
          id: `${id}`,
          type: "move",
          decision: table.snapshot.decision,
          move: played,
        });
        sent.push(table.snapshot);
      }
      expect(table.snapshot.record.steps.at(-1)).toMatchObject({ to: "bank", card: "10e" });
      expect(cardsTold(table, "East")).toEqual([[{ to: 0, dealt: 0, card: own }]]);
      runs.push(JSON.stringify([sent, ["North", "South", "Watcher"].map((name) => table.messagesTo(name))]));
    }
    expect(runs[0]).toBe(runs[1]);
    expect(
      cardsTold(table, "South")
        .flat()
        .map(({ card }) => card),
    ).toEqual(["2c", "1c"]);
    expect([cardsTold(table, "North"), cardsTold(table, "Watcher")]).toEqual([
      [[{ to: "bank", dealt: 2, card: "4e" }]],
      [],
    ]);
  });

  test("is told again to an owner who reconnects", async () => {
    const table = await bankedBy("North");
    for (const name of ["East", "South"]) await table.bet(name);
    const first = cardsTold(table, "South");
    await table.drop("South");
    await table.join("South");
    expect([first.length, cardsTold(table, "South")]).toEqual([1, first]);
  });
});

describe("a family's bank", () => {
  test("waits for a window of bets, and is played as the house's for a banker who has left", async () => {
    const table = await bankedBy("North");
    await table.bet("East");
    expect(table.snapshot.inTurn).toBeNull();
    await passSeconds(21);
    expect(table.snapshot.record.bets).toMatchObject([{ player: "East" }]);
    await restack(table, ["6o", "1b", "2b", "2c"]);
    for (const name of NAMES) await table.join(name);
    await table.send("North", { type: "leave" });
    await move(table, "East", "stand");
    expect(table.snapshot).toMatchObject({
      nets: [10],
      banker: "East",
      record: { forced: [{ cause: "left" }] },
    });
    expect(table.snapshot.seen).toEqual(["6o", "1b", "2b", "2c"]);
  });

  test("passes over the absent, and returns its new holder's bet", async () => {
    const table = await bankedBy("North", [...NAMES, "West"], { ...FAMILY, clockSeconds: 120 });
    await table.bet("South");
    for (const name of ["North", "East"]) await table.drop(name);
    await passSeconds(14);
    expect(table.snapshot.banker).toBe("North");
    await passSeconds(2);
    expect(table.snapshot).toMatchObject({ banker: "South", bets: [], countdown: null });
    expect(await table.send("West", { type: "pass-bank" })).toBe("illegal-move");
  });
});

describe("computer players", () => {
  const add = (table, style = "sound", name = "North") => table.send(name, { type: "add-computer", style });

  test("are the host's to add and remove, keep their purses, and hold their names", async () => {
    const table = await TestTable.gather(["North", "robot 1"]);
    expect(await add(table, "sound", "robot 1")).toBe("not-host");
    await add(table, "careless");
    expect(table.snapshot).toMatchObject({
      away: [],
      players: { 2: { name: "Robot 2", computer: "careless", purse: 1000 } },
    });
    await table.send("North", { type: "remove", player: "Robot 2" });
    expect(table.snapshot.players).toHaveLength(2);
    await expect(table.join("ROBOT 2")).rejects.toMatchObject({ code: "name-taken" });
    for (let count = 0; count < 5; count++) await add(table);
    expect([await add(table), JSON.parse(table.save).live.table.players.length]).toEqual(["seats-taken", 7]);
  });

  test("move at a human pace, finish a round whose people have gone, and then deal no more", async () => {
    const table = await TestTable.gather(["North"], { game: "siete-y-media" }, { idleSeconds: 400 });
    await add(table);
    await table.bet("North");
    await move(table, "North", "stand");
    await passSeconds(0.5);
    expect(table.snapshot).toMatchObject({ inTurn: "Robot 1", record: { steps: { length: 4 } } });
    await table.drop("North");
    await table.restart();
    await passSeconds(60);
    expect(table.snapshot).toMatchObject({ inTurn: null, nextRound: 2 });
    expect(table.snapshot.record.steps.filter(({ timedOut }) => timedOut)).toEqual([]);
    await passSeconds(400);
    expect(table.snapshot.nextRound).toBe(2);
    await expect(table.join("North")).rejects.toMatchObject({ code: "unavailable" });
  });

  test.each([
    ["siete-y-media", { bank: "player", nextBank: "rotate" }],
    ["seven-and-a-half", { nextBank: "alternate" }],
  ])("in %s, one holds the bank, and bets when a banker calls", async (game, rules) => {
    const table = await TestTable.gather(["North"], { game, rules, clockSeconds: 5 });
    await add(table);
    const bankers = new Set();
    for (const round of [1, 2]) {
      const { banker } = table.snapshot;
      bankers.add(banker);
      expect(
        await (banker === "North" ? table.send("North", { type: "call-for-bets" }) : table.bet("North")),
      ).toBe("ack");
      await passSeconds(60);
      expect(table.snapshot).toMatchObject({ inTurn: null, record: { number: round, banker } });
    }
    expect(bankers.size).toBe(2);
  });
});
