import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { faultsAtEachSize } from "../support/layout-checks.ts";
import { sitAt } from "../support/pages.ts";
import { phase, press } from "../support/table-page.ts";

const preferences = { coach: "mistakes" };
const clock = { decisionMs: 600_000, stepMs: 0 };
const withClock = (table: { save(): object }) => ({ save: () => ({ ...table.save(), clock }) });

async function check(page: Page, moment: string): Promise<void> {
  expect.soft(await faultsAtEachSize(page), moment).toEqual([]);
}

test.each([
  ["en-US", /^Deal/, /^Hint/, /^Hit/, /^Change/],
  ["es-ES", /^Repartir/, /^Pista/, /^Pedir/, /^Cambiar/],
])(
  "in %s, the coach's note, the clock and the chips keep clear of each other",
  async (locale, deal, hint, hit, change) => {
    const table = withClock(createTable("blackjack", { cards: "T 9 6 6 K", rules: { surrender: true } }));
    const page = await sitAt("blackjack", table, { preferences, locale });
    await phase(page, "betting");
    await check(page, "betting");
    await press(page, deal, hint);
    await page.locator(".move-value").first().waitFor();
    await check(page, "a hint");
    await press(page, hit);
    await page.locator(".status button.coach-note").waitFor();
    await check(page, "a mistake");

    await page.setViewportSize({ width: 802, height: 293 });
    const note = page.locator(".status button.coach-note");
    const { height } = await note.boundingBox();
    await note.click({ position: { x: 60, y: height - 4 } });
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("Escape");
    await press(page, change);
    expect(await page.locator(".box-amount").innerText()).toBe("10");
  },
);

test("so do the draw, the score and the note, for two people with long names", async () => {
  const players = ["Wilhelmina Woods", "Maximiliano Ruiz"];
  const table = createTable("seven-and-a-half", { cards: "7 6", preset: "two-players", players });
  const page = await sitAt("seven-and-a-half-for-two", withClock(table), { preferences });
  await phase(page, "betting");
  await check(page, "the draw");
  await press(page, /^Deal/);
  await phase(page, "deciding");
  await check(page, "deciding");
  await press(page, "Hit");
  await page.locator(".status button.coach-note").waitFor();
  await check(page, "a mistake");
});

test("so does the insurance picker", async () => {
  const page = await sitAt("caribbean21", withClock(createTable("caribbean21", { cards: "2 3 A" })), {
    preferences,
  });
  await press(page, /^Deal/, "Insure");
  await check(page, "insuring");
});

test("a notice takes none of the controls' room", async () => {
  const page = await sitAt("blackjack", createTable("blackjack", { cards: "T 9 6 6 K" }), { preferences });
  await page.getByRole("link", { name: "House rules" }).click();
  await page.getByLabel("Least bet").fill("5");
  await press(page, "Back");
  await page.getByRole("alert").waitFor();
  await check(page, "betting");
  await press(page, /^Deal/, "Hit");
  await page.locator(".status button.coach-note").waitFor();
  await check(page, "a mistake");
});

test("the longest list of rules is on the felt in full while bets are placed", async () => {
  const rules = { tiesLose: true, charlie: 5, surrender: true, doubleOn: "10-11", peek: "none" } as const;
  const table = createTable("blackjack", { rules, limits: { min: 1000, max: 1_000_000 }, purse: 5000 });
  const page = await sitAt("blackjack", withClock(table), { locale: "es-ES" });
  await check(page, "betting");
  for (const size of [
    { width: 360, height: 640 },
    { width: 568, height: 280 },
  ]) {
    await page.setViewportSize(size);
    const offset = async () => {
      const [print, list] = await Promise.all(
        [".print", ".print ul"].map((part) => page.locator(part).boundingBox()),
      );
      return list.x - print.x;
    };
    await expect.poll(offset).toBe(0);
  }
});
