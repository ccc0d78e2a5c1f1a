import { expect, test } from "vitest";
import { solveHand } from "../../src/analysis/api.ts";
import { upcard } from "../support/in-process.ts";

async function edgeJson(...args) {
  const { status, stdout, stderr } = await upcard(["edge", ...args, "--json"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

test("edge gives the value under the rules asked for", async () => {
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

const handJson = async (...args) => JSON.parse((await upcard(["hand", ...args, "--json"])).stdout);

test("hand gives the best move, and the value of the legal moves alone", async () => {
  const { best, ev } = await handJson("blackjack", "10h,6♠", "--vs", "q");
  expect(best).toBe("hit");
  expect(ev).toEqual({
    stand: expect.closeTo(-0.540954439019, 8),
    hit: expect.closeTo(-0.534675562453, 8),
    double: expect.closeTo(-1.069351124905, 8),
  });
});

test("--seen takes cards out of the shoe", async () => {
  expect((await handJson("blackjack", "T 6", "--vs", "T", "--seen", "4 4 5 5 5")).best).toBe("stand");
});

test("--after-split leaves a split ace no move but to stand", async () => {
  const { ev } = await handJson("blackjack", "A 5", "--vs", "6", "--after-split");
  expect(Object.keys(ev)).toEqual(["stand"]);
});

test.each([
  ["caribbean21", { cards: "T 4", vs: "9" }, "split"],
  ["seven-and-a-half", { cards: "5" }, "stand"],
])("%s answers as the library does", async (game, query, best) => {
  const answer = await handJson(game, query.cards, ...(query.vs ? ["--vs", query.vs] : []));
  expect(answer).toMatchObject({ best, ev: solveHand(game, query).ev });
});

test("people see the best move first, and the price of insurance", async () => {
  const { stdout } = await upcard(["hand", "blackjack", "T 6", "--vs", "A"]);
  expect(stdout.split("\n")[0]).toMatch(/hit +[-−]51\.5\d*% +best/);
  expect(stdout).toContain("Insurance wins");
});

test.each([
  [["blackjack"], "cards"],
  [["blackjack", "T 6"], "up card"],
  [["blackjack", "T 6 K", "--vs", "5"], "bust"],
  [["blackjack", "T Z", "--vs", "5"], "Unknown card"],
  [["blackjack", "A A", "--vs", "A", "--seen", "A A", "--rule", "decks=1"], "holds only 4"],
  [["seven-and-a-half", "5", "--vs", "3"], "shows no card"],
])("hand %j exits 2 with one line", async (args, cause) => {
  const { status, stdout, stderr } = await upcard(["hand", ...args, "--json"]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
});

test("count gives effects, correlations and indices", async () => {
  const { stdout } = await upcard(["count", "blackjack", "--count", "hi-lo"]);
  expect(stdout).toMatch(/^5 +\+0\.1\d+% +\+1 +\+1 +\+2 +\+2 +\+1 +\+2 +\+1\.5 +\+1 +\+1$/m);
  expect(stdout).toMatch(/Correlation +0\.9.*Take insurance at \+3 or more/s);
  expect(stdout).toMatch(/^hard 12 +2 +\+3 or more +stand +3\+ +\+0\.001\d%/m);
});

test("Seven and a Half takes tags of its own", async () => {
  const { stdout } = await upcard(["count", "seven-and-a-half", "--count", "-1,0,0,1,1,1,0,0", "--json"]);
  const { effects, systems, count } = JSON.parse(stdout);
  expect(effects.map(({ value }) => value)).toEqual([0.5, 1, 2, 3, 4, 5, 6, 7]);
  expect(systems).toEqual([]);
  expect(count).toMatchObject({ balanced: true, insureFrom: null });
});

test.each([
  [["blackjack", "--count", "wong"], /Choose from hi-lo, ko, omega-2, zen, hi-opt-1/],
  [["seven-and-a-half", "--count", "zen"], /Zen does not fit.*8 tags/],
])("count %j is bad input", async (args, message) => {
  expect(await upcard(["count", ...args])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
