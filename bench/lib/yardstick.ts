import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { median } from "./measure.ts";

const SOURCE = fileURLToPath(new URL("../yardstick.c", import.meta.url));
const ROUNDS = "1e7";

function compile(): string {
  const folder = mkdtempSync(join(tmpdir(), "upcard-yardstick-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const program = join(folder, "yardstick");
  const compiler = process.env.CC ?? "gcc";
  try {
    execFileSync(compiler, ["-O3", "-march=native", SOURCE, "-o", program, "-lm"], { stdio: "inherit" });
  } catch (cause) {
    throw new Error(`Cannot build the yardstick with ${compiler}. Install it, or set CC.`, { cause });
  }
  return program;
}

let program: string | undefined;

/** Rounds per CPU-second of the fixed-rule C simulator, on this machine, now. */
export function yardstick(): number {
  program ??= compile();
  return JSON.parse(execFileSync(program, [ROUNDS], { encoding: "utf8" })).roundsPerCpuSecond;
}

export interface Comparison {
  readonly rate: number;
  readonly baseline: number;
  readonly ratio: number;
}

/** Medians of `runs` turns each. The two alternate, so a busy or throttled machine slows both alike. */
export function besideYardstick(ratePerCpuSecond: () => number, runs = 5): Comparison {
  const pairs = Array.from({ length: runs }, () => ({ baseline: yardstick(), rate: ratePerCpuSecond() }));
  return {
    rate: median(pairs.map(({ rate }) => rate)),
    baseline: median(pairs.map(({ baseline }) => baseline)),
    ratio: median(pairs.map(({ rate, baseline }) => rate / baseline)),
  };
}
