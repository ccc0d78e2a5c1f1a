import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { desktop } from "../../support/browser.ts";
import { sitAt } from "../support/pages.ts";
import { button, cardsShown, phase, press, purse, result } from "../support/table-page.ts";

const CLOCK_MS = 60_000;

/** Sits at a table whose decision runs out when the test says, on a page whose own clock is then held. */
async function sitUnderClock(mode: string, table: { save(): object }): Promise<Page> {
  const save = {
    ...table.save(),
    clock: { decisionMs: CLOCK_MS, stepMs: 0 },
    deadline: Date.now() + 10 * CLOCK_MS,
  };
  const page = await sitAt(
    mode,
    { save: () => save },
    {
      prepare: (fresh) => fresh.clock.install(),
    },
  );
  await phase(page, "deciding");
  await page.clock.pauseAt(save.deadline - 1);
  return page;
}

async function letTimeRunOut(page: Page, thenShown: string): Promise<void> {
  await page.clock.runFor(500);
  await page.getByText(thenShown).first().waitFor();
}

test("a tap or a key just after the first box's time ran out does not play the second", async () => {
  const table = createTable("blackjack", { cards: "T T 9 6 9 8 2" });
  table.bet(10, 10);
  const page = await sitUnderClock("blackjack", table);
  const cards = await cardsShown(page);
  await letTimeRunOut(page, "Hand 2 of 2");
  await button(page, "Hit").click({ force: true });
  await page.keyboard.press("h");
  await page.clock.runFor(1000);
  expect(await cardsShown(page)).toEqual(cards);
  await page.clock.resume();
  await press(page, "Hit");
  await expect.poll(() => cardsShown(page)).toHaveLength(cards.length + 1);
});

test("a late Stand does not bet again", async () => {
  const table = createTable("blackjack", { cards: "T T 9 8" });
  table.bet(10);
  const page = await sitUnderClock("blackjack", table);
  await letTimeRunOut(page, "You win 10");
  await button(page, "Rebet 10").click({ force: true });
  await page.clock.runFor(1000);
  expect(await purse(page)).toBe("1,010");
});

test("a late Hit does not play for the banker", async () => {
  const table = createTable("seven-and-a-half", { cards: "4 6 5", preset: "two-players" });
  table.bet(10);
  const page = await sitUnderClock("seven-and-a-half-for-two", table);
  await letTimeRunOut(page, "to play, as the bank");
  await button(page, "Hit").click({ force: true });
  await page.clock.runFor(1000);
  expect(await cardsShown(page)).toHaveLength(2);
});

test("Enter deals after a click on a chip or a box, but presses a chip reached by Tab", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { cards: "T T 9 8 T T 9 9 9 8" }), {
    viewport: desktop,
  });
  await press(page, "Add 25");
  await page.keyboard.press("Enter");
  await expect.poll(() => purse(page)).toBe("965");
  await press(page, "Stand", "Add 1");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await button(page, "Deal 6").waitFor();
  await press(page, "Add a box");
  await page.keyboard.press("Enter");
  await phase(page, "deciding");
  expect(await purse(page)).toBe("1,023");
});

test.each([
  ["en-US", "1,000", "Insure", "Buy insurance", "Stand", /9,000 won on insurance/],
  ["es-ES", "1.000", "Seguro", "Asegurar", "Plantarse", /9000 ganadas con el seguro/],
])("in %s, %s typed as insurance buys a thousand", async (locale, typed, insure, buy, stand, won) => {
  const table = createTable("caribbean21", { cards: "K 9 A K Q", purse: 5000, limits: { max: 2000 } });
  table.bet(2000);
  const page = await sitAt("caribbean21", table, { locale });
  await press(page, insure);
  await page.getByRole("textbox").fill(typed);
  await press(page, buy, stand);
  expect((await result(page)).join()).toMatch(won);
});

/** Taps twice on one spot, with no time between the two on the page's own clock. */
async function doubleTap(page: Page, name: string, between: () => Promise<unknown>): Promise<void> {
  await button(page, name).click({ trial: true });
  const box = await button(page, name).boundingBox();
  const tap = () => page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await tap();
  await between();
  await page.clock.runFor(100);
  await tap();
  await page.clock.runFor(2000);
  await page.clock.resume();
}

const withOwnClock = { prepare: (fresh) => fresh.clock.install() };

test("a double tap on Save does not deal", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { cards: "T 9 T 9" }), withOwnClock);
  await page.getByRole("link", { name: "House rules" }).click();
  await doubleTap(page, "Save", () => phase(page, "betting"));
  expect([await purse(page), await cardsShown(page)]).toEqual(["1,000", []]);
});

test("a double tap on the insurance picker's Cancel does not hit", async () => {
  const table = createTable("caribbean21", { cards: "T 2 A 4" });
  table.bet(10);
  const page = await sitAt("caribbean21", table, withOwnClock);
  await press(page, "Insure");
  await doubleTap(page, "Cancel", () => button(page, "Hit").waitFor());
  expect(await cardsShown(page)).toHaveLength(3);
});

test("when one box's time runs out, the next one's prompt says so", async () => {
  const table = createTable("blackjack", { cards: "T T T 9 9 8" });
  table.bet(10, 10);
  const save = { ...table.save(), clock: { decisionMs: CLOCK_MS, stepMs: 0 }, deadline: Date.now() };
  const page = await sitAt("blackjack", { save: () => save });
  await page.locator(".status-text").getByText("Time ran out. Hand 2 of 2: your move").waitFor();
});
