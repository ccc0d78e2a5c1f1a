import fc from "fast-check";
import { expect, test } from "vitest";
import { advise, solveHand } from "../../../src/analysis/api.ts";
import { advise as adviseRound } from "../../../src/analysis/coach/coach.ts";
import { createTable } from "../../../src/index.ts";
import { restoreState } from "../../../src/table/save.ts";
import { refusal, throughJson } from "../../support/engine.ts";
import { doubleExposure } from "../../support/games.ts";

function dealt(game, cards, options = {}) {
  const table = createTable(game, { cards, ...options });
  table.bet(10);
  return table;
}

test("it gives the solver's values for the moves on offer, and a reason", () => {
  const advice = advise(dealt("blackjack", "T 9 6 6").snapshot());
  const { ev } = solveHand("blackjack", { cards: "T 6", vs: "6" });
  expect(advice).toEqual({
    best: "stand",
    ev: Object.fromEntries(Object.entries(ev).map(([move, value]) => [move, expect.closeTo(value, 12)])),
    reason: "Standing wins 42% of the time; hitting wins 27%, as the next card busts you 61%.",
    exact: true,
  });
  expect(advise(createTable("blackjack").view())).toBeNull();
});

test.each([
  ["a double", "blackjack", "5 9 6 6", { purse: 20 }, "double"],
  ["no double from a short purse", "blackjack", "5 9 6 6", { purse: 19 }, "hit"],
  ["no split from a short purse", "blackjack", "8 9 8 6", { purse: 19 }, "stand"],
  ["a double for less", "blackjack", "5 9 6 6", { purse: 13, rules: { doubleForLess: true } }, "double"],
  ["a free double from an empty purse", "free-bet", "5 9 6 6", { purse: 10 }, "double"],
  ["no insurance", "blackjack", "T 9 6 A", {}, "decline"],
  ["no even money", "blackjack", "A 9 K A", {}, "decline"],
  ["a move in a game of one's own", doubleExposure, "T T 9 T", {}, "hit"],
])("it advises %s", (_, game, cards, options, best) => {
  const table = dealt(game, cards, options);
  const advice = advise(table.view());
  expect(advice.best).toBe(best);
  expect(Object.keys(advice.ev)).toEqual(table.moves);
});

test("insurance is valued alone, and gains once the small cards are seen", () => {
  const table = dealt("blackjack", "9s 9h 8s As", { rules: { decks: 1 } });
  expect(advise(table.view()).ev).toEqual({
    insure: expect.closeTo((3 * (16 / 49) - 1) / 2, 12),
    decline: 0,
  });
  const seen = [...table.seen, "2s", "2h", "2d", "2c"];
  expect(advise(table.view(), { seen })).toMatchObject({
    best: "insure",
    ev: { insure: expect.closeTo((3 * (16 / 45) - 1) / 2, 12) },
  });
  table.withdraw("Player", table.purse);
  expect(advise(table.view(), { seen })).toMatchObject({ best: "decline", ev: { decline: 0 } });
});

test.each([
  ["blackjack", { doubleForLess: true, surrender: true, peek: "none", blackjackTakes: "original" }],
  ["caribbean21", {}],
  ["spanish21", {}],
  ["free-bet", {}],
  ["seven-and-a-half", { bank: "player" }],
])(
  "in %s, a view through JSON gets the coach's own advice, whose best move has the highest value",
  (game, rules) => {
    const choices = fc.array(fc.noBias(fc.nat(99)), { minLength: 40, maxLength: 40 });
    fc.assert(
      fc.property(
        fc.nat(),
        fc.constantFrom(27.5, 1000),
        choices,
        fc.boolean(),
        (seed, purse, picks, counts) => {
          const table = createTable(game, { rules, seed, purse });
          for (const pick of picks) {
            if (table.moves.length === 0) {
              for (const player of table.view().players)
                table.deposit(player.name, Math.max(0, purse - player.purse));
              table.bet(...(game === "seven-and-a-half" ? [pick % 2] : [10, 5]));
              continue;
            }
            const seen = counts ? table.seen : undefined;
            const { best, ev } = advise(throughJson(table.view()), { seen });
            const { round } = restoreState(table.save(), [], 2);
            const { values, ...coach } = adviseRound(round, seen ?? null);
            const bet = round.hands[round.need.by === "bank" ? 0 : round.turn].bet / 100 || 1;
            expect([best, Object.keys(ev)]).toEqual([coach.best, table.moves]);
            expect(ev[best]).toBeCloseTo(Math.max(...Object.values(ev)), 8);
            for (const move of table.moves.filter((each) => each !== "insure" || !coach.sideBet))
              expect(ev[move] * bet).toBeCloseTo(values[move], 9);
            table.play(table.moves.includes("split") ? "split" : table.moves[pick % table.moves.length]);
          }
        },
      ),
      { seed: 4, numRuns: 4 },
    );
  },
);

test("a view of one's own game needs the game only once it has been through JSON", () => {
  const view = throughJson(dealt(doubleExposure, "T T 9 T").view());
  expect(refusal(() => advise(view)).message).toContain("A game of your own must be given too");
  expect(advise(view, { games: [doubleExposure] }).best).toBe("hit");
});

test.each([
  ["a table", (table) => advise(table), "advise(table.view())"],
  ["a round's view", (table) => advise(table.view().round), "at game"],
  ["nothing", () => advise(), "Cannot read the view"],
  ["a misspelt option", (table) => advise(table.view(), { sen: [] }), 'Did you mean "seen"?'],
  [
    "more cards than the shoe has",
    (table) => advise(table.view(), { seen: Array(7).fill("2s") }),
    "6 of 2s, not 7",
  ],
])("it refuses %s", (_, call, cause) => {
  expect(refusal(() => call(dealt("blackjack", "T 9 6 6"))).message).toContain(cause);
});
