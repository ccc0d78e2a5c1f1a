import { expect, test } from "vitest";
import { join, open, playToDecision, standToEnd } from "../support/live-pages.ts";
import { reload } from "../support/pages.ts";
import { press } from "../support/table-page.ts";

test("the bettor and the bank at a live table each journal their own side, once", async () => {
  const { host, code } = await open("Ana", "Seven and a Half");
  const pages = [host, await join(code, "Ben")];
  await playToDecision(pages);
  await standToEnd(pages);
  const edges = [];
  for (const page of pages) {
    await reload(page);
    await page.locator("[data-phase]").waitFor();
    await page.evaluate(() => location.assign("#/review"));
    edges.push(await page.locator("[data-part=edge]").innerText());
    expect(await page.locator("[data-figure=rounds]").innerText()).toBe("1");
    await page.getByRole("link", { name: /With friends/ }).click();
    await press(page, "Result");
    await page.locator(".banner").waitFor();
  }
  expect(edges[0].slice(1)).toBe(edges[1].slice(1));
  expect(edges.map(([sign]) => sign).sort()).toEqual(["+", "−"]);
});
