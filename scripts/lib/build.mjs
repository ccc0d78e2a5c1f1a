import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root, runTool, say, toStderr } from "./run.mjs";

const inputs = [
  "src",
  "scripts",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "tsdown.config.ts",
  "vite.config.ts",
];
const outputs = [
  "index.js",
  "index.d.ts",
  "analysis.js",
  "client.js",
  "cards.js",
  "cli.js",
  "web/index.html",
];
const dist = join(root, "dist");
const stamp = join(dist, ".stamp");

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  const entry = statSync(join(root, path), { throwIfNoEntry: false });
  if (!entry) return [];
  if (entry.isFile()) return [path];
  return readdirSync(join(root, path)).flatMap((name) => filesUnder(`${path}/${name}`));
}

/** Hashes contents, because dates miss a deleted file and change with every copy. */
function fingerprint() {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesUnder).sort()) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

export function build() {
  say("Building the library, the command line and the web table.");
  const builtFrom = fingerprint();
  rmSync(dist, { recursive: true, force: true });
  const options = { ...toStderr, env: { ...process.env, NODE_ENV: "production" } };
  const isBuilt =
    runTool("tsdown", ["--logLevel", "error"], options) &&
    runTool("vite", ["build", "--logLevel", "warn"], options);
  if (!isBuilt) fail("The build failed; the cause is above.");
  writeFileSync(stamp, builtFrom);
}

/** Builds, unless dist was built from exactly these sources. */
export function ensureBuilt() {
  const isComplete = existsSync(stamp) && outputs.every((file) => existsSync(join(dist, file)));
  if (!isComplete || readFileSync(stamp, "utf8") !== fingerprint()) build();
}
