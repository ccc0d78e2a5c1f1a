import { expect, test } from "vitest";
import { formatChart, gradeChart, solveChart, solveHand } from "../../../src/analysis/api.ts";

test("a surrendered pair falls back on its split, in every format, and is read back so", async () => {
  const house = { rules: { dealerHitsSoft17: true, surrender: true } };
  const report = solveChart("blackjack", house);
  const csv = formatChart(report, "csv");
  expect(csv).toContain('"8,8",P,P,P,P,P,P,P,P,P,Rp\n');
  expect(formatChart(report, "svg")).toMatch(/>Rp<.*>surrender, else split</s);
  const { chart } = await gradeChart("blackjack", csv, house);
  expect(chart.sections).toEqual(report.sections);
});

test.each([
  ["blackjack", { dealerHitsSoft17: true, surrender: true }],
  ["caribbean21", {}],
])("in %s, each fallback for two cards is the best of the moves left", { timeout: 60_000 }, (game, rules) => {
  const { sections, columns } = solveChart(game, { rules });
  const { rows } = sections.find(({ id }) => id === "pairs" || id === "first-two");
  const cells = rows
    .flatMap(({ hand, cells }) => cells.map((cell, column) => ({ hand, vs: columns[column], cell })))
    .filter(({ cell }) => cell.length > 1);
  const worse = cells.filter(({ hand, vs, cell }) => {
    const { ev } = solveHand(game, { rules, cards: hand.replace(",", " "), vs });
    return cell.some((move, place) => {
      const left = Object.keys(ev).filter((other) => !cell.slice(0, place).includes(other));
      // The solver plays on at best, and the chart by its rows, which can reverse a near tie.
      return ev[move] < Math.max(...left.map((other) => ev[other])) - 0.002;
    });
  });
  expect(cells.length).toBeGreaterThan(5);
  expect(worse).toEqual([]);
});
