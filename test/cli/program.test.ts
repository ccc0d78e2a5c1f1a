import { expect, test } from "vitest";
import { upcard } from "../support/in-process.ts";
import { ENCODINGS, scratchFile } from "../support/scratch.ts";

const deal = (...flags) => ["deal", "blackjack", "--json", "--cards", "K 9 Q 8", ...flags];

test.each([
  [["dael"], "Did you mean deal?"],
  [["rules"], "Choose from blackjack, caribbean21"],
  [["deal"], "or use --batch"],
  [["deal", "blackjack"], "--cards is missing"],
  [["deal", "--batch", "--cards", "A"], "cannot be used with"],
  [["rules", "blackjak"], 'Did you mean "blackjack"?'],
  [["rules", "blackjack", "--jsn"], "Did you mean --json?"],
  [["rules", "blackjack", "--\u001b[2J"], "\\u001b"],
  [["rules", "blackjack", "--preset", "vegas"], 'Did you mean "vegas-strip"?'],
  [["rules", "blackjack", "--rule", "decks"], "key=value"],
  [["rules", "blackjack", "--rule", "decks=9"], "7 or 8"],
  [["rules", "blackjack", "--rule", "penetration="], "a number from 0 to 0.9"],
  [["rules", "blackjack", "--rule", "__proto__=1"], "Unknown option"],
  [["rules", "blackjack", "--rules", "no-such-file.json"], "no such file"],
  [["verify", "."], "it is a folder"],
  [["play", "blackjack", "--purse", "lots"], "--purse"],
  [deal(), "needs a move: hit, stand or double"],
  [deal("--moves", "split"), "King and queen are not the same rank"],
  [deal("--moves", "stand hit"), "before move 2"],
  [deal("--bets", "-5"), "whole number"],
  [deal("--bets", "0x10"), "must be a number"],
  [deal("--bets", "1,000"), "as 1000"],
])("%j exits 2 with one line", async (args, cause) => {
  const { status, stdout, stderr } = await upcard(args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(cause);
  expect(stderr.trimEnd().split("\n")).toHaveLength(1);
});

test.each([["--help"], ["--version"], ["deal", "--help"]])("%s exits 0", async (...args) => {
  const { status, stdout, stderr } = await upcard(args);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/^Usage: upcard|^\d+\.\d+/);
});

test("a preset, then a file, then single rules, in whatever order they are typed", async () => {
  const file = scratchFile('{"decks": 2, "maxHands": 3}');
  const flags = ["--rule", "decks=8", "--rule", "blackjackPays=6:5", "--rules", file, "--preset", "european"];
  const { stdout } = await upcard(["rules", "blackjack", "--json", ...flags]);
  expect(JSON.parse(stdout)).toMatchObject({ decks: 8, blackjackPays: "6:5", maxHands: 3, peek: "none" });
});

test.each(Object.entries(ENCODINGS))("reads a rules file in %s", async (_name, encode) => {
  const file = scratchFile(encode('{\r\n"decks": 2\r\n}\r\n'));
  const { stdout } = await upcard(["rules", "blackjack", "--json", "--rules", file]);
  expect(JSON.parse(stdout).decks).toBe(2);
});

test.each([
  ["empty", ""],
  ["not valid JSON", "{decks: 2}"],
  ["must be an object", "null"],
  ["limit of 1 MB", `{}${" ".repeat(1_000_000)}`],
])("refuses a rules file: %s", async (cause, content) => {
  const { status, stderr } = await upcard(["rules", "blackjack", "--rules", scratchFile(content)]);
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
});

test("the rules in words follow the options, without colour in a pipe", async () => {
  const { stdout } = await upcard(["rules", "blackjack", "--preset", "single-deck"]);
  expect(stdout).toMatch(/ruling +A blackjack pays 6 to 5/);
  expect(stdout).toMatch(/given +The dealer draws up to 17, and hits a soft 17/);
  expect(stdout).toContain("vegas-strip");
  expect(stdout).not.toContain("\u001b");
});

test("deal --json gives each seat's result, and keeps a hole card that was never shown", async () => {
  const flags = ["--cards", "10h,T,9s,q♠,6,8d,K,K", "--moves", "HIT,hit", "--bets", "10,25", "--json"];
  const { stdout } = await upcard(["deal", "blackjack", ...flags]);
  const { seats, dealer } = JSON.parse(stdout);
  expect(seats.map(({ net }) => net)).toEqual([-10, -25]);
  expect(seats[1].hands).toMatchObject([{ stake: 25, net: -25, reason: "bust" }]);
  expect(dealer.cards).toEqual(["8d"]);
});

test("a terminal gets colour and lines of its own width, unless NO_COLOR is set", async () => {
  const tty = { isTTY: true, columns: 60 };
  expect((await upcard(["rules", "blackjack"], { tty })).stdout).toContain("\u001b[1mBlackjack\u001b[22m");
  const { stdout } = await upcard(["rules", "blackjack"], { tty, env: { NO_COLOR: "1" } });
  expect(stdout).toMatch(/^Blackjack\nA given rule is in what is published about the game. A\nruling/);
});

/** A terminal escape, a bell, a line break, DEL, a C1 escape and a change of writing direction. */
const TEXT = "a\u001b[2J\u0007\r\u007f\u009b\u202ez";
const SPELT_OUT = String.raw`a\u001b[2J\u0007\u000d\u007f\u009b\u202ez`;
const SIM = ["sim", "seven-and-a-half", "--rounds", "10", "--seed", TEXT];

async function inertOutput(args: string[], stdin = ""): Promise<string> {
  const { stdout, stderr } = await upcard(args, { stdin });
  expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  return stdout + stderr;
}

test("a seed's control characters are spelt out in text and in CSV", async () => {
  expect(await inertOutput(SIM)).toContain(`seed ${SPELT_OUT}`);
  expect(await inertOutput([...SIM, "--csv"])).toContain(`\nrun,seed,${SPELT_OUT},\n`);
});

test("JSON escapes a seed's control characters, reads back whole, and merges as inertly", async () => {
  const json = await inertOutput([...SIM, "--json"]);
  expect(JSON.parse(json).seed).toBe(TEXT);
  expect(await inertOutput(["merge", scratchFile(json), "--csv"])).toContain(SPELT_OUT);
});

test("a batch's errors are inert, whichever field held the text", async () => {
  const lines = [{ game: TEXT }, { cards: TEXT }, { cards: "2", rules: { [TEXT]: TEXT } }, { bets: [TEXT] }];
  const stdin = lines.map((line) => JSON.stringify(line)).join("\n");
  const answers = (await inertOutput(["deal", "blackjack", "--batch"], stdin)).trim().split("\n");
  expect(answers.map((answer) => JSON.parse(answer).error.code)).toEqual(lines.map(() => "bad-input"));
});
