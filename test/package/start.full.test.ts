import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { npmCommand } from "../../scripts/lib/run.mjs";
import { copyCheckout } from "./sandbox.ts";

const timeout = 600_000;

/** Runs `npm start` until it serves, stops it, and returns what it said about setting up. */
async function startAndStop(cwd) {
  const child = spawn(...npmCommand(["start", "--prefer-offline", "--", "--port", "0"]), { cwd });
  onTestFinished(() => void child.kill());
  // The server shares npm's output, so this also waits for the server to end.
  const closed = once(child, "close");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
    });
  }

  const url = () => /ready at (\S+)\s/.exec(output)?.[1];
  await expect.poll(() => url() ?? child.exitCode, { timeout }).not.toBeNull();
  expect(url(), output).toBeDefined();
  expect((await fetch(url())).status).toBe(200);

  // Windows has no SIGTERM to pass on.
  if (process.platform === "win32") spawn("taskkill", ["/pid", `${child.pid}`, "/t", "/f"]);
  else child.kill("SIGTERM");
  await closed;
  await expect(fetch(url())).rejects.toThrow();
  return output.match(/(?<=^upcard: )\w+/gm) ?? [];
}

test("npm start installs and builds only what is missing or stale", { timeout }, async () => {
  const scratch = mkdtempSync(join(tmpdir(), "upcard-start-"));
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
  const clone = copyCheckout(scratch);
  rmSync(join(clone, "dist"), { recursive: true, force: true });

  expect(await startAndStop(clone)).toEqual(["Installing", "Building"]);
  expect(await startAndStop(clone)).toEqual([]);
  appendFileSync(join(clone, "src/index.ts"), "\n");
  expect(await startAndStop(clone)).toEqual(["Building"]);

  // As npm leaves an install made under a Node that is too old for the bundler.
  const native = join(clone, "node_modules/@rolldown");
  const bindings = () => readdirSync(native).filter((name) => name.startsWith("binding-"));
  for (const name of bindings()) rmSync(join(native, name), { recursive: true });
  expect(await startAndStop(clone)).toEqual(["Updating"]);
  expect(bindings()).not.toEqual([]);
});
