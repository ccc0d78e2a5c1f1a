import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/locales/index.ts";

const { coach, page } = await LANGUAGES.it.load();

test.each([
  ["0,4%", "lo 0,4%", "meno dello 0,4%"],
  ["1%", "l’1%", "meno dell’1%"],
  ["1,5%", "l’1,5%", "meno dell’1,5%"],
  ["8%", "l’8%", "meno dell’8%"],
  ["11%", "l’11%", "meno dell’11%"],
  ["18%", "il 18%", "meno del 18%"],
  ["83%", "l’83%", "meno dell’83%"],
  ["100%", "il 100%", "meno del 100%"],
  ["110%", "il 110%", "meno del 110%"],
])("%s takes the article that its sound calls for", (share, exactly, under) => {
  expect([coach.percent.exactly(share), coach.percent.under(share)]).toEqual([exactly, under]);
});

test("a game's title takes its article too", () => {
  expect(["Sette e Mezzo", "Spanish 21"].map(page.rules.title)).toEqual([
    "Regole del Sette e Mezzo",
    "Regole dello Spanish 21",
  ]);
});
