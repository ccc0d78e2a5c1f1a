import { expect, onTestFinished, test } from "vitest";
import { fixture } from "../../support/engine.ts";
import { countNamed, planWith } from "../../support/plans.ts";
import { accessFaults } from "../support/access-checks.ts";
import { choose, exported, importData } from "../support/journal-pages.ts";
import { follow, go, reload, secondTab, visit } from "../support/pages.ts";
import { ID, practise, review, storedPlan } from "../support/practice-pages.ts";
import { startStaticHost, storedOffline } from "../support/static-host.ts";
import { cardsShown, phase, press, purse } from "../support/table-page.ts";

const plan = planWith();
const TWO_HANDS = /^2\s×\s800/;
/** Of one deck, these make a true count of +5. */
const RICH = "2 3 4 5 2";
/** With this seed the count is asked for after the first round. */
const ASKS = "a";

const note = (page, text) => page.locator(".coach-note", { hasText: text }).waitFor();
const says = (page, text) => page.locator(".teacher, .count-verdict").filter({ hasText: text }).waitFor();

const SAMPLES = {
  plans: fixture("plans-v1.json"),
  [`practice-table:${ID}`]: fixture("practice-table-v1.json"),
  [`practice-score:${ID}`]: fixture("practice-score-v1.json"),
};

test("a wrong bet, insurance, play and count are each caught and priced, and the errors come back", async () => {
  const page = await practise(plan, { gone: `${RICH} 3 4`, cards: "T 9 7 A T", seed: ASKS });
  await press(page, "25");
  await note(page, /Not the plan’s bet. At \+8 the plan says: 2\s×\s800. That costs 55.1\d chips/);
  await press(page, "No thanks");
  await note(page, "At +6 the plan says Insure, not No thanks. Index: Insure, +3 and up.");
  await press(page, "Hit");
  await note(page, "At +6 the plan says Stand, not Hit.");
  await page.getByRole("textbox").fill("9");
  await press(page, "Check");
  await note(page, "Not +9. The running count is +4.");

  const graded = await review(page);
  expect(Object.values(graded).map(([right]) => right)).toEqual(Array(4).fill("0 of 1"));
  // 1,575 chips too few, at 3.5%; and 12.5 of insurance at 2 to 1, with 15 tens among 42 cards.
  expect([graded.Bets[2], graded.Insurance[2]]).toEqual(["5,512.5", "89.29"]);
  expect(Number(graded.Plays[2].replace(",", ""))).toBeGreaterThan(100);
  expect(await page.locator(".plan-errors li").count()).toBe(3);

  await follow(page, "Your mistakes 2 to learn");
  for (let round = 0; round < 3; round++) await press(page, "Stand", "Next", /^Insure/, "Next");
  await page.getByText("No mistakes are left").waitFor();
  await go(page, `practice/${ID}/bets`);
  await page.locator(".count-felt", { hasText: "+8" }).waitFor();
  await press(page, TWO_HANDS);
  await says(page, "Right.");
});

test("a departure is hinted by its index, is right, and is no mistake in Your play or Learn", async () => {
  const page = await practise(plan, { gone: RICH, cards: "T 9 9 6 T T" });
  await press(page, TWO_HANDS, "Hint");
  await note(page, "The plan says: Stand. Index for 16 against 10: Stand, +1 and up.");
  await press(page, /^Stand/);
  await note(page, "Stand: a right departure. Index for 16 against 10");
  await press(page, "Stand");
  await phase(page, "settled");
  expect(await purse(page)).toBe("49,200");
  const { Bets, Plays } = await review(page);
  expect([Bets[0], Plays[0]]).toEqual(["1 of 1", "2 of 2"]);
  await go(page, "review/data");
  expect(await exported(page)).toMatchObject({ rounds: [], mistakes: [] });
});

test("a departure below its index is an error, and so is staying at a shoe that the plan leaves", async () => {
  const page = await practise({ ...plan, leaveBelow: -1 }, { gone: "K K Q Q", cards: "T 9 6 T" });
  await press(page, "25");
  await note(page, "At −5 the plan says: Leave.");
  await press(page, "Stand");
  await note(page, /the plan says Hit, not Stand. Index for 16 against 10: Stand, \+1 and up./);
  await press(page, "Leave");
  await page.locator(".felt-tray", { hasText: "New shoe" }).waitFor();
  const { Bets, Plays } = await review(page);
  expect([Bets[0], Plays[0]]).toEqual(["1 of 2", "0 of 1"]);
});

