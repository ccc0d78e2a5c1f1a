import { existsSync } from "node:fs";
import { join } from "node:path";
import { fail, npmCommand, readJson, root, run, say, toStderr } from "./run.mjs";

function requireSupportedNode() {
  const oldest = readJson("package.json").engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
    fail(`This is Node ${process.versions.node}. Update to Node ${oldest} or later: https://nodejs.org`);
  }
}

function matchesLockfile() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson("package-lock.json").packages;
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    if (folder === "" || optional) return true;
    const manifest = `${folder}/package.json`;
    return existsSync(join(root, manifest)) && readJson(manifest).version === version;
  });
}

/** Installs the dependencies, unless the locked version of each is already there. */
export function ensureInstalled() {
  requireSupportedNode();
  if (matchesLockfile()) return;

  const isFirstTime = !existsSync(join(root, "node_modules"));
  say(isFirstTime ? "Installing dependencies (first run only)." : "Updating dependencies.");
  const command = [...(isFirstTime ? ["ci"] : ["install", "--no-save"]), "--loglevel=error"];
  // No dependency needs its install script, and our own would build for callers that want no build.
  const flags = ["--global=false", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  if (!run(...npmCommand([...command, ...flags]), toStderr)) {
    fail("Could not install the dependencies. Fix the error above, then run: npm ci");
  }
}
