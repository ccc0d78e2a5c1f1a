import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { accessFaults, heard, listen } from "../support/access-checks.ts";
import { faultsAtEachSize, layoutFaults } from "../support/layout-checks.ts";
import { follow, reload, sitAt, visit } from "../support/pages.ts";
import { button, cardsShown, phase, press, purse, result, status } from "../support/table-page.ts";

const GAME = "siete-y-media";
const smallPhone = { width: 360, height: 640 };

test("against the house, a player sees their card, raises, draws face down and is paid", async () => {
  const page = await sitAt(GAME, createTable(GAME, { cards: "10o 6c 7e" }));
  await press(page, /^Deal/);
  await phase(page, "deciding");
  expect(await cardsShown(page)).toEqual(["down", "10o"]);
  await press(page, /^Raise/, /^Raise/, "Hit face down");
  await phase(page, "settled");
  expect([(await result(page))[0], await purse(page)]).toEqual(["You win 40", "1,040"]);
});

test("on one phone, a card is shown only to the person who asks for it, and a reload covers it again", async () => {
  const table = createTable(GAME, { cards: "7o 3c 6e 2b", players: ["Ana", "Ben"] });
  const page = await sitAt(GAME, table, { prepare: listen });
  await press(page, /^(Bet|Deal)/, /^(Bet|Deal)/);
  await phase(page, "deciding");
  expect([await status(page), await cardsShown(page)]).toEqual([
    expect.stringContaining("Pass the phone to Ana"),
    ["down", "down", "down"],
  ]);
  expect((await heard(page)).join()).not.toMatch(/coins|cups|swords/i);
  expect(await accessFaults(page)).toEqual([]);

  await press(page, "Ana: show my card");
  expect(await cardsShown(page)).toEqual(["down", "7o", "down"]);
  await reload(page);
  await button(page, "Ana: show my card").waitFor();
  expect(await cardsShown(page)).toEqual(["down", "down", "down"]);

  await press(page, "Ana: show my card");
  // Ben's button takes the place of Stand, so a slow second tap must not reach it.
  const rests = page.locator(".dock[data-resting=late]").waitFor();
  await press(page, "Stand");
  await rests;
  await press(page, "Ben: show my card");
  expect(await cardsShown(page)).toEqual(["down", "down", "3c"]);
  await press(page, "Hit", "Stand");
  await phase(page, "settled");
  expect((await cardsShown(page)).sort()).toEqual(["2b", "3c", "6e", "7o"]);
});

test.each(["blackjack", GAME])(
  "at %s, computers are added in the house rules, marked, and play",
  async (game) => {
    const page = await visit(`play/${game}`);
    await follow(page, "House rules");
    await press(page, "Add a computer", "Add a computer");
    await page.getByLabel("Computer 2", { exact: true }).selectOption({ label: "Careless" });
    await press(page, "Save", /^Deal/);
    const mine = button(page, /^(Stand|No thanks)/).and(page.locator(":not([aria-disabled=true])"));
    await expect
      .poll(async () => {
        await mine.evaluateAll(([first]) => first?.click());
        return page.locator("[data-phase]").getAttribute("data-phase");
      })
      .toBe("settled");
    for (const style of ["sound", "careless"])
      expect(await page.getByRole("img", { name: `A ${style} computer player` }).count()).toBeGreaterThan(0);
    const { record } = await page.evaluate((key) => JSON.parse(localStorage[key]), `upcard:table:${game}`);
    expect(record.bets).toHaveLength(3);
    expect(record.steps.filter(({ timedOut }) => timedOut)).toEqual([]);
  },
);

test("eight people fit a small phone, from the bets to the result", async () => {
  const players = [
    "Ana",
    "Bartolomeo",
    "Concepción",
    "Dolores",
    "Eleonora",
    "Francisco Javier",
    "Giulia",
    "Héctor",
  ];
  const table = createTable(GAME, { seed: "eight", players, rules: { bank: "player" } });
  const page = await sitAt(GAME, table, { viewport: smallPhone });
  const faults = async () => [...(await layoutFaults(page)), ...(await accessFaults(page))];
  await press(page, /^Bet/, /^Bet/, /^Bet/);
  expect(await faults()).toEqual([]);
  await press(page, ...Array(4).fill(/^(Bet|Deal)/), /show my card/);
  expect(await faults()).toEqual([]);
  const next = button(page, /show my card|^Hit$/).and(page.locator(":not([aria-disabled=true])"));
  await press(page, "Stand", /show my card/, "Stand");
  await expect
    .poll(async () => {
      await next.evaluateAll(([first]) => first?.click());
      return page.locator("[data-phase]").getAttribute("data-phase");
    })
    .toBe("settled");
  expect(await faults()).toEqual([]);
  expect(await faultsAtEachSize(page)).toEqual([]);
});
