// The long suites, which `npm test` leaves out: installing the package, clusters of servers, crashes, and the
// slowest tests of the solver, the simulator and the page.
import { ensureBuilt } from "./lib/build.mjs";
import { ensureChromium } from "./lib/chromium.mjs";
import { ensureInstalled } from "./lib/install.mjs";
import { fail, runTool, say } from "./lib/run.mjs";
import { ensureServers } from "./lib/servers.mjs";

ensureInstalled();
await ensureChromium();
ensureServers();
ensureBuilt();

say("Running the install, cluster, crash, and long simulator and browser tests.");
if (
  !runTool("vitest", [
    "run",
    "--project=full",
    "--project=browser-full",
    "--project=faults",
    ...process.argv.slice(2),
  ])
)
  fail("Failed: the tests.");
say("Everything passed.");
