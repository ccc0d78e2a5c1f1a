import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { root } from "../../scripts/lib/run.mjs";
import { runCli } from "../support/cli.ts";
import { upcard } from "../support/in-process.ts";
import { scratchFile, scratchFolder } from "../support/scratch.ts";

const EXAMPLE = join(root, "examples/double-exposure.mjs");
const json = async (...args) => JSON.parse((await upcard([...args, "--json"])).stdout);

/** A module in a folder of its own, which imports the built library. */
function moduleWith(body) {
  const path = join(scratchFolder(), "game.mjs");
  writeFileSync(path, `import { defineGame } from "${pathToFileURL(join(root, "dist/index.js"))}";\n${body}`);
  return path;
}

/** Seven and a Half, with a bonus for exactly 7½. It solves in a moment. */
const bonusGame = (odds) =>
  moduleWith(`export default defineGame({
    id: "bonus", base: "seven-and-a-half", words: { title: "Bonus" },
    options: { style: { values: ["Plain", "Fancy"], default: "Plain" } },
    rules: (options, base) => ({ showdown: (hand, bank) => ({ ...base.showdown(hand, bank),
      ...(hand.score.total === 7.5 && bank.bust && { odds: [${odds}, 1] }) }) }),
  });`);

describe("a module's path stands for its game", () => {
  test("in deal, batch, hand and rules", async () => {
    expect((await json("deal", EXAMPLE, "--cards", "T T 9 9", "--moves", "stand")).seats[0].net).toBe(-10);
    expect((await json("hand", EXAMPLE, "T T", "--vs", "T 6")).best).toBe("split");
    const lines = [
      { cards: "A A K K" },
      { game: "double-exposure", cards: "A A K K" },
      { game: "blackjack", cards: "A A K K" },
    ];
    const batch = await upcard(["deal", EXAMPLE, "--batch"], {
      stdin: lines.map((line) => JSON.stringify(line)).join("\n"),
    });
    expect(
      batch.stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).seats[0].net),
    ).toEqual([10, 10, 0]);
    expect((await upcard(["rules", EXAMPLE])).stdout).toMatch(
      /Dealer wins ties.*six-decks +decks=6, dealerHitsSoft17=true/s,
    );
    expect((await json("rules", bonusGame(2), "--rule", "style=Fancy")).style).toBe("Fancy");
  });

  test("in play, with the coach, and in verify", async () => {
    const file = scratchFile();
    const played = await upcard(["play", EXAMPLE, "--cards", "T T 9 K 2", "--save", file], {
      stdin: "10\nhint\nh\n",
    });
    expect(played.stdout).toMatch(/Hitting is best.*Higher than the dealer/s);
    expect(await json("verify", file, "--game", EXAMPLE)).toMatchObject({ ok: true, rounds: 1 });
    expect(await upcard(["verify", file])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("A game of your own must be given too"),
    });
  });

  test("in edge, chart, report and sim, on any number of threads", async () => {
    const game = bonusGame(2);
    const { ev } = await json("edge", game);
    expect(ev).toBeGreaterThan((await json("edge", "seven-and-a-half")).ev);
    expect(await json("report", game)).toMatchObject({
      game: "bonus",
      ev,
      maxWin: 2,
      exact: true,
      chart: { bestEv: ev },
    });
    // A person cannot hold the bank in this game, so that option has no price.
    expect((await json("edge", game, "--options")).options.map(({ option }) => option)).toEqual([
      "cards",
      "nextBank",
      "style",
    ]);
    expect((await upcard(["chart", game, "--format", "svg"])).stdout).toContain("Bonus strategy");
    const sim = async (threads) =>
      JSON.parse(
        (await runCli(["sim", game, "--rounds", "2e6", "--seed", "1", "--threads", threads, "--json"]))
          .stdout,
      );
    const [one, two] = [await sim("1"), await sim("2")];
    expect(two).toEqual(one);
    expect(Math.abs(one.ev - one.chartGap.chartEv)).toBeLessThan(4 * one.standardError);
  });

  test("parts of a simulation merge without the module, unless its rules have changed", async () => {
    const part = async (odds, blocks) =>
      scratchFile(
        (
          await upcard([
            "sim",
            bonusGame(odds),
            "--seed",
            "1",
            "--blocks",
            blocks,
            "--threads",
            "1",
            "--json",
          ])
        ).stdout,
      );
    const first = await part(2, "1");
    expect((await upcard(["merge", first, await part(2, "2")])).stdout).toMatch(/^bonus: 2,000,000 rounds/);
    expect((await upcard(["merge", first, await part(3, "2")])).stderr).toMatch(
      /differ in their chart or definition/,
    );
  });
});

test.each([
  ["a missing file", () => "./nothing.mjs", /Cannot load ".\/nothing.mjs": there is no such file/],
  ["a name that is no path", () => "pontoon", /Unknown game "pontoon".* the path of a module/],
  ["a syntax error", () => moduleWith("export default {"), /Cannot load .*SyntaxError/],
  ["another export", () => moduleWith('export default { id: "x" };'), /exports no game/],
  ["a faulty definition", () => bonusGame("1 / 3"), /^In the game bonus, showdown gave .* for the hand/],
])("%s is bad input, in one line", async (_what, path, message) => {
  const { status, stderr } = await upcard(["edge", path()]);
  expect({ status, lines: stderr.trim().split("\n") }).toEqual({
    status: 2,
    lines: [expect.stringMatching(message)],
  });
});

test("a batch line, a history and a simulation never load a module that they name", async () => {
  const mark = join(scratchFolder(), "loaded");
  const game = moduleWith(`(await import("node:fs")).writeFileSync(${JSON.stringify(mark)}, "");`);
  const batch = await upcard(["deal", "--batch"], { stdin: JSON.stringify({ game, cards: "T T T T" }) });
  expect(JSON.parse(batch.stdout).error.code).toBe("bad-input");
  const history = scratchFile(
    JSON.stringify({ format: "upcard-history", version: 1, game, rules: {}, rounds: [] }),
  );
  expect((await upcard(["verify", history])).status).toBe(2);
  expect(
    (await upcard(["merge", scratchFile(JSON.stringify({ format: "upcard-sim", version: 1, game }))])).status,
  ).toBe(2);
  expect(existsSync(mark)).toBe(false);
  await upcard(["edge", game]);
  expect(existsSync(mark)).toBe(true);
});
