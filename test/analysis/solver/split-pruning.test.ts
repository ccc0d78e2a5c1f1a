import fc from "fast-check";
import { expect, test } from "vitest";
import { compositionOfCounts } from "../../../src/analysis/solver/composition.ts";
import { RoundEvaluator } from "../../../src/analysis/solver/game-value.ts";
import { GameModel } from "../../../src/analysis/solver/model.ts";
import { dealsByUpCard } from "../../../src/analysis/solver/openings.ts";
import { rulebook } from "../../../src/games/index.ts";
import { anyRules } from "../../support/arbitraries.ts";

test.each(["blackjack", "spanish21", "free-bet"])(
  "a pruned split or resplit of %s does lose, under any rules and from lopsided shoes",
  (game) => {
    const counts = fc.tuple(
      ...Array(9).fill(fc.noBias(fc.nat(16))),
      fc.noBias(fc.integer({ min: 10, max: 64 })),
    );
    let pruned = 0;
    fc.assert(
      fc.property(anyRules(game), counts, (rules, shoe) => {
        const model = new GameModel(rulebook(game, { rules: { ...rules, decks: 8 } }));
        for (const { subgame, openings } of dealsByUpCard(model, compositionOfCounts(model, shoe))) {
          const round = new RoundEvaluator(subgame);
          for (const opening of openings) {
            const unsplit = round.unsplit.value(opening.hand, 0);
            for (const splitCase of opening.splitCases) {
              const inFull = round.splits.evaluate(splitCase).value;
              expect(round.splitValue(splitCase).value).toBeCloseTo(inFull, 13);
              if (!round.splits.canPrune(splitCase, round.unsplit)) continue;
              pruned++;
              expect(inFull).toBeLessThan(unsplit);
            }
          }
        }
      }),
      { seed: 21, numRuns: 20 },
    );
    expect(pruned).toBeGreaterThan(game === "free-bet" ? 10 : 100);
  },
);
