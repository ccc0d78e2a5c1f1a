import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { upcard } from "../support/in-process.ts";
import { scratchFile, scratchFolder } from "../support/scratch.ts";

const play = (game, lines, ...flags) =>
  upcard(["play", game, ...flags], { stdin: `${lines.join("\r\n")}\r\n` });
const saved = (file) => JSON.parse(readFileSync(file, "utf8"));
const verdict = async (file) => JSON.parse((await upcard(["verify", file, "--json"])).stdout);

test.each([
  ["blackjack", [], "T 9 T T 8 8", ["10 25", "s", "Stand"], [10, -25], "Dealer is higher"],
  ["blackjack", [], "A 9 K A", ["bet 20", "even money"], [20], "Even money taken"],
  ["blackjack", [], "T K 9 A", ["10", "y"], [0], "Insurance pays"],
  ["caribbean21", [], "2 3 A 4 9 K Q", ["10", "i 2.5", "d", "d", "insure:1", "s"], [-8.5], "stake 3.5"],
  ["seven-and-a-half", [], "5 12 4 3", ["", "h", "s"], [-10], "5½"],
  ["seven-and-a-half", ["--preset", "two-players"], "5 4", ["", "s", "s"], [0], /Player \d wins\./],
])("plays and saves %s %j: %s", async (game, flags, cards, lines, nets, shown) => {
  const file = scratchFile();
  const { status, stdout, stderr } = await play(game, lines, "--cards", cards, "--save", file, ...flags);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(shown);
  expect(saved(file).rounds.map((round) => round.nets)).toEqual([nets]);
  expect(await verdict(file)).toMatchObject({ ok: true, rounds: 1, problems: [] });
});

test("mistakes are explained, and cost nothing", async () => {
  const lines = ["hit", "501", "2.5", "10", "p", "stnad", "help", "s", "quit", "10"];
  const { status, stdout, stderr } = await play("blackjack", lines, "--cards", "K 9 Q 8");
  expect(status).toBe(0);
  expect(stderr).toMatch(
    /not a bet.*\n.*1 to 500.*\n.*whole number.*\n.*not the same rank.*\n.*Unknown move/,
  );
  expect(stdout).toContain("not now: King and queen are not the same rank");
  expect(stdout).toContain("1 round played. Purse 1,010.");
});

test("Enter repeats the bet, and refills an empty purse", async () => {
  const { stdout } = await play("blackjack", ["25", "", ""], "--purse", "50", "--cards", "2 A 3 K 2 A 3 K");
  expect(stdout).toContain("Net -25. Purse 0.");
  expect(stdout).toContain("2 rounds played. Purse 1,000.");
});

test("a seed repeats the game, and without one it differs", async () => {
  const run = async (...flags) => (await play("caribbean21", ["1 1 1 1 1 1 1"], ...flags)).stdout;
  expect(await run("--seed", "a")).toBe(await run("--seed", "a"));
  expect(await run()).not.toBe(await run());
});

test("a second visit adds to the history, with a shoe of its own", async () => {
  const file = scratchFile("");
  const flags = ["--rule", "decks=1", "--cards", "As 9s Ks 8s Ah 9h Kh 8h", "--save", file];
  await play("blackjack", ["10", "10"], ...flags);
  const before = saved(file).rounds;
  await play("blackjack", ["20"], ...flags);
  const { rounds } = saved(file);
  expect(rounds.slice(0, 2)).toEqual(before);
  expect(rounds.map(({ number, shoe }) => [number, shoe])).toEqual([
    [1, 1],
    [2, 1],
    [3, 2],
  ]);
  expect((await verdict(file)).ok).toBe(true);
});

test.each([
  ["not a history", "my notes"],
  ["not a history", '{"format":"upcard-history","version":99}'],
  [
    "rounds of Caribbean 21",
    '{"format":"upcard-history","version":1,"game":"caribbean21","rules":{},"rounds":[]}',
  ],
  [
    "other rules",
    '{"format":"upcard-history","version":1,"game":"blackjack","rules":{"decks":1},"rounds":[]}',
  ],
  [
    "a live table",
    '{"format":"upcard-history","version":1,"game":"blackjack","rules":{},"rounds":[],"shoes":[]}',
  ],
])("--save leaves another file alone: %s", async (cause, content) => {
  const file = scratchFile(content);
  const { status, stdout, stderr } = await play("blackjack", ["10"], "--save", file);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(cause);
  expect(readFileSync(file, "utf8")).toBe(content);
});

test("a file that cannot be written is refused before play", async () => {
  const { status, stdout } = await play("blackjack", ["10"], "--save", join(scratchFolder(), "no/game.json"));
  expect([status, stdout]).toEqual([2, ""]);
});