test("the count is hidden but for a peek, which counts Red 7 by colour and leaves out the hole card", async () => {
  const red7 = planWith({ rules: { decks: 2 }, count: countNamed("red-7") });
  const page = await practise(red7, { gone: "7h 7d 7s", cards: "5s 4s 9s 8s" });
  await press(page, "25", "Peek at the count");
  expect(await page.locator(".peeked").innerText()).toBe("Running count\n−1");
  expect(await page.locator(".shoe").count()).toBe(0);
  await press(page, "Close");
  await page.locator("dialog").waitFor({ state: "detached" });
  await review(page);
  expect(await page.locator("[data-hourly]").innerText()).toContain("Peeks:\u00a01.");
});

test("two tabs share a table, and grade each move once", async () => {
  const page = await practise(plan, { cards: "5 9 4 T T" });
  const other = await secondTab(page);
  await press(page, "25");
  await press(other, "Hit");
  await expect.poll(() => cardsShown(page)).toHaveLength(5);
  await press(page, "Stand");
  await phase(other, "settled");
  for (const tab of [page, other]) {
    const { Bets, Plays } = await review(tab);
    expect([Bets[0], Plays[0]]).toEqual(["1 of 1", "2 of 2"]);
  }
});

test("a move that the clock makes is not graded", async () => {
  const page = await practise(plan, { cards: "5 9 4 T" });
  await follow(page, "Plan and table");
  await page.getByLabel("Decision clock").selectOption("5");
  await page.goBack();
  await press(page, "25");
  await phase(page, "settled");
  expect((await review(page)).Plays[0]).toBe("0 of 0");
});

test("a counter alone can sit out while a computer plays, and can seat others", async () => {
  const page = await practise(
    { ...plan, bets: [{ count: -60, bet: 0 }, ...plan.bets] },
    { cards: "T 9 T 9" },
  );
  await press(page, "Sit out");
  await phase(page, "settled");
  expect([await purse(page), await page.locator(".hand-label").count()]).toEqual(["50,000", 1]);
  await follow(page, "Plan and table");
  await page.getByLabel("Computer players").selectOption("3");
  await page.goBack();
  await press(page, "150");
  await expect.poll(() => page.locator(".hand-label").count()).toBeGreaterThan(3);
});

test("the drill of indices marks by the count that it gives, and a wrong answer comes back", async () => {
  const page = await practise({ ...plan, indices: plan.indices.slice(0, 1), insureFrom: null });
  await go(page, `practice/${ID}/indices`);
  for (const isRight of [true, true, false]) {
    await says(page, "What does the plan do?");
    const count = Number(/: (\S+)\./.exec(await page.locator(".teacher").innerText())[1].replace("−", "-"));
    await press(page, count >= 1 === isRight ? "Stand" : "Hit");
    await says(page, isRight ? "Right. Index for 16 against 10" : "the plan says");
    await press(page, "Next");
  }
  await go(page, `practice/${ID}/review`);
  await page.getByRole("link", { name: "Your mistakes 1 to learn" }).waitFor();
});

test.each([
  [9, 360, 640],
  [19, 360, 640],
  [30, 360, 640],
  [19, 568, 280],
])(
  "a ramp of %i bets leaves the rest of a %i×%i screen clear, and its top bet can be made",
  async (steps, width, height) => {
    const bets = Array.from({ length: steps - 1 }, (_, step) => ({ count: step + 1, bet: 100 + 10 * step }));
    const shoe = { cards: "T T T T T 9 T T T T T 9" };
    const page = await practise(planWith({ bets, seats: 5, rules: { decks: 6 } }), shoe, {
      viewport: { width, height },
    });
    await page.locator(".wagers").waitFor();
    const [felt, status, wagers] = await Promise.all(
      [".felt", ".dock .status", ".wagers"].map((part) => page.locator(part).boundingBox()),
    );
    expect(status.y >= felt.y + felt.height || status.x >= felt.x + felt.width).toBe(true);
    expect(wagers.y + wagers.height).toBeLessThanOrEqual(height);
    await press(page, String(bets.at(-1).bet), "Stand");
    await phase(page, "settled");
    expect(await page.locator(".felt").boundingBox()).toEqual(felt);
  },
);

test("an index that changes only a fallback says so", async () => {
  const indices = [{ hand: "hard 15", vs: "T", plays: ["surrender", "stand"], min: 4, max: null }];
  const page = await practise({ ...planWith({ rules: { surrender: true } }), indices });
  await follow(page, "Plan and table");
  await page.getByRole("row", { name: "15 against 10 Surrender, else stand +4 and up" }).waitFor();
});

