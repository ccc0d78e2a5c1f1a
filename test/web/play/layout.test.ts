import { describe, expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { phone } from "../../support/browser.ts";
import { crowdedTables, faultsAtEachSize, layoutFaults } from "../support/layout-checks.ts";
import { sitAt, visit } from "../support/pages.ts";
import { phase, press } from "../support/table-page.ts";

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

function standsLeft(table): number {
  let stands = 0;
  for (; table.moves.length > 0; stands++) table.play("stand");
  return stands;
}

test.each(["four split hands", "twenty cards"])("%s fit in Spanish, whose words are longer", async (name) => {
  const table = crowdedTables[name]();
  const page = await sitAt(table.view().game, table, { locale: "es-ES" });
  await phase(page, "deciding");
  expect(await faultsAtEachSize(page)).toEqual([]);
  await page.setViewportSize(phone);
  await press(page, ...Array(standsLeft(table)).fill("Plantarse"));
  await phase(page, "settled");
  expect(await faultsAtEachSize(page)).toEqual([]);
});

test("Caribbean 21's four small buttons fit in Spanish, with a hint's values on them", async () => {
  const table = createTable("caribbean21", { cards: "8 8 A 4 7 K Q" });
  const page = await sitAt("caribbean21", table, { locale: "es-ES" });
  await press(page, "Repartir 10", "Pista");
  await page.locator(".move-value").first().waitFor();
  expect(await page.locator(".lesser > button").count()).toBe(4);
  expect(await faultsAtEachSize(page)).toEqual([]);
});
