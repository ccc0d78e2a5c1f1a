import type { Page } from "playwright-core";
import { createTable } from "../../../src/index.ts";

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: typeof name === "string" });

/** Runs in the page. The dock ignores taps for a moment after each one, lest a double tap play two hands. */
async function tapGuardLifted(): Promise<void> {
  while (document.querySelector("[data-resting]")) await new Promise((done) => setTimeout(done, 20));
}

/** Presses each button in turn, waiting until it is available. */
export async function press(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) {
    // A click would wait by itself, but it tries again at long intervals and each try is costly.
    await page.evaluate(tapGuardLifted);
    await button(page, name).click();
  }
}

/** Presses a button that is shown as unavailable, as a player does to learn why. */
export async function pressUnavailable(page: Page, name: string): Promise<void> {
  await page.evaluate(tapGuardLifted);
  await button(page, name).click({ force: true });
}

export const phase = (page: Page, name: string) => page.locator(`[data-phase="${name}"]`).waitFor();

/** The settled round's headline and reasons. */
export const result = async (page: Page): Promise<string[]> =>
  (await page.locator(".banner").innerText()).trim().split("\n");

export const purse = (page: Page): Promise<string> => page.locator("[data-purse]").innerText();

export const cardsShown = (page: Page): Promise<(string | null)[]> =>
  page.locator("[data-card]").evaluateAll((cards) => cards.map((card) => card.getAttribute("data-card")));

export const status = (page: Page): Promise<string> => page.locator(".status-text").innerText();

export const coachNote = (page: Page): Promise<string> => page.locator(".coach-note").innerText();

/** A table that has dealt a round from the stacked `cards`. */
export function dealt(game, cards: string, bets = [10], options = {}) {
  const table = createTable(game, { cards, ...options });
  table.bet(...bets);
  return table;
}

/** Blackjack's sixteen against a six, with a king to come. */
export const sixteen = () => dealt("blackjack", "T 9 6 6 K");

export const twenty = () => dealt("blackjack", "T 9 T 9");

export async function bust(page: Page): Promise<void> {
  await press(page, "Hit");
  await phase(page, "settled");
}

export const allSideBets = {
  "perfect-pairs": true,
  "21+3": true,
  "lucky-ladies": true,
  "match-dealer": true,
};
