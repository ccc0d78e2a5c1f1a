import { expect, test } from "vitest";
import { solveGame, solveHand, solveSideBet } from "../../../src/analysis/api.ts";
import { fixture } from "../../support/engine.ts";
import { doubleExposure } from "../../support/games.ts";

const TOLERANCE = 1e-8;

const linesOf = (file) =>
  fixture(file)
    .trim()
    .split("\n")
    .map((text, index) => ({ line: index + 1, ...JSON.parse(text) }));

// A reference with `above` always resplits, so best play, which may decline, can be that much higher.
test.each(linesOf("edges.jsonl"))(
  "edge $line: $game, from $source",
  ({ game, rules, shoe, ev, above = 0 }) => {
    const gap = solveGame(game, { rules, shoe }).ev - ev;
    expect(gap).toBeGreaterThanOrEqual(-TOLERANCE);
    expect(gap).toBeLessThanOrEqual(above + TOLERANCE);
  },
);

test.each(linesOf("hands.jsonl"))("hand $line: $game, $hand against $vs", ({ game, rules, hand, vs, ev }) => {
  const solved = solveHand(game, { rules, cards: hand, vs });
  for (const [move, value] of Object.entries(ev))
    expect(Math.abs(solved.ev[move] - value), move).toBeLessThanOrEqual(TOLERANCE);
});

const moreEdges = linesOf("more-edges.jsonl");

// The reference for Spanish 21 also sees the suits of the up card and of the other card of a split.
test.each(moreEdges.filter(({ side }) => !side))("more edges $line: $game", ({ game, rules, ev }) => {
  const solved = solveGame(game === "double-exposure" ? doubleExposure : game, { rules });
  expect(Math.abs(solved.ev - ev)).toBeLessThanOrEqual(game === "spanish21" ? 1e-6 : TOLERANCE);
  expect(solved.exact).toBe(true);
});

test.each(moreEdges.filter(({ side }) => side))(
  "side bet $line: $side",
  ({ side, game, rules, pays, ev, variance }) => {
    const solved = solveSideBet(game, side, { rules, pays });
    expect(Math.abs(solved.ev - ev)).toBeLessThanOrEqual(TOLERANCE);
    expect(Math.abs(solved.variance - variance)).toBeLessThanOrEqual(TOLERANCE);
  },
);

test.each([
  ["spanish21", {}, 0.37],
  ["spanish21", { dealerHitsSoft17: true }, 0.78],
  ["spanish21", { dealerHitsSoft17: true, maxDoubles: 3 }, 0.42],
  ["free-bet", {}, 1.04],
])("%s %j, with resplits, is within 0.04 points of the published edge", (game, rules, published) => {
  expect(Math.abs(-100 * solveGame(game, { rules }).ev - published)).toBeLessThan(0.04);
});
