import { expect, test } from "vitest";
import { reduceTable } from "../../src/table/reduce.ts";
import { newTableState } from "../../src/table/seating.ts";
import { readTableOptions } from "../../src/table/setup.ts";
import { viewTable } from "../../src/table/view.ts";
import { refusal } from "../support/engine.ts";

function timedTable(game, cards, { players = ["North"], stepMs = 0 } = {}) {
  const clock = { decisionMs: 10_000, stepMs };
  const table = {
    state: newTableState({ ...readTableOptions(game, { cards, players }), clock }),
    send(command, now = 0) {
      const { state, events } = reduceTable(
        table.state,
        { decision: table.state.decision, round: 1, player: "North", ...command },
        now,
      );
      table.state = state;
      return events;
    },
  };
  table.send({ type: "bet", seat: 0, bet: 10 });
  return table;
}

test("each decision gets the whole clock, and none runs between rounds", () => {
  const table = timedTable("blackjack", "2 T 3 8 4");
  expect(table.state.deadline).toBeNull();
  table.send({ type: "deal" }, 500);
  expect(table.state.deadline).toBe(10_500);
  table.send({ type: "move", move: "hit" }, 7000);
  expect(table.state.deadline).toBe(17_000);
  expect(table.send({ type: "timeout" }, 17_000)[0]).toEqual({
    type: "move",
    by: 0,
    move: "stand",
    timedOut: true,
  });
  expect(table.state.deadline).toBeNull();
});

test("watching the cards arrive costs no time", () => {
  const table = timedTable("blackjack", "2 T 3 8", { stepMs: 100 });
  const events = table.send({ type: "deal" });
  expect(table.state.deadline).toBe(10_000 + 100 * events.length);
});

test.each([
  ["insurance", "T K 9 A", 990],
  ["even money", "A K K A", 1000],
])("a time-out declines %s", (_, cards, purse) => {
  const table = timedTable("blackjack", cards);
  table.send({ type: "deal" });
  expect(table.send({ type: "timeout" })[0]).toMatchObject({ move: "decline", timedOut: true });
  expect(viewTable(table.state).players[0].purse).toBe(purse);
});

test("insuring in Caribbean 21 does not restart the clock, unless it ends the hand", () => {
  const table = timedTable("caribbean21", "5 9 6 9 A T", { players: ["North", "South"] });
  table.send({ type: "bet", player: "South", seat: 1, bet: 10 });
  table.send({ type: "deal" });
  table.send({ type: "move", move: "insure:1" }, 4000);
  expect(table.state.deadline).toBe(10_000);
  table.send({ type: "move", move: "hit" }, 5000);
  table.send({ type: "move", move: "insure" }, 6000);
  expect(viewTable(table.state).inTurn).toBe("South");
  expect(table.state.deadline).toBe(16_000);
});

test("a seat with no bet sits out, and cannot move for another", () => {
  const table = timedTable("blackjack", "T T 9 8", { players: ["North", "South"] });
  table.send({ type: "deal" });
  expect(viewTable(table.state).round.seats.map((seat) => seat.player)).toEqual(["North"]);
  expect(refusal(() => table.send({ type: "move", player: "South", move: "hit" }))?.code).toBe(
    "illegal-move",
  );
});

test("a time-out that loses the race with a move is stale, and so is a bet on a past round", () => {
  const table = timedTable("blackjack", "2 T 3 8 4");
  table.send({ type: "deal" });
  const { decision } = table.state;
  table.send({ type: "move", move: "hit" });
  expect(refusal(() => table.send({ type: "timeout", decision }))?.code).toBe("stale");
  table.send({ type: "timeout" });
  expect(refusal(() => table.send({ type: "bet", seat: 0, bet: 10 }))?.code).toBe("stale");
});

test("a command leaves the state before it untouched", () => {
  const table = timedTable("blackjack", "8 9 8 A 3 T 9");
  for (const command of [
    { type: "deal" },
    ...["insure", "split", "double", "stand"].map((move) => ({ type: "move", move })),
  ]) {
    const before = table.state;
    const snapshot = JSON.stringify(before);
    table.send(command);
    expect(JSON.stringify(before)).toBe(snapshot);
  }
});

test("a field added to a player, a bet or a record lasts until the round is settled", () => {
  const table = timedTable("blackjack", "T T 9 8");
  const marked = (value) => ({ ...value, added: true });
  const { players, bets } = table.state;
  table.state = { ...table.state, players: players.map(marked), bets: bets.map(marked) };
  table.send({ type: "deal" });
  table.state = { ...table.state, record: marked(table.state.record) };
  const { record } = table.send({ type: "move", move: "stand" }).at(-1);
  expect(record).toMatchObject({ added: true, bets: [{ added: true }], nets: [10] });
  expect(table.state.players).toMatchObject([{ added: true, wins: 1 }]);
});
