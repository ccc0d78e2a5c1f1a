import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createTable, replayHistory, restoreTable, verifyHistory } from "../../src/index.ts";
import { eventsOf, fixture, refusal, standToEnd, throughJson } from "../support/engine.ts";

const NAMES = ["North", "South", "__proto__", "West"];
const purses = (table) => Object.fromEntries(table.view().players.map(({ name, purse }) => [name, purse]));
const hundredths = (amounts) => amounts.reduce((sum, amount) => sum + Math.round(amount * 100), 0);

const anyAction = fc.record({
  type: fc.constantFrom(
    ..."deposit withdraw empty join leave bet bet move move move refill restore".split(" "),
  ),
  player: fc.constantFrom(...NAMES),
  quarters: fc.noBias(fc.nat(120)),
});

function act(table, { type, player, quarters }) {
  const { players, banker } = table.view();
  const bettors = players.filter(({ name, purse }) => name !== banker && purse >= 5);
  const actions = {
    deposit: () => table.deposit(player, quarters / 4),
    withdraw: () => table.withdraw(player, quarters / 4),
    empty: () => table.withdraw(player, players.find(({ name }) => name === player)?.purse ?? 0),
    join: () => table.join(player, { purse: quarters / 4 }),
    leave: () => table.leave(player),
    bet: () => table.bet(...bettors.map(({ name }) => ({ player: name, bet: 1 + (quarters % 5) }))),
    move: () => table.play(table.moves[quarters % table.moves.length] ?? "stand"),
    refill: () => table.refill(),
  };
  return actions[type]();
}

test.each([
  ["blackjack", { doubleForLess: true, surrender: true, resplitAces: true }],
  ["caribbean21", {}],
  ["spanish21", {}],
  ["free-bet", {}],
  ["seven-and-a-half", { bank: "player" }],
])("in %s, no chip is made or lost under random transfers, saves and restores", (game, rules) => {
  const met = new Set();
  const anyRun = [
    fc.nat(),
    fc.constantFrom(0, 2, 1000),
    fc.array(anyAction, { minLength: 150, maxLength: 150 }),
  ];
  fc.assert(
    fc.property(...anyRun, (seed, keepRounds, actions) => {
      let table = createTable(game, { rules, seed, keepRounds, players: [] });
      let due = 0;
      function tally(event) {
        met.add(event.record?.transfers ? "transfer in a round" : event.type);
        if (event.record?.banker === null) due += hundredths(event.record.nets);
        if ("amount" in event)
          due += hundredths([event.amount]) * (/withdraw|leave/.test(event.type) ? -1 : 1);
      }
      table.subscribe(tally);
      for (const action of actions) {
        const before = table.snapshot();
        if (action.type === "restore") {
          table = restoreTable(throughJson(table.save({ history: action.quarters % 3 > 0 })));
          table.subscribe(tally);
          expect(table.view()).toEqual(before);
          expect(verifyHistory(table.history()).problems).toEqual([]);
        } else if (refusal(() => act(table, action))) expect(table.snapshot()).toBe(before);
        const { players, round } = table.view();
        const seats = round?.settled === false ? round.seats : [];
        const staked = seats.flatMap(({ insurance, hands }) => [
          insurance,
          ...hands.map(({ stake }) => stake),
        ]);
        expect(players.filter(({ purse }) => !(purse >= 0))).toEqual([]);
        expect(hundredths([...players.map(({ purse }) => purse), ...staked])).toBe(due);
      }
      expect(verifyHistory(throughJson(table.history())).problems).toEqual([]);
    }),
    { seed: 13, numRuns: 15 },
  );
  expect([...met]).toEqual(
    expect.arrayContaining(["deposit", "withdraw", "join", "leave", "refill", "transfer in a round"]),
  );
});

