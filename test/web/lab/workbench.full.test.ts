import { expect, onTestFinished, test } from "vitest";
import { solveRamp } from "../../../src/analysis/api.ts";
import { accessFaults } from "../support/access-checks.ts";
import { go, reload, visit } from "../support/pages.ts";
import { startStaticHost, storedOffline } from "../support/static-host.ts";
import { press } from "../support/table-page.ts";

const field = (page, label) => page.getByLabel(label, { exact: true });
const sentence = (page) => page.locator(".forecast-sentence").innerText();
const figure = async (page, name) =>
  Number.parseFloat(
    (await page.getByRole("row", { name }).getByRole("cell").innerText())
      .replace("−", "-")
      .replaceAll(",", ""),
  );
const reach = (page, status) => page.locator(`[data-status="${status}"]`).waitFor({ timeout: 200_000 });
const linkTo = (data) => `lab/bets.${Buffer.from(JSON.stringify(data)).toString("base64url")}`;
const bets = (page) =>
  page.locator(".ramp-bet input").evaluateAll((all) => all.map(({ value }) => Number(value)));

/** A link as version 1 writes it. */
const SAMPLE = {
  version: 1,
  game: "blackjack",
  rules: { decks: 2, penetration: 0.75 },
  table: {
    count: "zen",
    tags: "",
    indices: "none",
    seats: 1,
    hands: 1,
    handsFrom: null,
    leaveBelow: null,
    deckEstimate: 0,
  },
  stakes: {
    bankroll: 10_000,
    min: 10,
    spread: 8,
    risk: 0.05,
    chip: 5,
    roundsPerHour: 100,
    hours: 100,
    enterAt: null,
    tripBankroll: null,
    goal: null,
  },
  own: null,
};

/** Opens the lab, and stops its run once it has dealt ten million rounds. */
async function stoppedAt(route, options, stop = "Stop") {
  const page = await visit(route, { viewport: { width: 360, height: 640 }, ...options });
  await page
    .locator(".page-foot")
    .getByText(/\b\d{2,3}\s?M/)
    .waitFor({ timeout: 200_000 });
  await page.getByRole("button", { name: stop }).evaluateAll(([button]) => button?.click());
  await page.locator("[data-status=stopped], [data-status=done]").waitFor();
  return page;
}

test("one run answers as the library does for a shallower cut, and every control without another", async () => {
  const page = await visit(linkTo(SAMPLE));
  await reach(page, "done");
  const { bankroll, min, spread, chip } = SAMPLE.stakes;
  const agrees = async (penetration) => {
    const options = { count: "zen", bankroll: 1e6, min, spread, chip, rounds: 4e7, seed: 1, threads: 1 };
    const { perHour, standardError } = await solveRamp("blackjack", {
      ...options,
      rules: { decks: 2, penetration },
    });
    expect(Math.abs((await figure(page, /^Win an hour/)) - perHour)).toBeLessThan(4.5 * standardError);
  };
  expect(await figure(page, /^Risk of ruin/)).toBeLessThanOrEqual(5);
  const said = [await sentence(page)];
  expect(said[0]).toMatch(
    /^In 100 hours, expect to win [\d,]+ chips, give or take [\d,]+\. You would still be behind \d+%/,
  );
  let workers = 0;
  page.on("worker", () => workers++);
  async function changes(change) {
    await change();
    said.push(await sentence(page));
    expect(said.at(-1)).not.toBe(said.at(-2));
  }
  await changes(() => field(page, "Risk of ruin").press("PageDown"));
  await changes(() => field(page, "Bankroll").fill(`${100 * bankroll}`));
  await agrees(0.75);
  await changes(() => field(page, "Decks cut off").fill("8"));
  await page.getByText("1 of 2", { exact: true }).waitFor();
  await agrees(0.5);
  await changes(() => field(page, "Spread").press("ArrowRight"));
  expect(Math.max(...(await bets(page)))).toBe(90);
  expect([workers, await page.locator(".page-foot").getAttribute("data-status")]).toEqual([0, "done"]);
});

test("a bet can be edited, is kept in the address, and goes to the practice table", async () => {
  const page = await stoppedAt(linkTo(SAMPLE));
  const [best, won] = [await bets(page), await figure(page, /^Win an hour/)];
  await page.locator(".ramp-bet input").first().fill("0");
  await page.getByRole("heading", { name: "Your own bets" }).waitFor();
  expect(await bets(page)).toEqual([0, ...best.slice(1)]);
  expect(await figure(page, /^Win an hour/)).toBeGreaterThan(won);
  await page.locator(".ramp-bet input").last().fill("lots");
  await page.getByRole("alert").getByText("Type a whole number from 10").waitFor();
  await page.locator(".ramp-bet input").last().fill("5");
  await page.getByRole("alert").waitFor();
  await page.locator(".ramp-bet input").last().fill("5000");
  await page.getByText(/With these bets, the risk of ruin is/).waitFor();
  expect(await accessFaults(page)).toEqual([]);
  expect(await page.locator(".page").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);

  await press(page, "Practise this plan");
  await expect.poll(() => page.url()).toMatch(/#\/practice\/\w+$/);
  const { plan } = await page.evaluate(() => JSON.parse(localStorage["upcard:plans"]).plans[0]);
  expect(plan).toMatchObject({ system: "Zen", rules: SAMPLE.rules, min: 10 });
  expect([plan.bets[0].bet, plan.bets.at(-1).bet]).toEqual([0, 5000]);
  await page.goBack();
  await page.getByRole("heading", { name: "Your own bets" }).waitFor({ timeout: 200_000 });
  await press(page, "Back to the best bets");
  await page.getByRole("heading", { name: "What to bet" }).waitFor();
});

test("the indices are listed by worth, and a person's own file is priced and then played", async () => {
  const page = await stoppedAt(
    linkTo({ ...SAMPLE, table: { ...SAMPLE.table, count: "hi-lo", indices: "top:6" } }),
  );
  await page.getByText("What to learn", { exact: true }).click();
  await page.locator(".index-study[aria-busy=false]").waitFor({ timeout: 200_000 });
  expect(await page.locator(".index-study li").first().innerText()).toMatch(/Insurance/i);
  const buffer = Buffer.from("insurance,2\n16,10,3,stand\n");
  await page.locator("input[type=file]").setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer });
  await page
    .locator("option:checked", { hasText: "My own" })
    .waitFor({ state: "attached", timeout: 200_000 });
  await reach(page, "running");
  await page
    .locator(".page-foot")
    .getByText(/M rounds/)
    .waitFor();
  await page.getByRole("button", { name: "Stop" }).evaluateAll(([button]) => button?.click());
  await page.locator(".index-study[aria-busy=false]").getByText("mine.csv").waitFor({ timeout: 200_000 });
  expect(await accessFaults(page)).toEqual([]);
  await press(page, "Practise this plan");
  await page.locator(".felt").waitFor();
  const { plan } = await page.evaluate(() => JSON.parse(localStorage["upcard:plans"]).plans[0]);
  expect(plan).toMatchObject({ insureFrom: 2, indices: [{ hand: "hard 16", vs: "T", min: 3 }] });
});

