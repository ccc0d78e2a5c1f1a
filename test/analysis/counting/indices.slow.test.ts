import { describe, expect, test } from "vitest";
import { solveIndices } from "../../../src/analysis/api.ts";
import { computeChart } from "../../../src/analysis/chart/basic-strategy.ts";
import { computeIndices } from "../../../src/analysis/counting/indices.ts";
import { readCount, readRamp } from "../../../src/analysis/counting/input.ts";

import { compileGame } from "../../../src/analysis/simulator/compile.ts";
import { SimKernel } from "../../../src/analysis/simulator/kernel/kernel.ts";
import { modelFor } from "../../../src/analysis/solver/model.ts";
import { rulebook } from "../../../src/games/index.ts";

// Each set of indices takes seven whole solutions.
const SLOW = { timeout: 120_000 };
const model = modelFor(rulebook("blackjack", {}));

describe("Hi-Lo indices for six decks", SLOW, () => {
  const chart = computeChart(model);
  const rule = readCount(model, "hi-lo");
  const computed = computeIndices(model, chart, rule);

  function lowestCountFor(move, hand, vs) {
    const row = chart.sections.flatMap(({ rows }) => rows).find((each) => each.hand === hand);
    const own = computed.indices.filter((index) => index.hand === hand && index.vs === vs);
    return Array.from({ length: 41 }, (_, step) => step - 20).find((count) => {
      const index = own.find(({ min, max }) => count >= (min ?? count) && count <= (max ?? count));
      return (index?.plays ?? row.cells[chart.columns.indexOf(vs)])[0] === move;
    });
  }

  test.each([
    ["stand", "hard 16", "T", 0],
    ["stand", "hard 15", "T", 4],
    ["stand", "hard 16", "9", 5],
    ["stand", "hard 12", "2", 3],
    ["stand", "hard 12", "3", 2],
    ["stand", "hard 12", "4", 0],
    ["stand", "hard 12", "5", -2],
    ["stand", "hard 12", "6", -1],
    ["stand", "hard 13", "2", -1],
    ["stand", "hard 13", "3", -2],
    ["double", "hard 11", "A", 1],
    ["double", "hard 10", "T", 4],
    ["double", "hard 10", "A", 4],
    ["double", "hard 9", "2", 1],
    ["double", "hard 9", "7", 3],
    ["split", "T,T", "5", 5],
    ["split", "T,T", "6", 4],
  ])("%s %s against %s is within one of the published %i", (move, hand, vs, published) => {
    expect(Math.abs(lowestCountFor(move, hand, vs) - published)).toBeLessThanOrEqual(1);
  });

  test("insurance and even money start at +3", () => {
    expect(computed).toMatchObject({ insureFrom: 3, evenMoneyFrom: 3 });
  });

  test("they raise a ramp's return", () => {
    const rounds = 2e7;
    const play = (indices) => {
      const counting = { ...rule, ramp: readRamp("1:2,2:4,3:8"), ...indices };
      const { rules } = model.book;
      const simulator = new SimKernel(
        compileGame(model, {
          game: "blackjack",
          rules,
          seats: 1,
          seed: "indices",
          chart,
          evenMoney: false,
          counting,
        }),
      );
      simulator.play(rounds);
      const { won, squares } = simulator.tally().totals;
      return { ev: won / rounds / 1e4, error: Math.sqrt(squares) / rounds / 1e4 };
    };
    const plain = play({ indices: [], insureFrom: null, evenMoneyFrom: null });
    const indexed = play(computed);
    expect(indexed.ev - plain.ev).toBeGreaterThan(2 * Math.hypot(plain.error, indexed.error));
  });
});

test("indices follow the rules in force", SLOW, () => {
  const rules = { surrender: true, insurance: false };
  const { indices, insureFrom } = solveIndices("blackjack", { count: "hi-lo", rules });
  expect(insureFrom).toBeNull();
  expect(indices).toContainEqual(
    expect.objectContaining({ hand: "hard 14", vs: "T", plays: ["surrender", "hit"], max: null }),
  );
  expect(indices).toContainEqual(
    expect.objectContaining({ hand: "8,8", vs: "T", plays: ["surrender", "split"], min: 2 }),
  );
});

test("KO's indices are running counts, and meet Hi-Lo's at its pivot of +4", SLOW, () => {
  const { balanced, indices } = solveIndices("blackjack", { count: "ko" });
  const from = (hand, vs) => indices.find((index) => index.hand === hand && index.vs === vs).min;
  expect(balanced).toBe(false);
  expect(Math.abs(from("hard 10", "T") - 4)).toBeLessThanOrEqual(1);
  expect(from("hard 16", "T")).toBeLessThan(-3);
});

test("a count of tens alone insures Caribbean 21 once two tens are likelier than one in ten", SLOW, () => {
  const { insureFrom } = solveIndices("caribbean21", { count: [4, 4, 4, 4, 4, 4, 4, 4, 4, -9] });
  // Each point of this true count is 1/13 of a ten in 52 cards.
  const even = (Math.sqrt(0.1) * 52 - 16) * 13;
  expect(insureFrom).toBeGreaterThanOrEqual(Math.floor(even));
  expect(insureFrom).toBeLessThanOrEqual(Math.ceil(even) + 2);
});
