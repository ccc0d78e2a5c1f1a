import fc from "fast-check";
import { expect, test } from "vitest";
import { SPANISH_GUIDES } from "../../src/games/guides.es.ts";
import { GUIDES } from "../../src/games/guides.ts";
import { GAME_IDS, GAMES } from "../../src/games/index.ts";
import { SPANISH_WORDS } from "../../src/locales/es/games.ts";
import { anyRules } from "../support/arbitraries.ts";

const outline = (guide, rules) =>
  guide.sections(rules).map((section) => section.rules.map(({ source, why }) => [source, why !== undefined]));

test.each(GAME_IDS)("%s has the same rules, rulings and reasons in Spanish as in English", (game) => {
  fc.assert(
    fc.property(anyRules(game), (rules) => {
      expect(outline(SPANISH_GUIDES[game], rules)).toEqual(outline(GUIDES[game], rules));
      expect(SPANISH_WORDS[game].felt(rules)).toHaveLength(GAMES[game].words.felt(rules).length);
    }),
    { seed: 3 },
  );
});

test.each(GAME_IDS)("%s speaks of its sources only in the reasons for rulings", (game) => {
  fc.assert(
    fc.property(anyRules(game), (rules) => {
      for (const { options, presets, sections } of [GUIDES[game], SPANISH_GUIDES[game]]) {
        const forPlayers = [
          ...sections(rules).flatMap((section) => section.rules.map(({ text }) => text)),
          ...[...Object.values(options), ...Object.values(presets)].map(({ help }) => help),
        ];
        expect(forPlayers.filter((text) => /descri|Club99|Upcard/.test(text))).toEqual([]);
      }
    }),
    { seed: 3 },
  );
});
