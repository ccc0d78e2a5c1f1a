import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { solveGame } from "../../../src/analysis/api.ts";
import { createTable } from "../../../src/index.ts";
import drafts from "../../fixtures/drafts-v1.json" with { type: "json" };
import { accessFaults } from "../support/access-checks.ts";
import { follow, go, reload, visit } from "../support/pages.ts";
import { button, phase, press } from "../support/table-page.ts";

const foot = (page: Page) => page.locator(".page-foot p").innerText();
const print = (page: Page) => page.locator(".print").innerText();

test("choosing two players in the solo form shows that table's own settings, and saving keeps them", async () => {
  const rules = { bank: "player", cards: 48, nextBank: "alternate" } as const;
  const forTwo = {
    ...createTable("seven-and-a-half", { rules, limits: { min: 5, max: 50 } }).save(),
    clock: { decisionMs: 30_000, stepMs: 260 },
  };
  const page = await visit("options/seven-and-a-half", {
    stored: { "table:seven-and-a-half-for-two": forTwo },
  });
  await press(page, "Two players");
  await page.getByLabel("Name of player 1").waitFor();
  expect(await page.getByLabel("Most on one box").inputValue()).toBe("50");
  await press(page, "Save");
  await page.waitForURL(/play\/seven-and-a-half-for-two/);
  const saved = await page.evaluate(() => JSON.parse(localStorage["upcard:table:seven-and-a-half-for-two"]));
  expect(saved).toMatchObject({ rules, limits: { min: 5, max: 50 }, clock: forTwo.clock });
});

