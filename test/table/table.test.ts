import { describe, expect, test } from "vitest";
import { createTable, restoreTable } from "../../src/index.ts";
import { eventsOf, fixture, playAll, refusal, standToEnd } from "../support/engine.ts";

describe("bad input", () => {
  test.each([
    [[-1]],
    [[0]],
    [[2.5]],
    [[Number.NaN]],
    [[Infinity]],
    [["10"]],
    [[undefined]],
    [[null]],
    [[]],
    [[4]],
    [[51]],
    [[50, 11]],
    [[10, -1]],
    [[5, 5, 5, 5, 5, 5, 5, 5]],
  ])("the bets %o are refused and change nothing", (bets) => {
    const table = createTable("blackjack", { purse: 60, limits: { min: 5, max: 50 } });
    const before = table.save();
    expect(refusal(() => table.bet(...bets))?.code).toBe("bad-bet");
    expect(table.save()).toEqual(before);
  });

  test.each([
    [{ rules: { deks: 2 } }, 'Did you mean "decks"?'],
    [{ rules: { decks: 9 } }, "decks must be"],
    [{ rules: { decks: "6" } }, "decks must be"],
    [{ rules: { charlie: 4 } }, "charlie must be"],
    [{ rules: { penetration: 0.91 } }, "from 0 to 0.9"],
    [{ rules: { penetration: Number.NaN } }, "from 0 to 0.9"],
    [{ rules: { bonusOn: "bet" } }, "Unknown option"],
    [{ rules: JSON.parse('{"__proto__":1}') }, "Unknown option"],
    [{ rules: [] }, "must be an object"],
    [{ preset: "europeen" }, 'Did you mean "european"?'],
    [{ preset: "constructor" }, "Unknown preset"],
    [{ sead: 1 }, 'Did you mean "seed"?'],
    [{ purse: -1 }, "purse"],
    [{ limits: { min: 10, max: 5 } }, "min ≤ max"],
    [{ players: ["North", "North"] }, "same name"],
    [null, "Expected an object"],
  ])("the options %j are refused", (options, cause) => {
    expect(refusal(() => createTable("blackjack", options))).toMatchObject({
      code: "bad-option",
      message: expect.stringContaining(cause),
    });
  });

  test("a call out of turn is refused", () => {
    const table = createTable("blackjack", { cards: "2 T 3 8 4" });
    expect(refusal(() => table.play("hit"))?.code).toBe("illegal-move");
    table.bet(10);
    const { decision } = table.view();
    table.play("hit", decision);
    expect(refusal(() => table.play("hit", decision))?.code).toBe("stale");
    expect(refusal(() => table.bet(10))?.code).toBe("bad-bet");
    expect(refusal(() => table.play("fold"))?.code).toBe("bad-input");
  });

  test("an unavailable move says why", () => {
    const table = createTable("blackjack", { cards: "K 9 Q 8" });
    table.bet(10);
    expect(table.whyNot("split")).toBe("King and queen are not the same rank");
  });
});

test.each([
  ["blackjack", "club99", {}],
  ["blackjack", "vegas-strip", { decks: 4, splitBy: "value" }],
  ["blackjack", "european", { peek: "none", doubleOn: "9-11", maxHands: 2, splitBy: "value" }],
  [
    "blackjack",
    "single-deck",
    { decks: 1, blackjackPays: "6:5", dealerHitsSoft17: true, evenMoney: false, penetration: 0.5 },
  ],
  ["blackjack", "charlie", { charlie: 5 }],
  ["caribbean21", "online", { bonusOn: "bet", bonusAfterSplit: true, playerWinsTopTie: true }],
])("%s has the preset %s", (game, preset, changes) => {
  expect(createTable(game, { preset }).view().rules).toEqual({
    ...createTable(game).view().rules,
    ...changes,
  });
});

