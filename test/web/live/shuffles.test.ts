import { expect, test } from "vitest";
import shuffles from "../../fixtures/live-shuffles-v1.json" with { type: "json" };
import identity from "../../fixtures/live-v1.json" with { type: "json" };
import { dealRound, finishRound, gather, serverForTest } from "../../server/guests.ts";
import { historyOf } from "../../support/live.ts";
import { closeTable, join, open, playToDecision, standToEnd, visitLive } from "../support/live-pages.ts";
import { excuse, go, reload, serverUrl } from "../support/pages.ts";
import { press } from "../support/table-page.ts";

test("a history with a changed payout is flagged, and the true one is not", async () => {
  const { host, code } = await open("Ana");
  const guest = await join(code, "Ben");
  // A shoe of one round is checked without the history.
  for (let rounds = 0; rounds < 2; rounds++) {
    await playToDecision([host, guest]);
    await standToEnd([host, guest]);
  }
  await guest.route("**/history?*", async (route) => {
    const history = await host.evaluate(async (at) => (await fetch(at)).json(), route.request().url());
    for (const { nets } of history.rounds.slice(0, 1)) nets[0] += 5;
    await route.fulfill({ json: history });
  });
  await closeTable(host);
  await host.locator('.ended [data-shuffles="passed"]').waitFor();
  await guest.getByRole("link", { name: "Details" }).click();
  expect(await guest.locator(".shoes [data-problem]").innerText()).toMatch(/^Round 1 does not follow/);
});

test("a shoe retired while the table stood empty passes, and so does the next", async () => {
  const { url: site } = await serverForTest({ env: { UPCARD_IDLE_SECONDS: "2" } });
  const { host, code } = await open("Ana", "Blackjack", { site });
  await playToDecision([host]);
  await standToEnd([host]);
  await go(host, "");
  const seed = async () => (await historyOf(site, code)).shoes[0].seed;
  await expect.poll(seed, { interval: 500 }).toBeTruthy();
  await host.goBack();
  await host.getByRole("link", { name: "1 shuffle checked" }).waitFor();
  await playToDecision([host]);
  await standToEnd([host]);
  await closeTable(host);
  await host.getByText("2 shuffles checked").click();
  await expect.poll(() => host.locator(".shoes b").allInnerTexts()).toEqual(["Shoe 2", "Shoe 1"]);
});

test("the first stored formats still open", async () => {
  const page = await visitLive("friends", { stored: { live: identity, "live-shuffles": shuffles } });
  expect(await page.getByLabel("Your name").inputValue()).toBe("Ana");
  const error = { code: "closed", message: "This table is closed." };
  await page.route("**/api/tables/GGXG43", (route) => route.fulfill({ status: 410, json: { error } }));
  const history = {
    format: "upcard-history",
    version: 1,
    game: "blackjack",
    rules: {},
    rounds: [],
    shoes: [],
  };
  await page.route("**/GGXG43/history?*", (route) => route.fulfill({ json: history }));
  await page.route("**/GGXG43/standings", (route) => route.fulfill({ json: { tonight: [], allTime: [] } }));
  await page.getByLabel("Table code").fill("ggx g43");
  await press(page, "Join");
  await page.getByRole("link", { name: "1 shuffle checked" }).click();
  await page.getByText(shuffles.tables[0].findings[0].seed).waitFor();
  excuse(/status of 410/);
});

/** A page watches a table that has a long past, until it has checked a shuffle. Gives the histories that it fetched. */
async function historiesFetched(settings) {
  const { code, guests } = await gather({ url: serverUrl }, ["Ana"], settings);
  const [ana] = guests;
  async function playUntil(isDone) {
    while (!isDone(ana.table)) {
      await dealRound(guests);
      await finishRound(guests);
    }
  }
  const endOfShoe = (number) => playUntil(({ proof }) => proof?.seed && proof.number >= number);
  await endOfShoe(12);
  const page = await join(code, "Ben", "Just watch");
  const histories = [];
  page.on("response", (response) => response.url().includes("/history") && histories.push(response.json()));
  await page.getByRole("link", { name: "1 shuffle checked" }).waitFor();
  histories.length = 0;
  await endOfShoe(14);
  await page.getByRole("link", { name: "3 shuffles checked" }).waitFor();
  return Promise.all(histories);
}

test("a page checks shoes of one round with no request", async () => {
  expect(await historiesFetched({ game: "caribbean21" })).toEqual([]);
});

test("a page fetches only the longer shoes that it has yet to check", async () => {
  const histories = await historiesFetched({ rules: { decks: 1, penetration: 0.4 } });
  expect(histories.flatMap(({ shoes }) => shoes.map(({ number }) => number))).toEqual([13, 14]);
  expect(new Set(histories.flatMap(({ rounds }) => rounds.map(({ shoe }) => shoe)))).toEqual(
    new Set([13, 14]),
  );
});

/** Stands in for a newer server, by renaming an option in each binary message. The new name is just as long. */
function receiveUnknownOption() {
  globalThis.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        const bytes = new Uint8Array(data);
        for (const { index } of String.fromCharCode(...bytes).matchAll(/evenMoney/g))
          bytes.set(new TextEncoder().encode("laterRule"), index);
      });
    }
  };
}

test("a page that does not know one of the table's options says that it is out of date", async () => {
  const { host, code } = await open("Ana");
  const guest = await join(code, "Ben");
  // The guest has now seen this shoe's proof, so different rules in it would count as tampering.
  await playToDecision([host, guest]);
  await guest.locator("[data-card]").first().waitFor();

  await guest.addInitScript(receiveUnknownOption);
  await reload(guest);

  await guest.getByRole("heading", { name: "This page is out of date" }).waitFor();
  expect(await guest.getByRole("alert").allInnerTexts()).toEqual([]);
  const shuffleLog = await guest.evaluate(() => localStorage.getItem("upcard:live-shuffles"));
  expect(shuffleLog).toMatch(/"proof":/);
  expect(shuffleLog).not.toMatch(/"fault":\{/);
});
