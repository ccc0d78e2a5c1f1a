import { expect, test } from "vitest";
import { bestPlay } from "../../../src/analysis/coach/advice.ts";
import { advise, judgeMove } from "../../../src/analysis/coach/coach.ts";
import { computerMove } from "../../../src/analysis/players/computer.ts";
import { COMPUTER_STYLES } from "../../../src/core/computer.ts";
import { seedFromText } from "../../../src/core/random.ts";
import { createTable } from "../../../src/index.ts";
import { roundInTurn, tableAt } from "../../support/own-cards.ts";

const CHANCE = seedFromText("chance");

/** Plays rounds with purses that are often too short to double, split or raise in full. */
function* decisions(game, options, style, rounds) {
  const table = createTable(game, { seed: game, purse: 25, players: ["Ana", "Bea"], ...options });
  for (let number = 0; number < rounds; number++) {
    const { players, banker } = table.view();
    for (const { name, purse } of players) {
      const wanted = name === banker ? 25 * players.length : [10, 13, 100][number % 3];
      if (purse !== wanted) table[purse < wanted ? "deposit" : "withdraw"](name, Math.abs(wanted - purse));
    }
    table.bet(
      ...players.filter(({ name }) => name !== banker).map(({ name }) => ({ player: name, bet: 10 })),
    );
    while (table.moves.length > 0) {
      const round = roundInTurn(table);
      const move = computerMove(round, style, seedFromText(String(table.view().decision)));
      yield { round, move, refusal: table.whyNot(move) };
      table.play(move);
    }
  }
}

const FAMILY = { players: ["Ana", "Bea", "Carlos", "Dani"] };
const TABLES = [
  ["blackjack", { rules: { surrender: true, doubleForLess: true, decks: 1 } }],
  ["caribbean21", {}],
  ["spanish21", {}],
  ["free-bet", {}],
  ["seven-and-a-half", { players: ["Ana"] }],
  ["seven-and-a-half", { rules: { bank: "player" } }],
  ["siete-y-media", { rules: { maxRaise: 3 } }],
  ["siete-y-media", { ...FAMILY, rules: { bank: "player", nextBank: "rotate" } }],
  ["siete-y-media", { ...FAMILY, preset: "italian", rules: { bank: "player" } }],
];

test.each(TABLES)("in %s with %j every move is legal, and a sound one is the coach's", (game, options) => {
  for (const style of COMPUTER_STYLES) {
    const made = [...decisions(game, options, style, 12)];
    expect(made.length).toBeGreaterThan(11);
    expect(made.filter(({ refusal }) => refusal)).toEqual([]);
    if (style === "careless") continue;
    for (const { round, move } of made)
      expect(move === "hit-down" ? "hit" : move).toBe(bestPlay(advise(round, null))[0]);
  }
});

test("a careless player makes mistakes and bluffs, the same for the same chance", () => {
  const made = [...decisions("siete-y-media", {}, "careless", 60)];
  const mistakes = made.flatMap(({ round, move }) => judgeMove(round, null, move)?.move ?? []);
  expect(mistakes).toEqual(expect.arrayContaining(["stand", "raise"]));
  expect(mistakes.length).toBeLessThan(made.length / 2);
  const again = [...decisions("siete-y-media", {}, "careless", 60)];
  expect(again.map(({ move }) => move)).toEqual(made.map(({ move }) => move));
});

test.each([
  ["7o 3c", [], "raise"],
  ["7o 3c", ["raise"], "stand"],
  ["10c 3c", ["raise"], "hit-down"],
  ["3o 3c", [], "hit"],
])("a sound player dealt %s, after %j, chooses to %s", (cards, moves, move) => {
  expect(computerMove(roundInTurn(tableAt(cards, moves)), "sound", CHANCE)).toBe(move);
});

const PERSON = { rules: { bank: "player" } };

test.each([
  ["draws on 5 against a raise and a stand", "7o 5c", ["raise", "stand"], "hit"],
  ["stands on 5 against a stand alone", "7o 5c", ["stand"], "stand"],
  ["draws on 5 against 6 face up", "1o 5c 6e", ["hit", "stand"], "hit"],
])("the bank %s", (_, cards, moves, move) => {
  expect(computerMove(roundInTurn(tableAt(cards, moves, PERSON)), "sound", CHANCE)).toBe(move);
});

test.each(COMPUTER_STYLES)("a %s player's move does not depend on another's hidden card", (style) => {
  const options = { ...PERSON, players: ["Ana", "Bea", "Carlos"] };
  for (const moves of [["stand"], ["stand", "stand"]]) {
    const choices = ["7o", "10o", "4o"].map((hidden) => {
      const round = roundInTurn(tableAt(`${hidden} 4c 5e`, moves, options));
      return ["a", "b", "c", "d"].map((text) => computerMove(round, style, seedFromText(text))).join();
    });
    expect(new Set(choices).size).toBe(1);
  }
});
