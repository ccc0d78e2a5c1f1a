import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A server program that is up once it prints `ready`, and that gets `lastSignal` if this process ends first. */
export function daemon(
  program: string,
  args: string[],
  options: SpawnOptions,
  ready: RegExp,
  lastSignal: NodeJS.Signals,
) {
  let child: ChildProcess;
  const abandon = () => child.kill(lastSignal);
  return {
    start: () =>
      new Promise<void>((resolve, reject) => {
        let log = "";
        const hear = (chunk: Buffer) => {
          log = (log + chunk).slice(-8000);
          if (ready.test(log)) resolve();
        };
        child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
        process.once("exit", abandon);
        child.stdout?.on("data", hear);
        child.stderr?.on("data", hear);
        child.on("error", reject).on("exit", () => {
          process.off("exit", abandon);
          reject(new Error(`${program} stopped before it was ready:\n${log}`));
        });
      }),
    async end(signal = lastSignal) {
      if (child.exitCode !== null || child.signalCode !== null) return;
      child.kill(signal);
      await once(child, "exit");
    },
  };
}
