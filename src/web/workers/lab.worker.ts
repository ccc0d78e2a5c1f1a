import { expose } from "comlink";
import { type OptionWorth, optionWorths } from "../../analysis/option-worth.ts";
import { type Block, blockDealer } from "../../analysis/sim/blocks.ts";
import { type PreparedSim, prepareSim, type SimOptions } from "../../analysis/sim/options.ts";
import { SIM_PROBLEMS, type SimProblem } from "../../analysis/sim/problems.ts";
import { Simulator } from "../../analysis/simulator/simulator.ts";
import type { SimSpec } from "../../analysis/simulator/spec.ts";
import { problemOf } from "../../analysis/wording.ts";
import { at } from "../../core/errors.ts";
import { gameId, rulebook } from "../../games/index.ts";
import { bankrollPath, fanOf, PATHS } from "../lab/fan.ts";
import type { House } from "./house.ts";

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

  openWorths({ game, rules }: House): void {
    worths = optionWorths(rulebook(game, { rules }));
  },

  nextWorth: () => worths?.next().value,
};

export type LabApi = typeof api;

expose(api);
