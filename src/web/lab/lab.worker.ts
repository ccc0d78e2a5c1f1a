import { expose } from "comlink";
import { type Block, blockDealer } from "../../analysis/simulator/blocks.ts";
import { Simulator } from "../../analysis/simulator/kernel/simulator.ts";
import type { SimSpec } from "../../analysis/simulator/kernel/spec.ts";
import { type PreparedSim, prepareSim, type SimOptions } from "../../analysis/simulator/options.ts";
import { SIM_PROBLEMS, type SimProblem } from "../../analysis/simulator/problems.ts";
import { type OptionWorth, optionWorths } from "../../analysis/solver/option-worth.ts";
import { problemOf } from "../../core/wording.ts";
import { gameId, rulebook } from "../../games/index.ts";
import { at } from "../../util/data.ts";
import type { GameAndRules } from "../platform/house.ts";
import { bankrollPath, fanOf, PATHS } from "./bankroll-paths.ts";

let dealers: ReturnType<typeof blockDealer>[] = [];
let worths: Iterator<OptionWorth, undefined> | undefined;

const api = {
  /** A refused option is an answer too, unlike a failure of the worker. */
  prepare(game: string, options: SimOptions): PreparedSim | { problem: SimProblem } {
    try {
      return prepareSim(gameId(game), options);
    } catch (error) {
      return { problem: problemOf(SIM_PROBLEMS, error) };
    }
  },

  open(specs: readonly SimSpec[]): void {
    dealers = specs.map(blockDealer);
  },

  play: (side: number, block: Block) => at(dealers, side)(block),

  fan(spec: SimSpec, bankroll: number) {
    const simulator = new Simulator(spec);
    const topBet = Math.max(1, ...(spec.counting?.ramp ?? []).map(({ units }) => units));
    return fanOf(
      Array.from({ length: PATHS }, (_, path) => bankrollPath(simulator, `path ${path}`, bankroll, topBet)),
    );
  },

  openWorths({ game, rules }: GameAndRules): void {
    worths = optionWorths(rulebook(game, { rules }));
  },

  nextWorth: () => worths?.next().value,
};

export type LabApi = typeof api;

expose(api);
