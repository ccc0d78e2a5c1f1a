import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { fixture } from "../../support/engine.ts";
import { crowdedTables, faultsAtEachSize } from "../support/layout-checks.ts";
import { reload, sitAt, visit } from "../support/pages.ts";
import { button, phase, press, result } from "../support/table-page.ts";

const stored = { preferences: fixture("preferences-v1.json") };
const note = (page) => page.locator(".coach-note").innerText();

function dealt(game, cards, bets = [10], rules = {}) {
  const table = createTable(game, { cards, rules });
  table.bet(...bets);
  return table;
}

test("a hint loads the solver, values each move, and goes with its decision", async () => {
  const page = await sitAt("blackjack", dealt("blackjack", "T 9 6 6 2"));
  await phase(page, "deciding");
  expect(page.workers()).toEqual([]);
  await press(page, "Hint");
  expect(await note(page)).toMatch(/^Standing is best\. Standing wins 42% of the time; hitting wins 27%/);
  await button(page, /^Stand Best −1\.\d\d$/).waitFor();
  await page.getByText("Average chips won or lost").waitFor();
  await press(page, /^Hit −4\.\d\d$/);
  await button(page, "Hit").waitFor();
  expect(await page.locator(".coach-note").count()).toBe(0);
});

test("a mistake stays readable after the round, with the values a tap away", async () => {
  const page = await sitAt("blackjack", dealt("blackjack", "T 9 6 6 K"), { stored });
  await press(page, "Hit");
  await phase(page, "settled");
  expect(await note(page)).toMatch(
    /^Hitting cost 2\.\d\d chips on average; standing was best on 16 against 6\./,
  );
  expect(await faultsAtEachSize(page)).toEqual([]);
  await page.getByRole("link", { name: "Strategy chart" }).click();
  await page.locator(".legend").waitFor();
  await press(page, "Back", /^Hitting cost/);
  expect(await page.getByRole("dialog").innerText()).toMatch(/Stand Best\s+−1\.\d\d\s+Hit Played\s+−4\.\d\d/);
  await press(page, "Close", "Change bet");
  await phase(page, "betting");
  expect(await page.locator(".coach-note").count()).toBe(0);
});

test.each(["four split hands", "twenty-eight hands", "a long Spanish hand"])(
  "a hint covers nothing: %s",
  async (name) => {
    const table = crowdedTables[name]();
    const page = await sitAt(table.view().game, table);
    await press(page, "Hint");
    await note(page);
    expect(await faultsAtEachSize(page)).toEqual([]);
  },
);

test("settings are kept, and reach the table", async () => {
  const page = await sitAt("blackjack", dealt("blackjack", "2 3 4 9 5 6 7 A", [10, 10, 10], { decks: 1 }));
  await page.getByRole("link", { name: "House rules" }).click();
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("Advise from").selectOption("seen");
  await reload(page);
  await page.evaluate(() => history.go(-2));
  await press(page, "Hint");
  expect(await note(page)).toMatch(/^Insuring is best\. The dealer has a 35\.6% chance/);
});

test("with the coach off there is no Hint button", async () => {
  const page = await visit("", { stored: { "table:blackjack": dealt("blackjack", "T 9 6 6").save() } });
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("Advice").selectOption("off");
  await press(page, "Back");
  await page.getByRole("link", { name: "Resume" }).click();
  await phase(page, "deciding");
  expect(await button(page, "Hint").count()).toBe(0);
});

test("the table does not wait for a slow coach, whose late hint is dropped", async () => {
  const page = await sitAt("blackjack", dealt("blackjack", "T 9 6 6 2"), { stored });
  const held = new Promise((hold) => void page.context().route(/coach\.worker/, hold));
  await press(page, "Hint", "Hit", "Stand");
  await result(page);
  await (await held).continue();
  expect(await note(page)).toMatch(/^Hitting cost/);
});

test("a worker that fails is reported, and tried again", async () => {
  const page = await sitAt("blackjack", dealt("blackjack", "T 9 6 6"));
  const broken = { contentType: "text/javascript", body: "}" };
  await page.context().route(/coach\.worker/, (route) => route.fulfill(broken), { times: 1 });
  await press(page, "Hint");
  expect(await note(page)).toContain("The coach could not start");
  await press(page, "Hint");
  await expect.poll(() => note(page)).toContain("Standing is best");
});

test("the longest notes leave the cards clear, in Spanish and with four hands", async () => {
  const table = createTable("blackjack", { cards: "T T T T 9 6 6 6 6 T" });
  table.bet(10, 10, 10, 10);
  const preferences = { version: 1, pace: "instant", coach: "mistakes" };
  const page = await sitAt("blackjack", table, { locale: "es-ES", stored: { preferences } });
  await press(page, /^Pista/);
  await page.getByText("Lo mejor es pedir.", { exact: true }).waitFor();
  expect(await faultsAtEachSize(page)).toEqual([]);
  await press(page, /^Plantarse/);
  await page.getByRole("button", { name: /^Mano 1 · Por poco: plantarse/ }).waitFor();
  expect(await faultsAtEachSize(page)).toEqual([]);
});
