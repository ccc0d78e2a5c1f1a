import { describe, expect, test } from "vitest";
import { simCsv } from "../../../src/analysis/simulator/csv.ts";
import { prepareSim } from "../../../src/analysis/simulator/options.ts";
import { runSim } from "../../../src/analysis/simulator/run.ts";
import { inlineRunner } from "../../../src/analysis/simulator/simulate.ts";
import { downloaded, visit } from "../support/pages.ts";
import { button, press } from "../support/table-page.ts";

const field = (page, label) => page.getByLabel(label, { exact: true });
const reach = (page, status) => page.locator(`[data-status="${status}"]`).waitFor({ timeout: 90_000 });
const said = (page) => page.locator(".page-foot [role=status]").innerText();
const linkTo = (data) => `lab/${Buffer.from(JSON.stringify(data)).toString("base64url")}`;

/** A link as version 1 writes it. */
const SAMPLE = {
  version: 1,
  game: "seven-and-a-half",
  a: {},
  count: "",
  indices: false,
  tags: "",
  ramp: "",
  rounds: "2,000,000",
  error: "",
  seats: "1",
  seed: "sample",
  insureAt: "",
  bankroll: "5",
};

function byLibrary(game, options) {
  const prepared = prepareSim(game, options);
  return runSim(prepared, [inlineRunner(prepared.compiled)]);
}

test("a comparison gives the library's figures, and its link, copied without the clipboard API, repeats them", async () => {
  const page = await visit("lab/compare", {
    prepare: (page) =>
      page.addInitScript(() => {
        delete Navigator.prototype.clipboard;
        addEventListener("copy", () => Object.assign(window, { copied: String(getSelection()) }));
      }),
  });
  await field(page, "Rounds").fill("2500000");
  await field(page, "Compare with other rules").check();
  await page.locator("summary", { hasText: "Rules B" }).click();
  await field(field(page, "Rules B"), "Decks").selectOption("2");
  await page.getByText("More settings").click();
  await field(page, "Insure from count").fill("3");
  await field(page, "Seed").fill("año/7");
  await press(page, "Run");
  await reach(page, "done");

  const options = { rounds: 2.5e6, count: "hi-lo", ramp: "1:2,2:4,3:8,4:12", insureAt: 3, bankroll: 1000 };
  const a = await byLibrary("blackjack", { ...options, seed: "año/7" });
  const b = await byLibrary("blackjack", { ...options, seed: "año/7-B", rules: { decks: 2 } });
  expect(JSON.parse(await downloaded(page, "JSON A"))).toEqual(a);
  expect(await downloaded(page, "CSV B")).toBe(simCsv(b));
  const figures = await page.getByRole("table", { name: "Results" }).innerText();
  for (const share of [a.ev, b.ev, b.ev - a.ev, Math.hypot(a.standardError, b.standardError)])
    expect(figures).toContain(`${Math.abs(100 * share).toFixed(3)}%`);
  await expect.poll(() => page.locator(".plot canvas").count(), { timeout: 60_000 }).toBe(4);
  expect(await page.locator(".page").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);

  await press(page, "Copy link");
  await page.getByText("Link copied.").waitFor();
  const again = await visit((await page.evaluate(() => window.copied)).split("#/")[1]);
  await reach(again, "done");
  expect(JSON.parse(await downloaded(again, "JSON B"))).toEqual(b);
});

test("a losing game's ruin is certain, ruined paths stay at zero, and the rules' worths fill in", async () => {
  const page = await visit(linkTo(SAMPLE));
  await reach(page, "done");
  const result = await byLibrary(SAMPLE.game, { rounds: 2e6, seed: "sample", bankroll: 5 });
  expect(JSON.parse(await downloaded(page, "JSON"))).toEqual(result);
  expect(await page.getByRole("row", { name: /Risk of ruin/ }).innerText()).toContain("Certain");
  const fan = page.getByRole("region", { name: "Where the bankroll goes" });
  await fan.getByText("Show as a table").click();
  expect(await fan.getByRole("row").last().innerText()).toMatch(/^10,000\s+0\s+0 to 0\s*$/);
  await page.locator(".worth-bar").first().waitFor();
});

