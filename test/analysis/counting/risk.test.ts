import { expect, test } from "vitest";
import { chanceBehind, chanceOfGoal, riskOfRuin, tripRisk } from "../../../src/analysis/counting/risk.ts";

test.each([
  [0, 0.5],
  [1, 0.15865525393145707],
  [-1.96, 0.9750021048517795],
  [2.999, 0.0013543365337271066],
  [3, 0.0013498980316300933],
  [10, 7.619853024160527e-24],
])("a player %d deviations ahead on average is behind with a chance of %d", (ev, chance) => {
  expect(chanceBehind({ ev, deviation: 1 }, 1000, 1) / chance).toBeCloseTo(1, 9);
});

test("an endless trip and an endless goal come to the risk of ruin", () => {
  const drift = { ev: 0.02, deviation: 3 };
  expect(tripRisk(drift, 500, 1e10)).toBeCloseTo(riskOfRuin(drift, 500), 12);
  expect(1 - chanceOfGoal(drift, 500, 1e9)).toBeCloseTo(riskOfRuin(drift, 500), 12);
});

test("a losing game and a fair one give chances, however large the bankroll", () => {
  const losing = { ev: -0.05, deviation: 1 };
  expect([riskOfRuin(losing, 1e9), tripRisk(losing, 1e9, 100), tripRisk(losing, 10, 1e9)]).toEqual([1, 0, 1]);
  expect(chanceOfGoal(losing, 1e9, 10)).toBeCloseTo(Math.exp(-1), 12);
  expect(chanceOfGoal({ ev: 0, deviation: 1 }, 300, 100)).toBe(0.75);
});
