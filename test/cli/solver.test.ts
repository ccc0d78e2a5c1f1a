import { expect, test } from "vitest";
import { upcard } from "./in-process.ts";

async function edgeJson(...args) {
  const { status, stdout, stderr } = await upcard(["edge", ...args, "--json"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

test("--json gives the value under the rules asked for", async () => {
  const rules = ["maxHands=2", "splitBy=value", "peek=none"].flatMap((rule) => ["--rule", rule]);
  expect(await edgeJson("blackjack", ...rules)).toMatchObject({
    ev: expect.closeTo(-0.005660778039, 8),
    exact: true,
  });
});

test("--shoe counts from the ace: among eights alone, four hands win against a sure bust", async () => {
  expect(await edgeJson("blackjack", "--shoe", "0,0,0,0,0,0,0,24,0,0")).toMatchObject({
    ev: expect.closeTo(4, 10),
    exact: true,
  });
});

test("--shoe counts from the halves in Seven and a Half", async () => {
  const { ev } = await edgeJson("seven-and-a-half", "--shoe", "12,4,4,4,4,4,4,4");
  expect(ev).toBeCloseTo(-0.290017947312, 8);
});

test("--options prices each change", async () => {
  const { options } = await edgeJson("seven-and-a-half", "--options");
  expect(options[0]).toMatchObject({ option: "cards", value: 48, ev: expect.closeTo(-0.314788616758, 8) });
});

test("people are told whose edge it is", async () => {
  const { stdout } = await upcard(["edge", "seven-and-a-half"]);
  expect(stdout).toMatch(/[-−]29\.00\d*% .* the house's/);
});

test.each([
  ["surrender=true peek=none", ["early-surrender"], /Note: With no peek, this is early surrender/],
  ["surrender=true peek=ace", ["early-surrender-ten"], /early surrender against tens/],
  ["blackjackPays=6:5", ["even-money-short-pay"], /kinder than the casinos' 6:5/],
  ["surrender=true blackjackPays=6:5 evenMoney=false", [], /the house's\.\n$/],
])("with %s, the remarks on kinder rules are %j", async (rules, codes, said) => {
  const args = ["blackjack", ...`decks=1 maxHands=2 ${rules}`.split(" ").flatMap((rule) => ["--rule", rule])];
  expect((await edgeJson(...args)).remarks.map(({ code }) => code)).toEqual(codes);
  expect((await upcard(["edge", ...args])).stdout).toMatch(said);
});

test("a shoe that could run dry is marked, for programs and for people", async () => {
  const args = ["blackjack", "--shoe", "1,1,1,1,1,0,0,0,0,1"];
  expect((await edgeJson(...args)).exact).toBe(false);
  expect((await upcard(["edge", ...args])).stdout).toContain("could run out");
});

test.each([
  [["blackjak"], 'Did you mean "blackjack"?'],
  [["blackjack", "--shoe", "1,2,3"], "10 counts"],
  [["blackjack", "--shoe", ""], "10 counts"],
  [["blackjack", "--shoe", "4,4,4,4,4,4,4,4,4,x"], "must be a number"],
  [["blackjack", "--shoe", "25,4,4,4,4,4,4,4,4,16"], "from 0 to 24"],
  [["blackjack", "--shoe", "0,0,0,0,0,0,0,0,0,0"], "Too few cards"],
  [["blackjack", "--options", "--shoe", "4,4,4,4,4,4,4,4,4,16"], "Leave out --shoe"],
])("edge %j exits 2 with one line", async (args, cause) => {
  const { status, stdout, stderr } = await upcard(["edge", ...args, "--json"]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
});
