import { type ChildProcess, execFileSync, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { databaseAdvice, findPostgres, findRedis } from "../../scripts/lib/databases.mjs";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A server program that is up once it prints `ready`, and that gets `lastSignal` if this process ends first. */
function daemon(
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

/** Postgres refuses to run as root. */
function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** A new, empty Postgres. A restart keeps its address and data; after a `crash` it must recover from its log. */
export async function startPostgres() {
  const bin = findPostgres();
  if (!bin) throw new Error(databaseAdvice);
  const folder = mkdtempSync(join(tmpdir(), "upcard-postgres-"));
  const user = unprivileged();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: "C" } };
  const init = ["-D", folder, "-U", "upcard", "-A", "trust", "-E", "UTF8", "--no-sync"];
  execFileSync(join(bin, "initdb"), init, { ...options, stdio: "pipe" });
  const port = await freePort();
  const args = ["-D", folder, "-h", "127.0.0.1", "-p", String(port), "-k", ""];
  const server = daemon(join(bin, "postgres"), args, options, /ready to accept connections/, "SIGQUIT");
  await server.start();
  return {
    url: `postgres://upcard@127.0.0.1:${port}/postgres`,
    async stop() {
      await server.end();
      rmSync(folder, { recursive: true, force: true });
    },
    async restart({ crash = false } = {}) {
      await server.end(crash ? "SIGQUIT" : "SIGINT");
      await server.start();
    },
  };
}

/** A Redis that saves nothing, so a restart brings it back empty at the same address. */
export async function startRedis() {
  const program = findRedis();
  if (!program) throw new Error(databaseAdvice);
  const folder = mkdtempSync(join(tmpdir(), "upcard-redis-"));
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--dir", folder];
  const server = daemon(program, args, {}, /Ready to accept connections/, "SIGKILL");
  await server.start();
  return {
    url: `redis://127.0.0.1:${port}`,
    async stop() {
      await server.end();
      rmSync(folder, { recursive: true, force: true });
    },
    async restart() {
      await server.end();
      await server.start();
    },
  };
}
