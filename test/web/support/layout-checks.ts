import type { Page } from "playwright-core";
import { createTable, type Table } from "../../../src/index.ts";
import { desktop, phone } from "../../support/browser.ts";

function played(table: Table, bets: number[], moves: string): Table {
  table.bet(...bets);
  for (const move of moves.split(" ").filter(Boolean)) table.play(move as "hit");
  return table;
}

const seven = Array(7).fill(25);

const softTwenties = (seats: number): Table =>
  createTable("blackjack", {
    cards: `${"A ".repeat(seats)} T ${"9 ".repeat(seats)} 8`,
    limits: { max: 1_000_000 },
    purse: 900_000,
  });

/** Rounds in play that strain the layout. Standing on every hand settles each. */
export const crowdedTables = {
  "four split hands": () =>
    played(
      createTable("blackjack", { cards: "8 T 8 7 8 8 2 3 A 2 4 3 T" }),
      [125],
      "split split hit hit stand split hit",
    ),
  "eleven cards": () =>
    played(createTable("blackjack", { cards: "A T T A 9 8 A A A A 6 A A A A" }), [10, 10], "hit ".repeat(9)),
  "seven seats": () => played(createTable("blackjack", { seed: "seven" }), seven, ""),
  "four soft totals": () => played(softTwenties(4), Array(4).fill(125), ""),
  "seven soft totals": () => played(softTwenties(7), seven, ""),
  "seven large stakes": () => played(softTwenties(7), Array(7).fill(123_457), ""),
  "seven insured seats": () =>
    played(
      createTable("blackjack", { cards: `${"T ".repeat(7)} 8 ${"9 ".repeat(7)} A` }),
      seven,
      "insure ".repeat(7),
    ),
  "twenty-eight hands": () =>
    played(
      createTable("caribbean21", { seed: "many", rules: { maxHands: 4, insurance: false } }),
      seven,
      `${"split split split stand stand stand stand ".repeat(6)}split split split`,
    ),
  "twenty cards": () =>
    played(
      createTable("caribbean21", { cards: `A A A ${"A ".repeat(18)} 2 2 2 2 2 2 2 2` }),
      [10],
      "hit ".repeat(18),
    ),
  "a long Spanish hand": () =>
    played(
      createTable("seven-and-a-half", { cards: "10 10 10 10 11 11 11 11 12 12 12 12 1 1 1 1 2 2" }),
      [10],
      "hit ".repeat(12),
    ),
};

/** Whatever scrolls, leaves the screen, lies over something else or is too small to read. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const faults: string[] = [];
    const root = document.documentElement;
    if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push("the page scrolls");
    for (const element of document.querySelectorAll(".felt *, .dock *")) {
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      const small = Number.parseFloat(getComputedStyle(element).fontSize) < 11;
      if (hasText && small && !element.closest(".unseen, svg"))
        faults.push(`${element.textContent} is under 11 px`);
    }
    const parts = `.card, :is(.figures, .bank-label, .note) > :not(.unseen), .banner, .print, .box, .box-amount, .shoe,
      .seats :is(b, small), .bank-draw, .side-title, .side-ring, .side-tags > *, .box-sides`;
    const items = [
      ...document.querySelectorAll(
        `${parts}, .dock :is(button, input, .countdown), .status-text, .status > a, .band .coach-note, .bar > *, .scoreboard, .notice`,
      ),
    ].map((element) => ({
      element,
      name: `${element.className} ${element.textContent}`,
      box: element.getBoundingClientRect(),
    }));
    for (const [index, { element, name, box }] of items.entries()) {
      const frame = (element.closest(".felt") ?? root).getBoundingClientRect();
      const bottom = element.closest(".felt") ? frame.bottom : innerHeight;
      if (
        box.left < frame.left - 1 ||
        box.right > frame.right + 1 ||
        box.top < frame.top - 1 ||
        box.bottom > bottom + 1
      ) {
        faults.push(`${name} is clipped`);
      }
      if (
        element.matches("button:not(.box), h1, .total, .stake, .net") &&
        element.scrollWidth > element.clientWidth + 1
      )
        faults.push(`${name} overflows`);
      for (const other of items.slice(index + 1)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        // Cards are fanned on purpose, but each must keep its corner index in sight.
        const fanned =
          element.matches(".card") &&
          other.element.matches(".card") &&
          (across <= box.width * 0.72 + 1 || down <= box.height * 0.52 + 1);
        if (element.contains(other.element)) continue;
        if (across > 1.5 && down > 1.5 && !fanned) faults.push(`${name} overlaps ${other.name}`);
      }
    }
    return faults;
  });
}

/** A phone on its side: its whole screen, then what the browser's bars leave of a common one and of a small one. */
const sideways = [
  { width: phone.height, height: phone.width },
  { width: 802, height: 293 },
  { width: 568, height: 280 },
];

export async function faultsAtEachSize(page: Page): Promise<string[]> {
  const faults: string[] = [];
  await page.evaluate(() => document.fonts.ready);
  for (const size of [phone, ...sideways, desktop]) {
    await page.setViewportSize(size);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    faults.push(...(await layoutFaults(page)).map((fault) => `${size.width}×${size.height}: ${fault}`));
  }
  return faults;
}
