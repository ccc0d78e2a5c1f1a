// The entry of a simulation's worker thread in Node.
import { blockSimulator } from "./kernel/kernel.ts";
import type { SimBlock } from "./kernel/spec.ts";

const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
const play = blockSimulator(workerData);
parentPort?.on("message", (block: SimBlock) => parentPort.postMessage(play(block)));
