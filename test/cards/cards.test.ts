import { expect, test } from "vitest";
import { cardBackSvg, cardSvg } from "../../src/cards/api.ts";
import { FRENCH, SPANISH_48 } from "../../src/core/cards.ts";
import { createTable } from "../../src/index.ts";
import { refusal } from "../support/engine.ts";

const labelOf = (svg) => /^<svg [^>]*aria-label="([^"]+)"/.exec(svg)[1];

test("each card has its own drawing, which refers only to its own ids", () => {
  const faces = [FRENCH, SPANISH_48].flatMap(({ name, cards }) =>
    cards.map((card) => cardSvg(card, { pack: name })),
  );
  const drawings = [...faces, cardBackSvg(), cardBackSvg({ pack: "spanish" })];
  expect(new Set(drawings.map((svg) => svg.replace(/^<svg[^>]*>/, ""))).size).toBe(102);
  const idsIn = (svg) => [...svg.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
  for (const svg of drawings) {
    const links = [...svg.matchAll(/(?:href="|url\()#?([^")]+)/g)].map(([, id]) => id);
    expect(idsIn(svg)).toEqual(expect.arrayContaining(links));
    expect(svg).not.toContain("undefined");
  }
  const ids = drawings.flatMap(idsIn);
  expect([ids.length > 0, new Set(ids).size]).toEqual([true, ids.length]);
});

test("a card is read as people write it, and a view says which pack is meant", () => {
  expect(["Td", "10h", "q♠", "2c", "12o", "1c", "10c"].map(cardSvg).map(labelOf)).toEqual([
    "Ten of diamonds",
    "Ten of hearts",
    "Queen of spades",
    "Two of clubs",
    "Rey of coins",
    "Ace of cups",
    "Sota of cups",
  ]);
  expect(labelOf(cardSvg("2c", createTable("seven-and-a-half").view()))).toBe("Two of cups");
  expect(labelOf(cardSvg("10c", { pack: "french" }))).toBe("Ten of clubs");
});

test.each([
  ["K"],
  ["10"],
  [""],
  ["As Ks"],
  ['<a href="x">'],
  [undefined],
  ["Ks", { pack: "spanish" }],
  ["Ks", { pack: "x" }],
])("%j is refused", (card, options) =>
  expect(refusal(() => cardSvg(card, options))?.code).toMatch(/^bad-(input|option)$/),
);
