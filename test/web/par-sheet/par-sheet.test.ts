import { expect, test } from "vitest";
import { parSheetOf } from "../../../src/analysis/par-sheet/par-sheet.ts";
import { rulebook } from "../../../src/games/index.ts";
import { createTable } from "../../../src/index.ts";
import { accessFaults } from "../support/access-checks.ts";
import { downloaded, reload, visit } from "../support/pages.ts";

const GAME = "seven-and-a-half";
const rules = { cards: 48 };
const stored = { [`table:${GAME}`]: createTable(GAME, { rules }).save() };
const percent = (share) => `${Math.abs(100 * share).toFixed(4)}%`;

test("the par sheet is a tap from the chart, is for the table's rules, and is open to all", async () => {
  const sheet = parSheetOf(rulebook(GAME, { rules }));
  const page = await visit(`chart/${GAME}`, { stored });
  await page.getByRole("link", { name: /^Par sheet/ }).click();
  await page.getByText("One HTML file").waitFor();
  const table = (name) => page.getByRole("table", { name, exact: true }).innerText();

  expect(await page.getByRole("definition").first().innerText()).toContain(percent(sheet.ev));
  for (const { chance } of sheet.outcomes)
    expect(await table("The result of a round")).toContain(percent(chance));
  expect(await table("The dealer’s totals")).toContain("Bust");
  for (const { change } of sheet.options)
    expect(await table("What each rule is worth")).toContain(percent(change));
  expect(await table("What each rule is worth")).not.toMatch(/true|false|[a-z][A-Z]/);
  expect(await table("Totals")).toContain("6½");
  expect(await page.locator(".page").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  expect(await accessFaults(page)).toEqual([]);
  expect(await downloaded(page, "Download")).not.toContain("cards=48");
});

test("in Spanish, after a reload, the file is Spanish and whole", async () => {
  const page = await visit(`par-sheet/${GAME}`, { locale: "es-ES", stored });
  await reload(page);
  await page.getByText("Un archivo HTML").waitFor();
  const html = await downloaded(page, "Descargar");
  expect(html).toMatch(/<html lang="es/);
  const text = html.replace(/<style>.*<\/style>|<[^>]+>/gs, " ");
  expect(text).toMatch(/Ficha técnica de Siete y media.*Cifras.*Lo que vale cada regla.*Tabla de/is);
  expect(text).not.toMatch(/\b(the|chart|true|false|options?)\b/i);
});
