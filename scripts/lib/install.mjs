import "./node-version.cjs";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fail, npmCommand, readJson, root, run, say, toStderr } from "./run.mjs";

/** @typedef {{ version: string, optional?: boolean, os?: string[], cpu?: string[], libc?: string[] }} LockedPackage */

function linuxLibc() {
  const report = /** @type {{ header: { glibcVersionRuntime?: string } }} */ (process.report.getReport());
  return report.header.glibcVersionRuntime ? "glibc" : "musl";
}

/**
 * The build tools' native code comes as optional packages, one for each system. npm leaves this system's out without
 * a word under a Node that is too old for it, or if told to omit them.
 * @param {LockedPackage} locked
 */
function isNeededHere({ optional, os, cpu, libc }) {
  if (!optional) return true;
  return (
    os?.includes(process.platform) && cpu?.includes(process.arch) && (libc?.includes(linuxLibc()) ?? true)
  );
}

function matchesLockfile() {
  /** @type {Record<string, LockedPackage>} */
  const packages = readJson("package-lock.json").packages;
  return Object.entries(packages).every(([folder, locked]) => {
    if (folder === "" || !isNeededHere(locked)) return true;
    const manifest = `${folder}/package.json`;
    return existsSync(join(root, manifest)) && readJson(manifest).version === locked.version;
  });
}

/** Installs the dependencies, unless the locked version of each is already there. */
export function ensureInstalled() {
  if (matchesLockfile()) return;

  const isFirstTime = !existsSync(join(root, "node_modules"));
  say(isFirstTime ? "Installing dependencies (first run only)." : "Updating dependencies.");
  const command = [...(isFirstTime ? ["ci"] : ["install", "--no-save"]), "--loglevel=error"];
  // No dependency needs its install script, and our own would build for callers that want no build.
  const flags = [
    "--global=false",
    "--include=dev",
    "--include=optional",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
  ];
  if (!run(...npmCommand([...command, ...flags]), toStderr)) {
    fail("Could not install the dependencies. Fix the error above, then run: npm ci");
  }
}
