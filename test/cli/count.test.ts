import { expect, test } from "vitest";
import { upcard } from "./in-process.ts";

test("the tables give effects, correlations and indices", { timeout: 120_000 }, async () => {
  const { stdout } = await upcard(["count", "blackjack", "--count", "hi-lo"]);
  expect(stdout).toMatch(/^5 +\+0\.1\d+% +\+1 +\+1 +\+2 +\+2 +\+1$/m);
  expect(stdout).toMatch(/Correlation +0\.9.*Take insurance at \+3 or more/s);
  expect(stdout).toMatch(/^hard 12 +2 +\+3 or more +stand$/m);
});

test("Seven and a Half takes tags of its own", async () => {
  const { stdout } = await upcard(["count", "seven-and-a-half", "--count", "-1,0,0,1,1,1,0,0", "--json"]);
  const { effects, systems, count } = JSON.parse(stdout);
  expect(effects.map(({ value }) => value)).toEqual([0.5, 1, 2, 3, 4, 5, 6, 7]);
  expect(systems).toEqual([]);
  expect(count).toMatchObject({ balanced: true, insureFrom: null });
});

test.each([
  [["blackjack", "--count", "halves"], /Choose from hi-lo, ko, omega-2 or zen/],
  [["seven-and-a-half", "--count", "zen"], /Zen does not fit.*8 tags/],
])("%j is bad input", async (args, message) => {
  expect(await upcard(["count", ...args])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
