import { expect, test, vi } from "vitest";
import { rulebook } from "../../src/games/index.ts";
import { createTable } from "../../src/index.ts";

test("a move that the rules refuse stays refused when the game has no words for the reason", () => {
  vi.spyOn(rulebook("blackjack").game.words, "refusal").mockReturnValue(undefined);
  const table = createTable("blackjack", { cards: "T 9 6 7" });
  table.bet(10);
  expect(table.whyNot("surrender")).toBe("no-surrender");
  expect(() => table.play("surrender")).toThrow("Cannot surrender: no-surrender.");
});
