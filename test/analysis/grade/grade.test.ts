import { describe, expect, test } from "vitest";
import { formatChart, gradeChart, solveChart } from "../../../src/analysis/api.ts";
import { aligned, GRID, HARD, joined, PAIRS, SOFT, turned, UPS, workbook } from "./chart-files.ts";
import {
  BARE_PAIRS,
  BARE_SOFT,
  TEXTBOOK as csv,
  head,
  listed,
  read,
  recoded,
  renamed,
  rowOf,
} from "./chart-samples.ts";

const stacked = [
  ["Dealer hits on 16, stands on soft 17"],
  ["Hard totals"],
  ["", "Dealer's up card"],
  head(),
  ...HARD,
  [],
  ["SOFT TOTALS"],
  head(),
  ...BARE_SOFT,
  [],
  head("Pairs"),
  ...BARE_PAIRS,
  [],
  ["H = Hit"],
  ["S", "Stand"],
  ["* 16 is the worst hand there is"],
];
const beside = [
  ["Hard", ...UPS.map(() => ""), "Soft", ...UPS.map(() => ""), "Pairs"],
  [...head(), ...head(), ...head()],
  ...BARE_PAIRS.map((pair, row) => [
    ...(HARD[row] ?? head().fill("")),
    ...(BARE_SOFT[row] ?? head().fill("")),
    ...pair,
  ]),
];
const list = listed(GRID.slice(1));
const overlay = (no) => [
  head(),
  ...HARD,
  ...SOFT,
  head("Split?"),
  ...recoded(BARE_PAIRS, { P: "Y", Ph: "Y/N", H: no, S: no }),
];

const FILES = {
  commas: csv,
  "semicolons, a BOM and CR": `\ufeff${joined(GRID, ";", "\r").toLowerCase()}`,
  "tabs in UTF-16": Buffer.from(`\ufeff${joined(GRID, "\t", "\r\n")}`, "utf16le"),
  "Windows-1252": Buffer.from(csv.replace("5-8", "5\x968"), "latin1"),
  "no quotation marks or corner": GRID.join("\n").replace("Hand,", ""),
  Markdown: `# Mine\n\n${GRID.map((row) => `| **${row[0]}** | ${row.slice(1).join(" | ")} |`)
    .toSpliced(1, 0, "|:--|--|")
    .join("\n")}`,
  "single spaces": GRID.map((row) => row.join(" "))
    .join("\n")
    .replace("5-8", "8 or less")
    .replace("A,7", "soft 18"),
  "stacked blocks": joined(stacked),
  "stacked text": aligned(stacked),
  "blocks side by side": joined(beside),
  "text side by side": aligned(beside),
  "a type column": joined([
    ["Type", ...head("Total")],
    ...Object.entries({ hard: HARD, soft: BARE_SOFT, pair: BARE_PAIRS }).flatMap(([type, rows]) =>
      rows.map((row, index) => [index ? "" : type, ...row]),
    ),
  ]),
  "a split overlay": joined(overlay("N")),
  "an overlay with dashes": joined(overlay("-")),
  "an overlay with blanks, in text": aligned(overlay("")),
  "one cell to a row": joined([["Player", "Dealer", "Action"], ...list]),
  "one cell to a row, without headings": joined(list, "\t"),
  "the dealer down the side": joined(turned(GRID)),
  "the dealer down the side, in text": turned(GRID)
    .map((row) => row.map((cell) => cell.padEnd(7)).join(""))
    .join("\n")
    .replace("Hand", "    "),
  "columns reordered, with courts": joined(
    GRID.map((row, index) => [
      row[0],
      ...(index ? [row[10], row[9], row[9], row[9]] : ["Ace", "K", "Q", "J"]),
      ...row.slice(1, 10).reverse(),
    ]),
  ),
  words: joined(
    recoded(GRID, {
      H: "Hit",
      S: "STAND",
      D: "Double down",
      Ds: "Double, else stand",
      P: "Split",
      Ph: "Split if DAS, otherwise hit",
    }),
  ),
  slashes: joined(recoded(GRID, { D: "D/H", Ds: "D/S", P: "SP", Ph: "P/H" })),
  "a legend of its own": `${joined(recoded(GRID, { D: "X", Ds: "D" }))}\nX = double, else hit\nD,"Double if allowed, otherwise stand"`,
  "a footnote": `${joined(recoded(GRID, { Ds: "D*" }))}\n* stand if doubling is not allowed`,
  "a dagger's footnote in Windows-1252": Buffer.from(
    `${joined(recoded(GRID, { Ds: "D\x86" }))}\n\x86 stand if doubling is not allowed`,
    "latin1",
  ),
  "S for split, by a legend": `${joined(recoded(GRID, { S: "St", P: "S" }))}\nS = split`,
  "a dash for hit": `${joined(recoded(GRID, { H: "-" }))}\n- = hit`,
  "17 and up": aligned(GRID).replace("17+      ", "17 and up"),
  "17 & up": aligned(GRID).replace("17+    ", "17 & up"),
  "totals in brackets": csv.replace("A6", "A6 (17)").replace("88", "16 (8-8)"),
  "compact rows": `Hand 23456789TA\n${recoded(GRID.slice(1), { Ds: "X", Ph: "Z" })
    .map(([name, ...cells]) => `${name} ${cells.join("")}`)
    .join("\n")}\n\nX = double, else stand\nZ = split if DAS, else hit`,
  prefixes: joined([
    head(),
    ...renamed(HARD, "≤8;H9;hard10;Hard 11;h12;13 to 16;17 or more"),
    ...renamed(SOFT, "s13-14;S15;soft16;Ace-6;s18;soft 19+"),
    ...renamed(PAIRS, "s2;3s;Pair of 4s;P6;split7;s8;nines;TT;Aces"),
  ]),
  "exponents and full stops": csv.replace("\n12,H", "\n1.20E+01,Hit."),
  dates: csv.replace("5-8", "8-May").replace("4-4", "2024-04-04"),
  "a workbook": workbook({
    Notes: [["Mine"]],
    Hard: [head(), ...HARD],
    Soft: [head(), ...BARE_SOFT],
    Pairs: [head(), ...BARE_PAIRS],
  }),
  "JSON records": JSON.stringify(list.map(([hand, dealer, action]) => ({ hand, dealer, action }))),
};

