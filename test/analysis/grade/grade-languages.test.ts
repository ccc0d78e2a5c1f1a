import { describe, expect, test } from "vitest";
import { gradeChart, solveChart } from "../../../src/analysis/api.ts";
import { translatedChartCsv } from "../../../src/analysis/chart/export.ts";
import { printedChart as spanish } from "../../../src/locales/es/chart.ts";
import { printedChart as italian } from "../../../src/locales/it/chart.ts";

const withoutLegend = (chart, words) => translatedChartCsv(chart, words).replace(/^"?\w+ = .*$/gm, "");

describe.each([
  ["Spanish", spanish],
  ["Italian", italian],
])("with no legend, the %s screen's letters", (language, words) => {
  test.each([
    ["blackjack", { preset: "vegas-shoe" }],
    ["siete-y-media", {}],
  ])("are read in %s, with a warning", async (game, rules) => {
    const { mistakes, reading } = await gradeChart(
      game,
      withoutLegend(solveChart(game, rules), words),
      rules,
    );
    expect(mistakes).toEqual([]);
    const warnings = reading.notes.filter(({ warning }) => warning).map(({ message }) => message);
    expect(warnings).toEqual([expect.stringContaining(`The lettering is read as ${language}`)]);
  });
});

describe("a raise with a letter of its own", () => {
  const cells = withoutLegend(solveChart("siete-y-media"), italian);

  test.each(["C = hit\nS = stand\nR = raise", "C = carta\nS = sto\nR = rilancia"])(
    "combines with the move after it: %j",
    async (legend) => expect((await gradeChart("siete-y-media", cells + legend)).mistakes).toEqual([]),
  );

  test("is refused with no move after it", async () => {
    await expect(gradeChart("siete-y-media", cells.replace("Rs", "R"))).rejects.toThrow(/after the raise/);
  });
});

test("Italian is read as people type it", async () => {
  const chart = solveChart("blackjack");
  const words = {
    C: "carta",
    S: "sto",
    D: "dividi",
    Rc: "raddoppia",
    Rs: '"raddoppia se puoi, altrimenti stai"',
  };
  const file = withoutLegend(chart, italian)
    .replace(/(?<=,)(C|S|D|Rc|Rs)\b/g, (code) => words[code])
    .replaceAll("Mani soft", "Mani morbide")
    .replace(/^Mani hard,1[89],.*\s+/gm, "")
    .replace(/^Mani hard,20,.*\s+/m, "")
    .replace("Mani hard,17,", "Mani hard,17 o più,")
    .replace(/,A(?=\s)/, ",Asso");
  expect((await gradeChart("blackjack", file)).mistakes).toEqual([]);
});
