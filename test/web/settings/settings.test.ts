import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { reload, sitAt, visit } from "../support/pages.ts";
import { button, phase, press, purse, result } from "../support/table-page.ts";

const twoRounds = () => createTable("blackjack", { cards: "T T 9 T 9 8 5 5 5 5 5 5" });

test.each([
  ["relaxed", "no-preference", "0.578s"],
  ["instant", "no-preference", "0s"],
  ["normal", "reduce", "0s"],
])("at %s pace with motion set to %s, a card takes %s to arrive", async (pace, reducedMotion, duration) => {
  const page = await visit("settings", { reducedMotion });
  await page.getByLabel("Pace").selectOption(pace);
  await page.evaluate(() => (location.hash = "#/play/blackjack"));
  await press(page, "Deal 10");
  const card = page.locator(".card").first();
  expect(await card.evaluate((element) => getComputedStyle(element).animationDuration)).toBe(duration);
});

test("at instant pace a double tap neither plays the next hand nor bets again", async () => {
  const page = await sitAt("blackjack", twoRounds());
  await press(page, "Add a box", "Deal 20");
  // The page's own clock is held, so that a busy machine cannot stretch the gap between the taps.
  await page.clock.install();
  for (const next of [".status-text:has-text('Hand 2 of 2')", ".banner"]) {
    await button(page, "Stand").click({ trial: true });
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    await button(page, "Stand").dispatchEvent("click");
    await page.clock.runFor(150);
    await page.locator(next).waitFor();
    await page.locator(".dock-row.main > :last-child").dispatchEvent("click");
    await page.clock.resume();
  }
  await button(page, "Rebet 20").click({ trial: true });
  expect(await result(page)).toEqual(["You win 20"]);
  expect(await purse(page)).toBe("1,020");
});

function countEffects() {
  globalThis.effects = { sounds: 0, pulses: 0 };
  AudioBufferSourceNode.prototype.start = () => globalThis.effects.sounds++;
  navigator.vibrate = () => globalThis.effects.pulses++;
}

test.each(["sound", "vibration"])("with only %s on, a round has that and not the other", async (on) => {
  const page = await sitAt("blackjack", twoRounds(), {
    preferences: { sound: false, vibration: false, [on]: true },
    prepare: (fresh) => fresh.addInitScript(countEffects),
  });
  await press(page, "Add 5", "Deal 15", "Stand");
  await phase(page, "settled");
  const felt = () => page.evaluate(() => [effects.sounds > 0, effects.pulses > 0]);
  await expect.poll(felt).toEqual([on === "sound", on === "vibration"]);
});

test("Back closes the insurance picker first, and a closed picker leaves no entry behind", async () => {
  const page = await visit("rules/caribbean21");
  await page.evaluate((save) => {
    localStorage.setItem("upcard:table:caribbean21", JSON.stringify(save));
    location.hash = "#/settings";
  }, createTable("caribbean21", { cards: "2 3 A 4 7 K Q" }).save());
  await reload(page);
  await page.evaluate(() => (location.hash = "#/play/caribbean21"));
  const back = () => page.evaluate(() => history.back());
  await press(page, "Deal 10", "Insure");
  await back();
  await press(page, "Insure");
  await page.getByRole("link", { name: "Strategy chart" }).click();
  await page.waitForURL(/chart/);
  await back();
  await press(page, "Insure", "Cancel");
  await expect.poll(() => page.evaluate(() => history.state.layer)).toBeUndefined();
  await back();
  await page.waitForURL(/settings$/);
});
