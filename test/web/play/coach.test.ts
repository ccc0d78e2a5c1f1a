import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { fixture } from "../../support/engine.ts";
import { crowdedTables, faultsAtEachSize } from "../support/layout-checks.ts";
import { reload, sitAt } from "../support/pages.ts";
import { button, coachNote, dealt, phase, press, result } from "../support/table-page.ts";

const preferences = { coach: "mistakes" };
/** The first stored format, with the coach set to remark on mistakes. */
const stored = { preferences: fixture("preferences-v1.json") };

test("a hint loads the solver, values each move, and goes with its decision", async () => {
  const page = await sitAt("blackjack", dealt("blackjack", "T 9 6 6 2"));
  await phase(page, "deciding");
  expect(page.workers()).toEqual([]);
  await press(page, "Hint");
  expect(await coachNote(page)).toMatch(
    /^Standing is best\. Standing wins 42% of the time; hitting wins 27%/,
  );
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
  expect(await coachNote(page)).toMatch(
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
    await coachNote(page);
    expect(await faultsAtEachSize(page)).toEqual([]);
  },
);

test("the table does not wait for a slow coach, whose late hint is dropped", async () => {
  const page = await sitAt("blackjack", dealt("blackjack", "T 9 6 6 2"), { stored });
  const held = new Promise((hold) => void page.context().route(/coach\.worker/, hold));
  await press(page, "Hint", "Hit", "Stand");
  await result(page);
  await (await held).continue();
  expect(await coachNote(page)).toMatch(/^Hitting cost/);
});

test("a worker that fails is reported, and tried again", async () => {
  const page = await sitAt("blackjack", dealt("blackjack", "T 9 6 6"));
  const broken = { contentType: "text/javascript", body: "}" };
  await page.context().route(/coach\.worker/, (route) => route.fulfill(broken), { times: 1 });
  await press(page, "Hint");
  expect(await coachNote(page)).toContain("The coach could not start");
  await press(page, "Hint");
  await expect.poll(() => coachNote(page)).toContain("Standing is best");
});

test("the longest notes leave the cards clear, in Spanish and with four hands", async () => {
  const table = createTable("blackjack", { cards: "T T T T 9 6 6 6 6 T" });
  table.bet(10, 10, 10, 10);
  const page = await sitAt("blackjack", table, { locale: "es-ES", preferences });
  await press(page, /^Pista/);
  await page.getByText("Lo mejor es pedir.", { exact: true }).waitFor();
  expect(await faultsAtEachSize(page)).toEqual([]);
  await press(page, /^Plantarse/);
  await page.getByRole("button", { name: /^Mano 1 · Por poco: plantarse/ }).waitFor();
  expect(await faultsAtEachSize(page)).toEqual([]);
});

test("the chart's move gets a remark, and the clock's move none", async () => {
  const table = dealt("blackjack", "2 T 9 3 2 4 5", [10, 10]);
  table.timeOut();
  const page = await sitAt("blackjack", table, { preferences });
  await press(page, "Stand");
  expect(await coachNote(page)).toMatch(
    /^Hand 2 · Standing follows the chart on 12 against 4\. .* on average\.$/,
  );
});

test("with two players a note says whose it is, and comes back after a reload", async () => {
  const table = dealt("seven-and-a-half", "1 10", [10], { preset: "two-players", players: ["Ana", "Bo"] });
  const bettor = table.view().inTurn;
  const page = await sitAt("seven-and-a-half-for-two", table, { preferences });
  await press(page, "Stand");
  const said = await coachNote(page);
  expect(said).toMatch(
    new RegExp(`^${bettor} · Standing cost [\\d.]+ chips on average; hitting was best on 1\\.`),
  );
  await reload(page);
  expect(await coachNote(page)).toBe(said);
});

test("the notes' dialog opens at its top, and stays open as the round settles", async () => {
  const page = await sitAt("blackjack", dealt("blackjack", "2 2 2 2 9 3 3 3 3 T", [10, 10, 10, 10]), {
    preferences,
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
  expect(await coachNote(page)).toContain("en cada mano");
  expect(await faultsAtEachSize(page)).toEqual([]);
});
