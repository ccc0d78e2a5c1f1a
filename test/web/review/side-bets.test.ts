import { expect, test } from "vitest";
import { solveGame } from "../../../src/analysis/solver/queries.ts";
import { solveSideBet } from "../../../src/analysis/solver/side-bet-value.ts";
import { runCli } from "../../support/cli.ts";
import { fixture } from "../../support/engine.ts";
import { scratchFile } from "../../support/scratch.ts";
import { choose, exported, figure, importData, part } from "../support/journal-pages.ts";
import { downloaded, go, visit } from "../support/pages.ts";
import { press } from "../support/table-page.ts";

/**
 * With one deck. In Blackjack: 10 with 5 on Perfect Pairs and 2 on 21+3, where a pair of one colour stood and won; and
 * 11 doubled for 4. In Free Bet, a free double that won. In Spanish 21, a doubled 16 against a king that stood.
 */
const sample = JSON.parse(fixture("player-data-v1-side-bets.json"));
const unpriced = {
  ...sample,
  checksum: undefined,
  rounds: sample.rounds.map((round) => ({ ...round, price: null })),
  mistakes: [],
};
const [{ rules }] = sample.rounds;
const says = (page, text) => page.locator(".teacher", { hasText: text }).waitFor();

test("a side bet's expected cost is the house's edge, and the review shows what each returned", async () => {
  const page = await visit("settings");
  await importData(page, unpriced);
  await go(page, "review/blackjack");
  await page.getByRole("link", { name: /^Round 2 1 mistake/ }).waitFor();
  const [pairs, poker] = ["perfect-pairs", "21+3"].map(
    (name) => solveSideBet("blackjack", name, { rules }).ev,
  );
  expect(await part(page, "edge")).toBeCloseTo(
    20 * solveGame("blackjack", { rules }).ev + 5 * pairs + 2 * poker,
    2,
  );
  expect(await figure(page, "bet")).toBe("27");
  const cells = (name) => page.getByRole("row", { name }).getByRole("cell").allInnerTexts();
  expect(await cells("Perfect Pairs")).toEqual(["5", `−${(-5 * pairs).toFixed(2)}`, "+60"]);
  expect(await cells("21+3")).toEqual(["2", `−${(-2 * poker).toFixed(2)}`, "−2"]);

  await page.getByRole("link", { name: /^Round 1 .* Includes \+58 on side bets \+68$/ }).click();
  const history = await downloaded(page, "Export");
  expect(JSON.parse(history).rounds[0].bets[0].sides).toEqual({ "perfect-pairs": 5, "21+3": 2 });
  expect((await runCli(["verify", scratchFile(history)])).status).toBe(0);

  await go(page, "review/free-bet");
  await page.getByText("House’s edge").waitFor();
  expect([await figure(page, "bet"), await figure(page, "net")]).toEqual(["10", "+20"]);
});

test("the kept sample imports whole, and its double for less and its missed rescue are drilled", async () => {
  const page = await visit("settings");
  await importData(page, sample);
  expect(await exported(page)).toMatchObject({ rounds: sample.rounds });
  const [first] = sample.rounds;
  for (const sides of [{ "lucky-ladies": -1 }, { "21+3": -3 }]) {
    await choose(page, { ...unpriced, rounds: [{ ...first, price: { ...first.price, sides } }] });
    await page.locator("[data-problem]").getByText("Round 1 of the file").waitFor();
  }

  await go(page, "learn/mistakes/blackjack");
  await press(page, "Double");
  await says(page, "At the table you chose Double for less");
  await go(page, "learn/mistakes/spanish21");
  await press(page, "Surrender");
  await says(page, "At the table you chose Stand");

  await go(page, "review/blackjack/round/2");
  await press(page, /^Mistake at step/);
  await page.getByText(/^Step.*Mistake: Double for 4 cost .* Best: Double\./).waitFor();
});
