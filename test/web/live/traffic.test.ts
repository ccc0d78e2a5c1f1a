import { expect, test } from "vitest";
import { dealRound, finishRound, gather } from "../../server/guests.ts";
import { join } from "../support/live-pages.ts";
import { serverUrl } from "../support/pages.ts";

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
