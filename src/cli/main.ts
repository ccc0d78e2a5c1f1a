#!/usr/bin/env node
import { reportFailure, run } from "./program.ts";
import { Terminal } from "./shared/terminal.ts";
import { tuneEngineFor } from "./shared/tune-engine.ts";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early, which is not a failure.
  if (error.code !== "EPIPE") process.exitCode = reportFailure(new Terminal(process), error);
  process.exit();
});
process.stderr.on("error", () => {});

await tuneEngineFor(process.argv[2]);
process.exitCode = await run(process.argv.slice(2), process);
