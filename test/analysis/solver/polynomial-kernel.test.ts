import { afterEach, expect, test, vi } from "vitest";
import { denominationCounts } from "../../../src/analysis/solver/composition.ts";
import { GameModel, NONE, OPENING_STAKE } from "../../../src/analysis/solver/model.ts";
import { KernelJob, polynomialKernel } from "../../../src/analysis/solver/polynomial-kernel.ts";
import { PART_OUTCOMES } from "../../../src/analysis/solver/polynomial-part.ts";
import { solveGame } from "../../../src/analysis/solver/queries.ts";
import { GAME_IDS, rulebook } from "../../../src/games/index.ts";
import { sum } from "../../../src/util/data.ts";

afterEach(() => {
  vi.unstubAllGlobals();
});

const SHOES = {
  full: (count) => count,
  fractional: (count, each) => count * (0.4 + each / 9),
  "nearly empty": (_, each) => each % 3,
};

// All the parts and shoes take turns, so the kernel's memory fills up and is emptied under each of them.
test.each(GAME_IDS)("the kernel agrees with plain JavaScript in %s", (game) => {
  const kernel = polynomialKernel();
  const model = new GameModel(rulebook(game));
  const { denominations, held, sizes, nodes } = model.graph;
  const { dealer } = model.handRules(sizes.indexOf(3), NONE, OPENING_STAKE);
  const parts = model.ups.flatMap((up) => model.dealerPlays.polynomial(dealer, up, true).parts);
  const jobs = Object.values(SHOES).flatMap((change) => {
    const counts = denominationCounts(model).map(change);
    return parts.map((part) => new KernelJob(part, counts, sum(counts)));
  });
  expect(jobs.every((job) => job.fits)).toBe(true);
  let worst = 0;
  for (let node = 0; node < nodes; node += Math.ceil(nodes / 100)) {
    const removed = held.subarray(node * denominations, (node + 1) * denominations);
    for (const job of jobs) {
      const left = job.counts.map((count, each) => count - removed[each]);
      if (left.some((count) => count < 0)) continue;
      const plain = new Float64Array(PART_OUTCOMES);
      job.part.evaluate(left, sum(left), plain, 0);
      kernel.removed.set(removed);
      kernel.evaluate(job, sizes[node]);
      worst = Math.max(worst, ...plain.map((chance, outcome) => Math.abs(chance - kernel.chances[outcome])));
    }
  }
  expect(worst).toBeLessThan(1e-12);
});

function refuse() {
  throw new Error("Refused");
}

test.each([
  ["missing", undefined],
  ["forbidden", { Module: refuse }],
  ["refused its memory", { Module: WebAssembly.Module, Memory: refuse }],
])("games have the same values where WebAssembly is %s", async (_, stub) => {
  const queries = [
    ["blackjack", { rules: { decks: 1, peek: "none" } }],
    ["free-bet", { shoe: [2, 1, 1, 2, 0, 1, 1, 2, 1, 4] }],
    ["siete-y-media", { preset: "italian" }],
  ];
  const expected = queries.map(([game, query]) => solveGame(game, query).ev);
  vi.resetModules();
  vi.stubGlobal("WebAssembly", stub);
  const plain = await import("../../../src/analysis/solver/queries.ts");
  const { polynomialKernel: plainKernel } = await import("../../../src/analysis/solver/polynomial-kernel.ts");
  expect(plainKernel()).toBeUndefined();
  for (const [index, [game, query]] of queries.entries())
    expect(plain.solveGame(game, query).ev).toBeCloseTo(expected[index], 13);
});
