import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { reload, sitAt, visit } from "../support/pages.ts";
import { button, cardsShown, phase, press, purse, result } from "../support/table-page.ts";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("a reload keeps a round in play, and cannot undo a bust", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { cards: "T 5 6 9 K" }), {
    preferences: { pace: "quick" },
  });
  await press(page, "Deal 10");
  await phase(page, "deciding");
  const cards = await cardsShown(page);
  await reload(page);
  await phase(page, "deciding");
  expect(await cardsShown(page)).toEqual(cards);
  await press(page, "Hit");
  await reload(page);
  expect(await result(page)).toEqual(["You lose 10", "Bust"]);
  expect(await purse(page)).toBe("990");
});

const save = createTable("blackjack").save();

test.each([
  ["text that is not JSON", '{"format":"upc'],
  ["a later version", JSON.stringify({ ...save, version: 99 })],
  ["another game's table", JSON.stringify(createTable("caribbean21").save())],
])("%s gets a message and a working table, and is not overwritten", async (_, text) => {
  const page = await visit("play/blackjack", { stored: { "table:blackjack": text } });
  expect(await page.getByRole("alert").innerText()).toContain("left untouched");
  await press(page, "Deal 10");
  await page.locator("[data-card]").nth(3).waitFor();
  expect((await stored(page))["upcard:table:blackjack"]).toBe(text);
  await press(page, "Set it aside and save again");
  const after = await stored(page);
  expect(Object.values(after)).toContain(text);
  expect(JSON.parse(after["upcard:table:blackjack"]).record.number).toBe(1);
});

test("unavailable storage gets a message and a working table", async () => {
  const deny = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  const page = await visit("play/seven-and-a-half", { prepare: (fresh) => fresh.addInitScript(deny) });
  expect(await page.getByRole("alert").innerText()).toContain("not letting Upcard save");
  await press(page, "Deal 10", "Stand");
  expect((await result(page))[0]).toMatch(/^You (win|lose) 10$/);
});

test("a second tab follows the first instead of overwriting it", async () => {
  const first = await sitAt("blackjack", createTable("blackjack", { cards: "T T T 9 T T 7 9" }));
  const second = await first.context().newPage();
  await second.goto(first.url());
  await press(first, "Deal 10", "Stand");
  await press(second, "Rebet 10", "Stand");
  await first.getByText("You lose 10").waitFor();
  await button(second, "Rebet 10").waitFor();
  expect([await purse(first), await purse(second)]).toEqual(["1,000", "1,000"]);
});
