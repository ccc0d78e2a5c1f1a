import { expect, test } from "vitest";
import { heard, listen } from "../support/access-checks.ts";
import { faultsAtEachSize } from "../support/layout-checks.ts";
import { sitAt, visit } from "../support/pages.ts";
import { button, cardsShown, dealt, phase, press, purse, result, status } from "../support/table-page.ts";

const labels = (page) => page.locator(".hand-label").allInnerTexts();

test("the home screen lists the five games in order, with no side bet at a new table", async () => {
  const page = await visit();
  const titles = await page.getByRole("heading", { level: 2 }).allInnerTexts();
  expect(titles).toEqual(["Blackjack", "Caribbean 21", "Seven and a Half", "Spanish 21", "Free Bet"]);
  expect(await page.getByRole("link", { name: "Show me how" }).count()).toBe(5);
  await page.getByRole("region", { name: "Free Bet" }).getByRole("link", { name: "Play" }).click();
  await button(page, "Deal 10").waitFor();
  expect(await button(page, /side bet|Pay tables/).count()).toBe(0);
});

test("an empty purse splits and doubles for free, and a lost free hand is no push", async () => {
  const table = dealt("free-bet", "8 T 8 9 3 6 T T", [10], { purse: 10 });
  const page = await sitAt("free-bet", table, { prepare: listen });
  await press(page, "Split free", "Hint");
  await page.getByText("Doubling is best.").waitFor();
  expect((await labels(page))[1]).toContain("10 free");
  expect(await faultsAtEachSize(page)).toEqual([]);
  await press(page, /^Double free/, "Hit");
  await phase(page, "settled");
  expect(await labels(page)).toEqual([expect.stringContaining("+20"), expect.stringMatching(/Lost\s+Bust/)]);
  expect(await heard(page)).toContain("Hand 2: The free bet is lost, at no cost to you");
  expect(await purse(page)).toBe("30");
});

test("a dealer's 22 reads as a push", async () => {
  const page = await sitAt("free-bet", dealt("free-bet", "T T 9 6 6"));
  await press(page, "Stand");
  await phase(page, "settled");
  expect(await result(page)).toEqual(["Push", "Dealer has 22: bet returned"]);
  expect(await page.locator(".bank-label .total").innerText()).toBe("22 pushes");
});

test("a doubled Spanish 21 hand may redouble or be rescued, and a bonus is announced", async () => {
  const table = dealt("spanish21", "2 K 3 9 4 6 6s K 7s 9 8s", [10], { preset: "redoubling" });
  const page = await sitAt("spanish21", table, { prepare: listen });
  await press(page, "Double", "Redouble");
  await expect.poll(() => status(page)).toBe("A surrender now rescues 20 of your 40");
  await press(page, "Surrender");
  await phase(page, "settled");
  expect(await result(page)).toEqual(["You lose 20", "Rescued for half"]);
  await press(page, "Rebet 10", "Hit");
  await expect.poll(() => heard(page)).toContain("You win 30. 6-7-8 or 7-7-7 in spades: bonus pays 3:1");
});

test("a double for less takes whole chips, and a short purse doubles for what it has", async () => {
  const rules = { doubleForLess: true, surrender: true };
  const table = dealt("blackjack", "6 T 5 8 T", [10], { rules, purse: 17 });
  const page = await sitAt("blackjack", table, { prepare: listen, preferences: { coach: "mistakes" } });
  await button(page, "Double 7").waitFor();
  expect(await faultsAtEachSize(page)).toEqual([]);
  await press(page, "Double for less");
  for (const typed of ["2.5", "8", "0", "many"]) {
    await page.getByRole("textbox").fill(typed);
    expect(await button(page, "Double").isDisabled()).toBe(true);
  }
  await page.getByRole("textbox").fill("3");
  await press(page, "Double");
  await phase(page, "settled");
  expect(await purse(page)).toBe("30");
  expect(await heard(page)).toContain("You: Double");
  await page.getByRole("button", { name: /worth most at the whole stake/ }).waitFor();
});

test("a split hand waits for its card, and a bust stake for the hole card", async () => {
  const options = { preset: "uk", rules: { blackjackTakes: "original" } };
  const page = await sitAt("blackjack", dealt("blackjack", "8 T A 8 9 T 9 7 K", [10, 10], options));
  await press(page, "Split");
  await expect.poll(async () => (await cardsShown(page)).length).toBe(7);
  await press(page, "Stand", "Hit");
  await page.getByText("Waits for the hole card").waitFor();
  await press(page, "Stand");
  await phase(page, "settled");
  expect((await result(page))[0]).toBe("You lose 20");
  expect((await labels(page))[1]).toContain("only the original bet is lost");
});
