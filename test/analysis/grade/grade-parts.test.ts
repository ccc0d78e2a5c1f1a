import { describe, expect, test } from "vitest";
import { formatChart, gradeChart } from "../../../src/analysis/api.ts";
import { aligned, GRID, HARD, joined, PAIRS, SOFT, turned, UPS, workbook } from "./chart-files.ts";
import {
  BARE_PAIRS,
  BARE_SOFT,
  head,
  listed,
  markdown,
  read,
  recoded,
  renamed,
  rowOf,
  sample,
  TEXTBOOK,
  warningsOf,
} from "./chart-samples.ts";

const { chart: textbook } = await read(TEXTBOOK);
const { chart: control } = await read([sample("control.csv")]);

const files = (contents) => Object.entries(contents).map(([name, content]) => ({ name, content }));
const [hard, soft, pairs] = [HARD, BARE_SOFT, BARE_PAIRS].map((rows) => [head(), ...rows]);
const row = (hand, cells) => [hand, ...UPS.map((up) => cells[up] ?? "")];
const beside = (left, right) => left.map((cells, line) => [...cells, "", ...(right[line] ?? [])]);

test.each([
  "legend-aside.md",
  "second-chart-of-indices.md",
  "aces-1111.csv",
  "sheet-names-with-rule.xlsx",
  "spanish-words.csv",
  "prose-rule-past-note-cap.md",
  "three-pairs.csv three-hard.csv three-soft.csv",
])("%s is the same chart as control.csv", async (names) => {
  expect((await read(names.split(" ").map(sample))).chart).toEqual(control);
});

describe("the textbook chart is read without a warning from", () => {
  const ours = formatChart(textbook, "csv").trim().split("\n");
  const quoted = ours.map((line) => (line.includes('"') ? `"${line.replaceAll('"', '""')}"` : line));
  test.each(
    Object.entries({
      "our CSV, saved from one column": quoted.join("\r\n"),
      "our CSV, with every line quoted": ours.map((line) => `"${line.replaceAll('"', '""')}"`).join("\n"),
      "our CSV, with a second column": quoted
        .map((line, index) => `${line};${index === 3 ? "ok" : ""}`)
        .join("\n"),
      "our CSV, in one column of a workbook": workbook({ Hoja1: ours.map((line) => [line]) }),
      "semicolons, saved by a spreadsheet that uses commas": joined(GRID, ";").replace(/^[^,\n]+$/gm, "$&,"),
      "soft hands by the card beside the ace": files({
        "a.csv": joined([...hard, ...PAIRS]),
        "soft.csv": joined([head(), ...renamed(SOFT, "2-3;4;5;6;7;8+")]),
      }),
      "aces written as 11": TEXTBOOK.replace("AA", '"11,11"').replace('"A,7"', "11/7").replace("A6", "116"),
      "sheets named with their rules": workbook({
        "6D H17 hard": hard,
        "Soft hands, no DAS": soft,
        "pairs_4-8_decks": pairs,
      }),
      "sheets with other names": workbook({
        "Vegas hard": hard,
        "Vegas soft (new)": soft,
        "My splits": pairs,
      }),
      "titles with rules": joined([
        head(),
        ["Hard S17"],
        ...HARD,
        ["Soft totals S17 DAS"],
        ...BARE_SOFT,
        ["Pairs 6 decks"],
        ...BARE_PAIRS,
      ]),
      "files in any order and format": files({
        "bj_pairs_s17.xlsx": workbook({ Sheet1: pairs }),
        "softTotals.md": markdown(soft),
        "hard.txt": aligned(hard),
      }),
      "files that overlap and agree": files({
        "a.csv": joined([head(), ...HARD, ...SOFT]),
        "b.csv": joined([head(), ...SOFT, ...PAIRS]),
      }),
      "files with a legend each": files({
        "a.csv": `${joined(hard)}\nD = double, else hit`,
        "b.csv": `${joined([head(), ...SOFT, ...PAIRS])
          .replaceAll(",D,", ",X,")
          .replaceAll(",D,", ",X,")
          .replaceAll("Ds", "D")}\nX = double, else hit\nD = double, else stand`,
      }),
      "a whole chart in a file whose name misleads": files({ "soft-17-pairs.csv": TEXTBOOK }),
      "a whole chart in a file named for indices": files({
        "no-deviations.csv": joined([...hard, head(), ...SOFT, head(), ...PAIRS]),
      }),
      "a grid with a gap between the 6 and the 7": joined(GRID.map((cells) => cells.toSpliced(6, 0, ""))),
      "a grid on its side with such a gap": joined(turned(GRID).toSpliced(6, 0, [])),
      "a file named for its indices, beside a copy": files({
        "a.csv": TEXTBOOK,
        "chart-with-indices.csv": TEXTBOOK,
      }),
      "a grid with a remark about indices in it": joined(GRID.toSpliced(-2, 0, ["See my deviations too"])),
      "a grid with columns of figures": joined(
        GRID.map(([hand, ...cells], line) => [
          hand,
          line ? "0.25" : "Chance",
          ...cells,
          line ? "-0.14" : "EV",
        ]),
      ),
    }),
  )("%s", async (_, source) => {
    const result = await read(source);
    expect(result.chart).toEqual(textbook);
    expect(warningsOf(result)).toEqual([]);
  });
});

