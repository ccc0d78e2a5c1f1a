import { expect, test } from "vitest";
import { guideOf } from "../../../src/games/guides.ts";
import { createTable } from "../../../src/index.ts";
import { guides } from "../../../src/locales/en/guides.ts";
import { faultsAtEachSize } from "../support/layout-checks.ts";
import { go, reload, sitAt, visit } from "../support/pages.ts";
import { button, cardsShown, phase, press, purse, result } from "../support/table-page.ts";

const lessonFor = (game) => guideOf(game, guides).lesson;
const teacher = (page) => page.locator(".teacher").innerText();
const says = (page, text) => page.locator(".teacher", { hasText: text }).waitFor();
const link = (page, name) => page.getByRole("link", { name });
const signed = (text) => Number(text.replace("−", "-"));

test.each([
  ["blackjack", ["You win 10", "You win 30"]],
  ["caribbean21", ["You win 40", "You break even"]],
  ["seven-and-a-half", ["You win 10", "You lose 10"]],
  ["spanish21", ["You win 15", "You lose 10"]],
  ["free-bet", ["You win 20", "You win 10", "Push"]],
])("the guided round of %s leads to a table that it has not touched", async (game, results) => {
  const page = await visit(`learn/first/${game}`);
  for (const [index, deal] of lessonFor(game).deals.entries()) {
    await press(page, index === 0 ? "Deal" : "Next hand");
    for (const step of deal.steps) {
      await says(page, step.text);
      await press(page, new RegExp(`^${step.move}`, "i"));
    }
    await says(page, deal.outcome);
    expect((await result(page))[0]).toBe(results[index]);
  }
  // Practice hides the shoe and the score, and what is hidden has no place to be measured.
  const faults = (await faultsAtEachSize(page)).filter((fault) => !/: (shoe|scoreboard) /.test(fault));
  expect(faults).toEqual([]);
  await link(page, "Play at the table").click();
  await phase(page, "betting");
  expect(await purse(page)).toBe("1,000");
});

test("a lesson in Spanish takes only its own move", async () => {
  const page = await visit("learn/first/blackjack", { locale: "es-ES" });
  await press(page, "Repartir");
  await says(page, "Elige Pedir.");
  await press(page, "Plantarse");
  await page.locator(".status", { hasText: "En esta lección, elige Pedir" }).waitFor();
  expect(await cardsShown(page)).toHaveLength(4);
});

test("a drill follows the table's rules, and marks each answer by the values it shows", async () => {
  const table = createTable("blackjack", { rules: { surrender: true } });
  const page = await visit("learn", { stored: { "table:blackjack": table.save() } });
  await link(page.getByRole("region", { name: "Blackjack" }), "Pairs").click();
  let right = 0;
  for (const [index, move] of ["Surrender", "Split", "Stand"].entries()) {
    await says(page, "What is the best move?");
    await press(page, move);
    const best = await page.locator(".values li").first().innerText();
    if (best.startsWith(move)) right++;
    expect(await teacher(page)).toMatch(
      best.startsWith(move) ? /Right\. .*\d/ : /cost .*\d chips on average; \w+ was best on .*\. .*\d/,
    );
    await page.getByText(`${right} of ${index + 1} right`).waitFor();
    await press(page, "Next");
  }
});

test.each([
  ["spanish21", "After doubling", /Surrender/],
  ["free-bet", "Free hands", /Hit|Split/],
])("%s has a drill of its own: %s", async (game, topic, otherMove) => {
  const table = createTable(game, { rules: { decks: 1 } });
  const page = await visit("learn", { stored: { [`table:${game}`]: table.save() } });
  await link(page, topic).click();
  await press(page, "Stand");
  await page.getByText(/^[01] of 1 right$/).waitFor();
  expect(await page.locator(".values").innerText()).toMatch(otherMove);
});

test("a drill of Siete y Media shows the player their own hidden card, and not the bank's", async () => {
  const page = await visit("learn/totals/siete-y-media");
  await says(page, "What is the best move?");
  const [bank, ...own] = await cardsShown(page);
  expect([bank, own.length > 0, own.includes("down")]).toEqual(["down", true, false]);
});

