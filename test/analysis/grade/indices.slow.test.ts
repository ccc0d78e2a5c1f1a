import { describe, expect, test } from "vitest";
import { gradeIndices, solveIndices } from "../../../src/analysis/api.ts";
import { indicesCsv } from "../../../src/analysis/counting/csv.ts";
import { bookIndex } from "../../../src/analysis/counting/index-text.ts";

const SLOW = { timeout: 120_000 };
const grade = (file, rules = {}) => gradeIndices("blackjack", file, { count: "hi-lo", rules });
const textOf = (index) => `${index.hand} v ${index.vs} ${index.plays} ${bookIndex(index)}`;
const read = async (file, rules) => (await grade(file, rules)).indices.map(textOf);

const EXPECTED = [
  "hard 10 v T double,hit 4+",
  "hard 13 v 2 hit -1-",
  "hard 16 v T stand 0+",
  "T,T v 6 split 4+",
];

describe("one set of indices", SLOW, () => {
  test.each([
    [
      "rows",
      'Hand,Up card,Count,Move\nInsurance,A,3,\n16,10,0,Stand\n13,2,-1,Hit\n10,10,+4,D\n"10,10",6,4,P',
    ],
    ["rows with no heading", "insurance;3\n16;T;0+;S\n13;2;-1-;H\n10;T;double;4\nTT;6;4+;split"],
    [
      "a book's table, which names the move at or above the count",
      "#\tPlay\tIndex\tAction\n1\tInsurance\t+3\tTake\n2\t16 vs. 10\t0\tStand\n3\t13 vs. 2\t−1\tStand\n4\t10 vs. 10\t+4\tDouble\n5\t10,10 vs. 6\t+4\tSplit",
    ],
    [
      "sentences",
      "Take insurance at +3 or more\n16 v 10: stand at 0+\n13 v 2: hit below -1\nDouble 10 vs 10 at TC >= 4\nTT v 6 split 4+",
    ],
    [
      "a numbered list",
      "1. Insurance at +3\n2. Stand on 16 vs. 10 when TC >= 0\n3. 13 vs. 2  Hit below -1\n4) 10 vs 10 double at 4\n5) 10,10 vs 6 split 4+",
    ],
    [
      "looser sentences",
      "Insurance 3+\n16 v 10 stand at 0 or higher, otherwise hit\n13 v 2 hit if TC is below -1\n10v10 double at 4, otherwise hit\nTTv6 +4",
    ],
    [
      "Italian",
      "Mano;Mazziere;Conteggio;Mossa\nAssicurazione;A;3;\n16;10;0;stai\n13;2;-1;carta\n10;10;4;raddoppia\n10,10;6;4;dividi",
    ],
    [
      "rows whose columns are in another order",
      "Move,Count,Up card,Hand\nTake,3,A,Insurance\nDouble,4,10,10\nStand,0,10,16\nHit,-1E+00,2,13\nSplit,4,6,TT",
    ],
    ["a grid with semicolons", "Hand;2;6;9;10\n16;;;;0+\n13;-1-;;;\n10;;;;4+\n10,10;;4+;;\nInsurance;3"],
    ["words between spaces", "insurance 3\n16 10 0 stand\n13 2 -1 hit\n10 10 4 double\nTT 6 4 split"],
    [
      "Spanish",
      "Mano;Crupier;Cuenta;Jugada\nSeguro;A;3;\n16;10;0;plantarse\n13;2;-1;pedir\n10;10;4;doblar\n10,10;6;4;separar",
    ],
    [
      "a grid",
      "Hard,2,3,4,5,6,7,8,9,10,A\n16,,,,,,,,,0+,\n13,-1-,,,,,,,,,\n10,,,,,,,,,4+,\nPairs,2,3,4,5,6,7,8,9,10,A\n10,,,,,4+,,,,,\nInsurance: 3+",
    ],
    [
      "a whole chart in aligned text",
      "     2    3  4  5  6   7  8  9  T   A\n16   S    S  S  S  S   H  H  H  0+  H\n13   -1-  S  S  S  S   H  H  H  H   H\n10   D    D  D  D  D   D  D  D  4+  H\nTT   N    N  N  N  4+  N  N  N  N   N\n\nInsurance 3+",
    ],
    [
      "a grid of bare counts in Markdown",
      "| | 2 | 6 | 9 | 10 |\n|-|-|-|-|-|\n| 16 | | | | 0 |\n| 13 | -1 | | | |\n| 10 | | | | 4 |\n| T,T | | 4 | | |\n\nInsure at 3",
    ],
  ])("reads the same as %s", async (_, file) => {
    const { indices, ...rest } = await grade(file);
    expect(indices.map(textOf)).toEqual(EXPECTED);
    expect(rest).toMatchObject({ insureFrom: 3, evenMoneyFrom: 3, skipped: [] });
  });
});

