import { describe, expect, test } from "vitest";
import { crowdedTables } from "../support/crowded-tables.ts";
import { faultsAtEachSize, layoutFaults, phase, press, useApp } from "../support/table-page.ts";

const { visit, sitAt } = useApp();

describe.each(Object.entries(crowdedTables))("%s", (_, make) => {
  test.each(["deciding", "settled"])("fit the screen while %s", async (wanted) => {
    const table = make();
    while (wanted === "settled" && table.moves.length > 0) table.timeOut();
    const page = await sitAt(table.view().game, table);
    await phase(page, wanted);
    expect(await faultsAtEachSize(page)).toEqual([]);
  });
});

test("seven betting boxes fit the screen", async () => {
  const page = await visit("play/caribbean21");
  await press(page, ...Array(6).fill("Add a box"));
  expect(await faultsAtEachSize(page)).toEqual([]);
});

test("the check notices an overlap", async () => {
  const page = await sitAt("blackjack", crowdedTables["seven seats"]());
  await page.locator(".band").evaluate((band) => band.style.setProperty("top", "60px"));
  expect((await layoutFaults(page)).join()).toContain("overlaps");
});
