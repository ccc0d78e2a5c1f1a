import { expect, test } from "vitest";
import { createTable, restoreTable, verifyHistory } from "../../src/index.ts";
import { eventsOf, standToEnd } from "../support/engine.ts";

const SEVEN_BETS = [1, 1, 1, 1, 1, 1, 1];

test.each([0, 0.25, 0.5, 0.75])(
  "at penetration %d the shuffle comes once that much is dealt",
  (penetration) => {
    const table = createTable("blackjack", { seed: 1, rules: { decks: 2, penetration } });
    table.bet(1);
    for (let round = 0; round < 150; round++) {
      standToEnd(table);
      const { number, size, left } = table.view().shoe;
      table.bet(1);
      expect(table.view().shoe.number).toBe(size - left >= penetration * size ? number + 1 : number);
    }
    expect(table.view().shoe.number).toBeGreaterThan(5);
  },
);

test("Seven and a Half shuffles for every round", () => {
  const table = createTable("seven-and-a-half", { seed: 1 });
  for (let round = 1; round <= 5; round++) {
    table.bet(1);
    expect(table.view().shoe).toEqual({ number: round, size: 40, left: 39 });
    standToEnd(table);
  }
});

test.each(["blackjack", "caribbean21"])("%s shuffles the discards in when the shoe runs out", (game) => {
  let table = createTable(game, { seed: 2, rules: { decks: 1, penetration: 0.9 } });
  for (let round = 0; round < 30; round++) {
    table.bet(...SEVEN_BETS);
    while (table.moves.length > 0) {
      table = restoreTable(table.save());
      table.play(
        table.moves.includes("hit") && table.view().round.turn.hand.total < 15
          ? "hit"
          : table.moves.includes("stand")
            ? "stand"
            : "decline",
      );
    }
    const { seats, dealer } = table.view().round;
    const cards = [dealer, ...seats.flatMap((seat) => seat.hands)].flatMap((hand) => hand.cards);
    expect(new Set(cards).size).toBe(cards.length);
  }
  const { rounds } = table.history();
  const ranOut = rounds.slice(0, -1).filter(({ steps }) => steps.some((step) => step.type === "reshuffle"));
  expect(ranOut.length).toBeGreaterThan(3);
  for (const { number, shoe } of ranOut) expect(rounds[number].shoe).toBe(shoe + 1);
  expect(verifyHistory(table.history()).problems).toEqual([]);
});

test("with no cards left at all the round is void, and every stake and insurance comes back", () => {
  const cards = "2 2 2 2 3 3 3 3 4 4 4 4 5 5 A";
  const table = createTable("caribbean21", { cards, rules: { decks: 1, maxHands: 4 } });
  const events = eventsOf(table);
  table.bet(...SEVEN_BETS);
  table.play("insure");
  while (table.moves.length > 0)
    table.play(["split", "hit", "stand"].find((move) => table.moves.includes(move)));
  expect(events.at(-2)).toEqual({ type: "void" });
  const hands = table.view().round.seats.flatMap((seat) => seat.hands);
  expect(new Set(hands.map((hand) => hand.reason))).toEqual(new Set(["void"]));
  expect(table.purse).toBe(1000);
  expect(verifyHistory(table.history()).ok).toBe(true);
  table.bet(1);
  expect(table.view().shoe).toEqual({ number: 2, size: 52, left: 49 });
});

test("a seed repeats a game, and no two unseeded tables share a shoe", () => {
  const order = (options) => createTable("blackjack", options).save().shoe.order;
  expect(order({ seed: "a" })).toEqual(order({ seed: "a" }));
  expect(order({ seed: "a" })).not.toEqual(order({ seed: "b" }));
  expect(order({})).not.toEqual(order({}));
});
