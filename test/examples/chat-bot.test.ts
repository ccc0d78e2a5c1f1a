import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/lib/run.mjs";
import { createTable } from "../../src/index.ts";
import { runProgram } from "../support/cli.ts";
import { scratchFolder } from "../support/scratch.ts";

async function chat(file, ...lines) {
  const args = [join(root, "examples/chat-bot.mjs"), file];
  const { status, stdout, stderr } = await runProgram(process.execPath, args, { stdin: lines.join("\n") });
  expect([status, stderr]).toEqual([0, ""]);
  return stdout.trim().split("\n");
}

test("a bonus is given once a day, through a restart", async () => {
  const file = join(scratchFolder(), "state.json");
  expect(await chat(file, "North: hello", "North: !bet 5", "North: !daily")).toEqual([
    "A bet of 5 is more than the 0 left in the purse. North has 0.",
    "Here are 100 chips. North has 100.",
  ]);
  expect(await chat(file, "North: !daily")).toEqual(["Come back tomorrow. North has 100."]);
});

test("a round goes on after a restart, and only for its player", async () => {
  const file = join(scratchFolder(), "state.json");
  const table = createTable("blackjack", { players: [], cards: "5s Th 6d 8c 9s" }).save();
  writeFileSync(file, JSON.stringify({ table, wallets: [["North", { chips: 10 }]] }));
  expect(await chat(file, "North: !bet 10", "South: !hit", "North: !daily")).toEqual([
    "Dealer 8c. 5s 6d (11). North: !hit !stand? North has 0.",
    'It is the turn of "North". South has 0.',
    "Here are 100 chips. North has 100.",
  ]);
  expect((await chat(file, "North: !double"))[0]).toMatch(
    /^Dealer Th 8c. 5s 6d 9s \(20\): .* North has 130.$/,
  );
  expect(await chat(file, "North: !chips")).toEqual(["North has 130."]);
});
