// Finds and installs the programs that the server's tests run beside it.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { apt, onPath } from "./machine.mjs";
import { fail, root, run, say, toStderr } from "./run.mjs";

/** Debian and conda-forge use the same names. Each but Postgres's is also the name of its program. */
const PACKAGES = ["postgresql", "redis-server", "caddy", "openssl"];

const condaPrefix = join(root, ".cache/servers");
const condaInstall = ["create", "-y", "-p", condaPrefix, "-c", "conda-forge", ...PACKAGES];

export const serverAdvice =
  `The tests need Postgres, Redis, Caddy and OpenSSL. Install them with: sudo apt-get install -y ${PACKAGES.join(" ")} ` +
  `(on macOS: brew install postgresql redis caddy openssl; anywhere: micromamba ${condaInstall.join(" ")})`;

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

/** @param {string} name */
const findProgram = (name) => candidates(name).find(existsSync);

/** @param {string} name */
export function programPath(name) {
  const path = findProgram(name);
  if (!path) throw new Error(serverAdvice);
  return path;
}

const missing = () =>
  PACKAGES.filter((name) => !(name === "postgresql" ? findPostgres() : findProgram(name)));

export function ensureServers() {
  if (missing().length > 0 && existsSync("/etc/debian_version")) {
    say(`Installing ${missing().join(", ")} with apt for the server's tests.`);
    apt("update");
    // One at a time, since a name that this release of the system lacks would fail them all.
    for (const name of missing()) apt("install", "-y", name);
  }
  if (missing().length > 0 && onPath("micromamba").some(existsSync)) {
    say(`Installing ${PACKAGES.join(", ")} from conda-forge for the server's tests.`);
    run("micromamba", condaInstall, toStderr);
  }
  if (missing().length > 0) fail(serverAdvice);
  // A backup looks for pg_dump on the PATH.
  process.env.PATH = [process.env.PATH, findPostgres()].join(delimiter);
}
