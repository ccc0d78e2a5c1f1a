import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { reload, sitAt, visit } from "../support/pages.ts";
import {
  button,
  cardsShown,
  phase,
  press,
  pressUnavailable,
  purse,
  result,
  status,
} from "../support/table-page.ts";

test("a first visit goes from the home screen to a settled round on a random shoe", async () => {
  const page = await visit();
  await page.getByRole("region", { name: "Blackjack" }).getByRole("link", { name: "Play" }).click();
  await press(page, "Deal 10");
  const idle = page.getByRole("button", { name: /^(Stand|No thanks)$/, disabled: false });
  for (await idle.or(page.locator(".banner")).waitFor(); await idle.isVisible(); ) {
    await idle.click();
    await idle.or(page.locator(".banner")).waitFor();
  }
  const [headline] = await result(page);
  const purses = { "You win 10": "1,010", "You win 15": "1,015", "You lose 10": "990", Push: "1,000" };
  expect(await purse(page)).toBe(purses[headline]);
});

test("a push shows ±0 beside its total", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { cards: "T 9 8 9" }));
  await press(page, "Deal 10", "Stand");
  expect(await page.locator(".hand-label .net").innerText()).toBe("±0");
});

test("Blackjack: two boxes, a refused split, a double and a rebet", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { cards: "K 5 9h Q 6 8 T 2 3 4 5 6 7" }));
  await press(page, "Clear", "Add 25", "Add a box", "Add 5", "Deal 55");
  await phase(page, "deciding");
  expect(await purse(page)).toBe("945");
  expect(await cardsShown(page)).toContain("down");
  expect(await page.content()).not.toMatch(/9h|nine of hearts/);
  await pressUnavailable(page, "Split");
  expect(await status(page)).toBe("King and queen are not the same rank");
  await press(page, "Stand", "Double");
  expect(await result(page)).toEqual(["You win 85"]);
  expect(await page.locator(".note").allInnerTexts()).toEqual(Array(2).fill("Higher than the dealer"));
  expect(await purse(page)).toBe("1,085");
  await press(page, "Rebet 55");
  await phase(page, "deciding");
  expect(await purse(page)).toBe("1,030");
});

test("Blackjack: insurance is offered, and paid", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { cards: "T K 9 A" }));
  await press(page, "Deal 10");
  await phase(page, "deciding");
  expect(await status(page)).toBe("Insurance for 5? It pays 2:1");
  await press(page, "Insure");
  expect(await result(page)).toEqual([
    "You break even",
    "Dealer has blackjack · Includes 10 won on insurance",
  ]);
});

test("Caribbean 21: insurance of any amount, a redouble, a top-up and a late surrender", async () => {
  const page = await sitAt("caribbean21", createTable("caribbean21", { cards: "2 3 A 4 7 K Q" }));
  await press(page, "Deal 10", "Insure");
  await page.getByRole("textbox").fill("5.01");
  expect(await button(page, "Buy insurance").isDisabled()).toBe(true);
  await page.getByRole("textbox").fill("1.25");
  await press(page, "Buy insurance", "Double", "Double", "Top up");
  expect(await page.getByRole("textbox").inputValue()).toBe("18.75");
  await press(page, "Buy insurance", "Surrender");
  expect(await result(page)).toEqual(["You win 160", "Surrendered for half · Includes 180 won on insurance"]);
});

test("Seven and a Half: the bank wins a tie, and scores", async () => {
  const page = await sitAt("seven-and-a-half", createTable("seven-and-a-half", { cards: "5 12 2 3 10" }));
  await press(page, "Clear", "Deal, no bet", "Hit", "Stand");
  expect(await result(page)).toEqual(["You lose", "The bank wins ties"]);
  expect(await page.locator(".scoreboard strong").allInnerTexts()).toEqual(["0", "1"]);
  expect(await purse(page)).toBe("1,000");
});

test("Seven and a Half for two: the draw, each turn, the score and the next bank", async () => {
  const table = createTable("seven-and-a-half", {
    cards: "4 6 5",
    rules: { bank: "player", nextBank: "alternate" },
  });
  const { banker, players } = table.view();
  const player = players.find(({ name }) => name !== banker).name;
  const page = await sitAt("seven-and-a-half-for-two", table);
  await page.getByText(`${banker} holds the bank`).waitFor();
  await press(page, "Deal 10");
  await page.getByText(`${player} to play`).waitFor();
  await press(page, "Stand");
  await page.getByText(`${banker} to play, as the bank`).waitFor();
  await press(page, "Hit");
  expect(await result(page)).toEqual([`${player} wins 10`, "The bank busts"]);
  expect(await page.locator(".scoreboard li", { hasText: banker }).innerText()).toMatch(/990 chips\s+0/);
  await press(page, "Pass the bank");
  await page.getByText(`${player} holds the bank`).waitFor();
});

test("the clock stands a hand, and a reload does not wind it back", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { cards: "T T 9 8" }), {
    prepare: (fresh) => fresh.clock.install(),
  });
  await page.getByRole("link", { name: "House rules" }).click();
  await page.getByLabel("Decision clock").selectOption("60");
  await press(page, "Save", "Deal 10");
  await phase(page, "deciding");
  await page.clock.fastForward(30_000);
  await reload(page);
  expect(Number(await page.getByRole("timer").innerText())).toBeLessThanOrEqual(32);
  await page.clock.fastForward(33_000);
  expect(await result(page)).toEqual(["You win 10", "Higher than the dealer · Time ran out"]);
});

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