describe("a price", SLOW, () => {
  test("is nothing for our own index, and grows with the distance from it", async () => {
    const costs = [];
    for (const count of [0, 2, 5]) costs.push((await grade(`16,10,${count},stand`)).cells[0].cost);
    expect(costs[0]).toBe(0);
    expect(costs[1]).toBeGreaterThan(0);
    expect(costs[2]).toBeGreaterThan(2 * costs[1]);
  });

  test("adds up over the cells, insurance and what is missing", async () => {
    const { cells, insurance, missing, cost } = await grade("16,10,3,stand\n14,6,2,double\ninsurance,1");
    const parts = [...cells.map((cell) => cell.cost), insurance.cost, ...missing.map(({ gain }) => gain)];
    expect(parts.reduce((a, b) => a + b)).toBeCloseTo(cost, 12);
    expect(cells[0]).toMatchObject({ hand: "hard 14", best: [expect.objectContaining({ plays: ["hit"] })] });
  });
});

test("a negative count is any below 0", SLOW, async () => {
  expect(await read("12 v 4 hit if TC is negative")).toEqual(["hard 12 v 4 hit 0-"]);
});

test.each([
  "Fab 4\n14 v 10 +3\n15 v 10 0\n\nIllustrious 18\n12 v 3 +2",
  "Surrender\n14 v 10 +3\n15 v 10 0\n\nThe rest\n12 v 3 +2",
  "Order,Play,Index\n1,12 Vs. 3,+2\n\nFab 4 Surrenders\nOrder,Play,Index\n1,14 Vs. 10,+3\n2,15 Vs. 10,+0",
])("a list of surrenders has its own title and its own end: %j", SLOW, async (file) => {
  const { indices, skipped } = await grade(file);
  expect([indices.map(textOf), skipped.map(({ reason }) => reason)]).toEqual([
    ["hard 12 v 3 stand 2+"],
    ["no-effect", "no-effect"],
  ]);
  expect(await read(file, { surrender: true })).toEqual([
    "hard 12 v 3 stand 2+",
    "hard 14 v T surrender,hit 3+",
    "hard 15 v T hit 0-",
  ]);
});

test("what is not played is listed", SLOW, async () => {
  const { skipped } = await grade("16,10,0,stand\n14,10,3,surrender\nLearnt in 2019\nInsurance,,");
  expect(skipped.map(({ at, reason }) => [at.row, reason])).toEqual([
    [3, "not-an-index"],
    [4, "not-an-index"],
    [2, "no-effect"],
  ]);
});

test("a grid's cell under no up card is listed", SLOW, async () => {
  const { skipped } = await grade("Hand,7,8,9,\n16,,,5+,0+");
  expect(skipped).toEqual([expect.objectContaining({ text: "0+", reason: "not-an-index" })]);
});

