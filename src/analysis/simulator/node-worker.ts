import { blockSimulator } from "./kernel/kernel.ts";
import type { SimBlock } from "./kernel/spec.ts";

const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
const deal = blockSimulator(workerData);
parentPort?.on("message", (block: SimBlock) => parentPort.postMessage(deal(block)));
