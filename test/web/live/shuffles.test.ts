import { expect, test } from "vitest";
import shuffles from "../../fixtures/live-shuffles-v1.json" with { type: "json" };
import identity from "../../fixtures/live-v1.json" with { type: "json" };
import { serverForTest } from "../../server/guests.ts";
import { historyOf } from "../../support/live.ts";
import {
  closeTable,
  join,
  open,
  openMenu,
  playToDecision,
  standToEnd,
  visitLive,
} from "../support/live-pages.ts";
import { excuse } from "../support/pages.ts";
import { press } from "../support/table-page.ts";

test("a name with markup stays text", async () => {
  const name = "<img src=x><i>A";
  const { host, code } = await open(name);
  const guest = await join(code, "Ben");
  await guest.locator(".seats").getByText(name).waitFor();
  await playToDecision([host, guest]);
  await guest.locator(".hand-label").getByText(name).waitFor();
  await openMenu(guest);
  await guest.locator(".people").getByText(name).waitFor();
  expect(await guest.locator('img[src="x"]').count()).toBe(0);
});

test("a refused join says why, and another name gets in", async () => {
  const { code } = await open("Ana");
  const guest = await visitLive(`t/${code}`);
  await guest.getByLabel("Your name").fill("Ana");
  await press(guest, "Take a seat");
  expect(await guest.locator("[role=alert][data-problem]").innerText()).toMatch(/already has that name/);
  await guest.getByLabel("Your name").fill("Ben");
  await press(guest, "Take a seat");
  await guest.locator(".seats [data-mine]").getByText("Ben").waitFor();
  await (await visitLive("t/222222")).getByText("No such table").waitFor();
  excuse(/status of 40[04]/);
});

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
  await host.evaluate(() => (location.hash = "#/"));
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
  await page.getByLabel("Table code").fill("ggx g43");
  await press(page, "Join");
  await page.getByRole("link", { name: "1 shuffle checked" }).click();
  await page.getByText(shuffles.tables[0].findings[0].seed).waitFor();
  excuse(/status of 410/);
});
