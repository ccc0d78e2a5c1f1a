// Prints one simulation's rounds per CPU-second, from the end of its first block: solving and compiling come before it.
// It runs in plain Node, as `upcard sim` does. Under tsx the same code can be a tenth slower.
import { simulate } from "upcard/analysis";

const [game, options] = JSON.parse(process.argv[2] ?? "");

/** @type {{ rounds: number, usage: NodeJS.CpuUsage } | undefined} */
let first;
const { rounds } = await simulate(game, {
  ...options,
  seed: "bench",
  threads: 1,
  onProgress: ({ result }) => {
    first ??= { rounds: result.rounds, usage: process.cpuUsage() };
  },
});
const { user, system } = process.cpuUsage(first?.usage);
console.log((rounds - (first?.rounds ?? 0)) / ((user + system) / 1e6));
