import { expect, test } from "vitest";
import { amountIn, decimalIn } from "../../../src/web/i18n/typed-number.ts";

const inBothLanguages = (typed: string) => [amountIn(typed, "en"), amountIn(typed, "es")];

test.each([
  ["1,000", 1000],
  ["1.000", 1000],
  ["1 000", 1000],
  ["1\u202f500", 1500],
  [" 20.000.000 ", 20_000_000],
  ["1,234,567", 1_234_567],
  ["1,000.50", 1000.5],
  ["1.000,50", 1000.5],
  ["1 000,5", 1000.5],
  ["2,5", 2.5],
  ["12.50", 12.5],
  [",5", 0.5],
  ["0.125", 0.125],
  ["0,125", 0.125],
  ["−3", -3],
  ["−1,000", -1000],
  ["+2", 2],
  ["2e6", 2_000_000],
])("%j is the amount %d in both languages", (typed, amount) => {
  expect(inBothLanguages(typed)).toEqual([amount, amount]);
});

test("an amount that the languages read differently is thousands in one and refused in the other", () => {
  expect(inBothLanguages("1,500")).toEqual([1500, Number.NaN]);
  expect(inBothLanguages("1.500")).toEqual([Number.NaN, 1500]);
});

test.each(["", " ", "-", ".", "ten", "0x10", "Infinity", "1,00,0", "1,000,50", "1.000,000", "1 5", "5k"])(
  "%j is no amount",
  (typed) => {
    expect(inBothLanguages(typed)).toEqual([Number.NaN, Number.NaN]);
  },
);

test("a small number has decimals and no thousands", () => {
  expect(["1,500", "−2.125", "1 000", ""].map(decimalIn)).toEqual([1.5, -2.125, Number.NaN, Number.NaN]);
});
