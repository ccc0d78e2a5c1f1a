import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { root } from "../../scripts/lib/run.mjs";

export const cliPath = join(root, "dist/cli.js");

export interface RunOptions {
  stdin?: string;
  cwd?: string;
  /** Laid over this process's environment; `undefined` removes a variable. */
  env?: NodeJS.ProcessEnv;
  timeout?: number;
}

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

export async function runProgram(
  program: string,
  args: string[],
  options: RunOptions = {},
): Promise<Outcome> {
  const { stdin = "", cwd, env, timeout = 100_000 } = options;
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, FORCE_COLOR: undefined, ...env },
    timeout,
    killSignal: "SIGKILL",
  });
  // A program may rightly exit before it has read all its input.
  child.stdin.on("error", () => {}).end(stdin);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { status: child.exitCode, stdout, stderr };
}

/** Runs the built `upcard` command. */
export function runCli(args: string[], options?: RunOptions): Promise<Outcome> {
  return runProgram(process.execPath, [cliPath, ...args], options);
}
