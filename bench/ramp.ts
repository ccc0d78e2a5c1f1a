// What `upcard ramp` costs, and how near its hourly win is to the truth.
import { type RampReport, simulate } from "upcard/analysis";
import { measureCommand, median } from "./lib/measure.ts";
import { report } from "./lib/report.ts";
import { yardstick } from "./lib/yardstick.ts";

// npm run bench -- ramp [runs] [rounds of each check]
const [RUNS = 3, CHECK_ROUNDS = 2e9] = process.argv.slice(2).map(Number);
const COMMAND =
  "ramp blackjack --count hi-lo --indices --bankroll 20000 --risk 5% --min 15 --spread 20 --chip 5 --json";

const runs: { cost: number; error: number; miss: number }[] = [];
for (let run = 0; run < RUNS; run++) {
  const before = yardstick();
  const { stdout, seconds } = measureCommand(COMMAND);
  const cost = (seconds * (before + yardstick())) / 2 / 1e6;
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
