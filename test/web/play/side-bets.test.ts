import { expect, test } from "vitest";
import { solveSideBet } from "../../../src/analysis/api.ts";
import { createTable } from "../../../src/index.ts";
import { accessFaults, heard, listen } from "../support/access-checks.ts";
import { faultsAtEachSize } from "../support/layout-checks.ts";
import { follow, reload, sitAt } from "../support/pages.ts";
import { allSideBets, button, dealt, phase, press, purse, result, status } from "../support/table-page.ts";

const rules = { "perfect-pairs": true, "21+3": true };

test("side bets are placed, outlast a reload, are paid, and are bet again", async () => {
  const table = createTable("blackjack", { cards: "9h Tc 9d 8s", rules });
  const page = await sitAt("blackjack", table, { prepare: listen, preferences: { coach: "mistakes" } });
  await press(page, "Perfect Pairs, side bet 0", "Add 5", "21+3, side bet 0", "Add 25");
  expect(await status(page)).toBe("A side bet is at most the box’s bet of 10");
  await reload(page);
  await press(page, "Deal 25");
  await reload(page);
  expect(await purse(page)).toBe("975");
  expect(await page.locator(".side-tags").innerText()).toMatch(/colour \+60\s+21\+3 −10/);
  await press(page, "Hint");
  await page.getByText("Splitting is best.").waitFor();
  await press(page, /^Stand/);
  await phase(page, "settled");
  expect(await result(page)).toEqual([
    "You win 50",
    "Tie: bet returned · Perfect Pairs: Same rank and colour · Side bets +50",
  ]);
  expect((await heard(page)).join()).toContain("Side bets +50");
  expect(await purse(page)).toBe("1,050");
  await button(page, "Rebet 25").waitFor();
});

test("by keyboard, side bets stop at the purse, and go with their box or with the rule", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { rules, purse: 28 }), { prepare: listen });
  for (const key of "b2") await page.keyboard.press(key);
  await expect.poll(() => heard(page)).toContain("Perfect Pairs, side bet 5");
  await press(page, "Add a box");
  expect(await status(page)).toBe("The purse holds only 28");
  await button(page, "Box 2, bet 10; Perfect Pairs, side bet 3").waitFor();
  await press(page, "Perfect Pairs, side bet 3", "Clear");
  await button(page, "Deal 25").waitFor();
  await press(page, "Clear", "21+3, side bet 0", "Add 1");
  expect(await status(page)).toBe("Place the box’s own bet first");
  await button(page, "Deal 15").waitFor();

  await follow(page, "House rules");
  await page.getByRole("checkbox", { name: "Perfect Pairs" }).uncheck();
  await press(page, "Save", "Deal 10");
  await page.locator("[data-card]").first().waitFor();
});

test("a side bet that turns on the hole card shows no result before it", async () => {
  const bet = { bet: 10, sides: { "lucky-ladies": 1 } };
  const page = await sitAt("blackjack", dealt("blackjack", "Qh Ks Qh As", [bet], { rules: allSideBets }));
  expect(await page.locator(".side-tags").innerText()).toBe("Lucky Ladies 1");
  await press(page, "No thanks");
  await phase(page, "settled");
  expect((await result(page))[0]).toBe("You win 990");
});

test("the pay tables give the odds in force and their exact cost", async () => {
  const own = { "21+3": "9,9,9,9,9" };
  const page = await sitAt("spanish21", createTable("spanish21", { rules: own }));
  await press(page, "Pay tables");
  const cost = (-100 * solveSideBet("spanish21", "21+3", { rules: own }).ev).toFixed(2);
  await page.getByText(`Costs ${cost}% of each chip bet`).waitFor();
  expect(await page.getByRole("row", { name: /^Flush/ }).innerText()).toMatch(/9 to 1\s+1 in 17/);
  expect(await accessFaults(page)).toEqual([]);
});

test("seven boxes with every side bet fit each screen, in Spanish", async () => {
  const sides = Object.fromEntries(Object.keys(allSideBets).map((name) => [name, 25]));
  const cards = `${"9 ".repeat(7)} K ${"9 ".repeat(6)} 2 9`;
  const table = dealt("spanish21", cards, Array(7).fill({ bet: 25, sides }), {
    rules: allSideBets,
  });
  const page = await sitAt("spanish21", table, { locale: "es-ES" });
  expect.soft(await faultsAtEachSize(page), "deciding").toEqual([]);

  while (table.moves.length > 0) table.timeOut();
  const settled = await sitAt("spanish21", table, { locale: "es-ES" });
  expect.soft(await faultsAtEachSize(settled), "settled").toEqual([]);
  await press(settled, "Cambiar");
  await phase(settled, "betting");
  expect.soft(await faultsAtEachSize(settled), "betting").toEqual([]);
  expect(await accessFaults(settled)).toEqual([]);
});
