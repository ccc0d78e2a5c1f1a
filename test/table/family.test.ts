import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createTable, restoreTable, verifyHistory } from "../../src/index.ts";
import { eventsOf, fixture, playAll, refusal, standToEnd, throughJson } from "../support/engine.ts";

const GAME = "siete-y-media";
const NAMES = ["North", "East", "South", "West"];

/** A table whose bank has been passed round to North. */
function banked(rules, cards, options = {}) {
  const table = createTable(GAME, { rules: { bank: "player", ...rules }, players: NAMES, cards, ...options });
  while (table.view().banker !== "North") table.passBank();
  return table;
}

describe("a hidden card", () => {
  test("is in its owner's view alone, through a draw face down and a save", () => {
    const table = banked({}, "3o 2c 6e 1b 10b");
    table.bet(10, 10);
    playAll(table, "hit-down hit");
    const restored = restoreTable(throughJson(table.save()));
    const handsFor = (player) => restored.view(player).round.seats.map(({ hands }) => hands[0]);
    const [covered, own] = [
      { cards: ["3o", "10b"], total: 3.5, faceDown: true, hiddenCard: null },
      { cards: ["3o", "1b", "10b"], total: 4.5, faceDown: true, hiddenCard: "1b" },
    ];
    expect(handsFor("East")).toMatchObject([own, { cards: [], hiddenCard: null }]);
    expect(handsFor("South")).toMatchObject([covered, { cards: ["2c"], hiddenCard: "2c" }]);
    for (const viewer of [undefined, "North", "West"])
      expect(handsFor(viewer)).toMatchObject([covered, { cards: [] }]);
    expect(
      [undefined, "East", "North"].map((viewer) => restored.snapshot(viewer).round.dealer.hiddenCard),
    ).toEqual([null, null, "6e"]);
  });

  test.each([
    ["a low card for a high one", {}, "1o", "5o"],
    ["the wild king for a half", { wildKing: true }, "12o", "12c"],
  ])("swapped, %s, changes nothing that another is told until it is shown", (_, rules, ...swapped) => {
    const [first, second] = swapped.map((card) => {
      const table = banked(rules, `${card} 2c 4e 1b 1c 10e`);
      const events = eventsOf(table);
      const told = [];
      const note = () =>
        told.push(
          [undefined, "North", "South", "West"].map((viewer) => table.view(viewer)),
          table.moves,
          table.seen,
          table.history(),
          table.whyNot("raise"),
        );
      table.bet(10, 10);
      for (const move of ["raise:4", "hit", "stand", "hit-down", "stand", "hit"]) {
        note();
        table.play(move);
      }
      note();
      const before = JSON.stringify([told, events]);
      table.play("stand");
      return { before, after: JSON.stringify(events) };
    });
    expect(first.before).toBe(second.before);
    expect(first.after).not.toBe(second.after);
  });

  test.each([
    ["a bust that was kept hidden", "7o"],
    ["a 7½ that was kept hidden", "5o"],
  ])("a history fails with %s", (_, card) => {
    const table = createTable(GAME, { cards: "1o 6c 2e 10e" });
    table.bet(10);
    playAll(table, "hit hit stand");
    const history = table.history();
    history.rounds[0].steps.findLast(({ type }) => type === "show").card = card;
    expect(verifyHistory(history).problems[0].message).toContain("contradicts when its hand was shown");
  });
});

describe("a family's bank", () => {
  test("goes to the first seat that wins with a bonus hand, and otherwise stays", () => {
    const table = banked({}, "6o 7c 7e 5b 10o 11o");
    table.bet(10, 10, 10);
    playAll(table, "stand hit hit stand");
    expect(table.view()).toMatchObject({
      banker: "South",
      players: [{ purse: 950 }, { purse: 1010 }, { purse: 1020 }, { purse: 1020 }],
    });
    const plain = banked({}, "6o 5b");
    plain.bet(10);
    playAll(plain, "stand stand");
    expect(plain.view().banker).toBe("North");
  });

  test("rotates past a player who cannot cover the least bet, and leaves one who no longer can", () => {
    const table = banked({ nextBank: "rotate" }, "6o 5b");
    table.withdraw("East", 998.5);
    table.bet(null, 10);
    playAll(table, "stand stand");
    expect(table.view().banker).toBe("South");
    table.withdraw("South", 1009);
    expect(table.view().banker).toBe("West");
    table.leave("West");
    expect(table.view().banker).toBe("North");
    expect(refusal(() => table.passBank())?.message).toContain("Nobody else can cover");
  });

  test.each([
    ["any", 25],
    ["none", 50],
  ])("with the bonus %s, covers bets and raises up to %d", (bonus, most) => {
    const table = banked({ bonus, maxRaise: 9 }, "7o 7c 5b");
    table.withdraw("North", 950);
    expect(refusal(() => table.bet(10, most - 9))?.code).toBe("bad-bet");
    table.bet(10, 10);
    expect(table.view().round.turn.maxRaise).toBe(most - 20);
    expect(table.whyNot(`raise:${most - 19}`)).toBe("The bank could not pay a larger stake");
    playAll(table, "raise stand");
    expect(table.moves).toEqual(["hit", "stand", "hit-down"]);
    expect(refusal(() => table.withdraw("North", 1))?.code).toBe("short-purse");
    table.deposit("North", 2);
    expect(table.moves).toContain("raise");
  });

  test("is played to its end as the house's when its time runs out", () => {
    const table = banked({ bankStandsOn: 6 }, "6o 1b 2b 2c 1c 7e");
    table.bet(10);
    table.play("stand");
    table.timeOut();
    expect(table.view().round).toMatchObject({ settled: true, dealer: { cards: ["1b", "2b", "2c", "1c"] } });
  });

  test("never overdraws a purse, under random play by eight", () => {
    const picks = fc.array(fc.noBias(fc.nat(999)), { minLength: 200, maxLength: 200 });
    const bankers = new Set();
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom("bonus", "rotate"), picks, (seed, nextBank, choices) => {
        const players = [..."ABCDEFGH"];
        const rules = { bank: "player", nextBank, wildKing: true, maxRaise: 4 };
        let table = createTable(GAME, { rules, players, seed, purse: 60 });
        for (const pick of choices) {
          const { banker, players: seated } = table.view();
          const bets = seated.filter(
            ({ name, purse }, seat) => name !== banker && purse >= 3 && (pick + seat) % 5 > 0,
          );
          bankers.add(banker);
          if (table.moves.length > 0) table.play(table.moves[pick % table.moves.length]);
          else refusal(() => table.bet(...bets.map(({ name }) => ({ player: name, bet: 1 + (pick % 3) }))));
          if (pick % 20 === 0) table = restoreTable(throughJson(table.save()));
        }
        standToEnd(table);
        const purses = table.view().players.map(({ purse }) => purse);
        expect([Math.min(...purses) >= 0, purses.reduce((a, b) => a + b)]).toEqual([true, 480]);
        expect(verifyHistory(throughJson(table.history())).problems).toEqual([]);
      }),
      { seed: 14, numRuns: 12 },
    );
    expect(bankers.size).toBe(8);
  });
});

test("a save with hidden cards opens in the middle of its round, and is written back whole", () => {
  const save = JSON.parse(fixture("save-v1-hidden.json"));
  const table = restoreTable(save);
  expect(table.save()).toMatchObject(save);
  expect(verifyHistory(table.history())).toMatchObject({ ok: true, rounds: 1 });
  expect(table.view("East").round.turn.hand).toMatchObject({ faceDown: true, stake: 15 });
});
