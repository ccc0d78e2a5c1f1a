import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gamePage } from "../../scripts/docs/game-page.ts";
import { guideOf } from "../../src/games/guides.ts";
import { GAME_IDS, GAMES, rulebook } from "../../src/games/index.ts";
import { guides } from "../../src/locales/en/guides.ts";

describe.each(GAME_IDS)("%s", (id) => {
  test("its page is current; if not, run: npx tsx scripts/docs/build.ts", () => {
    expect(readFileSync(new URL(`../../docs/${id}.md`, import.meta.url), "utf8")).toBe(gamePage(id));
  });

  test.each(Object.entries(GAMES[id].options))("each value of %s reads differently", (name, option) => {
    // The choice of the next banker matters only when a person banks.
    const base = name === "nextBank" ? { bank: "player" } : {};
    const values = option.values ?? [option.min, option.max];
    const texts = values.map((value) =>
      JSON.stringify(guideOf(id, guides).sections(rulebook(id, { rules: { ...base, [name]: value } }).rules)),
    );
    expect(new Set(texts).size).toBe(values.length);
  });
});
