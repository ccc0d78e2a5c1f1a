import { expose } from "comlink";
import type { SimProblem } from "../../analysis/simulator/checks.ts";
import type { CompiledGame } from "../../analysis/simulator/kernel/compiled-game.ts";
import { blockSimulator, SimKernel } from "../../analysis/simulator/kernel/kernel.ts";
import type { SimBlock } from "../../analysis/simulator/kernel/spec.ts";
import { type PreparedSim, prepareSim, type SimOptions } from "../../analysis/simulator/options.ts";
import { problemOf } from "../../core/messages.ts";
import { gameId } from "../../games/index.ts";
import { simProblems } from "../../locales/en/analysis.ts";
import { at } from "../../util/data.ts";
import { bankrollPath, PATH_COUNT, percentilesOf } from "./bankroll-paths.ts";

let blockPlayers: ReturnType<typeof blockSimulator>[] = [];

const api = {
  /** A refused option is returned as a `problem`, so a rejection always means that the worker failed. */
  prepare(game: string, options: SimOptions): PreparedSim | { problem: SimProblem } {
    try {
      return prepareSim(gameId(game), options);
    } catch (error) {
      return { problem: problemOf(simProblems, error) };
    }
  },

  load(games: readonly CompiledGame[]): void {
    blockPlayers = games.map(blockSimulator);
  },

  play: (side: number, block: SimBlock) => at(blockPlayers, side)(block),

  bankrollPercentiles(game: CompiledGame, bankroll: number) {
    const simulator = new SimKernel(game);
    const topBet = (game.raiseFactor * Math.max(100, ...game.count.bets)) / 100;
    return percentilesOf(
      Array.from({ length: PATH_COUNT }, (_, path) =>
        bankrollPath(simulator, `path ${path}`, bankroll, topBet),
      ),
    );
  },
};

export type LabApi = typeof api;

expose(api);
