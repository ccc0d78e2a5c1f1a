import { describe, expect, test } from "vitest";
import { solveSideBet } from "../../src/analysis/api.ts";
import { createTable, dealRound, restoreTable, verifyHistory } from "../../src/index.ts";
import { eventsOf, playAll, refusal, throughJson } from "../support/engine.ts";

const withPairs = (options = {}) =>
  createTable("blackjack", { rules: { "perfect-pairs": true }, ...options });

describe("at a table", () => {
  test("a side bet leaves the purse with the bet, and is settled with the round, after a split and a reload too", () => {
    const first = withPairs({ cards: "8h T 8d 9 T T", purse: 100 });
    first.bet({ bet: 10, sides: { "perfect-pairs": 5 } });
    first.play("split");
    expect(first.purse).toBe(75);
    expect(first.view().round.seats[0].sides).toEqual([
      { name: "perfect-pairs", stake: 5, net: null, lines: [] },
    ]);
    const table = restoreTable(throughJson(first.save()));
    playAll(table, "stand stand");
    expect(table.view().round.seats[0]).toMatchObject({
      net: 40,
      sides: [{ net: 60, lines: ["Same rank and colour"] }],
    });
    expect(table.purse).toBe(140);
    expect(table.history().rounds[0]).toMatchObject({
      bets: [{ sides: { "perfect-pairs": 5 } }],
      nets: [40],
    });
  });

  test("its stake is not there to double with", () => {
    const table = withPairs({ cards: "6 T 5 9", purse: 20 });
    table.bet({ bet: 10, sides: { "perfect-pairs": 1 } });
    expect(table.moves).toEqual(["hit", "stand"]);
  });

  test.each([
    [{ "21+3": 1 }, /does not offer 21\+3/],
    [{ "perfect-pair": 1 }, /Did you mean "perfect-pairs"/],
    [{ "perfect-pairs": 11 }, /from 1 to the opening bet of 10, not 11/],
    [{ "perfect-pairs": 0 }, /not 0/],
    [{ "perfect-pairs": 1.5 }, /not 1.5/],
    [{ "perfect-pairs": 6 }, /with 6 on side bets, is more than the 15 left/],
    [[5], /not a list/],
  ])("%j is refused, and nothing changes", (sides, message) => {
    const table = withPairs({ purse: 15 });
    const save = table.save();
    expect(refusal(() => table.bet({ bet: 10, sides }))).toMatchObject({
      code: "bad-bet",
      message: expect.stringMatching(message),
    });
    expect(table.save()).toEqual(save);
  });

  test("a history with a side bet that its rules did not offer, or paid at other odds, fails", () => {
    const table = withPairs({ cards: "Th 9 Th 9" });
    table.bet({ bet: 10, sides: { "perfect-pairs": 1 } });
    table.play("stand");
    const history = table.history();
    const under = (value) =>
      verifyHistory({ ...history, rules: { ...history.rules, "perfect-pairs": value } }).problems;
    expect(under(true)).toEqual([]);
    expect(under(false)[0].message).toMatch(/which these rules do not offer/);
    expect(under("30,10,5")[0].message).toMatch(/paid 35, but its cards give 40/);
  });
});

test.each([
  ["9 9 9 9 9", "9,9,9,9,9"],
  [[100, 40, 30, 10, 5], true],
  ["100, 40.0, 30, 10, 5", true],
])("the odds %j are kept as %j", (given, kept) => {
  expect(createTable("blackjack", { rules: { "21+3": given } }).view().rules["21+3"]).toBe(kept);
});

test.each(["9,9", "9,9,9,9,-1", "9,9,9,9,0.001", "", 9])("the odds %j are refused", (given) => {
  expect(refusal(() => createTable("blackjack", { rules: { "21+3": given } })).message).toMatch(
    /5 odds to 1, such as 100,40,30,10,5/,
  );
});

describe("with every hand out, the hole card is checked only if a result depends on it", () => {
  const peeks = (rules, sides, cards, moves) => {
    const table = createTable("blackjack", {
      rules: { peek: "none", "lucky-ladies": true, ...rules },
      cards,
    });
    const events = eventsOf(table);
    table.bet({ bet: 10, sides });
    playAll(table, moves);
    return [
      events.filter(({ type }) => type === "peek" || type === "reveal").map(({ type }) => type),
      table.view().round.seats[0].net,
    ];
  };
  const ladies = { "lucky-ladies": 1 };
  const original = { blackjackTakes: "original" };

  test.each([
    [{}, ladies, "Qh A Qh K 5", "hit", ["peek", "reveal"], 990],
    [{}, ladies, "Qh 9 Qh K 5", "hit", ["peek"], 115],
    [{}, ladies, "Qh 9 Qh 6 5", "hit", [], 115],
    [{}, ladies, "Qh A Qs K 5", "hit", [], -6],
    [original, undefined, "T A 2 K Q", "double", ["peek", "reveal"], -10],
    [original, undefined, "T 9 2 K Q", "double", ["peek"], -20],
    [original, undefined, "T A 2 K Q", "hit", [], -10],
    [{ surrender: true, blackjackBeatsSurrender: true }, undefined, "T 9 6 K", "surrender", ["peek"], -5],
  ])("%j %j %s %s", (rules, sides, cards, moves, steps, net) => {
    expect(peeks(rules, sides, cards, moves)).toEqual([steps, net]);
  });

  test("until then the stake stays on the table", () => {
    const table = createTable("blackjack", { rules: { peek: "none", ...original }, cards: "T 9 A 2 9 K Q" });
    table.bet(10, 10);
    table.play("double");
    expect(table.view().round.seats[0].hands[0]).toMatchObject({ total: 22, result: null, net: null });
    table.play("stand");
    expect(table.view().round.seats[0].hands[0]).toMatchObject({ net: -10, reason: "original-bet-only" });
  });
});

test("a game without side bets says so", () => {
  expect(refusal(() => dealRound("caribbean21", { cards: "T T T", sides: [{ "21+3": 1 }] })).message).toBe(
    "This game has no side bets.",
  );
});

describe.each(["perfect-pairs", "21+3", "lucky-ladies", "match-dealer"])("the price of %s", (name) => {
  const { ev, lines, effects, hitFrequency } = solveSideBet("blackjack", name, { rules: { decks: 2 } });

  test("is what its lines add up to", () => {
    const paid = lines.reduce((sum, { pays, chance }) => sum + pays * chance, 0);
    expect(paid - (1 - hitFrequency)).toBeCloseTo(ev, 12);
  });

  // Taking out a card that nobody sees changes no expectation.
  test("has effects of removal that cancel over a deck", () => {
    expect(effects).toHaveLength(13);
    expect(effects.reduce((sum, { effect }) => sum + effect, 0)).toBeCloseTo(0, 12);
  });
});

test("a queen out of the shoe costs Lucky Ladies the most", () => {
  const { effects } = solveSideBet("blackjack", "lucky-ladies");
  expect(effects.toSorted((a, b) => a.effect - b.effect)[0].card).toBe("Q");
});
