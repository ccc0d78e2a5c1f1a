import { describe, expect, test } from "vitest";
import { gradeIndices, simulate, solveIndices } from "../../../src/analysis/api.ts";
import { bookIndex } from "../../../src/analysis/counting/index-text.ts";
import { isInsurance, rankedEntries } from "../../../src/analysis/counting/ranking.ts";
import { prepareSim } from "../../../src/analysis/simulator/options.ts";

const SLOW = { timeout: 120_000 };
const RAMP = "1:2,2:4,3:8";

/** Don Schlesinger's Illustrious 18. */
const ILLUSTRIOUS = [
  "insurance",
  ...["16 T", "15 T", "16 9", "12 2", "12 3", "12 4", "12 5", "12 6", "13 2", "13 3"].map(
    (cell) => `hard ${cell}`,
  ),
  ...["11 A", "10 T", "10 A", "9 2", "9 7"].map((cell) => `hard ${cell}`),
  "T,T 5",
  "T,T 6",
];

const namesOf = (report) =>
  rankedEntries(report).map((entry) => (isInsurance(entry) ? "insurance" : `${entry.hand} ${entry.vs}`));

describe("Hi-Lo for six decks", SLOW, () => {
  test.each([
    [RAMP, {}],
    ["1:2,2:4,3:8,4:12", { splitBy: "value" }],
  ])(
    "with the ramp %s and rules %j, the best 18 hold 13 of the Illustrious 18, insurance first",
    (ramp, rules) => {
      const names = namesOf(solveIndices("blackjack", { count: "hi-lo", ramp, rules, top: 18 }));
      expect(names).toHaveLength(18);
      expect(names[0]).toBe("insurance");
      expect(names.filter((name) => ILLUSTRIOUS.includes(name)).length).toBeGreaterThanOrEqual(13);
    },
  );

  test("the list falls in gain, and no index loses", () => {
    const gains = solveIndices("blackjack", { count: "hi-lo", ramp: RAMP }).indices.map(({ gain }) => gain);
    expect(gains).toEqual(gains.toSorted((a, b) => b - a));
    expect(gains.at(-1)).toBeGreaterThan(-1e-9);
  });

  test("sitting out at poor counts takes the gain from their indices", () => {
    const gain = (ramp) =>
      solveIndices("blackjack", { count: "hi-lo", ramp }).indices.find(
        ({ hand, vs }) => hand === "hard 13" && vs === "2",
      ).gain;
    expect(gain("<1:0")).toBeLessThan(gain(undefined) / 100);
  });

  test("the simulator plays the same best few, without their gains", () => {
    const { indices } = solveIndices("blackjack", { count: "hi-lo", ramp: RAMP, top: 5 });
    const played = (indexSet) =>
      prepareSim("blackjack", { count: "hi-lo", ramp: RAMP, indexSet }).spec.counting;
    expect(played("top:5").indices).toEqual(indices.map(({ gain: _gain, ...index }) => index));
    expect(played("top:5").indices).toHaveLength(4);
    expect(played("top:1")).toMatchObject({ indices: [], insureFrom: 3, evenMoneyFrom: 3 });
    expect(played("top:0")).toMatchObject({ indices: [], insureFrom: null, evenMoneyFrom: null });
  });
});

// True gains are too small to simulate quickly, so these indices are bad on purpose.
test.each([
  ["blackjack", "hi-lo", "<0:0,2:2x3", "19,10,1+,hit\n10/10,2-6,0+,split\n5/5,2-9,0+,stand\ninsurance,-3"],
  ["blackjack", "red-7", "-8:3", "19,10,-12+,hit\n20,2-6,-14-,hit"],
  ["spanish21", "hi-lo", "-20:2", "19,2-10,-22+,hit"],
  ["caribbean21", "omega-2", "2:3", "T/T,2-9,1+,hit\n9/T,2-9,0-,hit", { penetration: 0.75 }],
])(
  "the price of indices is what simulation finds: %s, %s, %s",
  SLOW,
  async (game, count, ramp, file, rules = {}) => {
    const grade = await gradeIndices(game, file, { count, ramp, rules });
    const play = (indexSet) =>
      simulate(game, { count, ramp, rules, indexSet, rounds: 4e6, seed: "gains", threads: 1 });
    const [plain, indexed] = [await play(undefined), await play(grade)];
    const error = Math.hypot(plain.standardError, indexed.standardError);
    expect(grade.gain).toBeLessThan(-10 * error);
    expect(Math.abs(indexed.ev - plain.ev - grade.gain)).toBeLessThan(3 * error + 0.05 * -grade.gain);
  },
);

const index = { hand: "hard 16", vs: "T", plays: ["stand"], min: 0, max: null };
const setOf = (change) => ({ indices: [{ ...index, ...change }], insureFrom: null, evenMoneyFrom: null });

test.each([
  ["top:many", /such as "top:18"/],
  [setOf({ hand: "16" }), /indices\.0\.hand.*no row "16"/],
  [setOf({ vs: "10" }), /no column "10"/],
  [setOf({ min: 0.5 }), /whole count/],
  [setOf({ max: -1 }), /at most max/],
  [setOf({ plays: [] }), /at least one move/],
])("the index set %j is refused", (indexSet, message) => {
  expect(() => prepareSim("blackjack", { count: "hi-lo", indexSet })).toThrow(message);
});

test("books give a low index as the count at which the chart's move resumes", () => {
  const spans = [
    [4, null],
    [null, -2],
    [null, -1],
    [2, 5],
    [null, null],
  ];
  expect(spans.map(([min, max]) => bookIndex({ min, max }))).toEqual(["4+", "-1-", "0-", "2..5", "*"]);
});
