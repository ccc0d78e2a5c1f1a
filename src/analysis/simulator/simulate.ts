// The library's `simulate`, and the threads that it runs on.
import { UpcardError } from "../../core/errors.ts";
import { checkKeys } from "../../core/schema.ts";
import type { AnyGame, GameId } from "../../games/index.ts";
import { quote } from "../../util/text.ts";
import { checkWhole } from "./checks.ts";
import type { CompiledGame } from "./kernel/compiled-game.ts";
import { blockSimulator } from "./kernel/kernel.ts";
import type { Tally } from "./kernel/spec.ts";
import { type PreparedSim, prepareSim, SIM_OPTION_NAMES, type SimOptions } from "./options.ts";
import type { SimResult } from "./result.ts";
import { type BlockRunner, nextTurn, runSim, type SimControls } from "./run.ts";
import { runStrategy } from "./run-strategy.ts";
import type { Strategy } from "./strategy.ts";

const MAX_THREADS = 1024;

export interface SimulateOptions<G extends AnyGame = GameId> extends SimOptions<G>, SimControls {
  /** In Node, one for each core by default. A browser plays on the calling thread. The result is the same. */
  readonly threads?: number | undefined;
  /** Your own functions for the bet, the move or both. They run on the calling thread, on a slower path. */
  readonly strategy?: Strategy | undefined;
}

export const readThreads = (threads = coreCount()): number =>
  checkWhole("The number of threads", threads, 1, MAX_THREADS);

export async function runOnThreads(
  prepared: PreparedSim,
  maxThreads: number,
  controls: SimControls,
): Promise<SimResult> {
  const [first, last] = prepared.blocks;
  const threads = startThreads(prepared.compiled, Math.min(maxThreads, last - first + 1));
  const runners = threads.map(({ play }) => play);
  try {
    return await runSim(prepared, runners, controls);
  } finally {
    await Promise.all(threads.map(({ stop }) => stop()));
  }
}

/** Plays many rounds by a chart or your own functions, with or without counting, and reports the return and the risk. */
export async function simulate<G extends AnyGame>(
  game: G,
  options: SimulateOptions<G> = {},
): Promise<SimResult> {
  checkKeys("option", options, [...SIM_OPTION_NAMES, "threads", "strategy", "signal", "onProgress"]);
  const { threads, strategy, signal, onProgress, ...rest } = options;
  if (signal !== undefined && typeof signal?.addEventListener !== "function")
    throw new UpcardError("bad-option", `The option signal is an AbortSignal, not ${quote(signal)}.`);
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw new UpcardError("bad-option", `The option onProgress is a function, not ${quote(onProgress)}.`);
  const maxThreads = readThreads(threads);
  if (strategy !== undefined) return runStrategy(game, rest, strategy, { signal, onProgress });
  return runOnThreads(prepareSim(game, rest), maxThreads, { signal, onProgress });
}

interface SimThread {
  readonly play: BlockRunner;
  stop(): Promise<unknown>;
}

/** Node's modules are fetched at run time and never imported, so that this file also loads and bundles in browsers. */
const node = typeof globalThis.process?.getBuiltinModule === "function" ? globalThis.process : undefined;

/** Gives `undefined` outside Node, and where Upcard has been bundled into another program without the file. */
function findWorkerFile(): string | undefined {
  try {
    return node
      ?.getBuiltinModule("node:module")
      .createRequire(import.meta.url)
      .resolve("#sim-worker");
  } catch {
    return undefined;
  }
}

function startWorker(file: string, game: CompiledGame): SimThread {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  // The host's own flags, such as --input-type, could keep the worker from starting.
  const worker = new Worker(file, { workerData: game, execArgv: [] });
  const waiting: { resolve(tally: Tally): void; reject(error: unknown): void }[] = [];
  const fail = (error: unknown): void => waiting.shift()?.reject(error);
  worker.on("message", (tally: Tally) => waiting.shift()?.resolve(tally));
  worker.on("error", fail).on("exit", () => fail(new Error("A thread of the simulation ended early.")));
  return {
    play: (block) =>
      new Promise((resolve, reject) => {
        waiting.push({ resolve, reject });
        worker.postMessage(block);
      }),
    stop: () => worker.terminate(),
  };
}

function callingThread(game: CompiledGame): SimThread {
  let isStopped = false;
  return {
    play: inlineRunner(game, (resume) => nextTurn().then(() => isStopped || resume())),
    stop: async () => {
      isStopped = true;
    },
  };
}

const coreCount = (): number => node?.getBuiltinModule("node:os").availableParallelism() ?? 1;

/** Starts worker threads. The calling thread plays alone if only one is wanted, or if workers are unavailable. */
function startThreads(game: CompiledGame, count: number): SimThread[] {
  const file = count > 1 ? findWorkerFile() : undefined;
  return file ? Array.from({ length: count }, () => startWorker(file, game)) : [callingThread(game)];
}

/** Plays on this thread, one block in each turn of the event loop, so that an abort is noticed between blocks. */
export function inlineRunner(
  game: CompiledGame,
  defer: (resume: () => void) => unknown = setTimeout,
): BlockRunner {
  const play = blockSimulator(game);
  return async (block) => {
    await new Promise<void>((resume) => defer(resume));
    return play(block);
  };
}
