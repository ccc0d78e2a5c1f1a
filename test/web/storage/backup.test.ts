import { expect, test } from "vitest";
import { fixture } from "../../support/engine.ts";
import { choose, exported, importData } from "../support/journal-pages.ts";
import { go, reload, secondTab, visit } from "../support/pages.ts";
import { phase, press, purse, twenty } from "../support/table-page.ts";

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

test("an export that is damaged, though still JSON, is refused", async () => {
  const page = await visit("review/data");
  await importData(page, sample);
  const good = await exported(page);
  const text = JSON.stringify(good);
  for (const [file, fault] of [
    [text.replace('purse\\":990', 'purse\\":999'), "does not match its checksum"],
    [text.replace("table:blackjack", "table:blackjak"), "does not know: “table:blackjak”"],
    [{ ...good, rounds: [] }, "does not match its checksum"],
    [
      JSON.stringify(sample).replace("table:blackjack", "tabel:blackjack"),
      "does not know: “tabel:blackjack”",
    ],
    [text.replace("checksum", "checksun"), "not a whole file"],
  ]) {
    await choose(page, file);
    await page.locator("[data-problem]").getByText(fault).waitFor();
  }
  await choose(page, sample);
  await page.getByRole("dialog").getByText("no checksum").waitFor();
});

test("the kept sample with a checksum imports, however it is spaced", async () => {
  const sample = JSON.parse(fixture("player-data-v1-checksum.json"));
  const page = await visit("review/data");
  await importData(page, JSON.stringify(sample, null, 2));
  const { storage, rounds, mistakes } = sample;
  expect(await exported(page)).toMatchObject({ storage, rounds, mistakes });
});

test("without IndexedDB, the chips and settings are still exported and imported", async () => {
  const prepare = (page) => page.addInitScript(() => delete IDBFactory.prototype.open);
  const page = await visit("review/data", { prepare, stored: { "table:blackjack": twenty().save() } });
  expect(await exported(page)).toMatchObject({
    storage: { "table:blackjack": expect.any(String) },
    rounds: [],
  });
  await page.getByText("could not read any rounds").waitFor();
  await choose(page, sample);
  await page.getByText("only the chips, settings and seats will be imported").waitFor();
  await press(page, "Replace everything");
  await page.getByText("has been imported").waitFor();
  await go(page, "play/blackjack");
  await phase(page, "settled");
  expect(await purse(page)).toBe("990");
});

test("on a low screen, a refused import is brought into sight", async () => {
  const page = await visit("review/data", { viewport: { width: 802, height: 293 } });
  await choose(page, "{");
  const refusal = page.locator("[data-problem]");
  await expect.poll(() => refusal.evaluate((line) => line.getBoundingClientRect().bottom)).toBeLessThan(294);
});

test("an export says so when damage kept a table from being saved", async () => {
  const page = await visit("review/data", { stored: { "table:blackjack": "{" } });
  await exported(page);
  await page.getByText("Set the damaged data aside, then export again.").waitFor();
});