test("verify exits 1 on a wrong payout, and 2 on what is no history", async () => {
  const file = scratchFile();
  await play("blackjack", ["10"], "--cards", "A 9 K 8", "--save", file);
  writeFileSync(file, readFileSync(file, "utf8").replace('"nets":[15]', '"nets":[20]'));
  expect(await upcard(["verify", file])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Round 1: .*20.*15/),
  });
  expect(await upcard(["verify", scratchFile("{}"), "--json"])).toMatchObject({ status: 2, stdout: "" });
});

const playCards = (cards, lines, ...flags) =>
  upcard(["play", "blackjack", "--cards", cards, ...flags], { stdin: `${lines.join("\n")}\n` });

test("hint values each move, and mistakes pass in silence by default", async () => {
  const { stdout, stderr } = await playCards("T 9 6 6 K", ["hint", "10", "hint", "h"]);
  expect(stderr).toContain("Place a bet first");
  expect(stdout).toMatch(/Standing is best\..*stand +−1\.\d\d {2}best\n +hit +−4\.\d\d/s);
  expect(stdout).not.toContain("cost");
});

test("--coach mistakes prices a wrong move, and only that", async () => {
  const { stdout } = await playCards("T 9 6 6 2", ["10", "p", "h", "s"], "--coach", "mistakes");
  expect(stdout.match(/\w+ cost \d/g)).toEqual(["Hitting cost 2"]);
});

test("--coach-from seen counts the other boxes' cards", async () => {
  const hint = async (from) =>
    (await playCards("2 3 4 9 5 6 7 A", ["10 10 10", "hint"], "--rule", "decks=1", "--coach-from", from))
      .stdout;
  expect(await hint("shoe")).toContain("Declining is best");
  expect(await hint("seen")).toContain("Insuring is best");
});

test("the coach can be off, and an unknown setting is refused", async () => {
  expect((await playCards("T 9 6 6", ["10", "hint"], "--coach", "off")).stderr).toContain("The coach is off");
  const { status, stderr } = await upcard(["play", "blackjack", "--coach", "loud"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("off, hint, mistakes")]);
});

test("a move by the chart gets a remark, and is no mistake", async () => {
  const { stdout } = await playCards("T 9 2 K 4 K", ["10", "h", "h"], "--coach", "mistakes");
  expect(stdout).toMatch(/Hitting follows the chart on 16 against 10\. With these very cards, standing/);
  expect(stdout).not.toContain("cost");
});

test("with two players, a mistake names who made it", async () => {
  const args = [
    "play",
    "seven-and-a-half",
    "--preset",
    "two-players",
    "--cards",
    "1 7",
    "--coach",
    "mistakes",
  ];
  const { stdout } = await upcard(args, { stdin: "10\ns\n" });
  const [, bettor] = /(Player \d), bet/.exec(stdout);
  expect(stdout).toMatch(
    new RegExp(`${bettor} · Standing cost \\d\\.\\d\\d chips on average; hitting was best on 1\\.`),
  );
});

test("Siete y Media shows your own hidden card, and takes a raise and a draw face down", async () => {
  const lines = ["10", "hint", "u 11", "u 4", "hit down", "h"];
  const { stdout, stderr } = await play("siete-y-media", lines, "--cards", "12c 6b 3e 4o");
  expect(stdout).toContain("(u) raise up to 10");
  expect(stdout).toContain("Raising is best.");
  expect(stderr).toMatch(/^Cannot raise:11/);
  expect(stdout).toMatch(/\[\?\?\]\n\* You +\[12 copas\] \(\[3 espadas\] face down\) +3½ +stake 14/);
  expect(stdout).toContain("Net +28.");
});

test("a banker at the same terminal sees neither the hidden card nor a note that names it", async () => {
  const args = ["play", "siete-y-media", "--rule", "bank=player", "--coach", "mistakes"];
  const [one, other] = await Promise.all(
    ["1o", "10o"].map(async (hidden) => {
      const io = { stdin: "\nh\ns\nhint\ns\n", tty: { isTTY: true }, env: { NO_COLOR: "1" } };
      const { stdout } = await upcard([...args, "--cards", `${hidden} 5c 2e`], io);
      const [, afterClearing] = stdout.split("\x1b[H\x1b[J");
      return afterClearing.split("> s\n");
    }),
  );
  expect(one[0]).toMatch(/\[\?\?\] \[2 espadas\] +2 showing.*if the seats play soundly/s);
  expect(other[0]).toBe(one[0]);
  expect(one[1]).toContain("looked best on 3");
});

test("deal prints a round of Siete y Media with every card shown", async () => {
  const { stdout } = await upcard([
    "deal",
    "siete-y-media",
    "--cards",
    "12c 6b 3e 4o",
    "--moves",
    "raise:5 hit-down hit",
  ]);
  expect(stdout).toMatch(/\[12 copas\] \[3 espadas\] \[4 oros\] +7½ +stake 15 +\+30/);
});