test("files that have no names are told apart by their moves, with a warning", async () => {
  const grade = await gradeChart(
    "blackjack",
    [soft, pairs, hard].map((rows) => joined(rows)),
  );
  expect(grade.chart).toEqual(textbook);
  expect(warningsOf(grade)).toEqual([
    expect.stringMatching(/"file 1" is read as soft totals/),
    expect.stringMatching(/"file 2" is read as pairs/),
  ]);
});

test("files without the pairs get a warning", async () => {
  const result = await read(files({ "hard.csv": joined(hard), "soft.csv": joined(soft) }));
  expect(warningsOf(result)).toEqual([expect.stringMatching(/never split: .*8,8/)]);
});

test("a file's name may make it a surrender overlay", async () => {
  const overlay = joined([head(), row("16", { 10: "Y", A: "N" })]);
  const result = await read(files({ "chart.csv": TEXTBOOK, "my-surrender.csv": overlay }), {
    surrender: true,
  });
  expect(rowOf(result, "hard 16").slice(8)).toEqual([["surrender", "hit"], ["hit"]]);
});

describe("indices are left out with one warning when they are", () => {
  const grid = [head(), row("16", { 9: "4+", 10: "0+" }), row("13", { 2: "-1" }), row("T,T", { 5: "≥5" })];
  const list = [
    ["Hand", "Dealer", "Index", "Action"],
    ["16", "10", "0", "Stand"],
    ["9", "2", "1", "Double"],
    ["10", "A", "4", "Double"],
    ["Insurance", "A", "3", "Yes"],
  ];
  test.each(
    Object.entries({
      "a grid under the chart": joined([...GRID, [], ...grid]),
      "a grid above it": joined([...grid, [], ...GRID]),
      "a grid beside it": joined(beside(GRID, grid)),
      "a grid in text": aligned([...GRID, [], ...grid]),
      "rows under a title": joined([...GRID, ["Illustrious 18"], ...grid.slice(1)]),
      "bare numbers under a title": joined([
        ...GRID,
        ["Desviaciones"],
        head(),
        row("16", { 10: "0" }),
        row("12", { 2: "3", 3: "2" }),
      ]),
      "moves with their counts": joined([...GRID, head(), row("16", { 10: "S +1", 9: "S (4+)" })]),
      "a whole chart for one count": workbook({ Basic: GRID, "TC +3": GRID.with(5, GRID[5].with(1, "S")) }),
      "a list under the chart": joined([...GRID, [], ...list]),
      "a list without headings under it": `${TEXTBOOK}\n\n16,10,+0,S\n9,2,1,D`,
      "a list beside it": joined(beside(GRID, list)),
      "a list on its own sheet": workbook({ Chart: GRID, Extra: list }),
      "a list in its own file": files({ "chart.csv": TEXTBOOK, "more.csv": joined(list) }),
      "a list under a list": joined([["Hand", "Dealer", "Action"], ...listed(GRID.slice(1)), [], ...list]),
      "some rows of a list": joined([
        ["Hand", "Dealer", "Action", "True count"],
        ...listed(GRID.slice(1)),
        ["12", "2", "S", "3"],
      ]),
    }),
  )("%s", async (_, source) => {
    const result = await read(source);
    expect(result.chart).toEqual(textbook);
    expect(warningsOf(result)).toEqual([expect.stringMatching(/left out: it holds count indices/)]);
  });
});

