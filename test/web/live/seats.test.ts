import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { closeTable, join, open, openMenu, playToDecision, visitLive } from "../support/live-pages.ts";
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

/** Presses a button that asks a question, and gives the question. */
async function answer(page: Page, name: string, reply: "accept" | "dismiss"): Promise<string | undefined> {
  let question: string | undefined;
  page.once("dialog", (dialog) => {
    question = dialog.message();
    void dialog[reply]();
  });
  await press(page, name);
  return question;
}

test("getting up in the middle of a hand asks first, and the result does not blame the clock", async () => {
  const { host } = await open("Ana", GAME);
  await press(host, /^Bet/);
  await phase(host, "deciding");
  await openMenu(host);
  for (const name of ["Leave the table", "Give up my seat"]) {
    expect(await answer(host, name, "dismiss")).toContain("Your hand stands");
  }
  await host.getByText("It is your move.").waitFor();
  await answer(host, "Give up my seat", "accept");
  expect(await host.locator(".banner").innerText()).toContain("Stood on leaving");
});

test("someone who left is not seated by a reload, until they return", async () => {
  const { host, code } = await open("Ana", GAME);
  const guest = await join(code, "Ben");
  await Promise.all([host, guest].map(openMenu));
  expect(await answer(host, "Remove Ben", "dismiss")).toMatch(
    /cannot return.*unless the host lets them back/,
  );
  await press(guest, "Leave the table");
  await guest.getByText("You left the table").waitFor();
  await reload(guest);
  await guest.getByText("You left the table").waitFor();
  expect(await host.locator(".people b").allInnerTexts()).toEqual(["Ana"]);
  await press(guest, "Return to the table");
  await phase(guest, "betting");
  await reload(guest);
  await phase(guest, "betting");
});

test("closing the table leaves the last hand and its result on the felt", async () => {
  const { host, code } = await open("Ana", GAME);
  const guest = await join(code, "Ben");
  for (const page of [host, guest]) await press(page, /^Bet/);
  await phase(guest, "deciding");
  const dealt = await cardsShown(guest);
  await closeTable(host);
  for (const page of [host, guest]) {
    await page.getByText("This table is closed").waitFor();
    await expect.poll(() => cardsShown(page)).toEqual(expect.arrayContaining(dealt));
    expect(await page.locator(".banner").innerText()).toMatch(/You (win|lose).*as the table closed/s);
  }
});

test("Seven and a Half says that it waits for a banker who has closed the page", async () => {
  const { host, code } = await open("Ana", "Seven and a Half");
  const guest = await join(code, "Ben");
  const anaBanks = (await guest.locator(".bank-draw strong").innerText()).includes("Ana");
  const [banker, bettor] = anaBanks ? [host, guest] : [guest, host];
  const address = banker.url();
  await banker.goto("about:blank");
  await bettor.getByText(/holds the bank and is away\. No round starts/).waitFor();
  expect(await button(bettor, /^Bet/).count()).toBe(0);
  await banker.goto(address);
  await button(bettor, /^Bet/).waitFor();
});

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
