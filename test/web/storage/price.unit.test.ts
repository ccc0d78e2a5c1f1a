import { expect, test } from "vitest";
import { rulebook } from "../../../src/games/index.ts";
import { replay } from "../../../src/history/record.ts";
import { createTable } from "../../../src/index.ts";
import { checkPrice } from "../../../src/web/storage/journal/check-price.ts";
import { mistakeAt, priceRound } from "../../../src/web/storage/journal/price.ts";
import { tableAt } from "../../support/own-cards.ts";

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

function playedBy(player, cards, moves, options) {
  const table = tableAt(cards, moves, options);
  const [record] = table.history().rounds;
  return { game: "siete-y-media", rules: table.view().rules, player, record };
}

test("each player's moves are priced by the hidden card that they held at the time", () => {
  const moves = ["raise", "hit-down", "stand", "stand"];
  const priceFor = (player) =>
    priceRound(playedBy(player, "10o 7c 5e 2b", moves, { players: ["Ana", "Bea"] }));
  expect(priceFor("Ana").slips).toMatchObject([{ played: "stand", better: "hit" }]);
  expect(priceFor("Bea").slips).toMatchObject([{ played: "stand", better: "raise" }]);
  expect(priceFor("Bea").cost).toBeCloseTo(5.708, 3);
  expect(priceFor("Bea").edge).toBeCloseTo(-0.179, 3);
});

test("a bluff costs nothing in the review, and a banker is judged by what could be seen", () => {
  const options = { rules: { bank: "player" } };
  const moves = ["raise", "stand", "stand"];
  const { banker, inTurn } = tableAt("4o 5c", [], options).view();
  expect(priceRound(playedBy(inTurn, "4o 5c", moves, options)).slips).toEqual([]);
  const [bluffed, beaten] = ["4o 5c", "7o 5c"].map((cards) =>
    priceRound(playedBy(banker, cards, moves, options)),
  );
  expect(bluffed.slips).toMatchObject([{ played: "stand", better: "hit" }]);
  expect(beaten).toEqual(bluffed);
});

test("large raises can make a round worth more than its bet, and such a price can be imported", () => {
  const played = playedBy("Player", "4o 7c", ["stand"], { rules: { maxRaise: 9, bankStandsOn: 6.5 } });
  const price = priceRound(played);
  expect(price.edge).toBeGreaterThan(10);
  expect(() => checkPrice(played, price)).not.toThrow();
});
