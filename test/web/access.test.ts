import { expect, test } from "vitest";
import { createTable } from "../../src/index.ts";
import { accessFaults } from "./support/access-checks.ts";
import { crowdedTables } from "./support/layout-checks.ts";
import { go, sitAt, visit } from "./support/pages.ts";
import { phase, press } from "./support/table-page.ts";

async function check(page, name: string) {
  await page.locator("h1").waitFor();
  await expect.poll(() => page.locator("[aria-busy=true]").count(), { timeout: 60_000 }).toBe(0);
  expect.soft(await accessFaults(page), name).toEqual([]);
}

test.each([
  ["", "h1"],
  ["rules/blackjack", "main li"],
  ["options/caribbean21", "select"],
  ["chart/blackjack", ".chart"],
  ["settings", "select"],
  ["lab/compare", "select"],
  ["friends", "input"],
  ["learn", "main a"],
  ["learn/first/blackjack", ".felt"],
  ["learn/hard/blackjack", ".card"],
  ["learn/mistakes/blackjack", "main a"],
  ["learn/running-count", "main button"],
  ["learn/true-count", "main button"],
  ["review", "main a"],
  ["review/data", "main button"],
  ["play/seven-and-a-half-for-two", ".coin"],
])("#/%s is open to all", async (route, ready) => {
  const page = await visit(route);
  await page.locator(ready).first().waitFor();
  await check(page, route);
});

test("so is each phase of a round, with the coach and the insurance picker", async () => {
  const table = createTable("caribbean21", { cards: "K Q A 9 8 7 K" });
  const page = await sitAt("caribbean21", table, { preferences: { coach: "mistakes" } });
  await phase(page, "betting");
  await check(page, "betting");
  await press(page, "Deal 10", "Hint");
  await page.locator(".coach-note").waitFor();
  await check(page, "deciding");
  await press(page, /^Insure/);
  await check(page, "insuring");
  await press(page, "Cancel", /^Hit/);
  await page.locator(".status button.coach-note").waitFor();
  await check(page, "settled");
  await page.locator("button.coach-note").click();
  await check(page, "the coach's verdicts");
});

test("so are the review of a round and its replay", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { cards: "T T 9 8" }));
  await press(page, "Deal 10", "Stand");
  await phase(page, "settled");
  await go(page, "review/blackjack");
  const round = page.locator("a[href*='/round/']").first();
  await round.waitFor();
  await check(page, "review");
  await round.click();
  await page.locator(".felt").waitFor();
  await check(page, "replay");
});

test("so is a live table, from its setup to its cards", async () => {
  const page = await visit("friends/new");
  await page.getByLabel("Your name").fill("Ana");
  await check(page, "setup");
  await press(page, "Open a table");
  await phase(page, "betting");
  await check(page, "betting");
  await press(page, /^Bet/);
  await page.locator("[data-phase=deciding], [data-phase=settled]").waitFor();
  await check(page, "dealt");
});

test("the check notices a small button with no name", async () => {
  const page = await sitAt("blackjack", crowdedTables["four split hands"]());
  await check(page, "four split hands");
  await page.locator(".bar").evaluate((bar) => bar.append(document.createElement("button")));
  expect((await accessFaults(page)).join()).toMatch(/button-name.*0×0/);
});
