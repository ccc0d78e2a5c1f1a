import { blockDealer } from "./kernel/kernel.ts";
import type { Block } from "./kernel/spec.ts";

const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
const deal = blockDealer(workerData);
parentPort?.on("message", (block: Block) => parentPort.postMessage(deal(block)));
