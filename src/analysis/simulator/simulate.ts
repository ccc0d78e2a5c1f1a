import { UpcardError } from "../../core/errors.ts";
import { checkKeys } from "../../core/schema.ts";
import type { GameId } from "../../games/index.ts";
import { quote } from "../../util/text.ts";
import { checkWhole, type PreparedSim, prepareSim, SIM_OPTION_NAMES, type SimOptions } from "./options.ts";
import type { SimResult } from "./result.ts";
import { runSim, type SimControls } from "./run.ts";
import { coreCount, startThreads } from "./threads.ts";

const MOST_THREADS = 1024;

export interface SimulateOptions<Id extends GameId = GameId> extends SimOptions<Id>, SimControls {
  /** In Node, one for each core unless told. A browser plays on the calling thread. The result is the same. */
  readonly threads?: number | undefined;
}

export const readThreads = (threads = coreCount()): number =>
  checkWhole("The number of threads", threads, 1, MOST_THREADS);

export async function runOnThreads(
  prepared: PreparedSim,
  most: number,
  controls: SimControls,
): Promise<SimResult> {
  const [first, last] = prepared.blocks;
  const threads = startThreads(prepared.spec, Math.min(most, last - first + 1));
  try {
    return await runSim(
      prepared,
      threads.map(({ play }) => play),
      controls,
    );
  } finally {
    await Promise.all(threads.map(({ stop }) => stop()));
  }
}

/** Plays many rounds by a chart, with or without counting, and reports the return and the risk. */
export async function simulate<Id extends GameId>(
  game: Id,
  options: SimulateOptions<Id> = {},
): Promise<SimResult> {
  checkKeys("option", options, [...SIM_OPTION_NAMES, "threads", "signal", "onProgress"]);
  const { threads, signal, onProgress, ...rest } = options;
  if (signal !== undefined && typeof signal?.addEventListener !== "function")
    throw new UpcardError("bad-option", `The option signal is an AbortSignal, not ${quote(signal)}.`);
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw new UpcardError("bad-option", `The option onProgress is a function, not ${quote(onProgress)}.`);
  const most = readThreads(threads);
  return runOnThreads(prepareSim(game, rest), most, { signal, onProgress });
}
