import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import {
  breakdownOf,
  noTotals,
  rarityOf,
  withPrice,
  withRound,
} from "../../../src/web/storage/journal/totals.ts";
import { fixture } from "../../support/engine.ts";
import { exported, figure, importData, part, storeJournal } from "../support/journal-pages.ts";
import { go, reload, secondTab, sitAt, visit } from "../support/pages.ts";
import { bust, button, phase, press, sixteen } from "../support/table-page.ts";

const sample = JSON.parse(fixture("player-data-v1.json"));
const [sampleRound] = sample.rounds;

test("a round is journalled once, whatever tabs and reloads, and its parts sum to its result", async () => {
  const page = await sitAt("blackjack", sixteen());
  const other = await page.context().newPage();
  await other.goto(page.url());
  await phase(other, "deciding");
  await bust(page);
  await reload(page);
  await phase(page, "settled");
  await go(page, "review");
  const [edge, mistakes, luck, net] = await Promise.all(
    ["edge", "mistakes", "luck", "net"].map((name) => part(page, name)),
  );
  expect([await figure(page, "rounds"), await figure(page, "right"), net]).toEqual(["1", "0%", -10]);
  expect([await figure(page, "best"), await figure(page, "even")]).toEqual(["−10", "0"]);
  expect(edge).toBeCloseTo(-0.05, 1);
  expect(mistakes).toBeCloseTo(-2.7, 0);
  expect(edge + mistakes + luck).toBeCloseTo(net, 9);
});

test("without IndexedDB the table works, and says that rounds are not kept", async () => {
  const prepare = (page) => page.addInitScript(() => delete IDBFactory.prototype.open);
  const page = await sitAt("blackjack", sixteen(), { prepare });
  await bust(page);
  await page.getByText("cannot be kept for review").waitFor();
  await button(page, /^Rebet/).waitFor();
  await go(page, "review");
  await page.getByText("cannot be read").waitFor();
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

test("a learnt mistake that is made again, with other cards, is merged and due again", async () => {
  const [mistake] = sample.mistakes;
  const table = createTable("blackjack", { cards: "9 9 7 6 K", rules: mistake.rules, seed: "another" });
  table.bet(10);
  const page = await visit("review/data");
  const storage = { "table:blackjack": JSON.stringify(table.save()) };
  await importData(page, { ...sample, storage, mistakes: [{ ...mistake, streak: 3 }] });
  const tab = await secondTab(page, "play/blackjack");
  await press(tab, "Hit");
  await expect
    .poll(async () => (await exported(page)).mistakes, { interval: 1000, timeout: 60_000 })
    .toMatchObject([{ times: 2, streak: 0 }]);
});

function totalsOver(nets, price) {
  return nets.reduce((totals, net) => {
    const round = { ...sampleRound, record: { ...sampleRound.record, nets: [net] } };
    return withPrice(withRound(totals, round), round, price);
  }, noTotals("blackjack"));
}

test("sixty wins in a hundred fair tosses are two deviations of luck", () => {
  const nets = Array.from({ length: 100 }, (_, toss) => (toss < 60 ? 10 : -10));
  const totals = totalsOver(nets, { edge: 0, cost: 0, slips: [] });
  expect(breakdownOf(totals.priced).luck).toBe(200);
  expect(rarityOf(totals)).toEqual({ deviation: 100, deviations: 2, chance: expect.closeTo(0.02275, 5) });
});

/** Counts each request made of a store or an index, and each record that one returns or passes over. */
function countWork() {
  window.work = 0;
  for (const { prototype } of [IDBObjectStore, IDBIndex]) {
    for (const name of ["get", "getKey", "getAll", "getAllKeys", "count", "openCursor", "openKeyCursor"]) {
      const real = prototype[name];
      prototype[name] = function (...args) {
        const request = real.apply(this, args);
        request.addEventListener("success", ({ target: { result } }) => {
          window.work += 1 + (name === "count" ? result : Array.isArray(result) ? result.length : 0);
        });
        return request;
      };
    }
  }
}

async function workWith(stored) {
  const page = await visit("review", { stored: { "table:blackjack": sixteen().save() } });
  await page.getByText("No rounds yet").waitFor();
  const totals = totalsOver(Array(stored).fill(sampleRound.record.nets[0]), sampleRound.price);
  expect(totals.series.length).toBeLessThanOrEqual(200);
  await page.evaluate(
    async ([round, totals]) => {
      const opening = indexedDB.open("upcard-journal");
      await new Promise((done) => (opening.onsuccess = done));
      const stores = opening.result.transaction(["rounds", "totals"], "readwrite");
      for (let place = 1; place <= totals.rounds; place++)
        stores.objectStore("rounds").put({ ...round, id: String(place), mode: "blackjack", place });
      stores.objectStore("totals").put(totals);
      await new Promise((done) => (stores.oncomplete = done));
    },
    [sampleRound, totals],
  );
  await page.evaluate(countWork);
  await go(page, "play/blackjack");
  await bust(page);
  await go(page, "review");
  await page.getByRole("link", { name: `Round ${(stored + 1).toLocaleString("en")} 1 mistake` }).waitFor();
  await press(page, "Older");
  await page
    .getByText(`Round ${(stored - 9).toLocaleString("en")}`)
    .first()
    .waitFor();
  return page.evaluate(() => window.work);
}

// The review reads its page again if the price arrives while it is open, so the two counts need not be equal.
test("playing and reviewing read a few records, after 100,000 rounds as after ten", async () => {
  for (const stored of [10, 100_000]) {
    const work = await workWith(stored);
    expect(work).toBeGreaterThan(10);
    expect(work).toBeLessThan(150);
  }
}, 400_000);
