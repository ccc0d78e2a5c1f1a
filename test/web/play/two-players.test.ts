import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { reload, sitAt, visit } from "../support/pages.ts";
import { phase, press } from "../support/table-page.ts";

const MODE = "seven-and-a-half-for-two";
const sides = (page: Page) => page.locator(".scoreboard li").allInnerTexts();

function match(players = ["Ana", "Ben"]) {
  const rules = { bank: "player", nextBank: "alternate" } as const;
  return createTable("seven-and-a-half", { cards: "7 6", rules, players, limits: { max: 200 } });
}

function afterOneRound() {
  const table = match();
  table.bet(100);
  table.play("hit");
  return table;
}

test("a new match, once confirmed, clears the score and the purses and keeps the names and rules", async () => {
  const page = await sitAt(MODE, afterOneRound());
  await press(page, "New match", "Cancel");
  expect((await sides(page)).join()).toContain("1,100 chips");
  await press(page, "New match", "Start a new match");
  await phase(page, "betting");
  await reload(page);
  await page.getByText("The draw for the bank").waitFor();
  expect((await sides(page)).join()).toMatch(/^Ana\s+1,000 chips\s+0,Ben\s+1,000 chips\s+0$/);
  await page.getByText("Bets 1 to 200").waitFor();
});

test("under Take turns, neither a new name nor a new rule draws for the bank again", async () => {
  const table = afterOneRound();
  const { banker, players } = table.view();
  const field = `Name of player ${players.findIndex(({ name }) => name === banker) + 1}`;
  const page = await sitAt(MODE, table);
  const save = async () => {
    await press(page, "Save");
    await reload(page);
  };
  await page.getByRole("link", { name: "House rules" }).click();
  await page.getByLabel(field).fill("Cleo");
  await save();
  expect(await page.locator(".banner").innerText()).toMatch(/wins 100.*Cleo busts/s);
  await press(page, "Pass the bank");
  await page.getByText("Cleo holds the bank").waitFor();

  await page.getByRole("link", { name: "House rules" }).click();
  await page.getByLabel("Deck").selectOption("48");
  await save();
  expect(await page.locator(".bank-draw p").innerText()).toMatch(/changes hands\s+Cleo holds the bank/);
});

test("the home screen offers to resume their round", async () => {
  const table = match();
  table.bet(10);
  const page = await visit("", { stored: { [`table:${MODE}`]: table.save() } });
  await page.getByRole("link", { name: /^Resume/ }).click();
  await page.waitForURL(new RegExp(MODE));
  await phase(page, "deciding");
});

test.each([
  ["Ana", "Alba", ["Al", "An"]],
  ["Ana", "Anabel", ["A", "Ab"]],
])("the coin tells %s from %s", async (one, other, faces) => {
  const page = await sitAt(MODE, match([one, other]));
  await phase(page, "betting");
  expect((await page.locator(".coin span").allTextContents()).sort()).toEqual(faces);
});

test("the form for two says that a match has begun, which name is wrong, and whose changes are unsaved", async () => {
  const page = await sitAt(MODE, afterOneRound());
  await page.getByRole("link", { name: "House rules" }).click();
  await page.getByLabel("Name of player 1").fill("");
  await page.getByText("Give each player a name.").waitFor();
  await press(page, "New match", "Start a new match");
  await page.getByText("A new match has begun.").waitFor();
  await press(page, "Back");
  expect(await page.getByRole("alert").innerText()).toContain("Seven and a Half · Two players");
});
