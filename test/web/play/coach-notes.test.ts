import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { faultsAtEachSize } from "../support/layout-checks.ts";
import { reload, sitAt } from "../support/pages.ts";
import { button, phase, press } from "../support/table-page.ts";

const stored = { preferences: { version: 1, pace: "instant", coach: "mistakes" } };
const note = (page) => page.locator(".coach-note").innerText();

function dealt(game, cards, bets = [10], options = {}) {
  const table = createTable(game, { cards, ...options });
  table.bet(...bets);
  return table;
}

test("the chart's move gets a remark, and the clock's move none", async () => {
  const table = dealt("blackjack", "2 T 9 3 2 4 5", [10, 10]);
  table.timeOut();
  const page = await sitAt("blackjack", table, { stored });
  await press(page, "Stand");
  expect(await note(page)).toMatch(/^Hand 2 · Standing follows the chart on 12 against 4\. .* on average\.$/);
});

test("with two players a note says whose it is, and comes back after a reload", async () => {
  const table = dealt("seven-and-a-half", "1 10", [10], { preset: "two-players", players: ["Ana", "Bo"] });
  const bettor = table.view().inTurn;
  const page = await sitAt("seven-and-a-half-for-two", table, { stored });
  await press(page, "Stand");
  const said = await note(page);
  expect(said).toMatch(
    new RegExp(`^${bettor} · Standing cost [\\d.]+ chips on average; hitting was best on 1\\.`),
  );
  await reload(page);
  expect(await note(page)).toBe(said);
});

test("the notes' dialog opens at its top, and stays open as the round settles", async () => {
  const page = await sitAt("blackjack", dealt("blackjack", "2 2 2 2 9 3 3 3 3 T", [10, 10, 10, 10]), {
    stored,
  });
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await page.bringToFront();
  for (const hand of [1, 2, 3]) {
    await press(page, "Stand");
    await button(page, new RegExp(`^Hand ${hand} · Standing cost`)).waitFor();
  }
  await press(page, /^Hand 3/);
  const dialog = page.getByRole("dialog");
  const scroll = await dialog.evaluate((box) => [box.scrollTop, box.scrollHeight > box.clientHeight]);
  expect(scroll).toEqual([0, true]);
  await press(otherTab, "Stand");
  await page.bringToFront();
  await phase(page, "settled");
  expect(await dialog.innerText()).toContain("Hand 1 · Standing cost");
});

test("the longest reason, for a split in Spanish, leaves the cards clear", async () => {
  const page = await sitAt("caribbean21", dealt("caribbean21", "A 2 6"), { locale: "es-ES" });
  await press(page, /^Pista/);
  expect(await note(page)).toContain("en cada mano");
  expect(await faultsAtEachSize(page)).toEqual([]);
});
