import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { fixture } from "../../support/engine.ts";
import { choose, exported, importData } from "../support/journal-pages.ts";
import { go, reload, sitAt, visit } from "../support/pages.ts";
import { phase, press, purse } from "../support/table-page.ts";

const older = JSON.parse(fixture("player-data-v1.json"));

function twenty() {
  const table = createTable("blackjack", { cards: "T 9 T 9" });
  table.bet(10);
  return table;
}

test("an export that is damaged, though still JSON, is refused", async () => {
  const page = await visit("review/data");
  await importData(page, older);
  const good = await exported(page);
  const text = JSON.stringify(good);
  for (const [file, fault] of [
    [text.replace('purse\\":990', 'purse\\":999'), "does not match its checksum"],
    [text.replace("table:blackjack", "table:blackjak"), "does not know: “table:blackjak”"],
    [{ ...good, rounds: [] }, "does not match its checksum"],
    [JSON.stringify(older).replace("table:blackjack", "tabel:blackjack"), "does not know: “tabel:blackjack”"],
    [text.replace("checksum", "checksun"), "not a whole file"],
  ]) {
    await choose(page, file);
    await page.locator("[data-problem]").getByText(fault).waitFor();
  }
  await choose(page, older);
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
  await choose(page, older);
  await page.getByText("only the chips, settings and seats will be imported").waitFor();
  await press(page, "Replace everything");
  await page.getByText("has been imported").waitFor();
  await go(page, "play/blackjack");
  await phase(page, "settled");
  expect(await purse(page)).toBe("990");
});

const SAFARI =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1";

function refuseToPersist() {
  window.asked = 0;
  navigator.storage.persist = async () => ++window.asked < 0;
}

test("after a first round the page asks for persistent storage, and warns a Safari user once", async () => {
  const prepare = (page) => page.addInitScript(refuseToPersist);
  const page = await sitAt("blackjack", twenty(), { userAgent: SAFARI, prepare });
  const asked = () => page.evaluate(() => window.asked);
  await phase(page, "deciding");
  expect(await asked()).toBe(0);
  await press(page, "Stand");
  await page.getByRole("alert").getByText("seven days").waitFor();
  expect(await asked()).toBe(1);
  await press(page, "See how");
  await page.getByText("has not agreed to keep your data").waitFor();
  await page.getByText("Add to Home Screen").waitFor();
  await go(page, "play/blackjack");
  await reload(page);
  await expect.poll(asked).toBe(1);
  expect(await page.getByRole("alert").getByText("seven days").count()).toBe(0);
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
