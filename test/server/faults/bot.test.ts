import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../../scripts/lib/run.mjs";
import { verifyHistory } from "../../../src/history/history.ts";
import { runProgram } from "../../support/cli.ts";
import { findTable, historyOf, joinRoom, openTable } from "../../support/live.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { startProcess } from "../../support/server.ts";
import { eventually } from "./crowd.ts";

const runBot = (...args: string[]) => runProgram(process.execPath, [join(root, "examples/bot.mjs"), ...args]);

async function serve(data: string, ...args: string[]) {
  const server = await startProcess({ data, args });
  onTestFinished(server.kill);
  return server;
}

/** A table whose host has given up their seat to the bots. */
async function emptyTable(url: string, game: string): Promise<string> {
  const opened = await openTable(url, { game, name: "Host" });
  const room = await joinRoom(url, opened, { token: opened.token });
  room.onMessage("*", () => {});
  room.send("command", { id: "1", type: "watch" });
  await eventually(async () => expect(await findTable(url, opened.code)).toMatchObject({ seated: 0 }));
  await room.leave();
  return opened.code;
}

test.each(["blackjack", "caribbean21", "seven-and-a-half"])("two example bots play %s", async (game) => {
  const { url } = await serve(scratchFolder());
  const code = await emptyTable(url, game);
  const outcomes = await Promise.all(["Ada", "Bo"].map((name) => runBot(url, code, name, "5")));
  for (const outcome of outcomes) {
    expect(outcome).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Played 5 rounds, then: left."),
    });
  }
  const history = await historyOf(url, code);
  expect(verifyHistory(history).ok).toBe(true);
  expect(history.rounds.length).toBeGreaterThanOrEqual(5);
  expect(history.shoes[0].entropy).not.toEqual([]);
});

test("the example bot returns to its seat after a crash", async () => {
  const data = scratchFolder();
  const first = await serve(data);
  const code = await emptyTable(first.url, "blackjack");
  const bot = runBot(first.url, code, "Ada", "150");
  await eventually(async () => expect((await historyOf(first.url, code)).rounds).not.toEqual([]));
  await first.kill();
  const { url } = await serve(data, "--port", new URL(first.url).port);
  expect((await bot).stdout).toBe("Joined as Ada.\nBack at the table.\nPlayed 150 rounds, then: left.\n");
  expect((await historyOf(url, code)).rounds).toHaveLength(150);
});

test("the example bot says when there is no such table", async () => {
  const { url } = await serve(scratchFolder());
  expect(await runBot(url, "222222")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^not-found: /),
  });
});
