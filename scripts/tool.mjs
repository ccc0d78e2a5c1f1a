// Runs one development tool, after installing what is missing: node scripts/tool.mjs vite
import { ensureInstalled } from "./lib/install.mjs";
import { fail, runTool } from "./lib/run.mjs";

const [tool = fail("Name the tool to run."), ...args] = process.argv.slice(2);

ensureInstalled();
process.exitCode = runTool(tool, args) ? 0 : 1;
