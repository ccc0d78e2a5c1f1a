import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gamePage, PREREQUISITES } from "../../scripts/docs/game-page.ts";
import { guideOf } from "../../src/games/guides.ts";
import { GAME_IDS, GAMES, rulebook } from "../../src/games/index.ts";
import { guides } from "../../src/locales/en/guides.ts";
import { guides as spanish } from "../../src/locales/es/guides.ts";

const textOf = (id, choice, strings = guides) =>
  guideOf(id, strings)
    .sections(rulebook(id, choice).rules)
    .flatMap(({ rules }) => rules.map(({ text }) => text))
    .join("\n");

const valuesOf = ({ values, usualOdds, min, max }) =>
  values ?? (usualOdds ? [false, true, usualOdds.map((odds) => odds + 1).join()] : [min, max]);

describe.each(GAME_IDS)("%s", (id) => {
  test("its page is current; if not, run: npx tsx scripts/docs/build.ts", () => {
    expect(readFileSync(new URL(`../../docs/${id}.md`, import.meta.url), "utf8")).toBe(gamePage(id));
  });

  test.each(Object.entries(GAMES[id].options))("each value of %s reads differently", (name, option) => {
    const values = valuesOf(option);
    for (const strings of [guides, spanish]) {
      const texts = values.map((value) =>
        textOf(id, { rules: { ...PREREQUISITES[name], [name]: value } }, strings),
      );
      expect(new Set(texts).size).toBe(values.length);
    }
  });

  test("has words for exactly its options and presets", () => {
    const { options, presets } = guideOf(id, guides);
    expect(Object.keys(options).sort()).toEqual(Object.keys(GAMES[id].options).sort());
    expect(Object.keys(presets)).toEqual(Object.keys(GAMES[id].presets));
  });

  test("its usual options are its own, and none is a side bet", () => {
    const { usualOptions } = guideOf(id, guides);
    const own = Object.keys(GAMES[id].options).filter((name) => !GAMES[id].options[name].usualOdds);
    expect(usualOptions).not.toEqual([]);
    expect(own).toEqual(expect.arrayContaining([...usualOptions]));
  });
});

test.each(["blackjack", "spanish21", "free-bet"])(
  "%s gives the odds in force of the side bets on offer",
  (id) => {
    expect(textOf(id)).toContain(guides.sideBets.none);
    const rules = { "perfect-pairs": "30,10,5.5", "lucky-ladies": true };
    const text = textOf(id, { rules });
    expect(text).toContain(
      "Same rank and suit: 30 to 1. Same rank and colour: 10 to 1. Same rank: 5.5 to 1.",
    );
    expect(text).toContain("the dealer has blackjack: 1,000 to 1.");
    expect(text).not.toMatch(/21\+3|Match the Dealer|no side bets/);
    expect(textOf(id, { rules }, spanish)).toContain("Cualquier pareja: 5,5 a 1.");
  },
);

test.each([
  [{}, false],
  [{ blackjackTakes: "original", "lucky-ladies": true }, false],
  [{ peek: "none" }, true],
  [{ peek: "none", insurance: false }, false],
  [{ peek: "ace", blackjackTakes: "original-and-busted", surrender: true }, false],
  [{ peek: "ace", blackjackTakes: "original" }, true],
  [{ peek: "ace", surrender: true, blackjackBeatsSurrender: true }, true],
  [{ peek: "ace", "lucky-ladies": true }, true],
])("under %j, the dealer may check the hole card when all are out: %s", (rules, checks) => {
  const text = textOf("blackjack", { rules });
  expect(text.includes(guides.blackjack.dealer.holeCardChecked)).toBe(checks);
  expect(text.includes("never shown")).toBe(!checks);
});

test.each([
  [{ peek: "none" }, true],
  [{ peek: "ace", surrenderAgainst: "not-ace" }, true],
  [{ peek: "none", blackjackBeatsSurrender: true }, false],
  [{ surrenderAgainst: "not-ace" }, false],
])("under %j, a surrender keeps half against a blackjack: %s", (rules, keeps) => {
  expect(textOf("blackjack", { rules: { surrender: true, ...rules } }).includes("you keep half")).toBe(keeps);
});