test("unsaved rules outlast the gear, a reload and Back, which says that they are not in force", async () => {
  const page = await visit("play/blackjack");
  const least = page.getByLabel("Least bet");
  await follow(page, "House rules");
  await press(page, /single/i);
  await least.fill("25");
  await follow(page, "Settings");
  await reload(page);
  await press(page, "Back");
  expect(await least.inputValue()).toBe("25");
  await press(page, "Back");
  expect(await print(page)).toMatch(/6 decks.*1 to 500/s);
  expect(await page.getByRole("alert").innerText()).toContain("not saved yet");
  await press(page, "See them");
  await button(page, /single/i)
    .and(page.locator("[aria-pressed=true]"))
    .waitFor();
  await press(page, "Discard");
  expect(await least.inputValue()).toBe("1");
  await press(page, "Back");
  await phase(page, "betting");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("the first stored drafts still open", async () => {
  const page = await visit("play/blackjack", {
    prepare: (page) =>
      page.addInitScript((entries) => {
        for (const [name, draft] of entries)
          sessionStorage.setItem(`upcard:draft:${name}`, JSON.stringify(draft));
      }, Object.entries(drafts)),
  });
  await expect.poll(() => page.locator(".box-amount").allInnerTexts()).toEqual(["10", "35"]);
  await follow(page, "House rules");
  expect(await page.getByLabel("Least bet").inputValue()).toBe("25");
  await go(page, "friends/new");
  await page.getByLabel("Your name").waitFor();
  expect(await page.getByLabel("Least bet").inputValue()).toBe("5");
});

test("the form promises a new shoe only when saving brings one", async () => {
  const page = await visit("options/blackjack");
  await page.getByLabel("Least bet").fill("5");
  await page.getByLabel("Decision clock").selectOption("20");
  expect(await foot(page)).toBe("Not saved yet.");
  await press(page, /single/i);
  expect(await foot(page)).toContain("Saving brings a new shoe");
});

test("limits typed with separators, and the clock, reach the felt and the rules page", async () => {
  const page = await visit("options/blackjack");
  await page.getByLabel("Least bet").fill("25");
  await page.getByLabel("Most on one box").fill("1,000,000");
  await page.getByLabel("Decision clock").selectOption("20");
  await press(page, "Save");
  expect(await print(page)).toMatch(/Bets 25 to 1,000,000\s+20 s to decide/);
  await follow(page, "Rules");
  const rules = await page.locator(".page-body").innerText();
  expect(rules).toMatch(/bets from 25 to 1,000,000.*20 seconds for each decision/s);
  expect(rules).not.toContain("1 to 500");
});

test("the form's rules and limits reach the felt, the rules page and the next visit", async () => {
  const page = await visit("play/blackjack");
  await page.getByRole("link", { name: "House rules" }).click();
  await press(page, /single/i);
  await page.getByLabel("Least bet").fill("600");
  expect(await button(page, "Save").isDisabled()).toBe(true);
  await page.getByLabel("Least bet").fill("25");
  await press(page, "Save");
  await phase(page, "betting");
  await reload(page);
  expect(await page.locator(".print").innerText()).toMatch(/pays 6 to 5.*hits soft 17.*1 deck.*25 to 500/is);
  await page.getByRole("link", { name: "Rules", exact: true }).click();
  expect(await page.locator(".page-body").innerText()).toMatch(/6( to |:)5/);
});

test.each([
  [
    "en",
    ["Surrender", "Dealer peeks", "Blackjack pays"],
    [/early surrender/, /kinder than the casinos' 6:5/],
  ],
  [
    "es",
    ["Rendición", "El crupier mira", "El blackjack paga"],
    [/rendición temprana/, /el 6:5 de los casinos/],
  ],
])(
  "in %s, the house edge says where the rules are kinder than the casinos'",
  async (locale, labels, remarks) => {
    const page = await visit("options/blackjack", { locale });
    const [surrender, peek, pays] = labels.map((label) => page.getByLabel(label, { exact: true }));
    const said = () => page.locator(".house-edge").innerText();
    await surrender.check();
    for (const remark of remarks) expect(await said()).not.toMatch(remark);
    await peek.selectOption("none");
    await pays.selectOption("6:5");
    for (const remark of remarks) await expect.poll(said).toMatch(remark);
  },
);

const percent = (game, rules = {}) => `${Math.abs(100 * solveGame(game, { rules }).ev).toFixed(3)}%`;

test("the rules form shows the edge of the latest options", async () => {
  const page = await visit("options/blackjack");
  const edge = () => page.locator('.house-edge[aria-busy="false"] strong').innerText();
  expect(await edge()).toBe(percent("blackjack"));
  for (const decks of ["8", "1", "2"]) await page.getByLabel("Decks", { exact: true }).selectOption(decks);
  await expect.poll(edge).toBe(percent("blackjack", { decks: 2 }));
});

test("rare options are folded away, and counted when they are changed", async () => {
  const page = await visit("options/blackjack");
  const penetration = page.getByRole("slider", { name: "Penetration" });
  await press(page, /single/i);
  expect(await penetration.count()).toBe(0);
  await page.getByText("More options 2 changed").click();
  expect(await penetration.inputValue()).toBe("0.5");
});

test("a side bet's odds are edited beside its cost, and outlast a preset", async () => {
  const page = await visit("options/blackjack");
  await page.getByRole("checkbox", { name: "Perfect Pairs" }).check();
  await page.getByText("Costs 6.11% of each chip bet").waitFor();
  const odds = page.getByRole("textbox", { name: "Perfect Pairs: Same rank and suit" });
  await odds.fill("30");
  await page.getByText("Gains you 1.93% of each chip bet").waitFor();
  await odds.fill("-1");
  await page.getByRole("alert").getByText("The last valid odds stand").waitFor();
  expect(await accessFaults(page)).toEqual([]);
  await press(page, /single/i);
  expect(await button(page, /single/i).getAttribute("aria-pressed")).toBe("true");
  await press(page, "Save", "Pay tables");
  expect(await page.getByRole("row", { name: /rank and suit/ }).innerText()).toMatch(/30 to 1/);
  await page.getByRole("cell", { name: "Never" }).waitFor();
});
