import { expect, test } from "vitest";
import { cliPath, runProgram } from "../support/cli.ts";
import { upcard } from "../support/in-process.ts";
import { scratchFile } from "../support/scratch.ts";

const COUNTER = "blackjack --seed cli --count hi-lo --ramp 1:2,2:4,3:8";

async function output(line, ...more) {
  const { status, stdout, stderr } = await upcard([...line.split(" "), ...more]);
  expect(status, stderr).toBe(0);
  return stdout;
}
const json = async (line, ...more) => JSON.parse(await output(line, ...more, "--json"));

test.each(["--rounds 4,200,000", "--standard-error 0.15%"])(
  "%s gives one result on any threads",
  async (length) => {
    const alone = await json(`sim ${COUNTER} ${length} --threads 1`);
    expect(alone.rounds).toBeGreaterThan(3e6);
    expect(await json(`sim ${COUNTER} ${length} --threads 3`)).toEqual(alone);
  },
);

test("without WebAssembly, a seed gives the same result", async () => {
  const line = `sim ${COUNTER} --seats 3 --rounds 1e5 --json`;
  const { stdout } = await runProgram(process.execPath, ["--no-expose-wasm", cliPath, ...line.split(" ")]);
  // The solver's own figures may differ in their last digits.
  expect(JSON.parse(stdout)).toEqual({ ...JSON.parse(await output(line)), chartGap: expect.anything() });
});

test("parts merge into the whole, and an overlap is refused by name", async () => {
  const part = async (blocks) => scratchFile(await output(`sim ${COUNTER} --blocks ${blocks} --json`));
  const files = [await part("2-3"), await part("1")];
  expect(await json("merge --bankroll 300", ...files)).toEqual(
    await json(`sim ${COUNTER} --rounds 3e6 --bankroll 300`),
  );
  expect(await upcard(["merge", files[0], files[0]])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(files[0]),
  });
});

test("custom tags count as the named system does", async () => {
  const line = "sim caribbean21 --seed 1 --rounds 1e4 --seats 3 --count";
  expect(await json(line, "-1,1,1,1,1,1,0,0,0,-1")).toEqual(await json(line, "hi-lo"));
});

test("a ramp's bet is shown at every count, and one that sits out above its bets is warned of", async () => {
  const line = "sim seven-and-a-half --rounds 10 --count 1,1,0,0,0,0,-1,-1 --ramp".split(" ");
  const slip = await upcard([...line, "0:0,1:2,4:8"]);
  expect(slip.stdout).toMatch(
    /at −1 or less +1 unit\n +at 0 +sits out\n +from \+1 to \+3 +2 units\n +at \+4 or more +8 units\n/,
  );
  expect(slip.stderr).toMatch(/still bets 1 unit.*"<1:0"/);
  const meant = await upcard([...line, "<1:0,1:2", "--csv"]);
  expect(meant.stdout).toContain("\nbetFrom,-60,0,\nbetFrom,1,2,\n");
  expect(meant.stderr).toBe("");
});

test("a chart file is played, and its reading told", async () => {
  const file = scratchFile(await output("chart blackjack --format csv --rule decks=1"));
  const line = "sim blackjack --seed 1 --rounds 1e5";
  expect(await output(line, "--chart", file)).toContain("The chart was read as csv.");
  expect((await json(line, "--chart", file)).ev).not.toBe((await json(line)).ev);
});

test("the report says that a chart is played, and how far that falls short of the edge", async () => {
  const report = await output("sim blackjack --preset charlie --rounds 10");
  expect(report).toMatch(
    /Played by a chart.*\n +The chart +\+0\.7622%\n +Best play +\+1\.1002%.*\n +The gap +0\.3380%/,
  );
});

test("a losing game is told as certain ruin, with no bankroll", async () => {
  const report = await output("sim seven-and-a-half --rounds 1e5 --bankroll 100");
  expect(report).toContain("ruin is certain");
  expect(report).not.toMatch(/N0|Bankroll|NaN/);
});

test.each([
  ["--rounds many", "--rounds must be a number"],
  ["--rounds 0", "number of rounds"],
  ["--ramp 1:2", "needs a count"],
  ["--count hi-lo --ramp 1:-2", "from 0 to 1000 units"],
  ["--count 1,2,3", "10 tags"],
  ["--seed 1 --blocks 1..4", "such as 1-500"],
  ["--chart missing.csv", "no such file"],
])("%s is bad input", async (flags, cause) => {
  const outcome = await upcard(["sim", "blackjack", ...flags.split(" ")]);
  expect(outcome).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});
