import { execFile } from "node:child_process";
import { root, say, toolScript } from "./run.mjs";

/** Each is a package, its command, and the command's arguments. */
const CHECKS = {
  "format and lint": ["@biomejs/biome", "biome", "check", "--error-on-warnings"],
  "types of the source": ["typescript", "tsc", "-p", "tsconfig.json"],
  "types of the tools": ["typescript", "tsc", "-p", "tsconfig.tools.json"],
  "import rules": ["dependency-cruiser", "depcruise", "src", "--output-type", "err-long"],
};

/**
 * Runs one check, and prints its output only if it fails.
 * @param {string[]} check
 * @returns {Promise<boolean>}
 */
function passes([name = "", command, ...args]) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [toolScript(name, command), ...args],
      { cwd: root },
      (error, stdout, stderr) => {
        if (error) console.error(stdout + stderr || error.message);
        resolve(!error);
      },
    );
  });
}

/** Runs all the static checks side by side, and names those that failed. */
export async function lint() {
  say("Checking format, lint, types and imports.");
  const failures = Object.entries(CHECKS).map(async ([name, check]) => ((await passes(check)) ? [] : [name]));
  return (await Promise.all(failures)).flat();
}
