import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { MODES } from "../../../src/web/storage/modes.ts";
import { runCli } from "../../support/cli.ts";
import { scratchFile } from "../../support/scratch.ts";
import { heard, listen } from "../support/access-checks.ts";
import { part } from "../support/journal-pages.ts";
import { faultsAtEachSize } from "../support/layout-checks.ts";
import { join, open, playToDecision, standToEnd } from "../support/live-pages.ts";
import { downloaded, go, reload, sitAt } from "../support/pages.ts";
import { bust, button, cardsShown, phase, press, sixteen } from "../support/table-page.ts";

test("a replay opens at the first decision and marks its mistake, and its export verifies", async () => {
  const page = await sitAt("blackjack", sixteen(), { prepare: listen });
  await bust(page);
  await go(page, "review");
  await page.getByRole("link", { name: /^Round 1 1 mistake/ }).click();
  await expect.poll(() => cardsShown(page)).toHaveLength(4);
  await heard(page);
  await press(page, "Previous", "Next");
  expect(await page.locator(".replay-caption").innerText()).toMatch(/Step 4 of 6\s+Dealer: six of/);
  expect((await heard(page)).filter((line) => line.startsWith("Dealer: six of"))).toHaveLength(1);
  await press(page, /^Mistake at step/);
  expect(await page.locator(".replay-caption").innerText()).toMatch(
    /Hit cost 2\.\d+ chips on average\. Best: Stand/,
  );
  await button(page, /^Standing wins 42%/).waitFor();
  expect(await faultsAtEachSize(page)).toEqual([]);
  await press(page, "Result");
  await page.getByText("You lose 10").waitFor();
  const history = await downloaded(page, "Export");
  expect(JSON.parse(history).rounds[0].nets).toEqual([-10]);
  expect((await runCli(["verify", scratchFile(history)])).status).toBe(0);
});

test("Back from a replay returns to its place in the list, and a fresh visit starts at the top", async () => {
  const page = await sitAt("blackjack", sixteen());
  const scrolled = () => page.locator(".page").evaluate((element) => element.scrollTop);
  const round = page.getByRole("link", { name: /^Round 1 1 mistake/ });
  await bust(page);
  await go(page, "review");
  await page.locator(".plot-frame canvas").waitFor();
  await round.scrollIntoViewIfNeeded();
  const place = await scrolled();
  expect(place).toBeGreaterThan(50);
  await round.click();
  await button(page, "Previous").waitFor();
  await page.goBack();
  await expect.poll(scrolled).toBe(place);
  await page.goBack();
  await phase(page, "settled");
  await go(page, "review");
  await round.waitFor();
  expect(await scrolled()).toBe(0);
});

test("a round for two is priced and replayed apart from those against the house", async () => {
  const { game, defaults } = MODES.find(({ forTwo }) => forTwo);
  const table = createTable(game, { rules: defaults.rules, players: ["Ana", "Bo"], cards: "1o 7c 2e 3b" });
  table.bet(10);
  table.play("stand");
  while (table.view().inTurn) table.play("stand");
  const page = await sitAt(`${game}-for-two`, table);
  await phase(page, "settled");
  await go(page, "review");
  expect(await part(page, "edge")).toBeLessThan(0);
  expect(await page.getByLabel("Game").inputValue()).toBe(`${game}-for-two`);
  await page.getByRole("link", { name: /^Round 1/ }).click();
  await press(page, "Result");
  await page.getByText(/^(Ana|Bo) wins 10/).waitFor();
});

test("the bettor and the bank at a live table each journal their own side, once", async () => {
  const { host, code } = await open("Ana", "Seven and a Half");
  const pages = [host, await join(code, "Ben")];
  await playToDecision(pages);
  await standToEnd(pages);
  const edges = [];
  for (const page of pages) {
    await reload(page);
    await page.locator("[data-phase]").waitFor();
    await go(page, "review");
    edges.push(await page.locator("[data-part=edge]").innerText());
    expect(await page.locator("[data-figure=rounds]").innerText()).toBe("1");
    await page.getByRole("link", { name: /With friends/ }).click();
    await press(page, "Result");
    await page.locator(".banner").waitFor();
  }
  expect(edges[0].slice(1)).toBe(edges[1].slice(1));
  expect(edges.map(([sign]) => sign).sort()).toEqual(["+", "−"]);
});
