import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { accessFaults, heard, listen } from "../support/access-checks.ts";
import { faultsAtEachSize, layoutFaults } from "../support/layout-checks.ts";
import { follow, go, reload, sitAt, visit } from "../support/pages.ts";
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

const pursesIn = (page) =>
  page.evaluate(
    (key) => JSON.parse(localStorage[key]).players.map(({ name, purse }) => `${name} ${purse}`),
    `upcard:table:${GAME}`,
  );

test("a purse follows its person through a new name, a newcomer and a departure", async () => {
  const saved = createTable(GAME, { players: ["Ana", "Ben", "Cruz"] }).save();
  const players = saved.players.map((player, place) => ({ ...player, purse: 1001 + place }));
  const page = await sitAt(GAME, { save: () => ({ ...saved, players }) });
  const names = page.locator(".player-row input");
  await follow(page, "House rules");
  await names.first().fill("Nonna");
  await press(page, "Add a person", "Save");
  await phase(page, "betting");
  expect(await pursesIn(page)).toEqual(["Nonna 1001", "Ben 1002", "Cruz 1003", "Player 4 1000"]);

  await follow(page, "House rules");
  await press(page, "Remove Nonna", "Add a person");
  await names.last().fill("Nonna");
  await reload(page);
  await press(page, "Save");
  await phase(page, "betting");
  expect(await pursesIn(page)).toEqual(["Ben 1002", "Cruz 1003", "Player 4 1000", "Nonna 1000"]);
});

test("a bet that takes all of the bank's cover is dealt, and the review follows the first person", async () => {
  const options = { cards: "2o 7c", players: ["Ana", "Ben", "Cruz"], rules: { bank: "player" } };
  const seed = [..."abcdefghijkl"].find(
    (each) => createTable(GAME, { ...options, seed: each }).view().banker === "Ana",
  );
  const page = await sitAt(GAME, createTable(GAME, { ...options, seed }));
  await press(page, "Add 500", "Bet 500");
  await expect.poll(() => status(page)).toBe("The bank can cover no more bets");
  await press(page, "Deal", "Ben: show my card", "Stand", "Stand");
  await phase(page, "settled");
  await go(page, `review/${GAME}`);
  await page.getByRole("link", { name: /Ana \+500/ }).waitFor();
});

test("the bet on offer is no more than the bank can still cover", async () => {
  const page = await sitAt(
    GAME,
    createTable(GAME, { players: ["Ana", "Ben", "Cruz"], rules: { bank: "player" } }),
  );
  await press(
    page,
    "Clear",
    ...Array(4).fill("Add 100"),
    ...Array(3).fill("Add 25"),
    ...Array(4).fill("Add 5"),
    "Bet 495",
  );
  await button(page, "Bet 5").waitFor();
});

test("on one phone, nobody starts from the bet of the person before", async () => {
  const page = await sitAt(GAME, createTable(GAME, { players: ["Ana", "Ben"] }));
  await press(page, "Add 100", "Bet 110");
  await page.getByText("Ben bets").waitFor();
  expect(await page.locator(".dock .main > :last-child").innerText()).toMatch(/^Bet 10\b/);
});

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