describe("the textbook chart", () => {
  const { sections } = solveChart("blackjack");
  const played = (all) => all.flatMap(({ rows }) => rows).filter(({ hand }) => hand !== "soft 12");
  test.each(Object.entries(FILES))("reads from %s", async (_, file) => {
    expect(played((await read(file)).chart.sections)).toEqual(played(sections));
  });

  test("says what it filled in", async () => {
    expect((await read(csv)).reading.notes).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ code: "filled", move: "hit", hands: ["hard 4", "soft 12"] }),
        expect.objectContaining({ code: "by-total", hands: ["5,5"] }),
      ]),
    );
  });

  test("says what each block was taken for, and skips no legend that it used", async () => {
    const { blocks, notes } = (await read(joined(stacked))).reading;
    expect(blocks.map(({ takenFor }) => takenFor)).toEqual([["hard totals"], ["soft totals"], ["pairs"]]);
    const skipped = notes.filter(({ code }) => code === "skipped").map(({ text }) => text);
    expect(skipped).toContain("* 16 is the worst hand there is");
    expect(skipped.join()).not.toMatch(/H = Hit|S Stand/);
  });

  test("Ph and Y/N split only with double after split", async () => {
    for (const file of [csv, joined(overlay("N"))]) {
      expect(rowOf(await read(file, { doubleAfterSplit: false }), "2,2").slice(1, 3)).toEqual([
        ["hit"],
        ["split"],
      ]);
    }
  });

  test("a surrender overlay keeps the cell's own move as its fallback", async () => {
    const result = await read(`${csv}\n\nLate surrender\n,9,10,A\n16,SUR,SUR,SUR\n17,,,Y`, {
      surrender: true,
    });
    expect(["hard 16", "hard 17", "8,8"].map((hand) => rowOf(result, hand)[9])).toEqual([
      ["surrender", "hit"],
      ["surrender", "stand"],
      ["split"],
    ]);
  });
});

