import { describe, expect, test } from "vitest";
import { formatChart, gradeChart, solveChart } from "../../../src/analysis/api.ts";
import { translatedChartCsv } from "../../../src/analysis/chart/export.ts";
import { chartLines } from "../../../src/cli/commands/chart.ts";
import { Terminal } from "../../../src/cli/shared/terminal.ts";
import { printedChart } from "../../../src/locales/es/chart.ts";
import { printedChart as italianChart } from "../../../src/locales/it/chart.ts";
import { sum } from "../../../src/util/data.ts";
import { doubleExposure, generous, oddDealer, twentySeven } from "../../support/games.ts";
import { read, sample } from "./chart-samples.ts";

const SMALL = { decks: 1, maxHands: 2 };
const terminal = new Terminal({ stdout: {}, stderr: {}, env: {} });

test.each([
  ["spanish21", "spanish21", SMALL],
  ["free-bet", "free-bet", SMALL],
  ["siete-y-media", "siete-y-media", {}],
  ["sette e mezzo", "siete-y-media", { wildKing: true, bonus: "two-card" }],
  ["double-exposure", doubleExposure, {}],
  ["odd-dealer", oddDealer, {}],
  ["generous", generous, SMALL],
  ["twenty-seven", twentySeven, SMALL],
])("our %s chart reads back unchanged from every format", async (_, game, rules) => {
  const report = solveChart(game, { rules });
  const files = [
    formatChart(report, "csv"),
    formatChart(report, "json"),
    ...[printedChart, italianChart].map((words) => translatedChartCsv(report, words)),
    chartLines(terminal, report).join("\n"),
  ];
  for (const file of files) expect((await read(file, rules, game)).chart.sections).toEqual(report.sections);
});

describe("a chart with raises", () => {
  const rules = { wildKing: true, bonus: "two-card" };
  const ours = formatChart(solveChart("siete-y-media", { rules }), "csv");

  test("prices a raise that is missed, and a wrong play of the wild card", async () => {
    const file = ours.replace("totals,7,Rs", "totals,7,S").replace("wild+3,S", "wild+3,H");
    const { mistakes, ev, chartEv } = await gradeChart("siete-y-media", file, { rules });
    expect(mistakes).toMatchObject([
      { hand: "7", plays: ["stand"], best: ["raise", "stand"] },
      { hand: "wild+3", plays: ["hit"], best: ["stand"] },
    ]);
    expect(sum(mistakes.map(({ cost }) => cost))).toBeCloseTo(chartEv - ev, 10);
  });

  test("is refused if a raise has no move after it", async () => {
    await expect(gradeChart("siete-y-media", ours.replace("7,Rs", "7,R"), { rules })).rejects.toThrow(
      /how to play after the raise/,
    );
  });
});

describe("each hand's mistake is priced once", () => {
  const rules = { maxHands: 2 };

  test("in a chart that lacks the exceptions", async () => {
    const plain = sample("spanish21-digits.csv")
      .content.toString()
      .split("Double down rescue")[0]
      .replace(/"S5"""/, "S")
      .replace(/(?<=[SDP])\d?[*'$]?/g, "");
    const { mistakes, ev, chartEv } = await gradeChart("spanish21", plain, { rules });
    expect(mistakes).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ hand: "hard 14 (4+ cards)", vs: "4", plays: ["stand"], best: ["hit"] }),
        expect.objectContaining({ hand: "doubled hard 16", vs: "T", best: ["surrender", "stand"] }),
      ]),
    );
    expect(mistakes.filter(({ hand, vs }) => hand.startsWith("hard 14") && vs === "4")).toHaveLength(1);
    // Mistakes compound: a wrong double costs more to a player who never rescues it.
    const share = sum(mistakes.map(({ cost }) => cost)) / (chartEv - ev);
    expect(share).toBeGreaterThan(0.9);
    expect(share).toBeLessThanOrEqual(1);
  });

  test("in a chart that repeats a wrong cell for free hands", async () => {
    const file = sample("free-bet-blocks.txt")
      .content.toString()
      .replaceAll("12      H   H   H   S   S   H", "12      H   H   H   S   S   S");
    const { mistakes, ev, chartEv } = await gradeChart("free-bet", file, { rules });
    expect(mistakes.filter(({ vs }) => vs === "7").map(({ hand }) => hand)).toEqual(["hard 12"]);
    expect(sum(mistakes.map(({ cost }) => cost))).toBeCloseTo(chartEv - ev, 6);
  });
});
