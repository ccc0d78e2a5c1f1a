import { existsSync } from "node:fs";
import { join } from "node:path";
import { ensureBuilt } from "./lib/build.mjs";
import { ensureInstalled } from "./lib/install.mjs";
import { root, say } from "./lib/run.mjs";

const isInstalling = ["install", "ci"].includes(process.env.npm_command ?? "");

// `npm ci --omit=dev` around a finished build must not bring the build tools back.
if (isInstalling && !existsSync(join(root, "node_modules/tsdown"))) {
  say("Not building: the development dependencies were left out.");
} else {
  if (!isInstalling) ensureInstalled();
  ensureBuilt();
}
