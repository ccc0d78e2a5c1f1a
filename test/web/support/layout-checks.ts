import { createTable, type Table } from "../../../src/index.ts";

function played(table: Table, bets: number[], moves: string): Table {
  table.bet(...bets);
  for (const move of moves.split(" ").filter(Boolean)) table.play(move as "hit");
  return table;
}

const seven = Array(7).fill(25);

const softTwenties = (seats: number): Table =>
  createTable("blackjack", {
    cards: `${"A ".repeat(seats)} T ${"9 ".repeat(seats)} 8`,
    limits: { max: 1_000_000 },
    purse: 900_000,
  });

/** Rounds in play that strain the layout. Standing on every hand settles each. */
export const crowdedTables = {
  "four split hands": () =>
    played(
      createTable("blackjack", { cards: "8 T 8 7 8 8 2 3 A 2 4 3 T" }),
      [125],
      "split split hit hit stand split hit",
    ),
  "eleven cards": () =>
    played(createTable("blackjack", { cards: "A T T A 9 8 A A A A 6 A A A A" }), [10, 10], "hit ".repeat(9)),
  "seven seats": () => played(createTable("blackjack", { seed: "seven" }), seven, ""),
  "four soft totals": () => played(softTwenties(4), Array(4).fill(125), ""),
  "seven soft totals": () => played(softTwenties(7), seven, ""),
  "seven large stakes": () => played(softTwenties(7), Array(7).fill(123_457), ""),
  "seven insured seats": () =>
    played(
      createTable("blackjack", { cards: `${"T ".repeat(7)} 8 ${"9 ".repeat(7)} A` }),
      seven,
      "insure ".repeat(7),
    ),
  "twenty-eight hands": () =>
    played(
      createTable("caribbean21", { seed: "many", rules: { maxHands: 4, insurance: false } }),
      seven,
      `${"split split split stand stand stand stand ".repeat(6)}split split split`,
    ),
  "twenty cards": () =>
    played(
      createTable("caribbean21", { cards: `A A A ${"A ".repeat(18)} 2 2 2 2 2 2 2 2` }),
      [10],
      "hit ".repeat(18),
    ),
  "a long Spanish hand": () =>
    played(
      createTable("seven-and-a-half", { cards: "10 10 10 10 11 11 11 11 12 12 12 12 1 1 1 1 2 2" }),
      [10],
      "hit ".repeat(12),
    ),
};