describe("a refused call changes nothing", () => {
  const between = (table) => table.timeOut();
  test.each([
    ...[-1, Number.NaN, Infinity, 0.001, "5", undefined, null, 2e12].flatMap((amount) => [
      [`a deposit of ${amount}`, "bad-input", (table) => table.deposit("North", amount)],
      [`a withdrawal of ${amount}`, "bad-input", (table) => table.withdraw("North", amount)],
    ]),
    ["a purse over the limit", "bad-input", (table) => table.deposit("North", 1e12)],
    ["chips at stake", "short-purse", (table) => table.withdraw("North", 90.01)],
    ["a stranger's deposit", "bad-input", (table) => table.deposit("East", 1)],
    ["a stranger's leaving", "bad-input", (table) => table.leave("East"), between],
    ["a name that is taken", "name-taken", (table) => table.join("South"), between],
    ["an empty name", "bad-input", (table) => table.join(""), between],
    ["a negative purse", "bad-input", (table) => table.join("East", { purse: -1 }), between],
    ["a misspelt option", "bad-option", (table) => table.join("East", { purs: 1 }), between],
    ["joining in a round", "in-play", (table) => table.join("East")],
    ["leaving in a round", "in-play", (table) => table.leave("North")],
    ["another's move", "illegal-move", (table) => table.play("hit", { player: "South" })],
    ["a player who was not found", "bad-option", (table) => table.play("hit", { player: undefined })],
    [
      "a wallet that was not found",
      "bad-input",
      (table) => table.join("East", { purse: undefined }),
      between,
    ],
    ["a refill that is not due", "bad-input", (table) => table.refill("South"), between],
    ["a late move", "stale", (table) => table.play("hit", { player: "North", decision: 0 })],
    ["a name in place of the options", "bad-option", (table) => table.play("hit", "South")],
    ["bets named and not", "bad-bet", (table) => table.bet(5, { player: "South", bet: 5 }), between],
    [
      "two bets for one seat",
      "bad-bet",
      (table) => table.bet(...Array(2).fill({ player: "South", bet: 5 })),
      between,
    ],
  ])("%s is %s", (_, code, call, prepare = () => {}) => {
    const table = createTable("blackjack", { players: ["North", "South"], purse: 100, cards: "T 9 6 8" });
    table.bet(10);
    prepare(table);
    const [before, events] = [table.save(), eventsOf(table)];
    expect(refusal(() => call(table))?.code).toBe(code);
    expect([table.save(), events]).toEqual([before, []]);
  });
});

test("each call has its event, and a transfer of nothing has none", () => {
  const table = createTable("blackjack", { players: ["North"], purse: 50 });
  const events = eventsOf(table);
  table.join("South");
  table.deposit("South", 7.3 + 0.1 + 0.1);
  table.withdraw("South", 0);
  table.withdraw("South", 20);
  expect(table.leave("South")).toBe(37.5);
  expect(events).toEqual(
    [
      ["join", 50],
      ["deposit", 7.5],
      ["withdraw", 20],
      ["leave", 37.5],
    ].map(([type, amount]) => ({ type, player: "South", amount })),
  );
  const restored = restoreTable(table.save({ history: false }));
  restored.join("East");
  expect(purses(restored)).toEqual({ North: 50, East: 50 });
});

test("a newcomer takes the first free seat, and bets go in the order of the seats", () => {
  const table = createTable("blackjack", { seed: 1 });
  for (const name of "BCDEFG") table.join(name);
  expect(refusal(() => table.join("H"))?.code).toBe("seats-taken");
  for (const name of ["Player", "C", "D", "F", "G"]) table.leave(name);
  table.join("H");
  table.bet(1, null, 3);
  expect(table.view().round.seats).toMatchObject([
    { seat: 0, player: "H", bet: 1 },
    { seat: 4, player: "E", bet: 3 },
  ]);
});

describe("during a round", () => {
  test("a deposit pays for a double, and a withdrawal takes it away", () => {
    const table = createTable("blackjack", { purse: 10, cards: "5 9 6 8 T" });
    table.bet(10);
    const { decision } = table.view();
    const movesAfter = (type, amount) => table[type]("Player", amount) ?? table.moves.join(" ");
    expect(movesAfter("deposit", 10)).toBe("hit stand double");
    expect(movesAfter("withdraw", 0.5)).toBe("hit stand");
    expect(movesAfter("deposit", 0.5)).toBe("hit stand double");
    table.play("double", { player: "Player", decision });
    expect(table.purse).toBe(40);
    expect(replayHistory(table.history())[0]).toEqual(table.view().round);
    expect(verifyHistory(table.history()).ok).toBe(true);
  });

  test("a withdrawal never plays the round on", () => {
    const table = createTable("blackjack", { purse: 15, cards: "T 9 6 A" });
    table.bet(10);
    table.withdraw("Player", 5);
    expect(table.moves).toEqual(["decline"]);
  });

  test("a banker cannot withdraw what covers the bet", () => {
    const table = createTable("seven-and-a-half", { rules: { bank: "player" }, purse: 50, cards: "6 2" });
    const { banker } = table.view();
    table.bet(30);
    expect(refusal(() => table.withdraw(banker, 21))?.code).toBe("short-purse");
    table.withdraw(banker, 20);
    standToEnd(table);
    expect(purses(table)[banker]).toBe(0);
  });
});

