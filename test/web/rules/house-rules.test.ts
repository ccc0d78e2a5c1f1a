import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import drafts from "../../fixtures/drafts-v1.json" with { type: "json" };
import { reload, sitAt, visit } from "../support/pages.ts";
import { button, phase, press } from "../support/table-page.ts";

const follow = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();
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
  await page.evaluate(() => location.assign("#/friends/new"));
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
  const status = () => page.locator(".status-text").innerText();
  await press(page, "Add 500");
  expect(await status()).toBe("The most on one box is 500");
  await press(page, "Add a box");
  expect(await status()).toBe("The purse holds only 600");
  await press(page, "Add 500");
  expect(await status()).toBe("The purse holds only 600");
});

test("after a loss, the other box's last bet gives way to a chip that the purse can cover", async () => {
  const table = createTable("blackjack", { purse: 60, cards: "T T T 7 7 T" });
  table.bet(10, 35);
  table.play("stand");
  table.play("stand");
  const page = await sitAt("blackjack", table);
  await press(page, "Add 5");
  await expect.poll(() => page.locator(".box-amount").allInnerTexts()).toEqual(["5", "10"]);
  expect(await page.locator(".status-text").innerText()).toBe("The purse holds only 15");
});

test("a high limit brings no chip that would stake the whole purse", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { limits: { max: 1_000_000 } }));
  await button(page, "Add 500").waitFor();
  expect(await page.locator(".chip-rack button").count()).toBe(5);
});
