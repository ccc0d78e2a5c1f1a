// The tests whose subject is the process itself: its exit status, pipes, signals and threads. They run the build.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/lib/run.mjs";
import { cliPath, runCli, runProgram } from "../support/cli.ts";
import { scratchFile } from "../support/scratch.ts";

/** Brings forward the first line of progress, which a log otherwise gets after two seconds. */
const FAST_CLOCK =
  "data:text/javascript,const now = performance.now.bind(performance); performance.now = () => 20 * now();";

test("the built command prints its result, and exits 2 on bad input", async () => {
  const deal = ["deal", "blackjack", "--cards", "K 9 Q 8"];
  expect(await runCli([...deal, "--moves", "stand"])).toEqual({
    status: 0,
    stdout: expect.stringContaining("Net +10"),
    stderr: "",
  });
  expect(await runCli(deal)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("needs a move"),
  });
});

test("a batch answers before the input ends, and leaves quietly when its reader does", async () => {
  const line = JSON.stringify({ game: "blackjack", cards: "K♠ 9 Q 8", moves: "stand" });
  const child = spawn(process.execPath, [cliPath, "deal", "--batch"]);
  child.stdin.on("error", () => {}).write(`${line}\n`);
  const [answer] = await once(child.stdout, "data");
  expect(JSON.parse(answer).seats[0].net).toBe(10);
  child.stdout.destroy();
  child.stdin.write(`${line}\n`.repeat(1000));
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect([status, stderr]).toEqual([0, ""]);
});

test("play saves each round as it ends, and Ctrl+C settles and saves the one in play", async () => {
  const file = scratchFile();
  const saved = () => JSON.parse(readFileSync(file, "utf8"));
  const child = spawn(process.execPath, [
    cliPath,
    "play",
    "blackjack",
    "--cards",
    "A 9 K 8 T 9 6 8",
    "--save",
    file,
  ]);
  child.stdin.write("10\n10\n");
  await expect.poll(() => saved().rounds.length).toBe(1);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(saved().rounds.map(({ nets }) => nets)).toEqual([[15], [-10]]);
});

test.each(["1", "2"])("Ctrl+C in a simulation on %s threads prints the result so far", async (threads) => {
  const child = spawn(process.execPath, [
    "--import",
    FAST_CLOCK,
    cliPath,
    "sim",
    "blackjack",
    "--rounds",
    "1e13",
    "--threads",
    threads,
    "--json",
  ]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const [progress] = await once(child.stderr, "data");
  expect(String(progress)).toMatch(/% done, .+ left/);
  child.kill("SIGINT");
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
  const { interrupted, rounds } = JSON.parse(stdout);
  expect({ status, interrupted }).toEqual({ status: 0, interrupted: true });
  expect(rounds).toBeGreaterThan(0);
});

test("the library starts worker threads in Node, and plays alike without Node's modules", async () => {
  const play = async (prelude) => {
    const stdin = `let workers = 0;
      process.on("worker", () => workers++);
      ${prelude}
      const { simulate } = await import("upcard/analysis");
      const { tally } = await simulate("blackjack", { seed: 1, rounds: 2e6, threads: 8 });
      console.log(JSON.stringify({ workers, tally }));`;
    return JSON.parse(
      (await runProgram(process.execPath, ["--input-type=module"], { cwd: root, stdin })).stdout,
    );
  };
  const threaded = await play("");
  expect(threaded.workers).toBe(2);
  expect(await play("delete process.getBuiltinModule;")).toEqual({ ...threaded, workers: 0 });
});
