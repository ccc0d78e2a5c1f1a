import { describe, expect, test } from "vitest";
import { gradeChart, solveChart } from "../../src/analysis/api.ts";
import { cellCode } from "../../src/analysis/chart/captions.ts";
import { translatedChartCsv } from "../../src/analysis/chart/export.ts";
import { LANGUAGES } from "../../src/locales/index.ts";

const { coach, page, loadScreens } = await LANGUAGES.it.load();
const { grader, printedChart } = await loadScreens();

test.each([
  ["0,4%", "lo 0,4%", "meno dello 0,4%"],
  ["1%", "l’1%", "meno dell’1%"],
  ["1,5%", "l’1,5%", "meno dell’1,5%"],
  ["8%", "l’8%", "meno dell’8%"],
  ["11%", "l’11%", "meno dell’11%"],
  ["18%", "il 18%", "meno del 18%"],
  ["83%", "l’83%", "meno dell’83%"],
  ["100%", "il 100%", "meno del 100%"],
  ["110%", "il 110%", "meno del 110%"],
])("%s takes the article that its sound calls for", (share, exactly, under) => {
  expect([coach.percent.exactly(share), coach.percent.under(share)]).toEqual([exactly, under]);
});

test("a game's title takes its article too", () => {
  expect(["Sette e Mezzo", "Spanish 21"].map(page.rules.title)).toEqual([
    "Regole del Sette e Mezzo",
    "Regole dello Spanish 21",
  ]);
});

describe("a chart made in Italian", () => {
  const chart = solveChart("blackjack", { preset: "vegas-shoe" });
  const inScreenLetters = [
    ["", ...chart.columns],
    ...chart.sections.flatMap(({ rows }) =>
      rows.map(({ hand, cells }) => [hand, ...cells.map((cell) => cellCode(cell, printedChart.letters))]),
    ),
  ].map((row) => row.join("\t"));
  const graded = (lines: string[]) => gradeChart("blackjack", lines.join("\n"), { preset: "vegas-shoe" });

  test("is graded as the best from the page's CSV", async () => {
    expect((await graded([translatedChartCsv(chart, printedChart)])).mistakes).toEqual([]);
  });

  test("is refused in the screen's letters, until it has the legend that the refusal gives", async () => {
    await expect(graded(inScreenLetters)).rejects.toThrow(/Unknown move "C"/);
    const at = { unit: "row", row: 2, column: 2, sheet: undefined } as const;
    const refusal = grader.problems["unknown-move"]({ cell: { text: "C", at }, label: "5" });
    const legend = refusal.match(/[A-Z] = \w+/g) ?? [];
    expect((await graded([...inScreenLetters, "", ...legend])).mistakes).toEqual([]);
  });
});
