import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { desktop } from "../../support/browser.ts";
import { follow, reload, sitAt } from "../support/pages.ts";
import { button, phase, press, purse, result, status } from "../support/table-page.ts";

test("bets being set up outlast the rules page and a reload, and a chip after the round keeps both boxes", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { cards: "T T T 9 9 8" }));
  const boxes = () => page.locator(".box-amount").allInnerTexts();
  await press(page, "Add a box", "Add 25");
  await follow(page, "Rules");
  await press(page, "Back");
  await expect.poll(boxes).toEqual(["10", "35"]);
  await reload(page);
  await press(page, "Deal 45", "Stand", "Stand", "Add 5");
  await expect.poll(boxes).toEqual(["5", "35"]);
});

test("a bet is stopped in the name of whatever stops it first", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { purse: 600 }));
  await press(page, "Add 500");
  expect(await status(page)).toBe("The most on one box is 500");
  await press(page, "Add a box");
  expect(await status(page)).toBe("The purse holds only 600");
  await press(page, "Add 500");
  expect(await status(page)).toBe("The purse holds only 600");
});

test("after a loss, the other box's last bet gives way to a chip that the purse can cover", async () => {
  const table = createTable("blackjack", { purse: 60, cards: "T T T 7 7 T" });
  table.bet(10, 35);
  table.play("stand");
  table.play("stand");
  const page = await sitAt("blackjack", table);
  await press(page, "Add 5");
  await expect.poll(() => page.locator(".box-amount").allInnerTexts()).toEqual(["5", "10"]);
  expect(await status(page)).toBe("The purse holds only 15");
});

test("a high limit brings no chip that would stake the whole purse", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { limits: { max: 1_000_000 } }));
  await button(page, "Add 500").waitFor();
  expect(await page.locator(".chip-rack button").count()).toBe(5);
});

test("a broke player is refilled, and a bet stops at the purse", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { cards: "T T 8 T", purse: 20 }));
  await press(page, "Add 100");
  expect(await status(page)).toBe("The purse holds only 20");
  await press(page, "Deal 20", "Stand", "Free refill");
  await button(page, "Rebet 20").waitFor();
  expect(await purse(page)).toBe("1,000");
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