test("a mistake at the table comes back until it is learnt", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { cards: "Th 9s 9c 6d Kd" }));
  await press(page, /^Deal/, "Hit");
  await phase(page, "settled");
  await expect
    .poll(async () => {
      await go(page, "");
      await page.locator(".home").waitFor();
      await go(page, "learn");
      return page.locator(".course small").first().innerText();
    })
    .toBe("1 to learn");
  await link(page, /1 to learn/).click();
  await says(page, "What is the best move?");
  expect((await cardsShown(page)).sort()).toEqual(["6d", "9c", "Th", "down"]);
  await press(page, "Hit");
  await says(page, "standing was best");
  await press(page, "Next");
  for (const progress of ["At the table you chose Hit", "2 in a row", "You have learnt this one"]) {
    await says(page, "What is the best move?");
    await press(page, "Stand");
    await says(page, progress);
    await press(page, "Next");
  }
  await page.getByText("No mistakes are left to learn.").waitFor();
});

test("the running count is of the chosen system, and its cards come by hand or at a pace", async () => {
  const zen = { A: -1, 2: 1, 3: 1, 4: 2, 5: 2, 6: 2, 7: 1, 8: 0, 9: 0 };
  const page = await visit("learn/running-count");
  await page.getByLabel("System").selectOption({ label: "Zen" });
  await page.getByLabel("Pace").selectOption({ label: "At each tap" });
  await page.getByLabel("Cards", { exact: true }).selectOption("10");
  await press(page, "Start");
  let count = 0;
  for (let number = 1; number <= 10; number++) {
    await page.getByText(`Card ${number} of 10`).waitFor();
    count += zen[(await cardsShown(page))[0][0]] ?? -2;
    await page.keyboard.press("Enter");
  }
  await button(page, "Check").waitFor();
  await page.keyboard.type(`${count}\n`);
  await page.getByText("1 of 1 right").waitFor();

  await reload(page);
  await button(page, "Start").waitFor();
  expect(await page.locator("option:checked").allTextContents()).toEqual(["Zen", "At each tap", "10"]);
  await page.getByLabel("Pace").selectOption("180");
  await press(page, "Start");
  await page.getByRole("textbox").fill("99");
  await press(page, "Check");
  await page.getByText("Not +99.").waitFor();
  expect(await page.locator(".count-trail li").count()).toBe(10);
});

test.each([
  ["Red 7", { A: -1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, "7h": 1, "7d": 1, 7: 0, 8: 0, 9: 0 }],
  ["Halves", { A: -1, 2: 0.5, 3: 1, 4: 1, 5: 1.5, 6: 1, 7: 0.5, 8: 0, 9: -0.5 }],
])("%s is counted rightly after each card, and its answer is taken", async (label, tags) => {
  const page = await visit("learn/running-count", { preferences: { countPace: 0, countCards: 45 } });
  await page.getByLabel("System").selectOption({ label });
  await press(page, "Start");
  const counts = [0];
  for (let number = 1; number <= 45; number++) {
    await page.getByText(`Card ${number} of 45`).waitFor();
    const [card] = await cardsShown(page);
    counts.push(counts.at(-1) + (tags[card] ?? tags[card[0]] ?? -1));
    await page.keyboard.press("Enter");
  }
  await page.getByRole("textbox").fill(String(counts.at(-1)));
  await press(page, "Check");
  await page.getByText("1 of 1 right").waitFor();
  const trail = await page
    .locator(".count-trail li")
    .evaluateAll((items) => items.map((item) => item.lastChild.textContent));
  expect(trail.map((count) => Number(count.replace("−", "-")))).toEqual(counts.slice(1));
});

test("the true count is rounded down, and must be a whole number", async () => {
  const page = await visit("learn/true-count");
  await button(page, "Check").waitFor();
  await page.keyboard.type("-1.5");
  expect(await page.getByRole("textbox").inputValue()).toBe("-1.5");
  await page.getByText("Give a whole number").waitFor();
  for (const [slip, score] of [
    [0, "1 of 1 right"],
    [1, "1 of 2 right"],
  ]) {
    await button(page, "Check").waitFor();
    const [running, decks] = await page.locator(".count-felt dd").allInnerTexts();
    const count = Math.floor(signed(running) / Number(decks.replace("½", ".5")));
    await page.getByRole("textbox").fill(String(count + slip - 1));
    await press(page, "One higher", "Check");
    await page.getByText(score).waitFor();
    await press(page, "Next");
  }
});