test("the ledger stays short, and right, however many transfers there are", () => {
  const table = createTable("blackjack", { seed: 2 });
  for (let round = 0; round < 4; round++) {
    for (let count = 0; count < 4000; count++) table.deposit("Player", 1);
    table.bet(10);
    standToEnd(table);
  }
  const history = table.history();
  expect(history.ledger).toMatchObject({ round: 2, transfers: { length: 10_000 } });
  expect(verifyHistory(history)).toMatchObject({ ok: true, rounds: 4 });
});

test("a save without its history plays on alike, and is small", () => {
  const table = createTable("blackjack", { seed: 3 });
  for (let round = 0; round < 100; round++) table.bet(1) ?? standToEnd(table);
  const save = table.save({ history: false });
  expect(JSON.stringify(save).length).toBeLessThan(4000);
  const restored = restoreTable(save);
  for (const each of [table, restored]) each.bet(1) ?? standToEnd(each);
  expect(restored.view()).toEqual(table.view());
  expect([table, restored].map((each) => each.history().rounds.length)).toEqual([101, 1]);
  expect([save.version, table.history().version]).toEqual([1, 1]);
});

describe("version 2", () => {
  const history = () => JSON.parse(fixture("history-v2.json"));

  test("a save opens in the middle of its round, and is written back whole", () => {
    const save = JSON.parse(fixture("save-v2.json"));
    const table = restoreTable(save);
    expect(table.save()).toMatchObject(save);
    expect(table.history()).toEqual(history());
    expect(purses(table)).toEqual({ North: 120 });
  });

  test("a history verifies", () => {
    expect(verifyHistory(history())).toMatchObject({ ok: true, rounds: 2 });
  });

  test.each([
    [
      "a changed deposit",
      ({ ledger }) => (ledger.transfers[1].amount += 1),
      "before the bets, but the ledger gives",
    ],
    [
      "a deposit left out",
      ({ ledger }) => ledger.transfers.splice(1, 1),
      "before the bets, but the ledger gives",
    ],
    ["a join left out", ({ ledger }) => ledger.transfers.shift(), "who was not at the table"],
    ["a second join", ({ ledger }) => ledger.transfers.unshift(ledger.transfers[0]), "already at the table"],
    ["a larger purse on leaving", ({ ledger }) => (ledger.transfers.at(-1).amount += 5), "on leaving"],
    ["a leave left out", ({ ledger }) => ledger.transfers.pop(), "never left"],
    ["an overdraft", ({ ledger }) => (ledger.transfers[2].amount = 999), "more than the purse held"],
    ["a changed closing purse", ({ ledger }) => (ledger.closing[0].purse += 1), "at the end"],
    ["a round left out", ({ rounds }) => rounds.shift(), "but the ledger gives"],
    ["a double whose deposit is left out", ({ rounds }) => delete rounds[0].transfers, "Cannot double"],
    ["a deposit during the deal", ({ rounds }) => (rounds[0].transfers[0].step = 1), "not at a decision"],
    [
      "a deposit after the round",
      ({ rounds }) => rounds[0].transfers.push({ ...rounds[0].transfers[0], step: 99 }),
      "not at a decision",
    ],
    ["a stake withdrawn", ({ rounds }) => (rounds[0].transfers[0].type = "withdraw"), "short of its stakes"],
  ])("a history fails with %s", (_, forge, cause) => {
    const forged = history();
    forge(forged);
    expect(verifyHistory(forged).problems[0].message).toContain(cause);
  });
});
