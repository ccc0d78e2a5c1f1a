import { createHash, randomBytes } from "node:crypto";
import { expect } from "vitest";
import { runCli } from "../../support/cli.ts";

const seed = process.env.FAULT_SEED ?? randomBytes(4).toString("hex");
const LONGEST_WAIT_MS = 300;

/** For each fault, how long play runs before it. `FAULTS` overrides the `usual` number. */
export function faultDelays(usual: number): number[] {
  const length = Number(process.env.FAULTS ?? usual);
  if (!Number.isInteger(length) || length < 1) throw new Error("FAULTS must be a whole number, at least 1.");
  console.log(`FAULTS=${length} FAULT_SEED=${seed}`);
  return Array.from(
    { length },
    (_, index) => createHash("sha256").update(`${seed} ${index}`).digest().readUInt32LE() % LONGEST_WAIT_MS,
  );
}

export function* withProgress(faults: readonly number[]): Generator<number> {
  for (const [index, ms] of faults.entries()) {
    yield ms;
    if (index % 10 === 9) console.log(`Passed ${index + 1} of ${faults.length}.`);
  }
}

export async function expectAuditToPass(args: string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
  const outcome = await runCli(["audit", ...args], { env: { DATABASE_URL: undefined, ...env } });
  expect(outcome, outcome.stdout + outcome.stderr).toMatchObject({ status: 0, stderr: "" });
}
