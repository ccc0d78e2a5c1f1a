import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { live as en } from "../../../src/locales/en/live.ts";
import { live as es } from "../../../src/locales/es/live.ts";
import { openTable } from "../../support/live.ts";
import { open, visitLive } from "../support/live-pages.ts";
import { excuse, serverUrl } from "../support/pages.ts";
import { phase, press } from "../support/table-page.ts";

test("an invitation pasted as the code leads to its table", async () => {
  const { code } = await openTable(serverUrl, { game: "blackjack", name: "Ana" });
  const page = await visitLive("friends");
  await page.getByLabel("Table code").fill(`Come and play! https://cards.example.org/upcard/#/t/${code}.`);
  await press(page, "Join");
  await page.getByRole("heading", { name: `Table ${code}` }).waitFor();
});

test.each([
  ["en-US", "Seven and a Half", /phone/],
  ["es-ES", "Siete y media", /móvil/],
])("in %s, a live Seven and a Half table is not said to be on one phone", async (locale, game, phone) => {
  const page = await visitLive("friends/new", { locale });
  await press(page, new RegExp(`^${game}$`, "i"));
  const help = page.locator(".preset-help [data-chosen]");
  await expect.poll(() => help.innerText()).toMatch(/Two people|Dos personas/);
  expect(await help.innerText()).not.toMatch(phone);
});

test("the name box shows the whole of the longest name", async () => {
  const field = (await visitLive("friends")).getByLabel("Your name");
  await field.fill("W".repeat(16));
  await field.evaluate(() => document.fonts.ready);
  expect(await field.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
});

const SPANISH = { locale: "es-ES" };

const expectProblem = (page: Page, text: string) =>
  expect.poll(() => page.locator("[data-problem], .strip").allInnerTexts()).toContain(text);

test("a refused name is explained in Spanish, whether the page or the server refuses it", async () => {
  const { code } = await openTable(serverUrl, { game: "blackjack", name: "Ana" });
  const page = await visitLive(`t/${code}`, SPANISH);
  for (const [name, problem] of [
    [" ", "Escribe primero tu nombre."],
    ["\u200b", "Un nombre tiene de 1 a 16 caracteres visibles."],
    ["ana", "Ya hay alguien con ese nombre en esta mesa."],
  ]) {
    await page.getByLabel("Tu nombre").fill(name);
    await press(page, "Sentarse");
    await expectProblem(page, problem);
  }
});

test("a refused command is explained in Spanish", async () => {
  const { code, token } = await openTable(serverUrl, { game: "caribbean21", name: "Ana", clockSeconds: 120 });
  const live = { version: 1, name: "Ana", tables: [{ code, token }] };
  const page = await visitLive(`t/${code}`, { ...SPANISH, stored: { live } });
  await press(page, /^Apostar/);
  await phase(page, "deciding");
  await page.evaluate(() => location.assign(`${location.hash}/options`));
  await press(page, "Guardar");
  await expectProblem(page, "Hay una ronda en juego. Espera a que acabe.");
});

test("each code that a request can be refused with has its Spanish words, and so has an unknown one", async () => {
  const page = await visitLive("friends/new", SPANISH);
  await page.getByLabel("Tu nombre").fill("Ana");
  for (const [code, words] of [...Object.entries(es.refusals), ["later", es.refusals["bad-input"]]]) {
    const json = { error: { code, message: "In English." } };
    await page.route("**/api/tables", (route) => route.fulfill({ status: 400, json }), { times: 1 });
    await press(page, "Abrir una mesa");
    await expectProblem(page, words);
    expect(Object.values(en.refusals)).not.toContain(words);
  }
  excuse(/status of 400/);
});

test("a refused origin is explained, and the seat is not forgotten", async () => {
  const { code, token } = await openTable(serverUrl, { game: "blackjack", name: "Ana" });
  const live = { version: 1, name: "Ana", tables: [{ code, token }] };
  const json = { error: { code: "bad-origin", message: "In English." }, message: "bad-origin: In English." };
  const prepare = (page: Page) =>
    page.route("**/matchmake/**", (route) => route.fulfill({ status: 403, json }));
  const page = await visitLive(`t/${code}`, { ...SPANISH, stored: { live }, prepare });
  await expectProblem(page, es.refusals["bad-origin"]);
  await page.unrouteAll({ behavior: "wait" });
  await phase(page, "betting");
  excuse(/status of 403/);
});

test("a refused join says why, and another name gets in", async () => {
  const { code } = await open("Ana");
  const guest = await visitLive(`t/${code}`);
  await guest.getByLabel("Your name").fill("Ana");
  await press(guest, "Take a seat");
  expect(await guest.locator("[role=alert][data-problem]").innerText()).toMatch(/already has that name/);
  await guest.getByLabel("Your name").fill("Ben");
  await press(guest, "Take a seat");
  await guest.locator(".seats [data-mine]").getByText("Ben").waitFor();
  await (await visitLive("t/222222")).getByText("No such table").waitFor();
  excuse(/status of 40[04]/);
});
