import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const REPORT_USAGE = "process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))";

/** Runs a command of `upcard` as a whole process, and gives what it printed, its CPU time and its peak memory. */
export function measureCommand(command: string): { stdout: string; seconds: number; megabytes: number } {
  const args = ["--import", `data:text/javascript,${REPORT_USAGE}`, CLI, ...command.split(" ")];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(`upcard ${command} failed: ${stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split("\n").at(-1) ?? "");
  const seconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return { stdout, seconds, megabytes: (usage.maxRSS * 1024) / 1e6 };
}

/** The CPU time of `work`, user and system, on every thread: the garbage collector's helpers count too. */
export function cpuSeconds(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/** The heap that survives a full collection. */
export function liveMegabytes(): number {
  if (!globalThis.gc) throw new Error("Memory is measured under --expose-gc: use npm run bench.");
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1e6;
}

export function median(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1);
  return middle.reduce((sum, sample) => sum + sample, 0) / middle.length;
}

/** By wall clock. */
export async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}
