import { expect, test } from "vitest";
import { csvOf } from "../../src/util/csv.ts";

test.each([
  ["soft 18", "soft 18"],
  ["8,8", '"8,8"'],
  ["doblar; si no, pedir", '"doblar; si no, pedir"'],
  ["a;b", '"a;b"'],
  ['say "hit"', '"say ""hit"""'],
  ["two\nlines", String.raw`two\u000alines`],
  ["=A1", "'=A1"],
  ["+1", "'+1"],
  ["-1", "'-1"],
  ["@me", "'@me"],
  ["  =A1", "'  =A1"],
  [-1.5, "-1.5"],
  [false, "false"],
  [null, ""],
])("%j is written as %s", (field, written) => {
  expect(csvOf([["name", field]])).toBe(`name,${written}\n`);
});

test("rows may be short or empty", () => {
  expect(csvOf([["a", "b"], [], ["c"]])).toBe("a,b\n\nc\n");
});