test.each([
  [csv.replace("12,H", "12,Z"), /Unknown move "Z" for "12" at row 6, column 2/],
  [csv.replace("12,H", "12,"), /hard 12 against 2 is blank, at row 6, column 2/],
  [csv.replace("12,H", "12,H,H"), /row 6, column 12 is under no up card/],
  [csv.replace("12,H", "12,Y"), /answers no question/],
  [csv.replace("A6", "dozen"), /"dozen" at row 12, column 1 is not a hand/],
  [csv.replace("A6", "s6"), /"s6" .* could be a pair or a soft hand/],
  [csv.replace("A6", "12"), /hard 12 against 3 twice: "H" at row 6, column 3, and "D" at row 12, column 3/],
  [joined(GRID.toSpliced(5, 1)), /no row for hard 12/],
  [joined(GRID.map((row) => row.slice(0, -1))), /no move for hard 5 against A/],
  [joined(recoded(GRID, { S: "St", P: "S", Ph: "S" })), /"S" for 2,2 at row 15, column 2 .* "St" for stand/],
  [joined(recoded(GRID, { P: "S", Ph: "S" })), /"S" for A,A at row 23, column 2 .* never splits/],
  [`${csv.replace("12,H", "12,H*")}\n* stand with three cards`, /"H\*" at row 6, column 2 means from row 24/],
  [`${csv}\nD = Double (if not allowed, hit; but stand on soft 18)`, /"D" at .* means from row 24/],
  ["", /empty/],
  ["name,age\nAda,36", /Found no Blackjack chart/],
  ['{"sections":1}', /JSON is wrong/],
  ["x".repeat(2_000_001), /limit of 2 MB/],
  [workbook({ A: GRID }).slice(0, 200), /not a sound xlsx/],
  [workbook({ A: GRID }, { "xl/big.xml": " ".repeat(20_000_001) }), /unpacks to over 20 MB/],
  [
    workbook({ A: [] }, { "xl/worksheets/sheet0.xml": '<row r="1048576"><c r="XFD1048576"/></row>' }),
    /200,000 cells/,
  ],
])("refusal %# names its cause", async (file, message) => {
  await expect(read(file)).rejects.toThrow(message);
});

describe("grading", () => {
  test("a surrender that the rules do not offer is no mistake", async () => {
    const grade = await gradeChart(
      "blackjack",
      csv.replace("13-16,S,S,S,S,S,H,H,H,H", "13-16,S,S,S,S,S,H,H,H,R"),
    );
    expect(grade.mistakes).toEqual([]);
    expect(grade.ev).toBeCloseTo(grade.chartEv, 12);
  });

  test("mistakes come worst first, a pair is not blamed for its total, and the costs add up", async () => {
    const file = csv.replace("10,D", "10,H").replace("AA,P,P,P,P,P", "AA,P,P,P,P,S");
    const { mistakes, ev, chartEv } = await gradeChart("blackjack", file);
    expect(mistakes).toMatchObject([
      { hand: "hard 10", vs: "2", plays: ["hit"], best: ["double", "hit"] },
      { hand: "A,A", vs: "6", plays: ["stand"], best: ["split"] },
    ]);
    expect(mistakes[0].cost + mistakes[1].cost).toBeCloseTo(chartEv - ev, 12);
  });

  test("a graded chart can be written as CSV, but has no values for a printed page", async () => {
    const { chart } = await read(csv);
    expect(formatChart(chart, "csv")).toContain("hard,hard 12,H,H,S");
    expect(() => formatChart(chart, "svg")).toThrow(/needs one that solveChart gave/);
  });

  test("Seven and a Half reads halves however they are written", async () => {
    const result = await read("Total;Move\n½-3½;hit\n4;H\n4,5;stand\n5+;S", {}, "seven-and-a-half");
    expect(["3.5", "4.5", "7"].map((hand) => rowOf(result, hand)[0][0])).toEqual(["hit", "stand", "stand"]);
  });
});

test.each([
  ["blackjack", {}],
  ["blackjack", { decks: 1, surrender: true, dealerHitsSoft17: true, doubleAfterSplit: false }],
  [
    "blackjack",
    { peek: "none", surrender: true, charlie: 5, tiesLose: true, doubleOn: "10-11", maxHands: 2 },
  ],
  ["caribbean21", {}],
  ["caribbean21", { decks: 1, bonusOn: "bet", bonusAfterSplit: true }],
  ["seven-and-a-half", {}],
  ["seven-and-a-half", { cards: 48 }],
])("our %s chart under %j reads back unchanged", { timeout: 60_000 }, async (game, rules) => {
  const report = solveChart(game, { rules });
  for (const format of ["csv", "json"]) {
    const { chart } = await read(formatChart(report, format), rules, game);
    expect(chart.sections).toEqual(report.sections);
  }
  expect(report.ev).toBeLessThanOrEqual(report.bestEv + 1e-12);
});

test("a chart that was made for other rules says so", async () => {
  const file = formatChart(solveChart("blackjack", { rules: { decks: 1, surrender: true } }), "json");
  const noted = async (rules) =>
    (await read(file, rules)).reading.notes.find(({ code }) => code === "other-rules");
  expect(await noted({})).toMatchObject({ options: ["decks", "surrender"] });
  expect(await noted({ decks: 1, surrender: true, penetration: 0.5 })).toBeUndefined();
});
