import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { solveGame } from "../../../src/analysis/solver/queries.ts";
import { GAME_IDS } from "../../../src/games/index.ts";
import { createTable } from "../../../src/index.ts";
import { GRID, joined, workbook } from "../../analysis/grade/chart-files.ts";
import { downloaded, visit } from "../support/pages.ts";
import { clashingTexts } from "../support/svg-checks.ts";

const percent = (game, rules = {}) => `${Math.abs(100 * solveGame(game, { rules }).ev).toFixed(3)}%`;

test.each(GAME_IDS)(
  "the chart of %s is a tap from its table, fits a phone, and grades as faultless",
  async (game) => {
    const page = await visit(`play/${game}`);
    await page.getByRole("link", { name: "Strategy chart" }).click();
    expect(await page.locator(".chart-values").innerText()).toContain(percent(game));
    expect(await page.locator(".page").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
    const svg = await downloaded(page, "SVG");
    expect(svg).toContain("<svg");
    expect(await clashingTexts(page, svg)).toEqual([]);
    const buffer = Buffer.from(await downloaded(page, "JSON"));
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
    await page.getByText("No wrong cells").waitFor();
  },
);

test("a chart's exceptions are explained, and their blank cells and signs have names", async () => {
  const table = createTable("spanish21", { rules: { decks: 1, maxHands: 1 } });
  const page = await visit("chart/spanish21", { stored: { "table:spanish21": table.save() } });
  await page.getByText("where a cell is blank").waitFor();
  await page.getByText("After doubling, stand unless").waitFor();
  const row = (section, name) => page.getByRole("table", { name: section }).getByRole("row", { name });
  expect(await row("Hard, by number of cards", /^17, with 5 cards or more no exception .* hit/).count()).toBe(
    1,
  );
  expect(await row("Hard, after doubling", /^16 no exception .* surrender, else stand/).count()).toBe(1);
});

test("a Spanish chart's letters are the Spanish table's keys", async () => {
  const page = await visit("chart/blackjack", { locale: "es-ES" });
  await page.locator(".legend").waitFor();
  const legend = (await page.locator(".legend li").allTextContents()).filter((line) => !line.includes(";"));
  expect(legend).toEqual(["P pedir", "M plantarse", "S separar"]);
});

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
  for (const [content, cause] of [
    ["name,age", "Found no Blackjack chart"],
    [readFileSync("test/fixtures/chart-v1.json", "utf8"), "Choose that game"],
  ]) {
    await drop(content);
    expect(await page.getByRole("alert").filter({ hasText: cause }).innerText()).not.toMatch(/--|command/);
  }
  await drop(`${csv.replace("soft 12,H", "soft 12,S")}Give up 16 against a ten.`);
  await page.getByText("No wrong cells").waitFor();
  expect(await page.locator(".graded").innerText()).toMatch(
    /Give up 16 against a ten.*No wrong cells.*never reaches the difference: soft 12 against 2\./is,
  );
});

test("several files are graded as one chart", async () => {
  const page = await visit("chart/blackjack");
  const parts = ["soft", "pairs", "hard"].map((part) => `test/fixtures/charts/three-${part}.csv`);
  await page.locator("[type=file]").setInputFiles(parts);
  await page.locator(".graded").getByText("−1.073%").waitFor();
});

describe("in Spanish", () => {
  const csv = joined(GRID);
  const open = async (game) => {
    const page = await visit(`chart/${game}`, { locale: "es-ES" });
    const choose = (content) =>
      page
        .locator("[type=file]")
        .setInputFiles({ name: "mía", mimeType: "text/plain", buffer: Buffer.from(content) });
    return { page, choose, graded: () => page.locator(".graded").innerText() };
  };

  test.each([
    ["blackjack", "Manos blandas,18,M,Dm,Dm,Dm,Dm,M,M,P,P,P\n", "Dm = doblar; si no, plantarse"],
    ["caribbean21", 'Dos primeras cartas,"A,9",Dsp,', "Dsp = doblar; si no, separar; si no, pedir"],
    ["seven-and-a-half", "Totales,½,P\n", "M = plantarse"],
  ])("the CSV of %s has the screen's letters and a legend, and is read back", async (game, row, legend) => {
    const { page, choose, graded } = await open(game);
    const file = await downloaded(page, "CSV");
    expect(file).toContain(row);
    expect(file).toContain(legend);
    await choose(file);
    await expect.poll(graded, { timeout: 60_000 }).toContain("Ninguna casilla errónea");
    expect(await graded()).not.toMatch(/Revisa esto|Difiere/i);
  });

  test("a refusal names its cause and its place", async () => {
    const { choose, graded } = await open("blackjack");
    for (const [content, cause] of [
      [" ", "El archivo está vacío."],
      ["x".repeat(3e6), "supera el límite de 2 MB"],
      ["{", "no es JSON válido"],
      [csv.replace("12,H", "12,Z"), 'la jugada "Z" (en la fila 6, columna 2) para "12"'],
      [csv.replace("12,H", "12,"), "La casilla de 12 duro contra 2 está en blanco"],
      [workbook({ row: GRID.with(5, GRID[5].with(1, "Z")) }), 'la fila 6, columna 2 de la hoja "row"'],
      ["nombre,edad\nAda,36", "No hay ninguna tabla de Blackjack"],
    ]) {
      await choose(content);
      await expect.poll(graded).toContain(cause);
    }
  });

  test("the wrong cells and the reading hold no English but the file's own", async () => {
    const { choose, graded } = await open("blackjack");
    await choose(
      `${csv.replace("1010,S", "1010,R").replace("12,H", "12,X").replace("5-8", "8-May")}\nX = stand`,
    );
    await expect.poll(graded).toContain("Cómo se ha leído");
    const text = await graded();
    for (const line of [
      "12 duro contra 2",
      "10,10 contra 2",
      'Según la leyenda del archivo, "X" es plantarse.',
      'La fecha "8-May" se lee como 5-8.',
      "se lee como manos duras, manos blandas y parejas.",
      "Estas reglas no permiten rendirse",
    ])
      expect(text).toContain(line);
    expect(text).not.toMatch(/\b(the|is|read|row|hard|soft|hit|split)\b|\d\.\d/i);
  });

  test("halves, and the printed page, are written as Spanish does", async () => {
    const { page, choose, graded } = await open("seven-and-a-half");
    const svg = (await downloaded(page, "SVG")).replace(/<[^>]+>/g, " ");
    expect(svg).toMatch(/Tabla de Siete y media.*−29,0018\s%.*plantarse/is);
    expect(svg).not.toMatch(/\b(the|chart|hit|stand|options)\b/i);
    await choose("Total;Move\n½-4;hit\n4,5+;stand");
    await expect.poll(graded).toMatch(/^4½$/m);
  });
});
