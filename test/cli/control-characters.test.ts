import { expect, test } from "vitest";
import { scratchFile } from "../support/scratch.ts";
import { upcard } from "./in-process.ts";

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
