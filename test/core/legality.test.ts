import { expect, test } from "vitest";
import { createTable, defineGame } from "../../src/index.ts";

test.each(["no-words", "constructor"])(
  "a move that the rules refuse as %s stays refused, with no words for that",
  (code) => {
    const rules = () => ({ refuse: (move) => (move === "surrender" ? code : undefined) });
    const game = defineGame({ id: "wordless", base: "blackjack", words: { title: "Wordless" }, rules });
    const table = createTable(game, { cards: "T 9 6 7" });
    table.bet(10);
    expect(table.whyNot("surrender")).toBe(code);
    expect(() => table.play("surrender")).toThrow(`Cannot surrender: ${code}.`);
  },
);
