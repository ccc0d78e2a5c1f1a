import { UpcardError } from "../../core/errors.ts";
import { checkKeys } from "../../core/schema.ts";
import type { GameId } from "../../games/index.ts";
import { quote } from "../../util/text.ts";
import { blockSimulator } from "./kernel/kernel.ts";
import type { SimSpec, Tally } from "./kernel/spec.ts";
import { checkWhole, type PreparedSim, prepareSim, SIM_OPTION_NAMES, type SimOptions } from "./options.ts";
import type { SimResult } from "./result.ts";
import { type BlockRunner, runSim, type SimControls } from "./run.ts";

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

export interface Thread {
  readonly play: BlockRunner;
  stop(): Promise<unknown>;
}

/** Node's modules are asked for and never imported, so that this file loads and bundles in browsers too. */
const node = typeof globalThis.process?.getBuiltinModule === "function" ? globalThis.process : undefined;

/** Nothing outside Node, or once Upcard has been bundled into another program and left the file behind. */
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

function startWorker(file: string, spec: SimSpec): Thread {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  // The host's own flags, such as --input-type, could keep the worker from starting.
  const worker = new Worker(file, { workerData: spec, execArgv: [] });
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

function thisThread(spec: SimSpec): Thread {
  let isStopped = false;
  const later = globalThis.setImmediate ?? setTimeout;
  return {
    play: inlineRunner(spec, (resume) => later(() => isStopped || resume())),
    stop: async () => {
      isStopped = true;
    },
  };
}

export const coreCount = (): number => node?.getBuiltinModule("node:os").availableParallelism() ?? 1;

/** That many worker threads, or the calling thread alone where one is wanted or no more can be had. */
export function startThreads(spec: SimSpec, count: number): Thread[] {
  const file = count > 1 ? findWorkerFile() : undefined;
  return file ? Array.from({ length: count }, () => startWorker(file, spec)) : [thisThread(spec)];
}

/** Plays on this thread, a block to a turn of the event loop, so that an abort is heard between blocks. */
export function inlineRunner(
  spec: SimSpec,
  defer: (resume: () => void) => unknown = setTimeout,
): BlockRunner {
  const deal = blockSimulator(spec);
  return async (block) => {
    await new Promise<void>((resume) => defer(resume));
    return deal(block);
  };
}