test.each([
  ["16,10,soon,stand\n15,10,4,stand", /"soon stand" at row 1, column 3 is not an index/],
  ["13,2,(1),hit", /row 1, column 3 is not an index/],
  ["insurance,#DIV/0!", /from which count to insure/],
  ["16,10,1.5,stand", /row 1, column 3 is not an index/],
  ["16,12,0,stand\n15,10,4,stand", /"12" at row 1, column 2 is not one of the dealer's cards/],
  ["16,10,0,stand\n16,10,2,stand", /hard 16 against T disagree.*row 1.*row 2/],
  ["TT,6,4,S", /could be stand or split for T,T against 6/],
  ["20,6,4,split", /which is a total/],
  [",8,9,10\n19,4+,,", /"4\+" at row 2, column 2 does not say what replaces.*hard 19 against 8/],
  ["insurance,3\ninsurance,2", /Insurance has two counts/],
  ["insurance,3-", /from which count to insure/],
  [
    "hand,dealer,S17 index,H17 index,move\n11,A,1,-1,double",
    /"S17 index" at row 1, column 3 and "H17 index"/,
  ],
  ["Nothing here", /No indices were found/],
])("%j is refused", SLOW, async (file, message) => {
  await expect(grade(file)).rejects.toThrow(message);
});

describe("with surrender", SLOW, () => {
  const rules = { surrender: true };

  test("a stand comes after the surrender, and a cell may have both indices", async () => {
    expect(await read("15,10,4,stand\n15,10,0,surrender\n14,10,3,R", rules)).toEqual([
      "hard 14 v T surrender,hit 3+",
      "hard 15 v T hit 0-",
      "hard 15 v T surrender,stand 4+",
    ]);
  });

  test.each([
    "16,10,0,stand",
    "16,10,0,hit",
    "16,10,0+",
    "16,10,0",
    "16 v 10: stand at 0+",
    "Stand on 16 vs 10 when TC >= 0",
  ])("%s leaves the surrender alone, and hits below 0 where there is none", async (line) => {
    expect(await read(line, rules)).toEqual(["hard 16 v T surrender,hit 0-"]);
  });

  test("a move that the chart falls back on stops the surrender only where our own index does", async () => {
    const file = "17,A,2,stand\n16,A,3,hit\n15,10,0,hit";
    expect(await read(file, { ...rules, dealerHitsSoft17: true })).toEqual([
      "hard 15 v T hit 0-",
      "hard 16 v A surrender,stand 3+",
      "hard 17 v A stand 2+",
    ]);
  });

  test("the best few never stop surrendering at the highest counts", () => {
    const query = { count: "hi-lo", ramp: "1:2,2:4,3:8,4:12", rules };
    const inCell = (top) =>
      solveIndices("blackjack", { ...query, top }).indices.filter(
        ({ hand, vs }) => `${hand} ${vs}` === "hard 15 9",
      );
    const [[first, second], [alone, ...others]] = [inCell(undefined), inCell(12)];
    expect([first.max + 1, second.max]).toEqual([second.min, null]);
    expect([alone, others]).toEqual([{ ...first, max: null }, []]);
  });

  test("the gains of the best few are those of playing just them", async () => {
    const query = { count: "hi-lo", ramp: "1:2,2:4,3:8,4:12", rules };
    const best = solveIndices("blackjack", { ...query, top: 12 });
    const { gain } = await gradeIndices("blackjack", indicesCsv(best), query);
    const promised = best.indices.reduce((all, index) => all + index.gain, best.insuranceGain);
    expect(gain).toBeCloseTo(promised, 10);
  });

  test("a block of surrenders gives the count from which to surrender", async () => {
    expect(await read("Surrender,8,9,10,A\n16,4+,-1-,,\n15,,2+,0+,", rules)).toEqual([
      "hard 15 v 9 surrender,hit 2+",
      "hard 15 v T hit 0-",
      "hard 16 v 8 surrender,hit 4+",
      "hard 16 v 9 hit -1-",
    ]);
  });

  test("a bare count between two departures is refused", async () => {
    await expect(grade(",8,9,10\n15,,,2", rules)).rejects.toThrow(
      /row 2, column 4 could mean hit or surrender/,
    );
  });
});

test.each([
  ["blackjack", { count: "ko", rules: { surrender: true, blackjackPays: "6:5" } }],
  ["spanish21", { count: "hi-lo" }],
  ["caribbean21", { count: "omega-2" }],
  ["siete-y-media", { count: [1, 2, 1, -1, -1, -1, -1, -2] }],
])("the CSV of %s reads back unchanged", SLOW, async (game, query) => {
  const ours = solveIndices(game, query);
  const own = await gradeIndices(game, indicesCsv(ours), query);
  expect(own.indices.map(textOf).sort()).toEqual(ours.indices.map(textOf).sort());
  expect(own).toMatchObject({ insureFrom: ours.insureFrom, evenMoneyFrom: ours.evenMoneyFrom, skipped: [] });
  expect(own.cost).toBeCloseTo(0, 12);
});

test.each([
  ["16 v 10 0\nA,8 v 6 +1", ["hard 16 T", "soft 19 6"]],
  ["10,10 v 6: split at 4+\n9,9 v 7 +3\n9 v 2 +1", ["9,9 7", "T,T 6", "hard 9 2"]],
  ["split 10,10 v 5 at 5+", ["T,T 5"]],
  ["8,12 v 3,2\n9,9 v 2,1\n10,10,10 v 6,4\n11,A,8 v 6,1", ["T,T 6", "hard 12 3", "hard 9 2", "soft 19 6"]],
])("a hand's own comma is told from a row's number in %j", async (file, cells) => {
  const { indices } = await gradeIndices("blackjack", file, { count: "hi-lo" });
  expect(indices.map(({ hand, vs }) => `${hand} ${vs}`).sort()).toEqual(cells);
});
