import { describe, expect, test } from "vitest";
import { computeChart } from "../../src/analysis/chart/compute.ts";
import { computeIndices } from "../../src/analysis/counting/indices.ts";
import { deckSum, parseRamp, readTags } from "../../src/analysis/counting/systems.ts";
import { solveGame, solveIndices, solveRemovals } from "../../src/analysis/index.ts";
import { modelFor } from "../../src/analysis/models.ts";
import { Simulator } from "../../src/analysis/simulator/simulator.ts";
import { rulebook } from "../../src/games/index.ts";

const SLOW = { timeout: 120_000 };
const model = modelFor(rulebook("blackjack", {}));

describe("tags and ramps", () => {
  test("a name, a text and a list give the same tags", () => {
    const tags = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1];
    for (const count of ["Hi-Lo", "−1, +1 1,1,1,1,0,-0,0,-1", tags])
      expect(readTags(model, count)).toEqual(tags);
  });

  test("only KO is unbalanced", () => {
    const sums = ["hi-lo", "ko", "omega-2", "zen"].map((name) => deckSum(model, readTags(model, name)));
    expect(sums).toEqual([0, 4, 0, 0]);
  });

  test.each([
    ["hilo", /Did you mean "hi-lo"/],
    ["1,2,3", /10 tags.*not 3/],
    ["1,1,1,1,1,1,1,1,1,x", /not "x"/],
    ["11,1,1,1,1,1,1,1,1,1", /-10 to 10/],
    ["0.001,1,1,1,1,1,1,1,1,-1", /hundredths/],
    ["0,0,0,0,0,0,0,0,0,0", /differ by at least 1/],
  ])("the count %j is refused", (count, message) => {
    expect(() => readTags(model, count)).toThrow(message);
  });

  test("a ramp is put in order", () => {
    expect(parseRamp("+3:8, -60:0 1 : 1.25")).toEqual([
      { from: -60, units: 0 },
      { from: 1, units: 1.25 },
      { from: 3, units: 8 },
    ]);
  });

  test.each([
    ["", /at least one step/],
    ["1", /count:units/],
    ["1:", /count:units/],
    ["1:2:3", /count:units/],
    ["1.5:2", /whole number/],
    ["61:2", /-60 to 60/],
    ["1:-2", /0 to 1000/],
    ["1:1001", /0 to 1000/],
    ["1:0.005", /hundredths/],
    ["1:2,+1:3", /count 1 twice/],
  ])("the ramp %j is refused", (text, message) => {
    expect(() => parseRamp(text)).toThrow(message);
  });
});

describe("Hi-Lo indices for six decks", SLOW, () => {
  const chart = computeChart(model);
  const tags = readTags(model, "hi-lo");
  const computed = computeIndices(model, chart, tags);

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
      const counting = { tags, ramp: parseRamp("1:2,2:4,3:8"), ...indices };
      const { rules } = model.book;
      const simulator = new Simulator({
        game: "blackjack",
        rules,
        seats: 1,
        seed: "indices",
        chart,
        evenMoney: false,
        counting,
      });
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

test("an effect of removal is the change in the game's value", SLOW, () => {
  const rules = { decks: 1 };
  const { ev, effects, systems, suggested } = solveRemovals("blackjack", { rules });
  const withoutFive = solveGame("blackjack", { rules, shoe: [4, 4, 4, 4, 3, 4, 4, 4, 4, 16] });
  expect(effects[4].effect).toBeCloseTo(withoutFive.ev - ev, 12);
  expect(systems[0].bettingCorrelation).toBeCloseTo(0.97, 1);
  expect(suggested.tags).toEqual(systems[0].tags);
});
