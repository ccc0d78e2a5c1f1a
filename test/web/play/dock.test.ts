import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { go, reload, sitAt, visit } from "../support/pages.ts";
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

test("at instant pace a double tap neither plays the next hand nor bets again", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { cards: "T T 9 T 9 8 5 5 5 5 5 5" }));
  await press(page, "Add a box", "Deal 20");
  // The page's own clock is held, so that a busy machine cannot stretch the gap between the taps.
  await page.clock.install();
  for (const next of [".status-text:has-text('Hand 2 of 2')", ".banner"]) {
    await button(page, "Stand").click({ trial: true });
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    await button(page, "Stand").dispatchEvent("click");
    await page.clock.runFor(150);
    await page.locator(next).waitFor();
    await page.locator(".dock-row.main > :last-child").dispatchEvent("click");
    await page.clock.resume();
  }
  await button(page, "Rebet 20").click({ trial: true });
  expect(await result(page)).toEqual(["You win 20"]);
  expect(await purse(page)).toBe("1,020");
});

test("Back closes the insurance picker first, and a closed picker leaves no entry behind", async () => {
  const page = await visit("rules/caribbean21");
  await page.evaluate((save) => {
    localStorage.setItem("upcard:table:caribbean21", JSON.stringify(save));
    location.hash = "#/settings";
  }, createTable("caribbean21", { cards: "2 3 A 4 7 K Q" }).save());
  await reload(page);
  await go(page, "play/caribbean21");
  const back = () => page.evaluate(() => history.back());
  await press(page, "Deal 10", "Insure");
  await back();
  await press(page, "Insure");
  await page.getByRole("link", { name: "Strategy chart" }).click();
  await page.waitForURL(/chart/);
  await back();
  await press(page, "Insure", "Cancel");
  await expect.poll(() => page.evaluate(() => history.state.layer)).toBeUndefined();
  await back();
  await page.waitForURL(/settings$/);
});

test("a double tap on Stand stands one hand only", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { cards: "T T 9 T 9 8" }), {
    preferences: { pace: "quick" },
  });
  await press(page, "Add a box", "Deal 20");
  await phase(page, "deciding");
  await button(page, "Stand").evaluate(async (stand) => {
    stand.click();
    await new Promise((done) => setTimeout(done, 200));
    stand.click();
  });
  await page.getByText("Hand 2 of 2: your move").waitFor();
  expect(await purse(page)).toBe("980");
});
