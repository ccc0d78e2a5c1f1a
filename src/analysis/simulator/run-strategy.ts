// Runs a simulation whose strategy is given as functions. A function cannot be sent to a worker, and may keep state
// from round to round, so the blocks are played in order on the calling thread.
import { UpcardError } from "../../core/errors.ts";
import { seedFromText } from "../../core/random.ts";
import type { AnyGame } from "../../games/index.ts";
import { readHouseRules } from "../../games/query.ts";
import { modelFor } from "../solver/model.ts";
import type { SimBlock, Tally } from "./kernel/spec.ts";
import { prepareSim, type SimOptions } from "./options.ts";
import type { SimResult, SimSetup } from "./result.ts";
import { nextTurn, runSim, type SimControls } from "./run.ts";
import { readStrategy } from "./strategy.ts";
import { StrategyKernel } from "./strategy-kernel.ts";

/** A block can take seconds on this path, so it gives the event loop a turn after this many rounds. */
const ROUNDS_PER_TURN = 50_000;

export async function runStrategy<G extends AnyGame>(
  game: G,
  options: SimOptions<G>,
  given: unknown,
  controls: SimControls,
): Promise<SimResult> {
  const strategy = readStrategy(given);
  if (strategy.bet && options.ramp !== undefined)
    throw new UpcardError("bad-option", "Give either a ramp or the strategy's bet, not both.");
  const prepared = prepareSim(game, options);
  if (prepared.spec.counting?.ramp.some(({ hands }) => hands))
    throw new UpcardError("bad-option", "A strategy plays one hand. Leave the ramp's other hands out.");
  const model = modelFor(readHouseRules(game, { preset: options.preset, rules: options.rules }));
  const kernel = new StrategyKernel(model, prepared.compiled, strategy);
  const { fingerprint, chartGap } = prepared.setup;
  const setup: SimSetup = {
    ...prepared.setup,
    strategy: { bet: strategy.bet !== undefined, move: strategy.move !== undefined },
    fingerprint: seedFromText(JSON.stringify([fingerprint, `${strategy.bet}`, `${strategy.move}`])),
    chartGap: strategy.move ? null : chartGap,
  };

  let isStopped = false;
  async function playBlock({ number, rounds }: SimBlock): Promise<Tally> {
    kernel.start(number);
    for (let left = rounds; left > 0; left -= ROUNDS_PER_TURN) {
      await nextTurn();
      if (isStopped) break;
      kernel.play(Math.min(left, ROUNDS_PER_TURN));
    }
    return kernel.tally();
  }
  // The next block is asked for before this one has ended, and must wait for it.
  let latest: Promise<unknown> = Promise.resolve();
  function playInOrder(block: SimBlock): Promise<Tally> {
    const played = latest.then(() => playBlock(block));
    latest = played;
    return played;
  }
  try {
    return await runSim({ ...prepared, setup }, [playInOrder], controls);
  } finally {
    isStopped = true;
  }
}
