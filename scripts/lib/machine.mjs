import { delimiter, join } from "node:path";
import { run } from "./run.mjs";

/** @param {string} name */
export function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name));
}

/**
 * Never waits for a password: without the right to install, it just fails.
 * @param {string[]} args
 */
export function apt(...args) {
  const command = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args];
  return process.getuid?.() === 0 ? run("env", command) : run("sudo", ["-n", "env", ...command]);
}
