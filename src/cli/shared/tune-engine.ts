/** The commands whose JavaScript does little but solve. */
const SOLVING = ["edge", "chart", "count", "report", "grade", "ramp"];

/**
 * A solve is over in a second or two, and by default V8 spends about as long again optimising it, on other threads.
 * These flags make it inline less and wait longer. They hold for the whole process, so only the entry point sets them.
 */
const FLAGS = "--max-inlined-bytecode-size-cumulative=100 --interrupt-budget=300000";

/** The V8 of Node 20. Later ones have other flags, and print an error for any that they do not know. */
const TUNED_VERSION = "11.3.";

export async function tuneEngineFor(command: string | undefined): Promise<void> {
  if (!SOLVING.some((name) => name === command) || !process.versions.v8.startsWith(TUNED_VERSION)) return;
  (await import("node:v8")).setFlagsFromString(FLAGS);
}
