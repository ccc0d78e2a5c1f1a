import { execFileSync, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { GameId } from "upcard";
import type { SimulateOptions } from "upcard/analysis";
import { cpuSeconds, median } from "./lib/measure.ts";
import { type Figure, report } from "./lib/report.ts";
import { yardstick } from "./lib/yardstick.ts";

// npm run bench -- simulator [rounds] [runs]
const [ROUNDS = 5e7, RUNS = 5] = process.argv.slice(2).map(Number);
if (!(ROUNDS >= 2e6 && RUNS >= 1)) throw new Error("Give at least 2e6 rounds, and at least one run.");

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const RATE_SCRIPT = fileURLToPath(new URL("lib/simulator-rate.mjs", import.meta.url));
const HI_LO = { count: "hi-lo", ramp: "1:2,2:4,3:8", indices: true };
const PEER_HANDS_A_ROUND = 1.028;

/** Rounds per CPU-second on one thread, in a fresh process. */
function rate(
  game: GameId,
  options: Omit<SimulateOptions, "strategy"> = {},
  strategy?: "bet" | "both",
): number {
  const rounds = Math.max(2e6, Math.round(ROUNDS / (strategy ? 10 : (options.seats ?? 1))));
  const simulation = JSON.stringify([game, { ...options, rounds, strategy }]);
  return Number(execFileSync(process.execPath, [RATE_SCRIPT, simulation], { encoding: "utf8" }));
}

function peerRate(): number {
  // Its bundle expects a browser's global.
  Object.assign(globalThis, { self: globalThis });
  const { Simulator } = createRequire(import.meta.url)("@blackjacktrainer/blackjack-simulator");
  const hands = Math.ceil(ROUNDS / 50);
  const table = { deckCount: 6, hitSoft17: false, allowDoubleAfterSplit: true };
  const peer = new Simulator({
    hands,
    playerStrategy: 1,
    playerBetSpread: [1000],
    playerSpots: [1],
    ...table,
  });
  return hands / PEER_HANDS_A_ROUND / cpuSeconds(() => peer.run());
}

/** The work and the yardstick alternate, so a busy or throttled machine slows both alike. */
function share(name: string, measure: () => number, atLeast?: number): Figure {
  const ratios: number[] = [];
  for (let run = 0; run < RUNS; run++) ratios.push(measure() / yardstick());
  return { name: `${name}, share of the yardstick`, value: median(ratios), atLeast };
}

const REPORT_PEAK = "process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

/** The whole command, start-up included, by wall clock. */
function command(rounds: number, threads: number): { seconds: number; megabytes: number } {
  const sim = ["sim", "blackjack", "--seed", "bench", "--rounds", `${rounds}`, "--threads", `${threads}`];
  const started = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--import", `data:text/javascript,${REPORT_PEAK}`, CLI, ...sim],
    { encoding: "utf8" },
  );
  if (status !== 0) throw new Error(stderr);
  const kibibytes = Number(stderr.trim().split("\n").at(-1));
  return { seconds: (performance.now() - started) / 1000, megabytes: (kibibytes * 1024) / 1e6 };
}

function scaling(): Figure[] {
  const turns = Array.from({ length: Math.min(RUNS, 3) }, () => ({
    short: command(ROUNDS, 1),
    long: command(10 * ROUNDS, 1),
    paired: command(10 * ROUNDS, 2),
  }));
  const over = (figure: (turn: (typeof turns)[number]) => number): number => median(turns.map(figure));
  return [
    {
      name: "Two threads against one, by wall clock",
      value: over((t) => t.long.seconds / t.paired.seconds),
      atLeast: 1.7,
    },
    { name: "Ten times the rounds, time", value: over((t) => t.long.seconds / t.short.seconds), atMost: 11 },
    {
      name: "Ten times the rounds, peak memory",
      value: over((t) => t.long.megabytes / t.short.megabytes),
      atMost: 1.1,
    },
    { name: "One thread, peak MB", value: over((t) => t.long.megabytes), atMost: 150 },
    { name: "Two threads, peak MB a thread", value: over((t) => t.paired.megabytes / 2), atMost: 150 },
  ];
}

report([
  { name: "Yardstick, million rounds per CPU-second", value: yardstick() / 1e6 },
  share("Blackjack, flat bet", () => rate("blackjack"), 1.2),
  share("Blackjack, Hi-Lo, ramp and indices", () => rate("blackjack", HI_LO), 0.8),
  share("The same with four seats", () => rate("blackjack", { ...HI_LO, seats: 4 }), 0.25),
  share("The same with seven seats", () => rate("blackjack", { ...HI_LO, seats: 7 }), 0.15),
  share("Blackjack with 21+3", () => rate("blackjack", { rules: { "21+3": true }, sides: { "21+3": 1 } })),
  share("Caribbean 21", () => rate("caribbean21"), 0.7),
  share("Seven and a Half", () => rate("seven-and-a-half"), 0.7),
  share("Spanish 21", () => rate("spanish21"), 0.7),
  share("Free Bet", () => rate("free-bet"), 0.7),
  share(
    "Blackjack, the bet and the move as functions",
    () => rate("blackjack", { count: "hi-lo" }, "both"),
    0.02,
  ),
  share("Blackjack, the bet as a function", () => rate("blackjack", { count: "hi-lo" }, "bet"), 0.02),
  share("@blackjacktrainer/blackjack-simulator", peerRate),
  ...scaling(),
]);