describe("the purse", () => {
  test.each([
    ["a double or a split", "blackjack", 19.99, "8 9 8 7", [10], ["hit", "stand"]],
    ["nothing that it can just cover", "blackjack", 20, "8 9 8 7", [10], ["hit", "stand", "double", "split"]],
    ["what another box has staked", "blackjack", 29, "8 8 9 8 8 7", [10, 10], ["hit", "stand"]],
    ["insurance", "blackjack", 14.99, "8 9 8 A", [10], ["hit", "stand"]],
    ["insurance, once empty", "caribbean21", 10, "8 9 A", [10], ["hit", "stand", "surrender"]],
  ])("holds back %s", (_, game, purse, cards, bets, moves) => {
    const table = createTable(game, { purse, cards });
    table.bet(...bets);
    expect(table.moves).toEqual(moves);
  });

  test("does not get even money to spend until the round ends", () => {
    const table = createTable("blackjack", { purse: 20, cards: "A 5 9 K 6 A" });
    table.bet(10, 10);
    table.play("even-money");
    expect(table.moves).toEqual(["hit", "stand"]);
  });

  test("bounds a bare insure, and a 21 with nothing left to insure with stands", () => {
    const table = createTable("caribbean21", { purse: 12, cards: "5 6 A T K Q" });
    table.bet(10);
    playAll(table, "insure hit");
    expect(table.view().round.seats[0]).toMatchObject({ insurance: 2, net: 8 });
  });

  test("may stake past the limit after the opening bet", () => {
    const table = createTable("caribbean21", { limits: { max: 10 }, cards: "2 2 9 2 2" });
    table.bet(10);
    playAll(table, "double double");
    expect(table.purse).toBe(960);
  });

  test("is refilled only below the least bet, between rounds", () => {
    const table = createTable("blackjack", { purse: 10.5, cards: "T T 7 9" });
    expect(refusal(() => table.refill())?.code).toBe("bad-input");
    table.bet(10);
    expect(refusal(() => table.refill())?.code).toBe("bad-input");
    table.play("stand");
    table.refill();
    expect(table.purse).toBe(1000);
  });
});

describe("Seven and a Half for two", () => {
  const bankers = (nextBank, seed, rounds) => {
    const table = createTable("seven-and-a-half", { seed, rules: { bank: "player", nextBank } });
    return Array.from({ length: rounds }, () => {
      const { banker } = table.view();
      table.bet(0);
      standToEnd(table);
      return banker.at(-1);
    }).join("");
  };

  test("draws for the bank before each round", () => {
    const draws = bankers("random", 1, 400);
    expect(Math.abs(draws.replaceAll("2", "").length - 200)).toBeLessThan(40);
    expect(draws).toMatch(/111.*222/);
  });

  test("alternates after a random first", () => {
    const games = Array.from({ length: 20 }, (_, seed) => bankers("alternate", seed, 4));
    expect(new Set(games)).toEqual(new Set(["1212", "2121"]));
  });

  test("takes turns, pays from the banker's purse and keeps the score", () => {
    const rules = { bank: "player", nextBank: "alternate" };
    const table = createTable("seven-and-a-half", { rules, purse: 50, cards: "6 5 3 4" });
    const { banker } = table.view();
    table.bet(30);
    const player = table.view().inTurn;
    expect(player).not.toBe(banker);
    table.play("stand");
    expect(table.view().inTurn).toBe(banker);
    table.play("stand");
    table.bet(5);
    playAll(table, "stand stand");
    const standing = (name) => table.view().players.find((each) => each.name === name);
    expect(standing(player)).toMatchObject({ purse: 85, wins: 2 });
    expect(standing(banker)).toMatchObject({ purse: 15, wins: 0 });
    expect(refusal(() => table.bet(16))?.message).toContain("banker's purse");
  });
});

describe("independence", () => {
  function vandalise(value) {
    if (typeof value !== "object" || value === null) return;
    for (const key of Object.keys(value)) {
      vandalise(value[key]);
      Reflect.set(value, key, "spoilt");
    }
  }

  function play(meddle) {
    const table = createTable("blackjack", { seed: 5 });
    table.subscribe((event) => meddle(event));
    for (let round = 0; round < 10; round++) {
      table.bet(10, 5);
      do {
        meddle([table.view(), table.snapshot(), table.seen, table.moves, table.history(), table.save()]);
      } while (table.moves.length > 0 && !refusal(() => table.play(table.moves[0])));
    }
    return JSON.stringify(table.save());
  }

  test("nothing that a table hands out can corrupt it, or a later table", () => {
    const untouched = play(() => {});
    expect(play(vandalise)).toBe(untouched);
    expect(play(() => {})).toBe(untouched);
  });

  test("play at another table changes nothing", () => {
    const other = createTable("blackjack", { seed: 5, purse: 10_000, rules: { decks: 1 } });
    const playOther = () => (other.moves.length > 0 ? other.timeOut() : other.bet(1));
    expect(play(playOther)).toBe(play(() => {}));
  });
});

