import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { finishRound, gather, serverForTest } from "../../server/guests.ts";
import { openTable } from "../../support/live.ts";
import { chooseClock, join, open, openMenu, visitLive } from "../support/live-pages.ts";
import { reload, serverUrl } from "../support/pages.ts";
import { button, phase, press } from "../support/table-page.ts";

const GAME = "Caribbean 21";

const told = (page: Page, text: string | RegExp) => page.getByRole("alert").getByText(text).waitFor();
const follow = (page: Page, name: string) => page.getByRole("link", { name }).click();

test("listing a table keeps its bets; new rules are announced, and a returned bet leaves its circle", async () => {
  const { host, code } = await open("Ana", GAME);
  const guest = await join(code, "Ben");
  await press(guest, /^Bet/);
  await button(guest, "Take it back").waitFor();

  await openMenu(host);
  await follow(host, "Change the rules");
  await host.getByLabel("List this table").check();
  await press(host, "Save");
  await host.locator(".people li", { hasText: "Ben" }).getByText("990 chips").waitFor();

  await follow(host, "Change the rules");
  await host.getByLabel("Decks").selectOption("2");
  await chooseClock(host, 60);
  await host.goBack();
  await follow(host, "Change the rules");
  await reload(host);
  await host.getByText("Not saved yet.").waitFor();
  await press(host, "Save");

  await told(guest, "The rules have changed. Decks: 2 · 60 s to decide. Your bet was returned.");
  await expect.poll(() => guest.locator(".seats .box-amount").allInnerTexts()).toEqual(["0"]);
  await press(guest, "Dismiss");
  await expect.poll(() => guest.getByRole("alert").count()).toBe(0);
});

test("a stand-in and the founder are both told, and so are the two sides of a handover", async () => {
  const { url: site } = await serverForTest({ env: { UPCARD_HOST_SECONDS: "1" } });
  const { host, code } = await open("Ana", GAME, { site });
  const guest = await join(code, "Ben", "Take a seat", { site });
  const link = host.url();
  await host.goto("about:blank");
  await told(guest, "You are the host while Ana is away.");
  await openMenu(guest);
  await button(guest, "Close the table").waitFor();
  expect(await button(guest, "Remove Ana").count()).toBe(0);

  await host.goto(link);
  await told(host, "Ben stood in while you were away. You are the host again.");
  await told(guest, "Ana is the host again.");

  await openMenu(host);
  host.once("dialog", (dialog) => dialog.accept());
  await press(host, "Make host: Ben");
  await told(host, "Ben is now the host.");
  await told(guest, "You are now the host.");
});

test("Settings, opened at the table, calls the player back to bet and to move", async () => {
  const { host, code } = await open("Ana", GAME);
  const guest = await join(code, "Ben");
  await follow(host, "Settings");
  await press(guest, /^Bet/);
  await told(host, "Bets are being placed.");
  await press(host, "Back to the table");
  await press(guest, "Take it back");
  await press(host, /^Bet/);
  await button(host, "Take it back").waitFor();
  await follow(host, "Settings");
  await press(guest, /^Bet/);
  await told(host, "It is your move.");
  await press(host, "Back to the table");
  await phase(host, "deciding");
  expect(await host.getByRole("alert").count()).toBe(0);
});

test("the result of someone else's insurance is shown", async () => {
  const { code, guests } = await gather({ url: serverUrl }, ["Ana"], {
    game: "caribbean21",
    clockSeconds: 120,
  });
  const [ana] = guests;
  await ana.bet(2);
  while (!ana.table.turn.moves.includes("insure")) {
    await finishRound(guests);
    await ana.bet(2);
  }
  await ana.send({ type: "move", decision: ana.table.decision, move: "insure" });
  const page = await join(code, "Ben", "Just watch");
  await phase(page, "deciding");
  await finishRound(guests);
  await page
    .locator(".hand-label")
    .getByText(/^Insurance (\+9|−1)$/)
    .waitFor();
  await ana.drop();
});

test("a page that wakes finds out at once that its socket is dead", async () => {
  const { code, token } = await openTable(serverUrl, { game: "blackjack", name: "Ana" });
  const live = { version: 1, name: "Ana", tables: [{ code, token }] };
  const page = await visitLive(`t/${code}`, { stored: { live }, prepare: (page) => page.clock.install() });
  await phase(page, "betting");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  const rejoined = page.waitForEvent("websocket");
  const pings = await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    let swallowed = 0;
    WebSocket.prototype.send = () => void swallowed++;
    document.dispatchEvent(new Event("visibilitychange"));
    WebSocket.prototype.send = send;
    return swallowed;
  });
  expect(pings).toBe(1);
  await page.clock.runFor(2500);
  await rejoined;
});

test("an invitation pasted as the code leads to its table", async () => {
  const { code } = await openTable(serverUrl, { game: "blackjack", name: "Ana" });
  const page = await visitLive("friends");
  await page.getByLabel("Table code").fill(`Come and play! https://cards.example.org/upcard/#/t/${code}.`);
  await press(page, "Join");
  await page.getByRole("heading", { name: `Table ${code}` }).waitFor();
});

test.each([
  ["en-US", "Seven and a Half", /phone/],
  ["es-ES", "Siete y media", /móvil/],
])("in %s, a live Seven and a Half table is not said to be on one phone", async (locale, game, phone) => {
  const page = await visitLive("friends/new", { locale });
  await press(page, new RegExp(game, "i"));
  const help = page.locator(".preset-help [data-chosen]");
  await expect.poll(() => help.innerText()).toMatch(/Two people|Dos personas/);
  expect(await help.innerText()).not.toMatch(phone);
});
