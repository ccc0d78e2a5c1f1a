import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { join, open, openMenu, visitLive } from "../support/live-pages.ts";
import { reload } from "../support/pages.ts";
import { button, cardsShown, phase, press, purse } from "../support/table-page.ts";

/** No two cards end a hand of it, so every round waits for each player's move. */
const GAME = "Caribbean 21";

const seats = (page: Page) => page.locator(".seats li:not(:has(.seat-free)) b").allInnerTexts();

test("a spectator sees the cards but has no moves, and can then sit", async () => {
  const { host, code } = await open("Ana", GAME);
  const guest = await join(code, "Ben", "Just watch");
  await press(host, /^Bet/);
  await guest.locator(".status-text", { hasText: "Watching: Ana to play" }).waitFor();
  await phase(host, "deciding");
  expect(await cardsShown(guest)).toEqual(await cardsShown(host));
  expect(await button(guest, /^Stand/).count()).toBe(0);
  await openMenu(host);
  await host.locator(".people li", { hasText: "Ben" }).getByText("Watching").waitFor();
  await press(guest, "Take a seat");
  await host.locator(".people li", { hasText: "Ben" }).getByText("1,000 chips").waitFor();
});

test("someone who joins mid-round plays from the next", async () => {
  const { host, code } = await open("Ana", GAME);
  await press(host, /^Bet/);
  await phase(host, "deciding");
  const guest = await join(code, "Ben");
  await guest.locator(".status-text", { hasText: "You play from the next round" }).waitFor();
  await press(host, /^Stand/, /^Rebet/);
  await press(guest, /^Bet/);
  await press(host, /^Stand/);
  await button(guest, /^Stand/).waitFor();
  expect(await guest.locator(".hand-label").count()).toBe(2);
});

test("a removed player is told, and a reload does not bring them back", async () => {
  const { host, code } = await open("Ana", GAME);
  const guest = await join(code, "Ben");
  await openMenu(host);
  host.once("dialog", (dialog) => dialog.accept());
  await press(host, "Remove Ben");
  await guest.getByText("You were removed").waitFor();
  await reload(guest);
  await guest.getByText("You were removed").waitFor();
  expect(await host.locator(".people b").allInnerTexts()).toEqual(["Ana"]);
});

test("when the host leaves, the next player gets the host's controls and keeps them", async () => {
  const { host, code } = await open("Ana", GAME);
  const guest = await join(code, "Ben");
  await Promise.all([host, guest].map(openMenu));
  await button(guest, "Leave the table").waitFor();
  expect(await button(guest, "Close the table").count()).toBe(0);
  await press(host, "Leave the table");
  await button(guest, "Close the table").waitFor();
  await press(host, "Return to the table");
  await button(guest, "Remove Ana").waitFor();
});

test("a second tab takes over the seat and the hand, and the first can take them back", async () => {
  const { host } = await open("Ana", GAME);
  await press(host, /^Bet/);
  await phase(host, "deciding");
  const second = await host.context().newPage();
  const cards = await cardsShown(host);
  await second.goto(host.url());
  await host.getByText("Playing in another tab").waitFor();
  await phase(second, "deciding");
  expect([await cardsShown(second), await purse(second)]).toEqual([cards, "990"]);
  await press(host, "Play here instead");
  await second.getByText("Playing in another tab").waitFor();
  await press(host, /^Stand/);
  await phase(host, "settled");
});

test("a newcomer whose welcome is lost still gets the seat", async () => {
  const { host, code } = await open("Ana", GAME);
  const guest = await visitLive(`t/${code}`);
  let sockets = 0;
  guest.on("websocket", () => sockets++);
  await guest.evaluate(() => dispatchEvent(new Event("cut-next")));
  await guest.getByLabel("Your name").fill("Ben");
  await press(guest, "Take a seat");
  await guest.locator(".seats [data-mine]").getByText("Ben").waitFor();
  expect([sockets, await seats(host)]).toEqual([2, ["Ana", "Ben"]]);
});

test("the name box shows the whole of the longest name", async () => {
  const field = (await visitLive("friends")).getByLabel("Your name");
  await field.fill("W".repeat(16));
  await field.evaluate(() => document.fonts.ready);
  expect(await field.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
});
