import { describe, expect, test, vi } from "vitest";
import { prepareSim } from "../../src/analysis/simulator/options.ts";
import { rulebook } from "../../src/games/index.ts";
import { createTable, restoreTable } from "../../src/index.ts";
import { priceRound } from "../../src/web/storage/journal/price.ts";
import { TestTable } from "../server/actor/test-table.ts";
import { fixture } from "../support/engine.ts";

// Blackjack as a later release might have it. The new option comes first, where it would do the most harm.
vi.mock("../../src/games/blackjack/options.ts", async (original) => {
  const released = await original();
  return { ...released, options: { later: { values: [false, true], default: false }, ...released.options } };
});

const sample = (name) => JSON.parse(fixture(name));

describe("an option added after the first release", () => {
  test("is in a table's view, but in its history and save only when it is changed", () => {
    const usual = createTable("blackjack");
    expect(usual.view().rules).toHaveProperty("later", false);
    expect(usual.history().rules).not.toHaveProperty("later");
    expect(usual.save().rules).not.toHaveProperty("later");

    const changed = createTable("blackjack", { rules: { later: true } });
    expect(changed.history().rules).toHaveProperty("later", true);
    expect(restoreTable(changed.save()).view().rules).toHaveProperty("later", true);
  });

  test("changes a simulation's fingerprint only when it is changed", () => {
    const setupWith = (rules) => prepareSim("blackjack", { rules, seed: "a", rounds: 1 }).setup;
    expect(setupWith({}).fingerprint).toBe(
      "38cee4777a375eb47af722aa00cac706e177851d9701536218d4a0b6d3acdaf3",
    );
    expect(setupWith({}).rules).not.toHaveProperty("later");
    expect(setupWith({ later: true }).fingerprint).not.toBe(setupWith({}).fingerprint);
  });

  test("leaves the keys of stored mistakes as they were", () => {
    const { rounds } = sample("player-data-v1.json");
    const round = rounds.find(({ game, price }) => game === "blackjack" && price.slips.length > 0);
    expect(rulebook(round.game, { rules: round.rules }).rules).toHaveProperty("later");
    const keysOf = ({ slips }) => slips.map(({ situation }) => situation);
    expect(keysOf(priceRound(round))).toEqual(keysOf(round.price));
  });

  test("is never sent from a live table where it holds its default", async () => {
    const table = await TestTable.gather(["Ana"], { game: "blackjack" });
    await table.bet("Ana");
    expect(table.snapshot.proof).not.toBeNull();
    expect(JSON.stringify(table.snapshot) + table.save).not.toContain("later");
    expect(await table.join("Bo")).toMatchObject({ protocol: 1 });
  });

  test("keeps older pages off a live table for good, once it is changed there", async () => {
    const table = await TestTable.gather(["Ana", "Bo"], { game: "blackjack" });
    await table.post("Ana", { id: "1", type: "configure", rules: { later: true } });
    expect(table.snapshot.rules).not.toHaveProperty("later");
    expect(table.lastMessageTo("Bo")).toMatchObject(["goodbye", { reason: "restarting" }]);

    expect(await table.join("Ana")).toMatchObject({ protocol: 2 });
    expect(table.snapshot.rules).toHaveProperty("later", true);
    expect(await table.send("Ana", { type: "configure", rules: { later: false } })).toBe("ack");
    await table.restart();
    expect(await table.join("Bo")).toMatchObject({ protocol: 2 });
  });

  test("keeps older pages off a table that opens with it changed", async () => {
    const table = await TestTable.gather(["Ana"], { game: "blackjack", rules: { later: true } });
    expect(await table.join("Bo")).toMatchObject({ protocol: 2 });
  });
});
