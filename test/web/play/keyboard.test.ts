import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { focused, heard, listen } from "../support/access-checks.ts";
import { sitAt, visit } from "../support/pages.ts";
import { phase, result } from "../support/table-page.ts";

async function sit(game, cards: string, settings = {}) {
  const page = await sitAt(game, createTable(game, { cards }), {
    prepare: listen,
    preferences: settings,
  });
  await phase(page, "betting");
  return page;
}

async function type(page, ...keys: string[]) {
  for (const key of keys) {
    // A letter is a move. Deal changes the dock a frame before the phase, so "not dealing" is too early for one.
    const ready = /^[a-z]$/.test(key) ? "[data-phase=deciding]" : "[data-phase]:not([data-phase=dealing])";
    await page.locator(`${ready} .dock:not([data-resting])`).waitFor();
    await page.keyboard.press(key);
  }
}

test.each(["instant", "quick"])(
  "Blackjack by its keys is told once and in order, at %s pace",
  async (pace) => {
    const page = await sit("blackjack", "5s 9h 6d Kc 9s", { pace });
    await type(page, "2", "Enter", "h", "s");
    await phase(page, "settled");
    expect(await heard(page)).toEqual([
      "Tap chips to place your bet",
      "Box 1, bet 15",
      "You: five of spades",
      "Dealer: a card face down",
      "You: six of diamonds. Total: 11",
      "Dealer: king of clubs",
      "The dealer checks: no blackjack",
      "Your move",
      "You: Hit",
      "You: nine of spades. Total: 20",
      "Your move",
      "You: Stand",
      "Dealer turns over the nine of hearts. Total: 19",
      "You win 15. Higher than the dealer",
      "Rebet, or tap a chip for a new bet",
    ]);
  },
);

test("Caribbean 21 by its keys, with insurance typed in", async () => {
  const page = await sit("caribbean21", "2 3 A 4 K Q");
  await type(page, "Enter", "i");
  await page.locator("[type=range]:focus").waitFor();
  await type(page, "Tab", "2", "Enter");
  await expect.poll(() => focused(page)).toBe("button Stand");
  await type(page, "d", "r");
  expect(await result(page)).toEqual(["You win 8", "Surrendered for half · Includes 18 won on insurance"]);
});

test("Seven and a Half by Tab and Enter alone: the focus is never dropped", async () => {
  const page = await sit("seven-and-a-half", "5 12 2 3 10", { shortcuts: false });
  for (let tabs = 0; tabs < 25 && (await focused(page)) !== "button Deal 10"; tabs++) await type(page, "Tab");
  await type(page, "Enter", "s");
  expect(await focused(page)).toBe("button Stand");
  await type(page, "Shift+Tab", "Enter", "Tab", "Enter");
  expect(await result(page)).toEqual(["You lose 10", "The bank wins ties"]);
  expect(await focused(page)).toBe("button Rebet 10");
});

test("Spanish has its own keys and its own commentary", async () => {
  const page = await sit("blackjack", "5s 9h 6d Kc 9s", { language: "es" });
  await type(page, "Enter", "p", "m");
  expect((await result(page))[0]).toBe("Ganas 10");
  expect(await heard(page)).toContain("Tú: nueve de picas. Total: 20");
});

test("a new screen's heading takes the focus, going and coming back", async () => {
  const page = await visit("play/blackjack");
  await page.getByRole("link", { name: "Settings" }).press("Enter");
  await expect.poll(() => focused(page)).toBe("h1 Settings");
  await page.goBack();
  await expect.poll(() => focused(page)).toBe("h1 Blackjack");
});
