import { spawn } from "node:child_process";
import { cliPath } from "./cli.ts";

const READY_MS = 60_000;
const LOG_KEPT = 20_000;

/** Load from one address, at a pace that no person keeps. */
const RAISED_LIMITS = {
  UPCARD_MAX_CONNECTIONS_PER_ADDRESS: "5000",
  UPCARD_MESSAGES_PER_SECOND: "1000000",
  UPCARD_REQUESTS_PER_MINUTE: "1000000",
  UPCARD_NEW_TABLES_PER_HOUR: "1000000",
};

export interface ServerProcess {
  /** Ends in a slash. */
  readonly url: string;
  readonly pid: number;
  isRunning(): boolean;
  /** The end of what it has printed. */
  log(): string;
  signal(signal: NodeJS.Signals): void;
  /** `kill -9`. Safe to call twice. */
  kill(): Promise<void>;
}

/** The built `upcard serve` on a free port, with its limits out of the way. Its data outlives it. */
export async function startProcess(
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
): Promise<ServerProcess> {
  const child = spawn(process.execPath, [cliPath, "serve", "--port", "0", ...args], {
    env: { ...process.env, DATABASE_URL: undefined, REDIS_URL: undefined, ...RAISED_LIMITS, ...env },
  });
  const kill = () => void child.kill("SIGKILL");
  process.once("exit", kill);
  const exited = new Promise((resolve) => child.on("close", resolve)).then(
    () => void process.off("exit", kill),
  );
  const giveUp = setTimeout(kill, READY_MS);

  let log = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (chunk) => {
        log = (log + chunk).slice(-LOG_KEPT);
        const origin = /ready at (http:\/\/[^/\s]+)\//.exec(log)?.[1];
        if (origin) resolve(`${origin}/`);
      });
    }
    exited.then(() => reject(new Error(`The server ended before it was ready:\n${log}`)));
  }).finally(() => clearTimeout(giveUp));

  return {
    url,
    pid: child.pid as number,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    log: () => log,
    signal: (signal) => void child.kill(signal),
    kill() {
      kill();
      return exited;
    },
  };
}
