import { describe, expect, test } from "vitest";
import { solveGame, solveRemovals } from "../../../src/analysis/api.ts";
import { readCount, readRamp } from "../../../src/analysis/counting/input.ts";
import { deckSum } from "../../../src/analysis/counting/systems.ts";
import { modelFor } from "../../../src/analysis/solver/model.ts";
import { rulebook } from "../../../src/games/index.ts";

const model = modelFor(rulebook("blackjack", {}));

describe("tags and ramps", () => {
  test("a name, a text and a list give the same tags", () => {
    const tags = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1];
    for (const count of ["Hi-Lo", "−1, +1 1,1,1,1,0,-0,0,-1", tags])
      expect(readCount(model, count).tags).toEqual(tags);
  });

  test("only KO is unbalanced", () => {
    const sums = ["hi-lo", "ko", "omega-2", "zen"].map((name) => deckSum(model, readCount(model, name).tags));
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
    expect(() => readCount(model, count).tags).toThrow(message);
  });

  test("a ramp is put in order", () => {
    expect(readRamp("+3:8, -60:0 1 : 1.25")).toEqual([
      { from: -60, units: 0 },
      { from: 1, units: 1.25 },
      { from: 3, units: 8 },
    ]);
  });

  test.each([
    ["<1:0,1:2,2:4", "-60:0,1:2,2:4"],
    ["2:4, < −1 : 0.5", "-60:0.5,-1:1,2:4"],
    ["<1:0", "-60:0,1:1"],
    ["<-60:0,1:2", "-60:1,1:2"],
  ])("the ramp %j sets the bet below a count, as %j does", (text, plain) => {
    expect(readRamp(text)).toEqual(readRamp(plain));
  });

  test.each([
    ["<1:0,0:2", /count 0 two bets/],
    ["<1:0,<2:1", /one step with "<"/],
    ["<=1:0", /"<1:0" is the bet below/],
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
    expect(() => readRamp(text)).toThrow(message);
  });
});

test("an effect of removal is the change in the game's value", () => {
  const rules = { decks: 1 };
  const { ev, effects, systems, suggested } = solveRemovals("blackjack", { rules });
  const withoutFive = solveGame("blackjack", { rules, shoe: [4, 4, 4, 4, 3, 4, 4, 4, 4, 16] });
  expect(effects[4].effect).toBeCloseTo(withoutFive.ev - ev, 12);
  expect(systems[0].bettingCorrelation).toBeCloseTo(0.97, 1);
  expect(suggested.tags).toEqual(systems[0].tags);
});