test("Stop keeps the result so far, a bad ramp does not lose it, and leaving ends the workers", async () => {
  const page = await visit(linkTo({ ...SAMPLE, game: "blackjack", count: "ko", rounds: "1e12" }));
  await expect.poll(() => said(page)).toMatch(/rounds, .* left/);
  await press(page, "Stop");
  await reach(page, "stopped");
  const kept = JSON.parse(await downloaded(page, "JSON"));
  expect(kept.interrupted).toBe(true);
  expect(kept.rounds).toBeGreaterThanOrEqual(1e6);

  const address = page.url();
  await field(page, "Bet ramp").fill("1:2,lots");
  await press(page, "Run");
  await reach(page, "failed");
  expect(await said(page)).toMatch(/ramp.*"lots"/);
  expect(JSON.parse(await downloaded(page, "JSON"))).toEqual(kept);
  expect(page.url()).toBe(address);

  await field(page, "Bet ramp").fill("1:2");
  await press(page, "Run");
  await reach(page, "running");
  expect(page.workers()).not.toEqual([]);
  await press(page, "Back");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the count to insure at is left out for the side whose rules have no insurance", async () => {
  const sides = { game: "blackjack", a: {}, b: { insurance: false } };
  const page = await visit(linkTo({ ...SAMPLE, ...sides, count: "hi-lo", insureAt: "3", rounds: "1000" }));
  await reach(page, "done");
  expect(JSON.parse(await downloaded(page, "JSON A")).counting.insureFrom).toBe(3);
  expect(JSON.parse(await downloaded(page, "JSON B")).counting.insureFrom).toBeNull();
  await page.getByText("Rules B. There is no insurance").waitFor();
});

test("a double tap on Run leaves the run going, and one on Stop leaves it stopped", async () => {
  const page = await visit("lab/compare");
  await field(page, "Game").selectOption("seven-and-a-half");
  // The clock is held, so that a slow machine cannot part the two taps.
  const doubleTap = async (name, at) => {
    await page.evaluate((now) => Object.assign(performance, { now: () => now }) && null, at);
    await button(page, name).dblclick();
    await page.evaluate(() => Reflect.deleteProperty(performance, "now"));
  };
  await field(page, "Rounds").fill("1e12");
  await doubleTap("Run", 0);
  await expect.poll(() => said(page)).toMatch(/rounds, .* left/);
  await doubleTap("Stop", 1000);
  await reach(page, "stopped");
  expect(await said(page)).toMatch(/^Stopped after/);

  await field(page, "Rounds").fill("1");
  await press(page, "Run");
  await reach(page, "done");
  expect(await said(page)).toMatch(/^Done: 1 round in/);
});

test.each([
  ["A", "B", { a: { penetration: 0 }, b: {} }],
  ["B", "A", { a: {}, b: { penetration: 0 } }],
])(
  "when %s shuffles every round, the note names it and %s keeps its count plots",
  async (flat, shoe, sides) => {
    const run = { game: "blackjack", count: "hi-lo", rounds: "4000", bankroll: "" };
    const page = await visit(linkTo({ ...SAMPLE, ...run, ...sides }));
    await reach(page, "done");
    expect(await said(page)).toMatch(/^Done: 4K rounds each in/);
    expect(await page.getByText(/shuffled for every round/).innerText()).toMatch(`Rules ${flat}. `);
    for (const name of ["Advantage by count", "Frequency by count"]) {
      const plot = page.getByRole("region", { name });
      await plot.getByText("Show as a table").click();
      expect(await plot.getByRole("columnheader").allInnerTexts()).toEqual(["True count", shoe]);
      expect(await plot.getByRole("listitem").allInnerTexts()).toEqual([`Rules ${shoe}`]);
    }
  },
);

test("the bets, the chart's gap and kinder rules are told, and B's rules outlast the comparison's switch", async () => {
  const sides = { game: "blackjack", a: { charlie: 5 }, b: { decks: 1, blackjackPays: "6:5" } };
  const run = { count: "hi-lo", ramp: "0:0,1:2", rounds: "10", bankroll: "" };
  const page = await visit(linkTo({ ...SAMPLE, ...sides, ...run }));
  await reach(page, "done");
  const bets = (name) => page.getByRole("figure", { name, exact: true });
  const spans = (name) => bets(name).locator("dl > div").allTextContents();
  expect(await spans("Units bet at each count in this run")).toEqual(["≤ −11", "0Sits out", "≥ +12"]);
  expect(await bets("Units bet at each count").innerText()).toMatch(/still bets 1 unit.*<1:0/);
  await field(page, "Bet ramp").fill("<1:0,1:2,4:8");
  await expect.poll(() => spans("Units bet at each count")).toEqual(["≤ 0Sits out", "+1 to +32", "≥ +48"]);

  await page
    .getByText("Rules A. The chart returns +0.762% and best play +1.100%, a gap of 0.338%.")
    .waitFor();
  await page.getByText("Rules B. With even money on, this is kinder than the casinos' 6:5").waitFor();

  await field(page, "Compare with other rules").uncheck();
  await field(page, "Compare with other rules").check();
  expect(await page.locator("summary", { hasText: "Rules B" }).innerText()).toContain("6:5");
});

test("a newer game gives the library's figures, and side bets are left out of its rules", async () => {
  const rules = { decks: 1, maxHands: 1 };
  const run = { game: "free-bet", a: { ...rules, "21+3": true }, rounds: "4000", bankroll: "" };
  const page = await visit(linkTo({ ...SAMPLE, ...run }));
  await reach(page, "done");
  const result = await byLibrary("free-bet", { rules, rounds: 4000, seed: "sample" });
  expect(JSON.parse(await downloaded(page, "JSON"))).toEqual(result);
  expect(await page.locator("summary", { hasText: "Decks: 1" }).innerText()).not.toContain("21+3");
});