test.each([
  [joined(GRID.map((cells, line) => [...cells, line ? "S" : "BJ"])), /extra column "BJ" at row 1, column 12/],
  [
    joined([["hand", "dealer", "move", "if H17"], ...listed(GRID.slice(1)).map((cells) => [...cells, "S"])]),
    /extra column "if H17"/,
  ],
  [
    workbook({
      Chart: GRID,
      EV: recoded(GRID, { H: "-0.21", S: "0.1", D: "0.3", Ds: "0.2", P: "0.05", Ph: "0.01" }),
    }),
    /sheet "EV" is left out: it holds no moves/,
  ],
])("what else is left out gets a warning: %#", async (source, warning) => {
  const result = await read(source);
  expect(result.chart).toEqual(textbook);
  expect(warningsOf(result)).toEqual([expect.stringMatching(warning)]);
});

describe("ignored lines", () => {
  test("that mention a move or a hand come first, and the rest are counted", async () => {
    const { notes } = (await read([sample("prose-rule-past-note-cap.md")], { surrender: true })).reading;
    expect(notes[0]).toMatchObject({
      code: "skipped",
      warning: true,
      text: "Give up hard 16 when the dealer shows a ten.",
    });
    expect(notes.filter(({ code }) => /skipped|lines/.test(code)).slice(1)).toMatchObject([{ count: 12 }]);
  });

  test.each([
    "Surrender: 16 against 10",
    "Split: aces and eights",
    "Double: never in Reno",
    "16 v T: R",
    "Ríndete si el crupier enseña un diez",
    "Be careful with sixteen",
    "R = surrender. I also give up 15 against a ten",
    "16 vs 10 = surrender",
    "This card was given to me by my uncle who played for forty years and he would always surrender it",
  ])("are shown whole: %s", async (rule) => {
    for (const file of [
      `${TEXTBOOK}\n${rule}`,
      `${rule}\n\n${markdown(GRID)}`,
      `${aligned(GRID)}\n\n${rule}`,
    ])
      expect(warningsOf(await read(file))).toEqual([expect.stringContaining(rule)]);
  });

  test("are shown from a column of notes, on either side of a grid or in a list", async () => {
    const note = (line) => (line === 6 ? "surrender if allowed" : "");
    for (const rows of [
      GRID.map((cells, line) => [...cells, note(line)]),
      GRID.map((cells, line) => [note(line), ...cells]),
      [
        ["hand", "dealer", "move", "note"],
        ...listed(GRID.slice(1)).map((cells, line) => [...cells, note(line)]),
      ],
    ])
      expect(warningsOf(await read(joined(rows)))).toEqual([expect.stringContaining("surrender if allowed")]);
  });

  test("are no title for the rows below them", async () => {
    const rule = ["Surrender: 16 against 10"];
    const answers = recoded(PAIRS, { P: "Y", Ph: "Y", H: "N", S: "N" });
    const result = await read(joined([rule, head(), ...HARD, rule, ...SOFT, ...answers]));
    expect(result.chart).toEqual(textbook);
  });

  test("are counted past the hundredth rule", async () => {
    const warnings = warningsOf(await read(`${"Stand tall\n".repeat(103)}${TEXTBOOK}`));
    expect(warnings).toHaveLength(101);
    expect(warnings[100]).toMatch(/3 more lines that may hold a rule, from row 101/);
  });
});

