import { expect, test } from "vitest";
import { upcard } from "../support/in-process.ts";

const json = async (...args) => JSON.parse((await upcard([...args, "--json"])).stdout);

test("deal places each --side on every seat, and a batch line gives each seat its own", async () => {
  const script = ["--cards", "9h 2s Ts 9h 3d 9h", "--moves", "stand stand", "--bets", "10,10"];
  const { seats } = await json(
    "deal",
    "blackjack",
    ...script,
    "--side",
    "21+3=5",
    "--side",
    "perfect-pairs=1",
  );
  expect(seats.map(({ net }) => net)).toEqual([515, -16]);
  expect(seats[0].sides).toMatchObject([
    { name: "perfect-pairs", stake: 1, net: 25 },
    { name: "21+3", stake: 5, net: 500 },
  ]);
  const line = {
    game: "blackjack",
    cards: script[1],
    moves: script[3],
    bets: [10, 10],
    sides: [{}, { "21+3": 2 }],
  };
  const batch = await upcard(["deal", "--batch"], { stdin: JSON.stringify(line) });
  expect(JSON.parse(batch.stdout).seats.map(({ net }) => net)).toEqual([-10, -12]);
});

test("side prices any pay table", async () => {
  expect(await json("side", "21+3", "--pays", "9,9,9,9,9")).toMatchObject({
    ev: expect.closeTo(-0.03238572443, 10),
  });
  const { lines } = await json("side", "match-dealer", "--game", "spanish21");
  expect(lines.map(({ pays }) => pays)).toEqual([18, 13, 9, 8, 4]);
  expect((await upcard(["side", "perfect-pairs"])).stdout).toMatch(
    /−6\.1093% of each chip bet.*Same rank and suit +25 to 1 +1\.6077%/s,
  );
});

test.each([
  [["side", "21+3", "--pays", "9,9"], /takes 5 odds to 1, such as 100,40,30,10,5/],
  [["side", "lucky"], /Did you mean "lucky-ladies"/],
  [["side", "21+3", "--game", "caribbean21"], /no side bets/],
  [["deal", "blackjack", "--cards", "T T T T", "--side", "21+3"], /name=amount/],
  [["deal", "blackjack", "--cards", "T T T T", "--side", "21+3=11"], /from 1 to the opening bet of 10/],
  [["sim", "blackjack", "--side", "21+3=5"], /share of the opening bet/],
  [["report", "blackjack", "--format", "pdf"], /Choose from text, html or json/],
])("%j is bad input", async (args, message) => {
  expect(await upcard(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("play takes side bets with the bet and repeats them, doubles for less, and marks free moves", async () => {
  const rules = ["--rule", "perfect-pairs=true", "--rule", "doubleForLess=true"];
  const cards = "5h T 5d 9 T 2 T 3 9";
  const { stdout } = await upcard(["play", "blackjack", ...rules, "--cards", cards], {
    stdin: "10 perfect-pairs=2\nd 4\n\ns\n",
  });
  expect(stdout).toMatch(
    /stake 14 +\+14.*perfect-pairs +stake 2 +\+24 +Same rank and colour.*Enter for 10 perfect-pairs=2.*Net -12/s,
  );
  const free = await upcard(["play", "free-bet", "--cards", "6 K 5 6 9 6"], { stdin: "10\nd\n" });
  expect(free.stdout).toMatch(/\(d\) double free.*stake 10 \+ 10 free +0 +Dealer has 22/s);
});

test("a simulated side bet costs what it is priced at", async () => {
  const run = [
    "sim",
    "blackjack",
    "--rule",
    "penetration=0",
    "--rounds",
    "1e6",
    "--seed",
    "1",
    "--threads",
    "1",
  ];
  const [result, side] = [
    await json(...run, "--side", "lucky-ladies=0.5"),
    await json("side", "lucky-ladies"),
  ];
  expect(result.sides).toEqual({ "lucky-ladies": 0.5 });
  expect(Math.abs(result.ev - (result.chartGap.chartEv + side.ev / 2))).toBeLessThan(
    4 * result.standardError,
  );
});
