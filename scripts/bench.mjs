import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureBuilt } from "./lib/build.mjs";
import { ensureInstalled } from "./lib/install.mjs";
import { fail, root, runTool } from "./lib/run.mjs";

const folder = join(root, "bench");
const files = existsSync(folder) ? readdirSync(folder) : [];
const names = files.filter((file) => file.endsWith(".ts")).map((file) => file.slice(0, -".ts".length));
const [name = "", ...args] = process.argv.slice(2);
if (!names.includes(name)) fail(`Name a benchmark: npm run bench -- <${names.join("|")}>`);

ensureInstalled();
ensureBuilt();
process.exitCode = runTool("tsx", ["--expose-gc", join(folder, `${name}.ts`), ...args]) ? 0 : 1;
