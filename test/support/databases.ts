import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chmodSync, chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { findPostgres, programPath, serverAdvice } from "../../scripts/lib/servers.mjs";
import { daemon, freePort } from "./daemon.ts";

/** Postgres refuses to run as root. */
function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** Writes a self-signed certificate for `localhost`, where Postgres looks for one. */
function certify(folder: string, user: { uid: number; gid: number } | undefined): void {
  const request =
    "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -keyout server.key -out server.crt";
  execFileSync(programPath("openssl"), request.split(" "), { cwd: folder, stdio: "pipe" });
  const key = join(folder, "server.key");
  chmodSync(key, 0o600);
  if (user) for (const file of [key, join(folder, "server.crt")]) chownSync(file, user.uid, user.gid);
}

/** Runs SQL on a connection of its own, and gives the rows. */
export async function runPostgres(connectionString: string, text: string) {
  const client = new pg.Client({ connectionString }).on("error", () => {});
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Creates a database in the run's shared Postgres, empty or as a copy of the one at `templateUrl`. Gives its URL. */
export async function newDatabase(templateUrl?: string): Promise<string> {
  const shared = process.env.UPCARD_TEST_POSTGRES;
  if (!shared) throw new Error("This test's project needs the globalSetup in vitest.config.ts.");
  const name = `test_${randomBytes(6).toString("hex")}`;
  const template = templateUrl ? new URL(templateUrl).pathname.slice(1) : "template1";
  await runPostgres(shared, `create database ${name} template ${template}`);
  return new URL(name, shared).href;
}

/**
 * A new, empty Postgres, for a test that must stop or reconfigure it. A restart keeps its address and data, and after
 * a `crash` it must recover from its log.
 */
export async function startPostgres({ tls = false, fsync = true } = {}) {
  const bin = findPostgres();
  if (!bin) throw new Error(serverAdvice);
  const folder = mkdtempSync(join(tmpdir(), "upcard-postgres-"));
  const user = unprivileged();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: "C" } };
  const init = ["-D", folder, "-U", "upcard", "-A", "trust", "-E", "UTF8", "--no-sync"];
  execFileSync(join(bin, "initdb"), init, { ...options, stdio: "pipe" });
  if (tls) certify(folder, user);
  const port = await freePort();
  const args = ["-D", folder, "-h", "127.0.0.1", "-p", String(port), "-k", ""];
  args.push("-c", `ssl=${tls}`, "-c", `fsync=${fsync}`);
  const server = daemon(join(bin, "postgres"), args, options, /ready to accept connections/, "SIGQUIT");
  await server.start();
  return {
    url: `postgres://upcard@127.0.0.1:${port}/postgres`,
    certificate: join(folder, "server.crt"),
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
export async function startRedis({ password = "" } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "upcard-redis-"));
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--dir", folder];
  const server = daemon(
    programPath("redis-server"),
    [...args, "--requirepass", password],
    {},
    /Ready to accept connections/,
    "SIGKILL",
  );
  await server.start();
  return {
    /** Without the password. */
    url: `redis://127.0.0.1:${port}`,
    pause: () => server.end(),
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
