import { ensureInstalled } from "./lib/install.mjs";
import { lint } from "./lib/lint.mjs";
import { fail } from "./lib/run.mjs";

ensureInstalled();
const failed = await lint();
if (failed.length > 0) fail(`Failed: ${failed.join(", ")}.`);
