import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureBuilt } from "./lib/build.mjs";
import { ensureInstalled } from "./lib/install.mjs";
import { root } from "./lib/run.mjs";

/** npm passes SIGTERM to the shell between us, and Debian's dies of it without passing it on. */
function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid !== parent) process.kill(process.pid, "SIGTERM");
  }, 200);
  watch.unref();
}

if (process.env.npm_lifecycle_event === "start") stopWithParent();
ensureInstalled();
ensureBuilt();

// The server runs in this very process, so signals sent here reach it.
const cli = join(root, "dist/cli.js");
process.argv.splice(1, 1, cli, "serve");
await import(pathToFileURL(cli).href);
