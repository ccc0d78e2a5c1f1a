import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { npmCommand, root } from "../../scripts/lib/run.mjs";
import { runProgram } from "../support/cli.ts";

/** Without the variables of the npm, git hook or test runner that started us, as in a user's shell. */
const env = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^(GIT_(DIR|INDEX_FILE|WORK_TREE)|NODE_ENV|npm_config_local_prefix)$/.test(name))
    .map((name) => [name, undefined]),
);

export async function succeed(cwd, program, args) {
  const { status, stdout, stderr } = await runProgram(program, args, { cwd, env, timeout: 500_000 });
  expect(status, `${program} ${args.join(" ")}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

export const npm = (cwd, ...args) => succeed(cwd, ...npmCommand(args));

/** Packing and cloning run the build, so they work on a copy while other tests read the real dist. */
export function copyCheckout(scratch) {
  const copy = join(scratch, "source");
  const leftOut = ["node_modules", ".git", ".cache", "upcard-data"];
  cpSync(root, copy, { recursive: true, filter: (path) => !leftOut.includes(relative(root, path)) });
  return copy;
}

export async function asTarball(scratch) {
  const copy = copyCheckout(scratch);
  symlinkSync(join(root, "node_modules"), join(copy, "node_modules"), "junction");
  const filename = (await npm(copy, "pack", "--silent")).trim();
  return join(copy, filename);
}

export async function asGitUrl(scratch) {
  const copy = copyCheckout(scratch);
  const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  const git = (...args) => succeed(copy, "git", [...settings.flatMap((pair) => ["-c", pair]), ...args]);
  await git("init");
  await git("add", "--all");
  await git("commit", "--no-verify", "--message", "Snapshot");
  return `git+${pathToFileURL(copy)}`;
}

export async function installInNewProject(scratch, source) {
  const project = join(scratch, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  const flags = ["--prefer-offline", "--no-audit", "--no-fund"];
  const { status, stderr } = await runProgram(...npmCommand(["install", ...flags, source]), {
    cwd: project,
    env,
    timeout: 500_000,
  });
  expect(status, stderr).toBe(0);
  expect(stderr).not.toMatch(/EBADENGINE/);
  return project;
}
