import { expect, test } from "vitest";
import { rulebook } from "../../../src/games/index.ts";
import { replay } from "../../../src/history/record.ts";
import { createTable } from "../../../src/index.ts";
import { mistakeAt } from "../../../src/web/storage/journal/price.ts";

/** The key under which the last of `moves` is stored as a mistake. */
function keyOf(game, cards, moves, changes = {}) {
  const rules = { decks: 1, ...changes };
  const table = createTable(game, { cards, rules });
  table.bet(10);
  for (const move of moves) table.play(move);
  while (table.view().inTurn) table.play("stand");
  const [record] = table.history().rounds;
  const step = record.steps.flatMap(({ type }, index) => (type === "move" ? [index] : []))[moves.length - 1];
  return mistakeAt(replay(rulebook(game, { rules }), record, step), step, moves.at(-1)).situation;
}

test("offering a side bet changes no mistake's key", () => {
  const key = (rules) => keyOf("blackjack", "T 9 9 6 K", ["hit"], rules);
  expect(key({ "21+3": true, "perfect-pairs": "30,10,5" })).toBe(key({}));
});

test.each([
  ["spanish21", "2h 9c 3d Kd 2c 4s", ["hit", "hit", "stand"], "hard 11 (4+ cards)/10/hit"],
  ["spanish21", "6s 9c 7s Kd", ["stand"], "6,7 spades/10/hit"],
  ["spanish21", "6h 9c 5s Kd 4c", ["double", "stand"], "doubled hard 15/10/surrender"],
  ["free-bet", "8h 9c 8s Kd Kc 4c", ["split", "stand", "stand"], "free hard 12/10/hit"],
])("a mistake in %s with %s is kept under its row of the chart", (game, cards, moves, situation) => {
  expect(keyOf(game, cards, moves).replace(/^\w+\//, "")).toBe(situation);
});
