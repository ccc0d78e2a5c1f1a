import { expect, test } from "vitest";
import { GRID, workbook } from "../analysis/grade/chart-files.ts";
import { upcard } from "../support/in-process.ts";
import { scratchFile } from "../support/scratch.ts";

test("the table gives each cell's fallback and both values", async () => {
  const { stdout } = await upcard(["chart", "blackjack"]);
  expect(stdout).toMatch(/^ +18 +S +Ds +Ds +Ds +Ds +S +S +H +H +H$/m);
  expect(stdout).toMatch(/Ds +double, else stand/);
  expect(stdout).toMatch(/This chart: −0\.4059%.*Best play: −0\.4029%/);
});

test("the page names the game and its options", async () => {
  const { stdout } = await upcard(["chart", "seven-and-a-half", "--rule", "cards=48", "--format", "svg"]);
  expect(stdout).toMatch(/^<svg .*<title>Seven and a Half strategy<.*cards=48.*<\/svg>\n$/s);
});

test("a stored chart of version 1 is still read", async () => {
  const args = ["grade", "test/fixtures/chart-v1.json", "--game", "seven-and-a-half", "--json"];
  expect(JSON.parse((await upcard(args)).stdout).mistakes).toEqual([]);
});

test("a workbook is graded under the rules given", async () => {
  const { stdout } = await upcard([
    "grade",
    scratchFile(workbook({ Mine: GRID })),
    "--rule",
    "surrender=true",
  ]);
  expect(stdout).toMatch(/Read as xlsx.*Cost\n +hard 16 +T +hit +surrender, else stand/s);
});

const sample = (name) => `test/fixtures/charts/${name}`;
const PARTS = ["three-soft.csv", "three-pairs.csv", "three-hard.csv"].map(sample);

test("several files are one chart, to grade and to simulate", async () => {
  const grade = JSON.parse((await upcard(["grade", ...PARTS, "--json"])).stdout);
  expect(grade.ev).toBeCloseTo(-0.01072941, 8);
  const sim = async (paths) => {
    const charts = paths.flatMap((path) => ["--chart", path]);
    const { stdout } = await upcard([
      "sim",
      "blackjack",
      "--rounds",
      "1e4",
      "--seed",
      "a",
      "--threads",
      "1",
      "--json",
      ...charts,
    ]);
    return JSON.parse(stdout).ev;
  };
  expect(await sim(PARTS)).toBe(await sim([sample("control.csv")]));
});

test("a rule in prose is shown before the reading and the mistakes", async () => {
  const { stdout } = await upcard([
    "grade",
    sample("prose-rule-past-note-cap.md"),
    "--rule",
    "surrender=true",
  ]);
  expect(stdout).toMatch(
    /^Check these first\n.*Give up hard 16 when the dealer shows a ten.*12 other lines.*mistakes/s,
  );
});

test.each([
  [["chart", "blackjack", "--format", "pdf"], /Choose from table, csv, json or svg/],
  [["chart", "blackjack", "--format", "csv", "--json"], /Leave one out/],
  [["grade", "missing.csv"], /no such file/],
  [["grade", "test/fixtures/chart-v1.json"], /is for "seven-and-a-half".*--game/],
])("%j is bad input", async (args, message) => {
  expect(await upcard(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
