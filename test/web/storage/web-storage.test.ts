import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { go, reload, secondTab, sitAt, visit } from "../support/pages.ts";
import { button, cardsShown, phase, press, purse, result, twenty } from "../support/table-page.ts";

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

test("a write that crosses another tab's does not undo its round", async () => {
  const table = twenty();
  const page = await sitAt("blackjack", table);
  const tab = await secondTab(page, "review/data");
  // This tab answers the other's write with the table as it stood before, as a tab that had not seen it would.
  await tab.evaluate((stale) => {
    const answer = () => {
      localStorage.setItem("upcard:table:blackjack", stale);
      window.crossed = true;
    };
    addEventListener("storage", answer, { once: true });
  }, JSON.stringify(table.save()));
  // Held still, so that a busy machine cannot turn the crossing into a later write.
  await page.evaluate(() => {
    performance.now = () => 0;
  });
  await press(page, "Stand");
  const stored = () => window.crossed && JSON.parse(localStorage["upcard:table:blackjack"]).players[0].purse;
  await expect.poll(() => tab.evaluate(stored)).toBe(1010);
  await expect.poll(() => purse(page)).toBe("1,010");
});

test("a table whose entry is removed starts afresh", async () => {
  const page = await sitAt("blackjack", twenty());
  await phase(page, "deciding");
  const tab = await secondTab(page, "review/data");
  await tab.evaluate(() => localStorage.clear());
  await phase(page, "betting");
  expect(await purse(page)).toBe("1,000");
});

const SAFARI =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1";

function refuseToPersist() {
  window.asked = 0;
  navigator.storage.persist = async () => ++window.asked < 0;
}

test("after a first round the page asks for persistent storage, and warns a Safari user once", async () => {
  const prepare = (page) => page.addInitScript(refuseToPersist);
  const page = await sitAt("blackjack", twenty(), { userAgent: SAFARI, prepare });
  const asked = () => page.evaluate(() => window.asked);
  await phase(page, "deciding");
  expect(await asked()).toBe(0);
  await press(page, "Stand");
  await page.getByRole("alert").getByText("seven days").waitFor();
  expect(await asked()).toBe(1);
  await press(page, "See how");
  await page.getByText("has not agreed to keep your data").waitFor();
  await page.getByText("Add to Home Screen").waitFor();
  await go(page, "play/blackjack");
  await reload(page);
  await expect.poll(asked).toBe(1);
  expect(await page.getByRole("alert").getByText("seven days").count()).toBe(0);
});
