// The fault suite at length: npm run test:faults -- [faults a scenario] [arguments for Vitest]
import { ensureBuilt } from "./lib/build.mjs";
import { ensureInstalled } from "./lib/install.mjs";
import { runTool } from "./lib/run.mjs";

const args = process.argv.slice(2);
process.env.FAULTS = /^\d+$/.test(args[0] ?? "") ? args.shift() : (process.env.FAULTS ?? "100");

ensureInstalled();
ensureBuilt();
process.exitCode = runTool("vitest", ["run", "--project", "faults", "--reporter", "verbose", ...args])
  ? 0
  : 1;
