import type { Page } from "playwright-core";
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

const preferences = { coach: "mistakes" };
const clock = { decisionMs: 600_000, stepMs: 0 };
const withClock = (table: { save(): object }) => ({ save: () => ({ ...table.save(), clock }) });

async function check(page: Page, moment: string): Promise<void> {
  expect.soft(await faultsAtEachSize(page), moment).toEqual([]);
}

test.each([
  ["en-US", /^Deal/, /^Hint/, /^Hit/, /^Change/],
  ["es-ES", /^Repartir/, /^Pista/, /^Pedir/, /^Cambiar/],
])(
  "in %s, the coach's note, the clock and the chips keep clear of each other",
  async (locale, deal, hint, hit, change) => {
    const table = withClock(createTable("blackjack", { cards: "T 9 6 6 K", rules: { surrender: true } }));
    const page = await sitAt("blackjack", table, { preferences, locale });
    await phase(page, "betting");
    await check(page, "betting");
    await press(page, deal, hint);
    await page.locator(".move-value").first().waitFor();
    await check(page, "a hint");
    await press(page, hit);
    await page.locator(".status button.coach-note").waitFor();
    await check(page, "a mistake");

    await page.setViewportSize({ width: 802, height: 293 });
    const note = page.locator(".status button.coach-note");
    const { height } = await note.boundingBox();
    await note.click({ position: { x: 60, y: height - 4 } });
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("Escape");
    await press(page, change);
    expect(await page.locator(".box-amount").innerText()).toBe("10");
  },
);

test("so do the draw, the score and the note, for two people with long names", async () => {
  const players = ["Wilhelmina Woods", "Maximiliano Ruiz"];
  const table = createTable("seven-and-a-half", { cards: "7 6", preset: "two-players", players });
  const page = await sitAt("seven-and-a-half-for-two", withClock(table), { preferences });
  await phase(page, "betting");
  await check(page, "the draw");
  await press(page, /^Deal/);
  await phase(page, "deciding");
  await check(page, "deciding");
  await press(page, "Hit");
  await page.locator(".status button.coach-note").waitFor();
  await check(page, "a mistake");
});

test("so does the insurance picker", async () => {
  const page = await sitAt("caribbean21", withClock(createTable("caribbean21", { cards: "2 3 A" })), {
    preferences,
  });
  await press(page, /^Deal/, "Insure");
  await check(page, "insuring");
});

test("a notice takes none of the controls' room", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { cards: "T 9 6 6 K" }), { preferences });
  await page.getByRole("link", { name: "House rules" }).click();
  await page.getByLabel("Least bet").fill("5");
  await press(page, "Back");
  await page.getByRole("alert").waitFor();
  await check(page, "betting");
  await press(page, /^Deal/, "Hit");
  await page.locator(".status button.coach-note").waitFor();
  await check(page, "a mistake");
});

test("the longest list of rules is on the felt in full while bets are placed", async () => {
  const rules = { tiesLose: true, charlie: 5, surrender: true, doubleOn: "10-11", peek: "none" } as const;
  const table = createTable("blackjack", { rules, limits: { min: 1000, max: 1_000_000 }, purse: 5000 });
  const page = await sitAt("blackjack", withClock(table), { locale: "es-ES" });
  await check(page, "betting");
  for (const size of [
    { width: 360, height: 640 },
    { width: 568, height: 280 },
  ]) {
    await page.setViewportSize(size);
    const offset = async () => {
      const [print, list] = await Promise.all(
        [".print", ".print ul"].map((part) => page.locator(part).boundingBox()),
      );
      return list.x - print.x;
    };
    await expect.poll(offset).toBe(0);
  }
});
