import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import {
  breakdownOf,
  noTotals,
  rarityOf,
  withPrice,
  withRound,
} from "../../../src/web/storage/journal/totals.ts";
import { MODES } from "../../../src/web/storage/modes.ts";
import { runCli } from "../../support/cli.ts";
import { fixture } from "../../support/engine.ts";
import { scratchFile } from "../../support/scratch.ts";
import { heard, listen } from "../support/access-checks.ts";
import { figure, part } from "../support/journal-pages.ts";
import { faultsAtEachSize } from "../support/layout-checks.ts";
import { downloaded, go, reload, sitAt, visit } from "../support/pages.ts";
import { button, cardsShown, phase, press } from "../support/table-page.ts";

/** Sixteen against a six, with a king to come. */
function sixteen() {
  const table = createTable("blackjack", { cards: "T 9 6 6 K" });
  table.bet(10);
  return table;
}

async function bust(page) {
  await press(page, "Hit");
  await phase(page, "settled");
}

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
  await page.locator(".review-plot canvas").waitFor();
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

test("without IndexedDB the table works, and says that rounds are not kept", async () => {
  const prepare = (page) => page.addInitScript(() => delete IDBFactory.prototype.open);
  const page = await sitAt("blackjack", sixteen(), { prepare });
  await bust(page);
  await page.getByText("cannot be kept for review").waitFor();
  await button(page, /^Rebet/).waitFor();
  await go(page, "review");
  await page.getByText("cannot be read").waitFor();
});

const [sample] = JSON.parse(fixture("player-data-v1.json")).rounds;

function totalsOver(nets, price) {
  return nets.reduce((totals, net) => {
    const round = { ...sample, record: { ...sample.record, nets: [net] } };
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
  const totals = totalsOver(Array(stored).fill(sample.record.nets[0]), sample.price);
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
    [sample, totals],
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
