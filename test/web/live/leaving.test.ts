import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { closeTable, join, open, openMenu } from "../support/live-pages.ts";
import { reload } from "../support/pages.ts";
import { button, cardsShown, phase, press } from "../support/table-page.ts";

/** No two cards end a hand of it, so every round waits for each player's move. */
const GAME = "Caribbean 21";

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
  expect(await answer(host, "Remove Ben", "dismiss")).toMatch(/for good.*cannot be undone/);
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
