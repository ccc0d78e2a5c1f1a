import { expect, test } from "vitest";
import { visit } from "../support/pages.ts";

test.each([
  [
    "en",
    ["Surrender", "Dealer peeks", "Blackjack pays"],
    [/early surrender/, /kinder than the casinos' 6:5/],
  ],
  [
    "es",
    ["Rendición", "El crupier mira", "El blackjack paga"],
    [/rendición temprana/, /el 6:5 de los casinos/],
  ],
])(
  "in %s, the house edge says where the rules are kinder than the casinos'",
  async (locale, labels, remarks) => {
    const page = await visit("options/blackjack", { locale });
    const [surrender, peek, pays] = labels.map((label) => page.getByLabel(label, { exact: true }));
    const said = () => page.locator(".house-edge").innerText();
    await surrender.check();
    for (const remark of remarks) expect(await said()).not.toMatch(remark);
    await peek.selectOption("none");
    await pays.selectOption("6:5");
    for (const remark of remarks) await expect.poll(said).toMatch(remark);
  },
);
