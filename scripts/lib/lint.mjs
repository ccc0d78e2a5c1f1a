import { runTool, say } from "./run.mjs";

/** @type {Record<string, () => boolean>} */
const checks = {
  "format and lint": () => runTool("@biomejs/biome", ["check", "--error-on-warnings"], { command: "biome" }),
  "types of the source": () => runTool("typescript", ["-p", "tsconfig.json"], { command: "tsc" }),
  "types of the tools": () => runTool("typescript", ["-p", "tsconfig.tools.json"], { command: "tsc" }),
  "import rules": () => runTool("dependency-cruiser", ["src"], { command: "depcruise" }),
};

/** Runs every static check, so that one failure does not hide the next, and names those that failed. */
export function lint() {
  const failed = [];
  for (const [name, passes] of Object.entries(checks)) {
    say(`Checking ${name}.`);
    if (!passes()) failed.push(name);
  }
  return failed;
}
