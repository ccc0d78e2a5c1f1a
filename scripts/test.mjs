import { ensureBuilt } from "./lib/build.mjs";
import { ensureChromium } from "./lib/chromium.mjs";
import { ensureInstalled } from "./lib/install.mjs";
import { lint } from "./lib/lint.mjs";
import { fail, runTool, say } from "./lib/run.mjs";
import { ensureServers } from "./lib/servers.mjs";

ensureInstalled();
await ensureChromium();
ensureServers();

// The checks run in processes of their own, beside the build.
const linting = lint();
ensureBuilt();
const failed = await linting;
say("Checking the package.");
if (!runTool("publint", ["--strict"])) failed.push("the package");
say("Running the tests.");
const projects = ["unit", "integration", "browser"].map((name) => `--project=${name}`);
if (!runTool("vitest", ["run", ...projects, ...process.argv.slice(2)])) failed.push("the tests");

if (failed.length > 0) fail(`Failed: ${failed.join(", ")}.`);
say("Everything passed.");
