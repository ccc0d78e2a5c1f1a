import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { fixture } from "../../support/engine.ts";
import { choose, exported, importData, storeJournal } from "../support/journal-pages.ts";
import { go, reload, secondTab, sitAt, visit } from "../support/pages.ts";
import { phase, press, purse } from "../support/table-page.ts";

const sample = JSON.parse(fixture("player-data-v1.json"));

const importSample = (page, changes = {}) => importData(page, { ...sample, ...changes });
const wholeSample = { ...sample, checksum: expect.any(String) };

test("the kept sample is imported and exported whole, then erased, and an open tab follows", async () => {
  const page = await visit("review/data");
  const tab = await secondTab(page, "play/blackjack");
  await phase(tab, "betting");
  await importSample(page);
  expect(await exported(page)).toEqual(wholeSample);
  await expect.poll(() => purse(tab)).toBe("990");
  await press(page, "Erase", "Cancel");
  expect(await exported(page)).toEqual(wholeSample);
  await press(page, "Erase", "Erase everything");
  await page.getByText("has been erased").waitFor();
  await expect.poll(() => purse(tab)).toBe("1,000");
  expect(await exported(page)).toMatchObject({ rounds: [], mistakes: [] });
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("Back answers no to erasing, and stays on the page", async () => {
  const page = await visit("review/data");
  await importSample(page);
  await press(page, "Erase");
  await page.getByRole("dialog").waitFor();
  await page.evaluate(() => history.back());
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await exported(page)).toEqual(wholeSample);
});

test("the kept sample of the journal's database opens whole", async () => {
  const page = await visit("settings");
  await storeJournal(page, "journal-v1.json");
  await go(page, "review");
  await page.getByRole("link", { name: /^Round 1 1 mistake/ }).waitFor();
  expect(await page.locator("[data-figure=net]").innerText()).toBe("−10");
  await page.getByRole("link", { name: "Your data" }).click();
  expect(await exported(page)).toMatchObject({ rounds: sample.rounds, mistakes: sample.mistakes });
});

test("a bad import names its fault and changes nothing", async () => {
  const page = await visit("review/data");
  await importSample(page);
  const [round] = sample.rounds;
  const overpaid = { ...round, record: { ...round.record, nets: [500] } };
  for (const [file, fault] of [
    [JSON.stringify(sample).slice(0, -9), "not a whole file"],
    [{ ...sample, version: 2 }, "another version"],
    [{ ...sample, rounds: [overpaid] }, "Round 1 of the file"],
    ...[{ cost: -1e9 }, { cost: 1e9 }, { edge: 1e9 }].map((change) => [
      { ...sample, rounds: [round, { ...round, id: "other", price: { ...round.price, ...change } }] },
      "Round 2 of the file",
    ]),
    [{ ...sample, rounds: [round, round] }, "Round 2 of the file"],
    [{ ...sample, storage: { "table:blackjack": "{}" } }, "“table:blackjack”"],
    [{ ...sample, storage: { preferences: '{"version":1,"coach":7}' } }, "“preferences”"],
    [{ ...sample, mistakes: [{ ...sample.mistakes[0], step: 0 }] }, "Mistake 1 of the file"],
  ]) {
    await reload(page);
    await choose(page, file);
    await page.locator("[data-problem]").getByText(fault).waitFor();
  }
  await choose(page, { ...sample, rounds: [], storage: { huge: JSON.stringify("x".repeat(12e6)) } });
  await press(page, "Replace everything");
  await page.getByText("storage is full").waitFor();
  expect(await exported(page)).toEqual(wholeSample);
});

function twenty() {
  const table = createTable("blackjack", { cards: "T 9 T 9" });
  table.bet(10);
  return table;
}

test("a write that crosses another tab's does not undo its round", async () => {
  const table = twenty();
  const page = await sitAt("blackjack", table);
  const tab = await secondTab(page, "review/data");
  // This tab answers the other's write with the table as it stood before, as a tab that had not seen it would.
  await tab.evaluate((stale) => {
    const answer = () => {
      localStorage.setItem("upcard:table:blackjack", stale);
      window.crossed = true;
    };
    addEventListener("storage", answer, { once: true });
  }, JSON.stringify(table.save()));
  // Held still, so that a busy machine cannot turn the crossing into a later write.
  await page.evaluate(() => {
    performance.now = () => 0;
  });
  await press(page, "Stand");
  const stored = () => window.crossed && JSON.parse(localStorage["upcard:table:blackjack"]).players[0].purse;
  await expect.poll(() => tab.evaluate(stored)).toBe(1010);
  await expect.poll(() => purse(page)).toBe("1,010");
});

test("a table whose entry is removed starts afresh", async () => {
  const page = await sitAt("blackjack", twenty());
  await phase(page, "deciding");
  const tab = await secondTab(page, "review/data");
  await tab.evaluate(() => localStorage.clear());
  await phase(page, "betting");
  expect(await purse(page)).toBe("1,000");
});

test("a learnt mistake that is made again, with other cards, is merged and due again", async () => {
  const [mistake] = sample.mistakes;
  const table = createTable("blackjack", { cards: "9 9 7 6 K", rules: mistake.rules, seed: "another" });
  table.bet(10);
  const page = await visit("review/data");
  const storage = { "table:blackjack": JSON.stringify(table.save()) };
  await importSample(page, { storage, mistakes: [{ ...mistake, streak: 3 }] });
  const tab = await secondTab(page, "play/blackjack");
  await press(tab, "Hit");
  await expect
    .poll(async () => (await exported(page)).mistakes, { interval: 1000, timeout: 60_000 })
    .toMatchObject([{ times: 2, streak: 0 }]);
});
