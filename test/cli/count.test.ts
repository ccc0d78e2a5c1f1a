import { expect, test } from "vitest";
import { upcard } from "../support/in-process.ts";
import { scratchFile } from "../support/scratch.ts";

const count = (...args) => upcard(["count", "blackjack", "--count", "hi-lo", ...args]);
const OWN = "hand,up card,count,move\ninsurance,A,2,\n16,10,3,stand\n14,10,3,surrender\n";

test("the table fits 100 columns, even with tags of your own", async () => {
  const { stdout } = await upcard(["count", "blackjack", "--count", "-1,1,1,1,1,1,1,0,-1,-1"]);
  expect(stdout).toContain("Yours");
  expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBeLessThanOrEqual(100);
});

test("gains follow the ramp and the cut card", async () => {
  const best = async (...args) =>
    JSON.parse((await count("--json", "--top", "2", ...args)).stdout).count.indices;
  const [flat, doubled, deep] = [await best(), await best("--ramp", "-60:2"), await best("--cut", "1")];
  expect(flat).toEqual([expect.objectContaining({ hand: "hard 16", vs: "T" })]);
  expect(doubled[0].gain).toBeCloseTo(2 * flat[0].gain, 12);
  expect(deep[0].gain).toBeGreaterThan(flat[0].gain);
});

test("the card prints the best few on the chart, as books do", async () => {
  const { stdout } = await count("--top", "4", "--format", "svg");
  expect([...stdout.matchAll(/>(\w+ −?\d[+−])</g)].map(([, mark]) => mark)).toEqual([
    "H 0−",
    "H −1−",
    "S 0+",
  ]);
  expect(stdout).toContain("Take insurance at 3+.");
  expect(stdout).not.toContain("Never take insurance");
});

test("a card says when its indices are idle, because there is no shoe to count", async () => {
  const { stdout } = await count("--top", "4", "--rule", "penetration=0", "--format", "svg");
  expect(stdout.replaceAll(/\s*<[^>]*>\s*/g, " ")).toMatch(/these +indices +gain +next +to +nothing/);
});

test("your own indices are priced cell by cell", async () => {
  const { stdout } = await count("--index-set", scratchFile(OWN));
  expect(stdout).toMatch(/"3 surrender" at row 4, column 3 is left out/);
  expect(stdout).toMatch(/^hard 16 +T +S 3\+ +S 0\+ +\+0\.00\d+% +−0\.00\d+%$/m);
  expect(stdout).toMatch(/^insurance +2\+ +3\+/m);
});

test("the simulator plays your own indices", async () => {
  const args = [
    "--count",
    "hi-lo",
    "--index-set",
    scratchFile(OWN),
    "--rounds",
    "1000",
    "--threads",
    "1",
    "--json",
  ];
  const { stdout, stderr } = await upcard(["sim", "blackjack", ...args]);
  const { indices, insureFrom } = JSON.parse(stdout).counting;
  expect(indices).toEqual([{ hand: "hard 16", vs: "T", plays: ["stand"], min: 3, max: null }]);
  expect(insureFrom).toBe(2);
  expect(stderr).toContain("is left out");
});

test.each([
  [["count", "blackjack", "--top", "3"], /--top needs a count/],
  [["count", "blackjack", "--format", "svg"], /--format svg needs a count/],
  [["count", "blackjack", "--count", "hi-lo", "--top", "1.5"], /whole number/],
  [["sim", "blackjack", "--index-set", "top:18"], /Indices need a count/],
  [["sim", "blackjack", "--count", "hi-lo", "--index-set", "top:x"], /top:18/],
])("%j is bad input", async (args, message) => {
  expect(await upcard(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