test.each([
  [
    "up cards past the ace",
    [sample("header-past-ace.xlsx")],
    /extra columns past the ace, from "12" at row 1 of sheet "Grid"/,
  ],
  [
    "a column for 12 on one sheet",
    workbook({ A: [head(), ...HARD, ...SOFT], B: [[...head(), "12"], ...PAIRS] }),
    /extra columns/,
  ],
  ["a list of indices", [sample("deviations-only.csv")], /list of count indices, from row 2/],
  [
    "a grid of indices",
    joined([head(), row("16", { 10: "0+" }), row("12", { 2: "3+" })]),
    /list of count indices/,
  ],
  ["indices without headings", "16,10,0,S\n15,10,4,S\n9,2,1,D", /list of count indices/],
  [
    "indices with insurance",
    "Hand,Upcard,Index,Play\n16,10,0,Stand\nTT,5,5,Split\n15,10,4,Stand\nInsurance,A,3,Take",
    /list of count indices/,
  ],
  ["indices in words", "Illustrious 18\n16 vs 10: stand at 0\n15 vs 10: stand at 4", /list of count indices/],
  [
    "an index in the chart's own cell",
    TEXTBOOK.replace("12,H", "12,3+"),
    /"3\+" for "12" at row 6, column 2 is a count index/,
  ],
  [
    "two sheets with a chart each",
    [sample("two-charts.xlsx")],
    /two charts here, which differ in one cell: hard 9 against 6 .*"Shoe".*"Pitch"/,
  ],
  [
    "two charts under one heading",
    joined([...GRID, ["H17"], ...GRID.slice(1).with(3, GRID[4].with(10, "D"))]),
    /two charts/,
  ],
  ["two charts side by side", joined(beside(GRID, GRID.with(4, GRID[4].with(10, "D")))), /two charts/],
  [
    "two charts in two files",
    files({ "a.csv": TEXTBOOK, "b.csv": TEXTBOOK.replace("13-16,S", "13-16,H") }),
    /two charts .*"a.csv".*"b.csv"/,
  ],
  [
    "files that disagree on a row",
    files({ "a.csv": TEXTBOOK, "b.csv": joined([head(), GRID[5].with(1, "S")]) }),
    /files give hard 12 against 2 twice: .*"a.csv".*"b.csv"/,
  ],
  ["one file of three", [sample("three-pairs.csv")], /no row for hard 9.*files together/],
  ["an empty file among others", files({ "a.csv": TEXTBOOK, "b.csv": "" }), /^"b.csv": The file is empty/],
  [
    "a stranger among the files",
    files({ "a.csv": TEXTBOOK, "b.csv": "name,age" }),
    /^"b.csv": Found no Blackjack chart/,
  ],
  ["too many files", Array(21).fill(sample("control.csv")), /20 files at most/],
  [
    "pairs parted in another way",
    `${joined([head(), ...HARD, ...SOFT])}\n${joined(PAIRS, " ")}`,
    /"22 Ph Ph .* at row 15 are in no block/,
  ],
  [
    "pairs above the heading",
    joined([...renamed(PAIRS, "22;33;44;66;77;88;99;TT;AA"), head(), ...HARD, ...SOFT]),
    /in no block/,
  ],
])("%s is refused with that cause", async (_, source, cause) => {
  await expect(read(source)).rejects.toThrow(cause);
});

test("a changed cell that play never reaches gets a note, and a row that was filled in does not", async () => {
  const { mistakes, reading } = await gradeChart("blackjack", `${TEXTBOOK}\nsoft 12,S,H,H,H,D,H,H,H,H,H`);
  expect(mistakes).toEqual([]);
  expect(reading.notes.at(-1)).toMatchObject({ code: "unreached", cells: [{ hand: "soft 12", vs: "2" }] });
});
