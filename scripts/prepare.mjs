import { existsSync } from "node:fs";
import { join } from "node:path";
import { ensureBuilt } from "./lib/build.mjs";
import { ensureInstalled } from "./lib/install.mjs";
import { root, say } from "./lib/run.mjs";

const has = (/** @type {string} */ path) => existsSync(join(root, path));
const hasBuildTools = has("node_modules/tsdown");
const isInstalling = ["install", "ci"].includes(process.env.npm_command ?? "");

// `npm ci --omit=dev` around a finished build must not bring the build tools back.
if (isInstalling && !hasBuildTools && has("dist/cli.js")) {
  say("Keeping the existing build: the development dependencies were left out.");
} else {
  if (!hasBuildTools) ensureInstalled();
  ensureBuilt();
}