describe("for interfaces", () => {
  test("a snapshot is frozen, and is the same object until something changes", () => {
    const table = createTable("blackjack", { cards: "T 9 6 8 2" });
    const { snapshot, subscribe } = table;
    const heard = [];
    subscribe(() => heard.push(snapshot()));
    const changes = [() => table.bet(10), () => table.deposit("Player", 5), () => table.play("hit")];
    for (const change of changes) {
      const before = snapshot();
      refusal(() => table.play("split"));
      table.save();
      expect(snapshot()).toBe(before);
      change();
      expect(snapshot()).not.toBe(before);
      expect(snapshot()).toEqual(table.view());
      expect(heard.at(-1)).toBe(snapshot());
    }
    expect(() => snapshot().round.seats[0].hands[0].cards.push("As")).toThrow(TypeError);
    expect(Object.isFrozen(table.view().round)).toBe(false);
  });

  test("the turn gives the index of its hand in its seat", () => {
    const table = createTable("blackjack", { cards: "T 8 9 9 8 7 8 8 2 3" });
    table.bet(10, null, 10);
    const turns = "stand split split stand stand stand".split(" ").map((move) => {
      const { seats, turn } = table.view().round;
      expect(seats.find(({ seat }) => seat === turn.seat).hands[turn.handIndex]).toBe(turn.hand);
      table.play(move);
      return `${turn.seat}.${turn.handIndex}`;
    });
    expect(turns.join(" ")).toBe("0.0 2.0 2.0 2.0 2.1 2.2");
  });

  test("the cards seen leave out the hole card until it is shown", () => {
    const table = createTable("blackjack", { cards: "Ts 9h 8d 8c" });
    table.bet(10);
    expect(table.seen).toEqual(["Ts", "8d", "8c"]);
    table.play("stand");
    expect(table.seen).toEqual(["Ts", "9h", "8d", "8c"]);
  });
});

test("a listener that plays hears events in order", () => {
  const table = createTable("blackjack", { cards: "T T 9 8" });
  table.subscribe((event) => event.type === "deal" && table.play("stand"));
  const events = eventsOf(table);
  table.bet(10);
  expect(events.map((event) => event.type).join(" ")).toBe("deal card hole card card move reveal settled");
});

test("a listener that throws costs nobody an event, and its error comes after the last", () => {
  const table = createTable("blackjack", { cards: "T T 9 8" });
  let calls = 0;
  table.subscribe(() => {
    throw new Error(`Call ${++calls}`);
  });
  const events = eventsOf(table);
  expect(() => table.bet(10)).toThrow("Call 1");
  expect(events.map((event) => event.type).join(" ")).toBe("deal card hole card card");
  expect(calls).toBe(5);
  expect(table.moves).toContain("stand");
});

test.each([0, 1, 8])("the history keeps the last %d rounds", (keepRounds) => {
  const table = createTable("seven-and-a-half", { keepRounds });
  const numbers = [];
  for (let round = 1; round <= 30; round++) {
    table.bet(1);
    standToEnd(table);
    if (numbers.push(round) > keepRounds) numbers.shift();
    expect(table.history().rounds.map(({ number }) => number)).toEqual(numbers);
  }
});

describe("a version 1 save", () => {
  const save = () => JSON.parse(fixture("save-v1.json"));

  test("opens in the middle of its round, and is written back whole", () => {
    const table = restoreTable(save());
    expect(table.save()).toMatchObject(save());
    expect(table.history()).toEqual(JSON.parse(fixture("history-v1.json")));
    expect(table.purse).toBe(950);
    table.play("double");
    expect(table.view().round.dealer.cards.slice(0, 2)).toEqual(["7c", "9c"]);
  });

  test.each([
    ["a later version", (data) => Object.assign(data, { version: 3 })],
    ["the version of a ledger that it lacks", (data) => Object.assign(data, { version: 2 })],
    ["a lost card", (data) => data.shoe.order.pop()],
    ["a shoe that does not fit the round", (data) => data.shoe.dealt++],
    ["no players", (data) => data.players.pop()],
    ["no players between rounds", (data) => Object.assign(data, { players: [], record: null })],
    ["rules that the game lacks", (data) => Object.assign(data.rules, { decks: 9 })],
    ["an illegal move", (data) => data.record.steps.push({ type: "move", by: 0, move: "decline" })],
    ["a negative purse", (data) => Object.assign(data.players[0], { purse: -1 })],
    ["a half-dealt round", (data) => data.record.steps.pop()],
  ])("is refused with %s", (_, damage) => {
    const damaged = save();
    damage(damaged);
    expect(refusal(() => restoreTable(damaged))?.code).toBe("bad-input");
  });
});
