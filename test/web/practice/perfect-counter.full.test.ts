import { expect, test } from "vitest";
import { solveChart, solveIndices } from "../../../src/analysis/api.ts";
import { planWith } from "../../support/plans.ts";
import { reload } from "../support/pages.ts";
import { practise, review } from "../support/practice-pages.ts";

// The counter below knows only the screen, the chart and the plan. It uses none of the product's counting or grading.

const rules = { decks: 1, penetration: 0.6, splitBy: "value" } as const;
const chart = solveChart("blackjack", { rules });
const { indices, insureFrom, evenMoneyFrom } = solveIndices("blackjack", { rules, count: "hi-lo" });
const bets = [
  { count: -60, bet: 0 },
  { count: -2, bet: 25 },
  { count: 2, bet: 150 },
  { count: 4, bet: 800, hands: 2 },
];
const plan = planWith({ rules, seats: 2, bets, leaveBelow: -7, indices, insureFrom, evenMoneyFrom });

const hiLo = ([rank]) => ("23456".includes(rank) ? 1 : "789".includes(rank) ? 0 : -1);
const runningCount = (cards) => cards.reduce((count, card) => count + hiLo(card), 0);
const trueCount = (cards) => Math.floor((runningCount(cards) * 52) / (52 - cards.length));

const NUMBERS = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const pointsIn = (text) =>
  [...text.matchAll(/(\w+) of /g)].map(([, rank]) => NUMBERS.indexOf(rank.toLowerCase()) + 1 || 10);
const nameOf = (points) => ({ 1: "A", 10: "T" })[points] ?? String(points);

function cellFor(hand, vs, count) {
  const holds = (index) => count >= (index.min ?? count) && count <= (index.max ?? count);
  const index = indices.findLast((each) => each.hand === hand && each.vs === vs && holds(each));
  const row = chart.sections.flatMap(({ rows }) => rows).find((each) => each.hand === hand);
  return index?.plays ?? row?.cells[chart.columns.indexOf(vs)] ?? [];
}

function moveFor({ hand, dealer, legal }, count) {
  if (legal.includes("even-money")) return count >= evenMoneyFrom ? "even-money" : "decline";
  if (legal.includes("decline")) return count >= insureFrom ? "insure" : "decline";
  const points = pointsIn(hand);
  const hard = points.reduce((total, each) => total + each);
  const total = points.includes(1) && hard <= 11 ? `soft ${hard + 10}` : `hard ${hard}`;
  const rows = points.length === 2 && points[0] === points[1] ? [points.map(nameOf).join(), total] : [total];
  const cells = rows.flatMap((row) => cellFor(row, nameOf(pointsIn(dealer)[0]), count));
  return cells.find((move) => legal.includes(move)) ?? "stand";
}

function wagerFor(count) {
  if (count < -7) return "Leave";
  return count < -2 ? "Sit out" : count < 2 ? "25" : count < 4 ? "150" : "2\u00a0×\u00a0800";
}

/** Runs in the page. It gives nothing until the table waits for the player. */
function readScreen() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const legal = all(".dock-row .button:not([aria-disabled])").map((button) => button.dataset.tone);
  const isLaid = document.querySelector(".cards, .practice-intro");
  if (legal.length === 0 || !isLaid || document.querySelector("[data-resting]")) return undefined;
  return {
    legal,
    cards: all("[data-card]:not([data-card=down])").map((card) => card.dataset.card),
    hand: document.querySelector(".hand-label[data-in-turn] > .unseen")?.textContent,
    dealer: document.querySelector(".bank-label > .unseen")?.textContent,
    asksCount: all(".count-answer").length > 0,
    asksBet: all(".wagers").length > 0,
    isNewShoe: all(".felt-tray strong").length > 0,
  };
}

test("a perfect counter is graded 100% over ten shoes, through reloads", async () => {
  const page = await practise(plan, { seed: "ten shoes" });
  const made = { Bets: 0, Plays: 0, Insurance: 0, Count: 0 };
  const wagers = new Set();
  let discards = [];
  for (let shoes = 0, turn = 1; ; turn++) {
    if (turn % 30 === 0) await reload(page);
    const screen = await (await page.waitForFunction(readScreen)).jsonValue();
    const seen = screen.isNewShoe ? [] : [...discards, ...screen.cards];
    if (screen.asksCount) {
      await page.getByRole("textbox").fill(String(runningCount(seen)));
      await page.keyboard.press("Enter");
      made.Count++;
    } else if (screen.asksBet) {
      if (screen.isNewShoe && ++shoes > 10) break;
      const wager = wagerFor(trueCount(seen));
      await page.locator(".wagers").getByText(wager, { exact: true }).click();
      discards = seen;
      wagers.add(wager);
      made.Bets++;
    } else {
      const move = moveFor(screen, trueCount(seen));
      await page.locator(`.dock [data-tone="${move}"]`).click();
      made[screen.legal.includes("decline") ? "Insurance" : "Plays"]++;
    }
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30))));
  }

  const graded = await review(page);
  for (const [kind, times] of Object.entries(made))
    expect([kind, ...graded[kind].slice(0, 2)]).toEqual([kind, `${times} of ${times}`, "100%"]);
  expect(wagers.size).toBe(5);
  const summary = await page.locator("[data-hourly]").innerText();
  expect(summary).toContain("Your errors cost 0 chips an hour");
  expect(summary).toMatch(/Right departures: [1-9]/);
});
