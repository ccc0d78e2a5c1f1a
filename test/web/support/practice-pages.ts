import type { Page } from "playwright-core";
import { parseCards } from "../../../src/core/cards.ts";
import { seedFromText } from "../../../src/core/random.ts";
import { newShoe } from "../../../src/core/shoe.ts";
import { tableFor } from "../../../src/web/practice/seating.ts";
import { savePracticeTable } from "../../../src/web/storage/practice.ts";
import { go, type VisitOptions, visit } from "./pages.ts";

export const ID = "0123456789ab";

/** A saved plan, whose shoes follow from `seed`. The first has `cards` on top, and the cards `gone` have been seen. */
export function storedPlan(plan, { gone = "", cards = "", seed = "practice" } = {}) {
  const table = tableFor(plan, "You");
  const { book } = table;
  const secret = seedFromText(seed);
  const dealt = parseCards(gone, book.pack, book.decks).length;
  const stacked = parseCards(`${gone} ${cards}`, book.pack, book.decks);
  const shoe = { ...newShoe(book, secret, stacked), dealt, discards: dealt };
  return {
    plans: { version: 1, plans: [{ id: ID, plan }] },
    [`practice-table:${ID}`]: savePracticeTable({ ...table, secret, shoe }),
  };
}

export const practise = (plan, shoe = {}, options: VisitOptions = {}): Promise<Page> =>
  visit(`practice/${ID}`, { ...options, stored: storedPlan(plan, shoe) });

/** Opens the review once every move is graded, and gives each row's right answers, accuracy and cost an hour. */
export async function review(page: Page): Promise<Record<string, string[]>> {
  await go(page, `practice/${ID}/review`);
  await page.locator("[data-hourly]:not(:has([data-ungraded]))").waitFor();
  const rows = await page.locator("tbody tr").allInnerTexts();
  return Object.fromEntries(rows.map((row) => row.split("\t")).map(([name, ...cells]) => [name, cells]));
}
