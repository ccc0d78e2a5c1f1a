import { expect, test } from "vitest";
import { visit } from "../support/pages.ts";
import { press } from "../support/table-page.ts";

test("the lab reads 100.000 rounds as a Spaniard means it", async () => {
  const page = await visit("lab", { locale: "es-ES" });
  expect(await page.getByLabel("Rondas", { exact: true }).inputValue()).toBe("20.000.000");
  await page.getByLabel("Rondas", { exact: true }).fill("100.000");
  await press(page, "Simular");
  expect(await page.getByText(/^Hecho: /).innerText()).toMatch(/^Hecho: 100(\.000|\smil) rondas/);
});
