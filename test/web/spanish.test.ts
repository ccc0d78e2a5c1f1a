import { expect, test } from "vitest";
import { createTable } from "../../src/index.ts";
import { sitAt, visit } from "./support/pages.ts";
import { phase, press, result } from "./support/table-page.ts";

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

test("the setting overrides the browser's language, and an unknown language gets English", async () => {
  const page = await visit("settings", { locale: "de-DE" });
  await page.getByLabel("Language").selectOption("es");
  await page.getByRole("heading", { name: "Ajustes" }).waitFor();
  expect(await page.getByLabel("Idioma").inputValue()).toBe("es");
});
