import { type BlockPlayer, inlinePlayer } from "./blocks.ts";
import type { SimSpec, Tally } from "./kernel/spec.ts";

export interface Thread {
  readonly play: BlockPlayer;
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
    play: inlinePlayer(spec, (resume) => later(() => isStopped || resume())),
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
