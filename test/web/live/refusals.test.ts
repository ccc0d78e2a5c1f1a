import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { live as en } from "../../../src/locales/en/live.ts";
import { live as es } from "../../../src/locales/es/live.ts";
import { openTable } from "../../support/live.ts";
import { visitLive } from "../support/live-pages.ts";
import { excuse, serverUrl } from "../support/pages.ts";
import { phase, press } from "../support/table-page.ts";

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
