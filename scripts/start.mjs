import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureBuilt } from "./lib/build.mjs";
import { ensureInstalled } from "./lib/install.mjs";
import { root } from "./lib/run.mjs";

ensureInstalled();
ensureBuilt();

// The server runs in this very process, so there are no signals to pass on.
const cli = join(root, "dist/cli.js");
process.argv.splice(1, 1, cli, "serve");
await import(pathToFileURL(cli).href);