test("where no ramp will do, it says what would, in the page's language", async () => {
  const poor = { ...SAMPLE, stakes: { ...SAMPLE.stakes, bankroll: 300 } };
  const page = await stoppedAt(linkTo(poor), { locale: "es-ES" }, "Parar");
  await page.getByText(/Ninguna escala queda dentro de este riesgo.*necesitaría un capital de/).waitFor();
  await field(page, "Abanico").press("Home");
  await page.getByText(/Haría falta un abanico de \d+ solo para no perder/).waitFor();
  expect([await sentence(page), (await figure(page, /^Ganancia por hora/)) < 0]).toEqual([
    expect.stringMatching(/^Ninguna escala gana/),
    true,
  ]);
  expect(await page.locator(".page").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
});

test("offline, in Italian, it finds the bets and ranks the indices", async () => {
  const host = await startStaticHost();
  onTestFinished(() => host.stop());
  const page = await visit("", { site: host.url, serviceWorkers: "allow", preferences: { language: "it" } });
  await storedOffline(page);
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await host.stop();
  await reload(page);
  await go(page, linkTo({ ...SAMPLE, table: { ...SAMPLE.table, count: "hi-lo", indices: "top:6" } }));
  await page.locator(".ramp-bet input").first().waitFor({ timeout: 200_000 });
  expect(await sentence(page)).toMatch(/100 ore/);
  await page.getByText("Cosa imparare", { exact: true }).click();
  await page.locator(".index-study[aria-busy=false]").waitFor({ timeout: 200_000 });
  expect(await page.locator(".index-study li").first().innerText()).toMatch(/Assicurazione/i);
});

test("a run that is stopped before its first answer can be started again", async () => {
  const held = (page) => page.route(/lab\.worker/, () => {}, { times: 1 });
  const page = await visit(linkTo(SAMPLE), { prepare: held });
  await reach(page, "preparing");
  await press(page, "Stop");
  await page.getByText("No rounds have been dealt").waitFor();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await press(page, "Run");
  await page.getByText(/^In 100 hours/).waitFor({ timeout: 200_000 });
});

test("the controls reach every stop, and give back what a slip or another count took", async () => {
  const held = (page) => page.route(/lab\.worker/, () => {});
  const table = { ...SAMPLE.table, leaveBelow: -2 };
  const page = await visit(linkTo({ ...SAMPLE, rules: { decks: 6 }, table }), { prepare: held });
  const cut = field(page, "Decks cut off");
  await cut.press("Home");
  const shown = [];
  for (let step = 0; step < 6; step++) {
    await cut.press("ArrowRight");
    shown.push(Number.parseFloat(await cut.getAttribute("aria-valuetext")));
  }
  expect(shown).toEqual([1, 1.25, 1.5, 1.75, 2, 2.25]);

  await field(page, "Bankroll").selectText();
  await field(page, "Bankroll").pressSequentially("50k");
  await field(page, "Bankroll").blur();
  await expect.poll(() => field(page, "Bankroll").inputValue()).toBe("10,000");

  const leaving = () => field(page, "Leave below count").locator("option:checked").textContent();
  await field(page, "Count").selectOption({ label: "KO" });
  await page.getByText("were for another count").waitFor();
  expect(await leaving()).toBe("Never");
  await field(page, "Count").selectOption({ label: "Zen" });
  await page.getByText("were for another count").waitFor({ state: "detached" });
  expect(await leaving()).toBe("−2");
});

test("wrong tags are named, and a damaged link gives the usual settings", async () => {
  const page = await visit(linkTo({ ...SAMPLE, table: { ...SAMPLE.table, count: "own", tags: "1 2 3" } }));
  await reach(page, "failed");
  expect(await page.locator(".page-foot [role=status]").innerText()).toMatch(/10 tags.*not 3/);
  const damaged = await visit(linkTo(SAMPLE).slice(0, -9));
  await damaged
    .getByRole("alert")
    .getByText(/missing or changed/)
    .waitFor();
  expect(await field(damaged, "Bankroll").inputValue()).toBe("20,000");
});
