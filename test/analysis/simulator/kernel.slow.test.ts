import { describe, expect, test } from "vitest";
import { simulated, testKernelOn } from "./kernel-suite.ts";

// The other games take minutes, so they are in kernel.full.test.ts and kernel-user-games.full.test.ts.
describe.each(["blackjack", "caribbean21", "seven-and-a-half"])("%s", (game) => testKernelOn(game, 2e7));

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
