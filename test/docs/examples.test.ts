import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/lib/run.mjs";
import { runProgram } from "../support/cli.ts";
import { upcard } from "../support/in-process.ts";
import { scratchFolder } from "../support/scratch.ts";

const manual = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", ...manual.map((name) => `docs/${name}`)].map((path) => {
  const markdown = readFileSync(join(root, path), "utf8");
  const blocks = [...markdown.matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(([, language, body]) => ({
    language,
    body,
  }));
  return { path, markdown, blocks };
});

/** A `js` block is followed by a `text` block with what it prints. */
const programs = pages.flatMap(({ path, blocks }) =>
  blocks.flatMap(({ language, body }, index) =>
    language === "js" ? [{ path, index, body, shown: blocks[index + 1]?.body }] : [],
  ),
);

/** A page's `console` blocks are one visit to a shell: each `$` line, then what it prints. */
const transcripts = pages
  .map(({ path, blocks }) => ({
    path,
    transcript: blocks.flatMap(({ language, body }) => (language === "console" ? [body] : [])).join(""),
  }))
  .filter(({ transcript }) => transcript !== "");

describe("code", () => {
  test.each(programs)("$path, block $index", async ({ body, shown }) => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(root, join(cwd, "node_modules/upcard"), "junction");
    const outcome = await runProgram(process.execPath, ["--input-type=module"], { cwd, stdin: body });
    expect(outcome).toEqual({ status: 0, stdout: shown, stderr: "" });
  });
});

/** In the shell, `upcard` saves its arguments and input in $IO, and waits on descriptor 3 for an exit status. */
const SHELL_SETUP = `exec 2>&1
upcard() {
  printf '%s\\0' "$@" > "$IO/args"; cat > "$IO/stdin"
  echo >&3; read -r status <&3
  cat "$IO/stdout"; cat "$IO/stderr" >&2; return "$status"
}`;

/** Runs a line in a real shell, but its `upcard` in this process, where the solver is already compiled and warm. */
function runLine(line, io) {
  const shell = spawn("sh", ["-c", `${SHELL_SETUP}\n${line}`], {
    env: { ...process.env, IO: io },
    stdio: ["ignore", "pipe", "inherit", "pipe"],
  });
  shell.stdio[3].on("data", async () => {
    const args = readFileSync(join(io, "args"), "utf8").split("\0").slice(0, -1);
    const outcome = await upcard(args, { stdin: readFileSync(join(io, "stdin")) });
    for (const stream of ["stdout", "stderr"]) writeFileSync(join(io, stream), outcome[stream]);
    shell.stdio[3].write(`${outcome.status}\n`);
  });
  return text(shell.stdout);
}

describe("commands", () => {
  test.each(transcripts)("$path", async ({ transcript }) => {
    const io = scratchFolder();
    process.chdir(scratchFolder());
    onTestFinished(() => process.chdir(root));
    let actual = "";
    for (const [prompted, line] of transcript.matchAll(/^\$ (.*)\n/gm))
      actual += prompted + (await runLine(line, io));
    expect(actual).toBe(transcript);
  });
});

test.each(pages)("the links in $path lead to files", ({ path, markdown }) => {
  const targets = [...markdown.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(root, dirname(path), target)))).toEqual([]);
});
