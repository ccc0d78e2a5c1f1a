import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../../scripts/lib/run.mjs";
import { cliPath, runProgram } from "../support/cli.ts";
import { scratchFolder } from "../support/scratch.ts";

const manual = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", ...manual.map((name) => `docs/${name}`)].map((path) => {
  const text = readFileSync(join(root, path), "utf8");
  const blocks = [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(([, language, body]) => ({
    language,
    body,
  }));
  return { path, text, blocks };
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

describe("commands", () => {
  test.each(transcripts)("$path", async ({ transcript }) => {
    const options = { cwd: scratchFolder(), env: { NODE: process.execPath, CLI: cliPath } };
    let actual = "";
    for (const [prompted, command] of transcript.matchAll(/^\$ (.*)\n/gm)) {
      const script = `exec 2>&1; upcard() { "$NODE" "$CLI" "$@"; }; ${command}`;
      actual += prompted + (await runProgram("sh", ["-c", script], options)).stdout;
    }
    expect(actual).toBe(transcript);
  });
});

test.each(pages)("the links in $path lead to files", ({ path, text }) => {
  const targets = [...text.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(root, dirname(path), target)))).toEqual([]);
});
