import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { fixture } from "../../support/engine.ts";
import { exported, figure, importData, part, storeJournal } from "../support/journal-pages.ts";
import { go, sitAt, visit } from "../support/pages.ts";
import { phase, press } from "../support/table-page.ts";

const says = (page, text) => page.locator(".teacher", { hasText: text }).waitFor();

/**
 * As the first release stored them. In Blackjack: two exceptions played by the chart, a 5 stood by the clock, a hit and
 * a double of 16 against 6, insurance, and even money, which has since been learnt. In Seven and a Half, with no bet:
 * a stand on 1 that lost, and a win.
 */
const SAMPLE = "journal-v1-misjudged.json";
const { stores } = JSON.parse(fixture(SAMPLE));
const rounds = stores.rounds.records.map(({ mode: _mode, place: _place, ...round }) => round);
const file = {
  format: "upcard-player-data",
  version: 1,
  storage: {},
  rounds,
  mistakes: stores.mistakes.records,
};
const costOf = (...places) => places.reduce((sum, place) => sum + rounds[place].price.cost, 0);

const unpriced = { ...file, rounds: rounds.map((round) => ({ ...round, price: null })), mistakes: [] };

test.each([
  ["stored by the first release", (page) => storeJournal(page, SAMPLE), "2 to learn"],
  ["exported by the first release", (page) => importData(page, file), "2 to learn"],
  ["priced afresh", (page) => importData(page, unpriced), "3 to learn"],
])("rounds %s count only the player's own mistakes, each at its cost", async (_, load, due) => {
  const page = await visit("settings");
  await load(page);
  await go(page, "learn");
  expect(await page.locator(".course small").first().innerText()).toBe(due);

  await go(page, "review/blackjack");
  expect(await part(page, "mistakes")).toBeCloseTo(-costOf(3, 4, 5, 6), 2);
  expect(await part(page, "clock")).toBeCloseTo(-costOf(2), 2);
  const parts = await Promise.all(["edge", "mistakes", "clock", "luck"].map((name) => part(page, name)));
  expect(parts.reduce((sum, each) => sum + each)).toBeCloseTo(await part(page, "net"), 9);
  expect([await figure(page, "rounds"), await figure(page, "right")]).toEqual(["7", "50%"]);
  expect(await page.getByRole("link", { name: /1 mistake/ }).count()).toBe(4);

  await go(page, "review/seven-and-a-half");
  await page.getByRole("link", { name: /^Round 2 .* Won$/ }).waitFor();
  expect(await Promise.all(["won", "even", "lost"].map((name) => figure(page, name)))).toEqual([
    "1",
    "0",
    "1",
  ]);
  await page.getByRole("link", { name: /^Round 1 1 mistake/ }).click();
  await press(page, /^Mistake at step/);
  await page.getByText("Mistake: Stand. Best: Hit.").waitFor();

  await go(page, "learn/mistakes/seven-and-a-half");
  await press(page, "Hit");
  await says(page, /At the table you chose Stand\.$/);

  await go(page, "learn/mistakes/blackjack");
  await says(page, "What is the best move?");
  await press(page, "Stand");
  await says(page, `you chose Double, which has cost ${costOf(4).toFixed(2)} chips on average`);
  await says(page, `You also chose Hit, which has cost ${costOf(3).toFixed(2)} chips`);

  await go(page, "review/data");
  const saved = await exported(page);
  expect(saved.rounds.map(({ record }) => record)).toEqual(rounds.map(({ record }) => record));
  expect(saved.mistakes.map(({ played }) => played).sort()).toEqual([
    "double",
    "even-money",
    "insure",
    "stand",
  ]);
});

test("a drill takes the chart's move as right, and remarks on the exception", async () => {
  const table = createTable("blackjack", { cards: "T 9 2 4 K" });
  table.bet(10);
  table.play("double");
  const page = await sitAt("blackjack", table);
  await phase(page, "settled");
  await go(page, "review");
  await page.getByRole("link", { name: /1 mistake/ }).waitFor();
  await go(page, "learn/mistakes/blackjack");
  await press(page, "Stand");
  await says(page, /Right\. Standing follows the chart on 12 against 4\./);
  await page.getByText("1 of 1 right").waitFor();
});

test("a move that the coach advises from the cards seen is no mistake, and an edge that favours the player is theirs", async () => {
  const table = createTable("blackjack", { cards: "2 3 4 9 5 6 7 A", rules: { decks: 1 } });
  table.bet(10, 10, 10);
  for (const move of ["insure", "insure", "insure", "stand", "stand", "stand"]) table.play(move);
  const preferences = { version: 1, coachFrom: "seen" };
  const page = await sitAt("blackjack", table, { stored: { preferences } });
  await phase(page, "settled");
  await go(page, "review");
  await page.getByText("Your edge").waitFor();
  await page.getByRole("link", { name: /^Round 1 3 mistakes/ }).waitFor();
});
