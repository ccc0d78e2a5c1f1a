import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { apt, onPath } from "./machine.mjs";
import { fail, root, run, say, toStderr } from "./run.mjs";

const condaPrefix = join(root, ".cache/databases");
const condaInstall = ["create", "-y", "-p", condaPrefix, "-c", "conda-forge", "postgresql", "redis-server"];

export const databaseAdvice =
  "The tests need Postgres and Redis. Install them with: sudo apt-get install -y postgresql redis-server " +
  `(on macOS: brew install postgresql redis; anywhere: micromamba ${condaInstall.join(" ")})`;

/** @param {string} name */
const candidates = (name) => [...onPath(name), join(condaPrefix, "bin", name)];

/** The folder of `initdb` and `postgres`, which Debian keeps off the PATH. */
export function findPostgres() {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  return [...versions.map((version) => join(debian, version, "bin/postgres")), ...candidates("postgres")]
    .filter(existsSync)
    .map((program) => dirname(realpathSync(program)))
    .find((folder) => existsSync(join(folder, "initdb")));
}

export const findRedis = () => candidates("redis-server").find(existsSync);

const missing = () => [...(findPostgres() ? [] : ["postgresql"]), ...(findRedis() ? [] : ["redis-server"])];

export function ensureDatabases() {
  if (missing().length > 0 && existsSync("/etc/debian_version")) {
    say(`Installing ${missing().join(" and ")} with apt for the database tests.`);
    apt("update");
    apt("install", "-y", ...missing());
  }
  if (missing().length > 0 && onPath("micromamba").some(existsSync)) {
    say("Installing Postgres and Redis from conda-forge for the database tests.");
    run("micromamba", condaInstall, toStderr);
  }
  if (missing().length > 0) fail(databaseAdvice);
}
