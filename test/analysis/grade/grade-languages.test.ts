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

test.each([
  "Mano\tMossa\n½\trilancia e poi carta\nda 1 a 4½\tcarta coperta\nda 5 a 6½\tstai\n7\trilancio e sto",
  "Mano\tMossa\n½\trilancia e carta\n1-4½\tcarta\n5-6½\tsto\n7\trilancia, e poi stai",
])("a family's chart in Italian words: %j", async (file) => {
  const read = async (text) => (await gradeChart("siete-y-media", text)).chart.sections;
  expect(await read(file)).toEqual(await read("hand,move\n0.5,Rh\n1-4.5,H\n5-6.5,S\n7,Rs"));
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
