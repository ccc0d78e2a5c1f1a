import { expect, test } from "vitest";
import { createTable } from "../../../src/index.ts";
import { LANGUAGES } from "../../../src/locales/index.ts";
import { go, sitAt, visit } from "../support/pages.ts";
import { phase, press, result } from "../support/table-page.ts";

const SCREENS = [
  "rules/blackjack",
  "options/blackjack",
  "chart/blackjack",
  "learn",
  "review",
  "lab",
  "friends",
  "settings",
];

/** The plain strings that are long enough not to occur in code by chance, and that a minifier leaves as they are. */
const sentencesIn = (strings) =>
  typeof strings === "object" && strings !== null
    ? Object.values(strings).flatMap(sentencesIn)
    : [strings].filter((text) => typeof text === "string" && /^[^"'`\n]{20,}$/.test(text));

async function sentencesOf(code) {
  const { games, ...first } = await LANGUAGES[code].load();
  const later = sentencesIn(await first.loadScreens());
  return { games: sentencesIn(games), first: sentencesIn(first), later };
}

/** Opens the home screen, then the table, then every other screen, and returns the scripts fetched by each stage. */
async function scriptsFetched(locale) {
  const urls = new Set();
  const prepare = async (page) => page.context().on("request", (request) => urls.add(request.url()));
  const page = await visit("", { locale, prepare });
  async function textOf(pattern) {
    const wanted = [...urls].filter((url) => pattern.test(url));
    return (await Promise.all(wanted.map(async (url) => (await fetch(url)).text()))).join("\n");
  }
  async function open(route) {
    const title = await page.getByRole("heading", { level: 1 }).innerText();
    await go(page, route);
    await page
      .getByRole("heading", { level: 1 })
      .filter({ hasNotText: new RegExp(`^${title}$`) })
      .waitFor();
  }
  await open("play/caribbean21");
  const first = await textOf(/\.js$/);
  for (const route of SCREENS) {
    await open(route);
    if (route.startsWith("chart")) await page.getByRole("table").first().waitFor();
  }
  return { first, workers: await textOf(/\.worker-.*\.js$/), page: await textOf(/^(?!.*\.worker-).*\.js$/) };
}

const foundIn = (scripts, sentences) => sentences.filter((sentence) => scripts.includes(sentence));

const english = await sentencesOf("en");
const spanish = await sentencesOf("es");
const italian = await sentencesOf("it");

test("an English page and its workers fetch no other language", async () => {
  const { page, workers } = await scriptsFetched("en-GB");
  expect(foundIn(page, english.later)).toEqual(english.later);
  expect(workers).not.toBe("");
  expect(foundIn(page + workers, [spanish, italian].flatMap(Object.values).flat())).toEqual([]);
});

// The engine words its errors in English, so `english.games` is in every page.
test("a Spanish page fetches no English but the engine's, and other screens' strings only with them", async () => {
  const { first, page } = await scriptsFetched("es-MX");
  expect(foundIn(first, spanish.first)).toEqual(spanish.first);
  expect(
    foundIn(first, spanish.later).filter((text) => !spanish.games.some((own) => text.includes(own))),
  ).toEqual([]);
  expect(
    foundIn(page, [...english.first, ...english.later]).filter(
      (text) => !english.games.some((own) => own.includes(text)),
    ),
  ).toEqual([]);
});

test("a language that cannot be loaded gives way to English", async () => {
  const broken = { contentType: "text/javascript", body: "throw new Error('Cut short')" };
  const prepare = (page) => page.route(/\/page-.*\.js$/, (route) => route.fulfill(broken), { times: 1 });
  const page = await visit("settings", { locale: "es", prepare });
  await page.getByRole("heading", { name: "Settings" }).waitFor();
  expect(await page.locator("html").getAttribute("lang")).toBe("en");
});

test("a stored language that this release lacks follows the browser, and keeps the other settings", async () => {
  const stored = { preferences: { version: 1, language: "xx", pace: "relaxed" } };
  const page = await visit("settings", { locale: "es", stored });
  expect(await page.getByLabel("Idioma").inputValue()).toBe("auto");
  expect(await page.getByLabel("Ritmo").inputValue()).toBe("relaxed");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a Spanish browser gets a coached round and the rules in Spanish", async () => {
  const table = createTable("seven-and-a-half", { cards: "4 1 2 3" });
  const page = await sitAt("seven-and-a-half", table, { locale: "es-MX" });
  await press(page, "Repartir 10");
  await phase(page, "deciding");
  expect(await page.locator("html").getAttribute("lang")).toBe("es");
  await press(page, /Pista/);
  await page.getByText("Lo mejor es pedir.").first().waitFor();
  await press(page, /^Pedir/, /^Plantarse/);
  expect(await result(page)).toEqual(["Pierdes 10", "La banca gana los empates"]);
  await page.getByRole("link", { name: "Reglas", exact: true }).click();
  await page.getByText("Se juega con baraja española.").waitFor();
});

test("an Italian browser gets a coached round, played by the Italian keys", async () => {
  const table = createTable("seven-and-a-half", { cards: "4 1 2 3" });
  const page = await sitAt("seven-and-a-half", table, { locale: "it-IT" });
  await press(page, "Gioca 10");
  await phase(page, "deciding");
  expect(await page.locator("html").getAttribute("lang")).toBe("it");
  await press(page, /Aiuto/);
  await page.getByText("Conviene chiedere carta.").first().waitFor();
  await page.keyboard.press("c");
  await press(page, /^Sto/);
  expect(await result(page)).toEqual(["Perdi 10", "A pari punti vince il banco"]);
});

test("the setting overrides the browser's language, and an unknown language gets English", async () => {
  const page = await visit("settings", { locale: "de-DE" });
  await page.getByLabel("Language").selectOption("es");
  await page.getByRole("heading", { name: "Ajustes" }).waitFor();
  expect(await page.getByLabel("Idioma").inputValue()).toBe("es");
});
