import { expect, test } from "vitest";
import { upcard } from "./in-process.ts";

const play = (cards, lines, ...flags) =>
  upcard(["play", "blackjack", "--cards", cards, ...flags], { stdin: `${lines.join("\n")}\n` });

test("hint values each move, and mistakes pass in silence by default", async () => {
  const { stdout, stderr } = await play("T 9 6 6 K", ["hint", "10", "hint", "h"]);
  expect(stderr).toContain("Place a bet first");
  expect(stdout).toMatch(/Standing is best\..*stand +−1\.\d\d {2}best\n +hit +−4\.\d\d/s);
  expect(stdout).not.toContain("cost");
});

test("--coach mistakes prices a wrong move, and only that", async () => {
  const { stdout } = await play("T 9 6 6 2", ["10", "p", "h", "s"], "--coach", "mistakes");
  expect(stdout.match(/\w+ cost \d/g)).toEqual(["Hitting cost 2"]);
});

test("--coach-from seen counts the other boxes' cards", async () => {
  const hint = async (from) =>
    (await play("2 3 4 9 5 6 7 A", ["10 10 10", "hint"], "--rule", "decks=1", "--coach-from", from)).stdout;
  expect(await hint("shoe")).toContain("Declining is best");
  expect(await hint("seen")).toContain("Insuring is best");
});

test("the coach can be off, and an unknown setting is refused", async () => {
  expect((await play("T 9 6 6", ["10", "hint"], "--coach", "off")).stderr).toContain("The coach is off");
  const { status, stderr } = await upcard(["play", "blackjack", "--coach", "loud"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("off, hint, mistakes")]);
});

test("a move by the chart gets a remark, and is no mistake", async () => {
  const { stdout } = await play("T 9 2 K 4 K", ["10", "h", "h"], "--coach", "mistakes");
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
