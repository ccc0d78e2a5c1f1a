import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {import("node:child_process").SpawnSyncOptions} SpawnOptions */

export const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Keeps set-up chatter out of stdout, which belongs to the command that was asked for.
 * @type {SpawnOptions}
 */
export const toStderr = { stdio: ["inherit", 2, 2] };

/** @param {string} message */
export function say(message) {
  console.error(`upcard: ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  say(message);
  process.exit(1);
}

/** @param {string} path from the root of the checkout */
export function readJson(path) {
  return JSON.parse(readFileSync(join(root, path), "utf8"));
}

/**
 * Runs a program to its end and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export function run(program, args, options) {
  const { status, signal } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (signal) fail(`Stopped by ${signal}.`);
  return status === 0;
}

/**
 * The file behind an installed package's command.
 * @param {string} name of the package
 */
export function toolScript(name, command = name) {
  const { bin } = readJson(`node_modules/${name}/package.json`);
  return join(root, "node_modules", name, typeof bin === "string" ? bin : bin[command]);
}

/**
 * Runs an installed package's command through Node itself, which needs no shell on any system.
 * @param {string} name of the package
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export function runTool(name, args, options) {
  return run(process.execPath, [toolScript(name), ...args], options);
}

/**
 * The program and arguments that run npm. On Windows, `npm` is a batch file that Node cannot start.
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function npmCommand(args) {
  const script = process.env.npm_execpath;
  if (script?.endsWith("npm-cli.js")) return [process.execPath, [script, ...args]];
  return process.platform === "win32" ? ["cmd.exe", ["/c", "npm", ...args]] : ["npm", args];
}
