import { expect, test } from "vitest";
import { solveGame, solveHand } from "../../../src/analysis/api.ts";
import { fixture } from "../../support/engine.ts";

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
