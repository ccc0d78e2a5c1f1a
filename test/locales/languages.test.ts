import { readdirSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { guideOf } from "../../src/games/guides.ts";
import { GAME_IDS, GAMES } from "../../src/games/index.ts";
import { DEFAULT_LANGUAGE, LANGUAGES } from "../../src/locales/index.ts";
import { anyRules } from "../support/arbitraries.ts";

async function stringsOf(code) {
  const locale = await LANGUAGES[code].load();
  return { ...locale, ...(await locale.loadScreens()) };
}

const filesOf = (code) => readdirSync(new URL(`../../src/locales/${code}`, import.meta.url));

/** The path of every string and template. */
const keysOf = (strings, path = "") =>
  typeof strings === "object" && strings !== null
    ? Object.entries(strings).flatMap(([key, value]) => keysOf(value, `${path}.${key}`))
    : [path];

const outline = (guide, rules) =>
  guide.sections(rules).map((section) => section.rules.map(({ source, why }) => [source, why !== undefined]));

const english = await stringsOf(DEFAULT_LANGUAGE);

describe.each(Object.keys(LANGUAGES))("%s", async (code) => {
  const strings = await stringsOf(code);

  test("has the same files and keys as English", () => {
    expect(filesOf(code)).toEqual(filesOf(DEFAULT_LANGUAGE));
    expect(keysOf(strings).sort()).toEqual(keysOf(english).sort());
  });

  test("writes its numbers by its own rules", () => {
    expect(new Intl.Locale(strings.page.locale).language).toBe(code);
  });

  test("gives each move a key of its own, which is also its letter on the chart", () => {
    const { keys } = strings.page;
    // A game with a raise has no double, split or surrender, so the raise may share a key with one of those.
    const { raise, double, split, surrender, ...always } = keys;
    for (const inOneGame of [{ raise }, { double, split, surrender }]) {
      const letters = Object.values({ ...always, ...inOneGame });
      expect([...new Set(letters)]).toEqual(letters);
    }
    for (const [move, letter] of Object.entries(strings.study.chart.letters)) {
      expect(letter).toBe(keys[move].toLowerCase());
    }
  });

  test.each(GAME_IDS)("has the same rules, rulings and felt for %s as English", (game) => {
    const { words, wordsIn } = GAMES[game];
    fc.assert(
      fc.property(anyRules(game), (rules) => {
        expect(outline(guideOf(game, strings.guides), rules)).toEqual(
          outline(guideOf(game, english.guides), rules),
        );
        expect(wordsIn(strings.games).felt(rules)).toHaveLength(words.felt(rules).length);
      }),
      { seed: 3 },
    );
  });

  test.each(GAME_IDS)("speaks of the sources of %s only in the reasons for rulings", (game) => {
    const { options, presets, sections } = guideOf(game, strings.guides);
    fc.assert(
      fc.property(anyRules(game), (rules) => {
        const forPlayers = [
          ...sections(rules).flatMap((section) => section.rules.map(({ text }) => text)),
          ...[...Object.values(options), ...Object.values(presets)].map(({ help }) => help),
        ];
        expect(forPlayers.filter((text) => /descri|Club99|Upcard/.test(text))).toEqual([]);
      }),
      { seed: 3 },
    );
  });
});
