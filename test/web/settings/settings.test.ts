import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { go, reload, sitAt, visit } from "../support/pages.ts";
import { button, coachNote, dealt, phase, press } from "../support/table-page.ts";

const twoRounds = () => createTable("blackjack", { cards: "T T 9 T 9 8 5 5 5 5 5 5" });

test.each([
  ["relaxed", "no-preference", "0.578s"],
  ["instant", "no-preference", "0s"],
  ["normal", "reduce", "0s"],
])("at %s pace with motion set to %s, a card takes %s to arrive", async (pace, reducedMotion, duration) => {
  const page = await visit("settings", { reducedMotion });
  await page.getByLabel("Pace").selectOption(pace);
  await go(page, "play/blackjack");
  await press(page, "Deal 10");
  const card = page.locator(".card").first();
  expect(await card.evaluate((element) => getComputedStyle(element).animationDuration)).toBe(duration);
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
  const felt = () => page.evaluate(() => [globalThis.effects.sounds > 0, globalThis.effects.pulses > 0]);
  await expect.poll(felt).toEqual([on === "sound", on === "vibration"]);
});

test("settings are kept, and reach the table", async () => {
  const page = await sitAt(
    "blackjack",
    dealt("blackjack", "2 3 4 9 5 6 7 A", [10, 10, 10], { rules: { decks: 1 } }),
  );
  await page.getByRole("link", { name: "House rules" }).click();
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("Advise from").selectOption("seen");
  await reload(page);
  await page.evaluate(() => history.go(-2));
  await press(page, "Hint");
  expect(await coachNote(page)).toMatch(/^Insuring is best\. The dealer has a 35\.6% chance/);
});

test("with the coach off there is no Hint button", async () => {
  const page = await visit("", { stored: { "table:blackjack": dealt("blackjack", "T 9 6 6").save() } });
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("Advice").selectOption("off");
  await press(page, "Back");
  await page.getByRole("link", { name: "Resume" }).click();
  await phase(page, "deciding");
  expect(await button(page, "Hint").count()).toBe(0);
});
