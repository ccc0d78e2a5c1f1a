import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { accessFaults } from "../support/access-checks.ts";
import { layoutFaults } from "../support/layout-checks.ts";
import { chooseClock, join, open, openMenu, standToEnd } from "../support/live-pages.ts";
import { follow, reload, serverUrl } from "../support/pages.ts";
import { button, cardsShown, phase, press, status } from "../support/table-page.ts";

const GAME = "Siete y Media";

const ownCards = (page: Page) =>
  page.locator("[data-private]").evaluateAll((cards) => cards.map((card) => card.getAttribute("data-card")));
const faceUp = async (page: Page) => (await cardsShown(page)).filter((card) => card !== "down");
const roundsAt = async (code: string) =>
  (await (await fetch(`${serverUrl}api/tables/${code}/rounds`)).json()).rounds.map(({ record }) => record);

/** The first banker is drawn at random. */
async function giveBankTo(wanted: Page, pages: Page[]): Promise<void> {
  const giveUp = (page: Page) => button(page, "Give up the bank");
  await expect
    .poll(async () => {
      for (const page of pages)
        if (page !== wanted) await giveUp(page).evaluateAll(([first]) => first?.click());
      return giveUp(wanted).count();
    })
    .toBe(1);
}

test("four browsers play with a raise, a hidden draw, a reconnection, a change of bank and a timeout", async () => {
  const { host, code } = await open("Ana", GAME);
  const [ben, cruz, dina] = [await join(code, "Ben"), await join(code, "Cruz"), await join(code, "Dina")];
  const pages = [host, ben, cruz, dina];
  await giveBankTo(host, pages);
  for (const page of [ben, cruz, dina]) await press(page, /^Bet/);
  for (const page of pages) await phase(page, "deciding");

  const dealt = await Promise.all(pages.map(faceUp));
  expect(dealt).toEqual(await Promise.all(pages.map(ownCards)));
  expect([dealt.map(({ length }) => length), new Set(dealt.flat()).size]).toEqual([[1, 1, 1, 1], 4]);

  await dina.evaluate(() => dispatchEvent(new Event("cut")));
  await reload(cruz);
  await phase(cruz, "deciding");
  expect(await faceUp(cruz)).toEqual(dealt[2]);

  await press(ben, /^Raise/, /^Raise/, "Hit face down");
  await expect.poll(() => faceUp(dina)).toContain(dealt[1][0]);
  // A card that busts the hand, or makes 7½, is shown to all.
  await expect.poll(async () => (await faceUp(ben)).length).toBe(2);
  for (const hidden of await ownCards(ben))
    if ((await status(ben)).includes("Your move")) expect(await faceUp(host)).not.toContain(hidden);
  const settled = await standToEnd(pages);
  for (const cards of settled) expect(cards).toEqual(settled[0]);
  const [first] = await roundsAt(code);
  expect(first.steps.filter(({ type }) => type === "move").slice(0, 2)).toMatchObject([
    { move: expect.stringMatching(/^raise/) },
    { move: "hit-down" },
  ]);

  await openMenu(host);
  await follow(host, "Change the rules");
  await chooseClock(host, 5);
  await press(host, "Save");
  await host.getByRole("heading", { name: "Who is here" }).waitFor();
  await host.goBack();
  await giveBankTo(cruz, pages);
  await press(dina, /^(Re)?bet/i);
  await expect.poll(async () => (await roundsAt(code)).length).toBe(2);
  const [second] = await roundsAt(code);
  expect(second).toMatchObject({ banker: "Cruz", bets: [{ player: "Dina" }] });
  expect(second.steps).toContainEqual(expect.objectContaining({ move: "stand", timedOut: true }));

  await openMenu(dina);
  await dina.getByText(/2 shuffles checked/).waitFor();
});

test("a bet that takes all of the bank's cover is dealt at once, and the others are told why", async () => {
  const { host, code } = await open("Ana", GAME);
  const [ben, cruz] = [await join(code, "Ben"), await join(code, "Cruz")];
  await giveBankTo(host, [host, ben, cruz]);
  await press(ben, "Add 500", "Bet 500");
  await phase(ben, "deciding");
  await expect.poll(() => status(cruz)).toBe("The bank can cover no more bets");
});

test("a host fills the table with computers, which bet against the bank, and removes one", async () => {
  const { host, code } = await open("Ana", GAME, { viewport: { width: 360, height: 640 } });
  await openMenu(host);
  for (let seat = 1; seat <= 7; seat++) {
    await press(host, `Add a ${seat % 2 ? "sound" : "careless"} computer`);
    await host.getByText(`Robot ${seat}`).waitFor();
  }
  expect(await button(host, /^Add a/).count()).toBe(0);
  expect(await accessFaults(host)).toEqual([]);
  await host.goBack();
  await phase(host, "betting");
  expect([...(await layoutFaults(host)), ...(await accessFaults(host))]).toEqual([]);

  await press(host, /^(Deal|Bet)/);
  await phase(host, "deciding");
  expect(await layoutFaults(host)).toEqual([]);
  await standToEnd([host]);
  expect((await roundsAt(code))[0].bets).toHaveLength(7);
  await openMenu(host);
  await press(host, "Remove Robot 3");
  await host.getByText("Robot 3").waitFor({ state: "detached" });
});
