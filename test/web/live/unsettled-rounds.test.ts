import { expect, test } from "vitest";
import history from "../../fixtures/history-v1-live.json" with { type: "json" };
import unsettled from "../../fixtures/live-unsettled-v1.json" with { type: "json" };
import { gather, soon } from "../../server/guests.ts";
import { historyOf } from "../../support/live.ts";
import { join, visitLive } from "../support/live-pages.ts";
import { excuse, go, reload, serverUrl } from "../support/pages.ts";
import { press } from "../support/table-page.ts";

const roundsInReview = (page) => page.locator("[data-figure=rounds]").innerText();
const notCounted = (page) => page.getByText(/Not counted yet: 1 round/);

/** Ana is a program in the first seat, and Ben a page that has bet. */
async function benHasBet() {
  const { code, guests } = await gather({ url: serverUrl }, ["Ana"], {
    game: "caribbean21",
    clockSeconds: 120,
  });
  const ben = await join(code, "Ben");
  await press(ben, /^Bet/);
  await soon(() => guests[0].table.bets.length).toBe(1);
  return { code, ana: guests[0], ben };
}

/** Closing the table stands every hand. Gives what Ben won. */
async function settle({ ana, code }) {
  await ana.send({ type: "close" });
  const [round] = (await historyOf(serverUrl, code)).rounds;
  return round.nets[round.bets.findIndex(({ player }) => player === "Ben")];
}

test("a round left half played is said to be missing, and is counted once it is settled", async () => {
  const table = await benHasBet();
  await table.ana.bet();
  await table.ben.locator("[data-card]").first().waitFor();
  await go(table.ben, "review");
  await notCounted(table.ben).waitFor();
  const net = await settle(table);
  await expect.poll(() => roundsInReview(table.ben)).toBe("1");
  await notCounted(table.ben).waitFor({ state: "detached" });
  expect(await table.ben.locator("[data-figure=net]").innerText()).toContain(String(Math.abs(net)));
  await reload(table.ben);
  expect(await roundsInReview(table.ben)).toBe("1");
});

test("a round dealt after the page was closed is counted on the next visit", async () => {
  const table = await benHasBet();
  const { origin } = new URL(table.ben.url());
  await table.ben.goto("about:blank");
  await table.ana.bet();
  await settle(table);
  await table.ben.goto(`${origin}/#/review`);
  await expect.poll(() => roundsInReview(table.ben)).toBe("1");
});

test("the first stored format still opens", async () => {
  const page = await visitLive("", { stored: { "live-unsettled": unsettled } });
  await page.route("**/GGXG43/history?*", (route) => route.fulfill({ json: history }));
  await go(page, "review");
  await expect.poll(() => roundsInReview(page)).toBe("1");
});

test("a round is still awaited after the server has failed to find its table", async () => {
  const rounds = unsettled.rounds.map((round) => ({ ...round, at: Date.now() }));
  const page = await visitLive("", { stored: { "live-unsettled": { ...unsettled, rounds } } });
  await Promise.all([page.waitForResponse("**/history?*"), go(page, "review")]);
  await notCounted(page).waitFor();
  await page.route("**/GGXG43/history?*", (route) => route.fulfill({ json: history }));
  await reload(page);
  await expect.poll(() => roundsInReview(page)).toBe("1");
  excuse(/status of 404/);
});
