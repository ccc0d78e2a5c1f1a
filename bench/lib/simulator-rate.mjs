// Prints one simulation's rounds per CPU-second, from the end of its first block: solving and compiling come before it.
// It runs in plain Node, as `upcard sim` does. Under tsx the same code can be a tenth slower.
import { simulate } from "upcard/analysis";

const [game, { strategy, ...options }] = JSON.parse(process.argv[2] ?? "");

/** @type {Required<import("upcard/analysis").Strategy>} Close to basic strategy, with a spread by the count. */
const functions = {
  bet: ({ count }) => Math.min(8, Math.max(1, count)),
  move({ total, soft, moves, dealer }) {
    if (moves.includes("decline")) return "decline";
    const isWeak = dealer.total <= 6;
    if (moves.includes("split") && (soft || total === 16 || (isWeak && total !== 10 && total !== 20)))
      return "split";
    if (moves.includes("double") && (total === 10 || total === 11) && dealer.total < total) return "double";
    return total < (soft ? 18 : isWeak ? 12 : 17) ? "hit" : "stand";
  },
};

/** @type {{ rounds: number, usage: NodeJS.CpuUsage } | undefined} */
let first;
const { rounds } = await simulate(game, {
  ...options,
  strategy: strategy === "bet" ? { bet: functions.bet } : strategy && functions,
  seed: "bench",
  threads: 1,
  onProgress: ({ result }) => {
    first ??= { rounds: result.rounds, usage: process.cpuUsage() };
  },
});
const { user, system } = process.cpuUsage(first?.usage);
console.log((rounds - (first?.rounds ?? 0)) / ((user + system) / 1e6));
