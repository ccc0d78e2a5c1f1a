import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cliPath } from "./cli.ts";

const READY_MS = 60_000;
const OUTPUT_KEPT = 200_000;

export interface RunningServer {
  /** Ends in a slash. */
  url: string;
  data: string;
  pid: number;
  isRunning(): boolean;
  /** What it has printed on both streams, or the end of that if it is very long. */
  output(): string;
  signal(signal: NodeJS.Signals): void;
  /** Resolves to the exit status. Safe to call twice. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export interface ServerOptions {
  args?: string[];
  cli?: string;
  env?: NodeJS.ProcessEnv;
  /** A data folder that outlives the server. */
  data?: string;
  /** A limit on the size of any file, which simulates a full disk. */
  largestFileBytes?: number;
}

/** The program and arguments that run Node, unable to write past that size in any file. */
export function nodeCommand(args: string[], largestFileBytes?: number): [string, string[]] {
  if (largestFileBytes === undefined) return [process.execPath, args];
  const limit = `ulimit -f ${Math.floor(largestFileBytes / 512)} && exec "$@"`;
  return ["sh", ["-c", limit, "sh", process.execPath, ...args]];
}

/** Starts the built `upcard serve` on a free port, by default with a data folder of its own. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { args = [], cli = cliPath, env, data = mkdtempSync(join(tmpdir(), "upcard-data-")) } = options;
  const serve = [cli, "serve", "--port", "0", "--data", data, ...args];
  const child = spawn(...nodeCommand(serve, options.largestFileBytes), {
    // A developer's own database is never a test's.
    env: { ...process.env, DATABASE_URL: undefined, REDIS_URL: undefined, ...env },
  });
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  const exited = new Promise<number | null>((resolve) => child.on("close", resolve)).finally(() => {
    process.off("exit", kill);
    if (!options.data) rmSync(data, { recursive: true, force: true });
  });
  const giveUp = setTimeout(kill, READY_MS);

  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (chunk) => {
        output = (output + chunk).slice(-OUTPUT_KEPT);
        const found = /ready at (http:\S+)\s/.exec(output)?.[1];
        if (found) resolve(found);
      });
    }
    exited.then(() => reject(new Error(`The server ended before it was ready:\n${output}`)), reject);
  }).finally(() => clearTimeout(giveUp));

  return {
    url,
    data,
    pid: child.pid as number,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    output: () => output,
    signal: (signal) => void child.kill(signal),
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}

/** For load that comes from one address, at a pace that no person keeps. */
const RAISED_LIMITS = {
  UPCARD_MAX_CONNECTIONS_PER_ADDRESS: "5000",
  UPCARD_MESSAGES_PER_SECOND: "1000000",
  UPCARD_REQUESTS_PER_MINUTE: "1000000",
  UPCARD_NEW_TABLES_PER_HOUR: "1000000",
};

export interface ServerProcess extends RunningServer {
  /** `kill -9`. Safe to call twice. */
  kill(): Promise<void>;
}

/** Starts a server whose rate limits are raised out of the way. */
export async function startProcess(options: ServerOptions): Promise<ServerProcess> {
  const server = await startServer({ ...options, env: { ...RAISED_LIMITS, ...options.env } });
  return { ...server, kill: async () => void (await server.stop("SIGKILL")) };
}
