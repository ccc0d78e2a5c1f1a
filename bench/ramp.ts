// What `upcard ramp` costs, and how near its hourly win is to the truth.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type RampReport, simulate } from "upcard/analysis";
import { median } from "./lib/measure.ts";
import { report } from "./lib/report.ts";
import { yardstick } from "./lib/yardstick.ts";

// npm run bench -- ramp [runs] [rounds of each check]
const [RUNS = 3, CHECK_ROUNDS = 2e9] = process.argv.slice(2).map(Number);
const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const COMMAND =
  "ramp blackjack --count hi-lo --indices --bankroll 20000 --risk 5% --min 15 --spread 20 --chip 5 --json";
const REPORT_USAGE = "process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())))";

const runs: { cost: number; error: number; miss: number }[] = [];
for (let run = 0; run < RUNS; run++) {
  const before = yardstick();
  const args = ["--import", `data:text/javascript,${REPORT_USAGE}`, CLI, ...COMMAND.split(" ")];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  const { user, system }: NodeJS.CpuUsage = JSON.parse(stderr.trim().split("\n").at(-1) ?? "");
  const cost = (((user + system) / 1e6) * (before + yardstick())) / 2 / 1e6;
  const { perHour, standardError, ramp, unit, roundsPerHour }: RampReport = JSON.parse(stdout);
  const { ev } = await simulate("blackjack", { count: "hi-lo", indices: true, ramp, rounds: CHECK_ROUNDS });
  runs.push({
    cost,
    error: standardError / perHour,
    miss: Math.abs(perHour / (ev * unit * roundsPerHour) - 1),
  });
}
report([
  {
    name: "CPU of all threads, million yardstick rounds",
    value: median(runs.map(({ cost }) => cost)),
    atMost: 400,
  },
  {
    name: "Two standard errors, % of the hourly win",
    value: 200 * median(runs.map(({ error }) => error)),
    atMost: 3,
  },
  {
    name: "Largest miss of a longer, fresh run, %",
    value: 100 * Math.max(...runs.map(({ miss }) => miss)),
    atMost: 3,
  },
]);
