import { describe, expect, test } from "vitest";
import { defineGame } from "../../../src/index.ts";
import { simulated, testKernelOn } from "./kernel-suite.ts";

// The other games take minutes, so they are in kernel.full.test.ts and kernel-user-games.full.test.ts.
describe.each(["blackjack", "caribbean21", "seven-and-a-half"])("%s", (game) => testKernelOn(game, 2e7));

describe("a game with cards face down, dealt to a cut card", () => {
  const deep = defineGame({
    id: "deep-siete",
    base: "siete-y-media",
    options: { decks: { values: [1], default: 1 }, penetration: { min: 0, max: 0.9, default: 0.9 } },
    words: { title: "Deep" },
    rules: ({ penetration }) => ({ penetration }),
  });
  testKernelOn(deep, 2e6);
});

test("Blackjack under odd rules, shuffled every round, is within four standard errors of the solver", () => {
  const rules = { penetration: 0, decks: 1, tiesLose: true, surrender: true, peek: "none", charlie: 5 };
  const { ev, error, exact } = simulated("blackjack", rules, 2e7);
  expect(Math.abs(ev - exact)).toBeLessThan(4 * error);
});

test("default Blackjack, dealt to the cut card, gives the known −0.431% and deviation 1.154", () => {
  const { ev, error, deviation } = simulated("blackjack", {}, 5e7);
  expect(Math.abs(ev + 0.00431)).toBeLessThan(3 * error);
  expect(deviation).toBeCloseTo(1.154, 2);
});
