import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { solveGame } from "../../src/analysis/values.ts";
import { GAME_IDS } from "../../src/games/index.ts";
import { press, useApp } from "../support/table-page.ts";

const { visit } = useApp();
const percent = (game, rules = {}) => `${Math.abs(100 * solveGame(game, { rules }).ev).toFixed(3)}%`;

async function downloaded(page, format) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, format)]);
  return readFileSync(await download.path(), "utf8");
}

test("the rules form shows the edge of the latest options", async () => {
  const page = await visit("options/blackjack");
  const edge = () => page.locator('.house-edge[aria-busy="false"] strong').innerText();
  expect(await edge()).toBe(percent("blackjack"));
  for (const decks of ["8", "1", "2"]) await page.getByLabel("Decks", { exact: true }).selectOption(decks);
  await expect.poll(edge).toBe(percent("blackjack", { decks: 2 }));
});

test.each(GAME_IDS)(
  "the chart of %s is a tap from its table, fits a phone, and grades as faultless",
  async (game) => {
    const page = await visit(`play/${game}`);
    await page.getByRole("link", { name: "Strategy chart" }).click();
    expect(await page.locator(".chart-values").innerText()).toContain(percent(game));
    expect(await page.locator(".page").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
    expect(await downloaded(page, "SVG")).toContain("<svg");
    const buffer = Buffer.from(await downloaded(page, "JSON"));
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
    await page.getByText("No wrong cells").waitFor();
  },
);

test("a dropped chart gets its wrong cells, worst first, and an unreadable one its cause", async () => {
  const page = await visit("chart/blackjack");
  const drop = (text) =>
    page.evaluate((content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "mine.csv"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, text);
  const csv = await downloaded(page, "CSV");
  await drop(csv.replace("hard 12,H", "hard 12,S").replace("hard 20,S", "hard 20,H"));
  await page.getByText("2 wrong cells, worst first").waitFor();
  expect(await page.locator(".graded").innerText()).toMatch(
    /hard 20 against 2.*hard 12 against 2.*Format: csv/is,
  );
  await drop(csv.replace("hard 12,H", "hard 12,banana"));
  expect(await page.getByRole("alert").innerText()).toContain("banana");
});