test("the tray is judged by its height, and one that was misjudged is asked again", async () => {
  const page = await practise(planWith({ rules: { decks: 6 } }));
  await go(page, `practice/${ID}/tray`);
  const decksLeft = () =>
    page
      .locator(".count-felt .tray")
      .evaluate((tray) => 6 * (1 - tray.firstChild.offsetHeight / tray.clientHeight));
  async function answer(error, verdict) {
    const left = await decksLeft();
    await page.getByRole("textbox").fill(String(Math.round(2 * left) / 2 + error));
    await press(page, "Check");
    await says(page, verdict);
    await press(page, "Next");
    return left;
  }
  const misjudged = await answer(1, "Not ");
  await answer(0, "Right.");
  expect(await answer(0, "That is 1 in a row")).toBe(misjudged);
});

test.each([
  ["spanish21", { decks: 6 }],
  ["caribbean21", { penetration: 0.5 }],
  ["siete-y-media", {}],
])("a plan for %s is hinted and graded", async (game, rules) => {
  const isSpanishPack = game === "siete-y-media";
  const count = isSpanishPack ? { tags: [-1, 1, 1, 1, 0, 0, 0, 0] } : plan.count;
  const other = planWith({
    game,
    rules,
    count,
    indices: [],
    bets: [],
    insureFrom: null,
    evenMoneyFrom: null,
  });
  const page = await practise(other, { cards: isSpanishPack ? "7o 6c 5e" : "K 9 Q 8" });
  await press(page, "25", "Hint");
  await note(page, "The plan says:");
  await press(page, /^Hit(?! face)/);
  expect((await review(page)).Plays[0]).toBe("0 of 1");
});

test("stored samples open, travel in the export, and go with Delete and Erase", async () => {
  const page = await visit("review/data", { stored: SAMPLES });
  const file = await exported(page);
  expect(file.storage).toMatchObject(SAMPLES);
  await press(page, "Erase", "Erase everything");
  await page.getByText(/has been erased/).waitFor();
  await go(page, "learn");
  await follow(page, "Practise a plan at the table");
  await page.getByText("You have no plan yet").waitFor();

  await go(page, "review/data");
  const { checksum: _checksum, ...unchecked } = file;
  for (const name of Object.keys(SAMPLES)) {
    await choose(page, { ...unchecked, storage: { ...file.storage, [name]: '{"version":1}' } });
    await page.locator("[data-problem]", { hasText: name }).waitFor();
  }
  await importData(page, file);
  const { Bets, Plays } = await review(page);
  expect([Bets[0], Plays[0]]).toEqual(["0 of 1", "0 of 1"]);
  await go(page, `practice/${ID}`);
  await phase(page, "settled");
  expect(await purse(page)).toBe("49,975");

  await go(page, "practice");
  await press(page, "Delete", "Delete the plan");
  await page.getByText("You have no plan yet").waitFor();
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("practice"))),
  ).toEqual([]);
});

test.each([
  ["en", "Practice"],
  ["es", "Práctica"],
  ["it", "Allenamento"],
])("in %s every screen works offline, and has no fault of access", async (language, title) => {
  const host = await startStaticHost();
  onTestFinished(() => host.stop());
  const full = {
    ...plan,
    leaveBelow: -3,
    bets: [{ count: -60, bet: 0 }, { count: 0, bet: 25 }, ...plan.bets],
  };
  const stored = storedPlan(full, { gone: RICH, cards: "T 9 6 T T", seed: ASKS });
  const page = await visit("", {
    site: host.url,
    serviceWorkers: "allow",
    stored,
    preferences: { language },
  });
  await storedOffline(page);
  await host.stop();
  await reload(page);
  async function check(ready) {
    await page.locator(ready).first().waitFor();
    expect([ready, await accessFaults(page)]).toEqual([ready, []]);
  }
  await go(page, `practice/${ID}`);
  await check(".wagers");
  await page.locator('[data-tone="wager"]').first().click();
  await check(".coach-note");
  await page.locator('[data-tone="hit"]').click();
  await check(".count-answer");
  await page.locator("button.coach-note").waitFor();
  await reload(page);
  await page.locator(".count-answer").waitFor();
  await page.locator(".bar button.icon-button").last().click();
  await check(".peeked");
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  const screens = {
    review: ".plan-errors",
    plan: ".count-tags",
    indices: ".teacher",
    bets: ".wagers",
    mistakes: ".teacher",
    tray: ".tray",
  };
  for (const [part, ready] of Object.entries(screens)) {
    await go(page, `practice/${ID}/${part}`);
    await check(ready);
  }
  await go(page, "practice");
  await check(".plan-card");
  expect(await page.locator("h1").innerText()).toBe(title);
});
