import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as analysis from "../../src/analysis/api.ts";
import * as cards from "../../src/cards/api.ts";
import * as client from "../../src/client/api.ts";
import * as engine from "../../src/index.ts";

// An export is kept for good. Add to these lists on purpose, and never take from them.
test("the package exports what it means to keep", () => {
  expect(Object.keys(engine).sort()).toEqual([
    "UpcardError",
    "createTable",
    "dealRound",
    "defineGame",
    "replayHistory",
    "restoreTable",
    "verifyHistory",
  ]);
  expect(Object.keys(analysis).sort()).toEqual([
    "advise",
    "formatChart",
    "gradeChart",
    "gradeIndices",
    "mergeSims",
    "parSheet",
    "parSheetHtml",
    "simulate",
    "solveChart",
    "solveGame",
    "solveHand",
    "solveIndices",
    "solveOptions",
    "solveRamp",
    "solveRemovals",
    "solveSideBet",
  ]);
  expect(Object.keys(client).sort()).toEqual(["joinTable", "openTable"]);
  expect(Object.keys(cards).sort()).toEqual(["cardBackSvg", "cardSvg"]);
});

test("the manual's tables list exactly what upcard exports, types too", () => {
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  const names = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name).sort();
  const [tables] = read("docs/library.md").split("`upcard/analysis`");
  const documented = names(tables.match(/^\| `[^|]+/gm).join(), /`(\w+)/g);
  expect(documented).toContain("TableView");
  expect(names(read("src/index.ts"), /(\w+)(?:,| \})/g)).toEqual(documented);
});
