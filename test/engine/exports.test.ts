import { expect, test } from "vitest";
import * as analysis from "../../src/analysis/index.ts";
import * as engine from "../../src/index.ts";

// An export is kept for good. Add to these lists on purpose, and never take from them.
test("the package exports what it means to keep", () => {
  expect(Object.keys(engine).sort()).toEqual([
    "UpcardError",
    "createTable",
    "dealRound",
    "replayHistory",
    "restoreTable",
    "verifyHistory",
  ]);
  expect(Object.keys(analysis).sort()).toEqual([
    "formatChart",
    "gradeChart",
    "mergeSims",
    "simulate",
    "solveChart",
    "solveGame",
    "solveHand",
    "solveIndices",
    "solveOptions",
    "solveRemovals",
  ]);
});