test("too fine an error is refused in the percent that it was typed in", async () => {
  const page = await visit(linkTo({ ...SAMPLE, error: "0.000001%" }));
  await reach(page, "failed");
  expect(await said(page)).toContain("at least 0.00001%");
});

test.each([
  ["cut short", linkTo(SAMPLE).slice(0, -9), "missing or changed"],
  [
    "with a bad rule",
    linkTo({ ...SAMPLE, game: "blackjack", a: { decks: 99 } }),
    'no rule "decks" with the value 99',
  ],
  ["from a later version", linkTo({ version: 2 }), "another version"],
])("a link %s gets a message", async (_, link, cause) => {
  const page = await visit(link);
  await reach(page, "failed");
  expect(await said(page)).toContain(cause);
});

describe("in Spanish", () => {
  const spanish = { locale: "es-ES" };

  test("the lab reads 100.000 rounds as a Spaniard means it", async () => {
    const page = await visit("lab/compare", spanish);
    expect(await page.getByLabel("Rondas", { exact: true }).inputValue()).toBe("20.000.000");
    await page.getByLabel("Rondas", { exact: true }).fill("100.000");
    await press(page, "Simular");
    expect(await page.getByText(/^Hecho: /).innerText()).toMatch(/^Hecho: 100(\.000|\smil) rondas/);
  });

  test("every refusal names its cause", async () => {
    const page = await visit("lab/compare", spanish);
    await field(page, "Conteo").selectOption("own");
    await page.getByText("Más ajustes").click();
    for (const [label, typed, cause] of [
      ["Valores", "", /^Hacen falta 10 valores, para las cartas que valen 1, .*; no ""/],
      ["Valores", "1 2 3", /^Hacen falta 10 valores.*; hay 3/],
      ["Valores", "1 1 1 1 1 1 1 1 1 11", /^Cada valor es un número de −10 a 10.*"11"/],
      ["Valores", "0 0 0 0 0 0 0 0 0 0", /deben diferir al menos en 1/],
      ["Escala de apuestas", ",", /necesita al menos un paso/],
      ["Escala de apuestas", "1:2,5", /^Cada paso.*no "5". Los decimales van con punto/],
      ["Escala de apuestas", "61:2", /un entero de −60 a 60; no lo es en "61:2"/],
      ["Escala de apuestas", "1:1001", /de 0 a 1000 unidades/],
      ["Escala de apuestas", "1:2 1:3", /dos veces la cuenta 1/],
      ["Escala de apuestas", "<1:0 0:2", /dos apuestas a la cuenta 0/],
      ["Escala de apuestas", "<1:0 <2:1", /un solo paso con "<"/],
      ["Capital", "1,500", /puede llevar miles o decimales/],
      ["Rondas", "2,5", /rondas debe ser un entero de 1 a 1\.000\.000\.000\.000\.000, no 2,5/],
      ["Rondas", "muchas", /«Rondas» debe ser un número, no "muchas"/],
      ["Puestos", "8", /puestos en Blackjack debe ser un entero de 1 a 7, no 8/],
      ["Capital", "-1", /capital debe ser .* mayor que 0, no −1/],
      ["Seguro desde la cuenta", "99", /asegurarse debe ser un entero de −60 a 60/],
      ["Error deseado, %", "0", /al menos del 0,00001 %/],
    ]) {
      const before = await field(page, label).inputValue();
      await field(page, label).fill(typed);
      await press(page, "Simular");
      await expect.poll(() => said(page)).toMatch(cause);
      await field(page, label).fill(before);
    }
  });

  test.each([
    [{ count: "zen" }, /^Zen no sirve para las cartas de Siete y media. .* valen ½, 1, 2/i],
    [{ a: { cards: 41 } }, /^Este enlace no se puede abrir.* "cards" con el valor 41/],
    [{ game: "poker" }, /^Este enlace no se puede abrir.* se ha cambiado/],
  ])("a link with %j is refused", async (changes, cause) => {
    const page = await visit(linkTo({ ...SAMPLE, ...changes }), spanish);
    await reach(page, "failed");
    expect(await said(page)).toMatch(cause);
  });

  test("a link made in English shows its numbers and rules as Spanish writes them", async () => {
    const sides = { game: "blackjack", b: { penetration: 0.5 } };
    const page = await visit(linkTo({ ...SAMPLE, ...sides, rounds: "20,000", bankroll: "2.5" }), spanish);
    await reach(page, "done");
    expect(await field(page, "Rondas").inputValue()).toBe("20.000");
    expect(await page.locator("summary", { hasText: "Reglas B" }).innerText()).toMatch(/: 50\s%$/);
    expect(JSON.parse(await downloaded(page, "JSON A"))).toMatchObject({ rounds: 20_000, bankroll: 2.5 });
  });
});
