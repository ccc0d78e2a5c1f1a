import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chips } from "../../src/core/chips.ts";
import { seedFromText } from "../../src/core/random.ts";
import { GAME_IDS, rulebook } from "../../src/games/index.ts";
import { UpcardError, verifyHistory } from "../../src/index.ts";
import { everyoneHasBet, reduceLive } from "../../src/table/live/reduce.ts";
import { newLiveState, nextCommitment, restoreLiveState, saveLiveState } from "../../src/table/live/state.ts";
import { nextRoundNumber, playerInTurn, roundInPlay } from "../../src/table/state.ts";
import { snapshotOf } from "../../src/table/view.ts";
import { anyRules } from "../support/arbitraries.ts";
import { fixture, throughJson } from "../support/engine.ts";

const settingsOf = (game, rules = {}) => ({
  book: rulebook(game, { rules: game === "seven-and-a-half" ? { ...rules, bank: "player" } : rules }),
  limits: { min: 1, max: 500 },
  clockSeconds: 20,
});

class LiveTable {
  now = 0;
  events = [];

  constructor(game, rules, ...names) {
    this.state = newLiveState(settingsOf(game, rules), seedFromText("live"));
    for (const player of names) this.send({ type: "sit", player });
  }

  get view() {
    return snapshotOf(this.state.table);
  }

  send(command) {
    const { state, events } = reduceLive(this.state, command, this.now);
    this.state = state;
    this.events.push(...events);
    return events;
  }

  bet(player, bet = 10, entropy = seedFromText(player)) {
    return this.send({ type: "bet", player, round: nextRoundNumber(this.state.table), bet, entropy });
  }

  timeOut() {
    return this.send({ type: "timeout", decision: this.state.table.decision });
  }

  reload() {
    this.state = restoreLiveState(throughJson(saveLiveState(this.state)));
  }

  get history() {
    const of = (type) => this.events.filter((event) => event.type === type);
    const shoes = [...new Map(of("proof").map(({ proof }) => [proof.number, proof])).values()];
    const { id: game, rules } = this.state.table.book;
    const rounds = of("settled").map(({ record }) => record);
    return throughJson({ format: "upcard-history", version: 1, game, rules, rounds, shoes });
  }
}

test("the first bet opens the window, later ones do not extend it, and a seat with no bet sits out", () => {
  const table = new LiveTable("caribbean21", {}, "A", "B", "C");
  expect(table.view.countdown).toBeNull();
  table.bet("A");
  table.now = 5000;
  table.bet("B");
  expect(table.view.countdown.deadline).toBe(20_000);
  expect([
    everyoneHasBet(table.state, () => true),
    everyoneHasBet(table.state, (name) => name !== "C"),
  ]).toEqual([false, true]);
  table.timeOut();
  expect(table.view.record.bets.map(({ player }) => player)).toEqual(["A", "B"]);
});

test.each([
  [499, false],
  [500, true],
])("after a bet of %i against a bank of 1,000, nobody else is waited for: %s", (bet, isReady) => {
  const table = new LiveTable("siete-y-media", { bank: "player" }, "A", "B", "C");
  table.bet(table.view.banker === "A" ? "B" : "A", bet);
  expect(everyoneHasBet(table.state, () => true)).toBe(isReady);
});

test("a leaver's hand stands and is settled, and their purse waits for them", () => {
  const table = new LiveTable("caribbean21", {}, "A", "B");
  table.bet("A");
  table.bet("B");
  table.timeOut();
  table.send({ type: "leave", player: "A" });
  expect(table.view.inTurn).toBe("B");
  const [net] = table.timeOut().find(({ type }) => type === "settled").record.nets;
  expect(table.view.players.map(({ name }) => name)).toEqual(["B"]);
  expect(table.send({ type: "sit", player: "A" })).toEqual([]);
  expect(table.view.players.at(-1).purse).toBe(1000 + net);
});

test("a record says which moves were forced by leaving or closing, through later moves and a save", () => {
  const table = new LiveTable("caribbean21", {}, "A", "B", "C");
  for (const player of "ABC") table.bet(player);
  table.timeOut();
  const first = table.view.record.steps.length;
  table.send({ type: "leave", player: "A" });
  table.reload();
  table.timeOut();
  table.send({ type: "close" });
  const [{ steps, forced }] = table.history.rounds;
  expect(forced).toEqual([
    { step: first, cause: "left" },
    { step: first + 2, cause: "closed" },
  ]);
  expect(steps[first]).toEqual({ type: "move", by: 0, move: "stand", timedOut: true });
  expect(Object.keys(table.history.rounds[0]).join(" ")).toBe("number shoe banker bets steps nets forced");
  expect(table.view.record.forced).toEqual(forced);
  expect(verifyHistory(table.history).ok).toBe(true);
});

test("the next round does not inherit a forced move", () => {
  const table = new LiveTable("caribbean21", {}, "A", "B");
  table.bet("A");
  table.timeOut();
  table.send({ type: "leave", player: "A" });
  expect(table.view.record.forced).toHaveLength(1);
  table.bet("B");
  table.timeOut();
  expect(table.view.record).not.toHaveProperty("forced");
});

test("the shoe is the one committed to before the bets, and a player's randomness changes it", () => {
  const deals = ["1", "2"].map((digit) => {
    const table = new LiveTable("caribbean21", {}, "A");
    const promised = nextCommitment(table.state);
    table.bet("A", 10, digit.repeat(32));
    table.timeOut();
    expect(table.state.proof).toMatchObject({ commitment: promised, seed: null });
    return table.state.table.shoe.order.join();
  });
  expect(deals[0]).not.toBe(deals[1]);
});

describe("verifying", () => {
  const table = new LiveTable("blackjack", { decks: 1, penetration: 0.5 }, "A", "B");
  for (let round = 0; round < 12; round++) {
    table.bet("A");
    do table.timeOut();
    while (table.view.inTurn);
  }
  const firstCard = (history) => history.rounds[0].steps[0];
  const otherSuit = (card) => card.slice(0, -1) + (card.endsWith("s") ? "h" : "s");

  test("passes a true history, and counts its shuffles", () => {
    expect(verifyHistory(table.history)).toMatchObject({ ok: true, shuffles: { checked: 2, unrevealed: 1 } });
  });

  test.each([
    [
      "a card's suit",
      (history) => Object.assign(firstCard(history), { card: otherSuit(firstCard(history).card) }),
      /seed gives/,
    ],
    ["a payout", (history) => history.rounds[1].nets[0]++, /was paid/],
    [
      "a seed",
      (history) => Object.assign(history.shoes[0], { seed: seedFromText("other") }),
      /not the one committed/,
    ],
    ["a player's randomness", (history) => history.shoes[0].entropy.pop(), /seed gives/],
    ["a round left out", (history) => history.rounds.splice(1, 1), /seed gives/],
    ["a seed held back", (history) => Object.assign(history.shoes[0], { seed: null }), /never revealed/],
    ["a proof left out", (history) => history.shoes.shift(), /no proof/],
  ])("catches a change of %s", (_, tamper, message) => {
    const { history } = table;
    tamper(history);
    expect(
      verifyHistory(history)
        .problems.map((problem) => problem.message)
        .join(),
    ).toMatch(message);
  });
});

test.each(GAME_IDS)(
  "%s: whoever joins and leaves, chips add up, seeds stay secret and the history verifies",
  (game) => {
    const picks = fc.array(fc.noBias(fc.nat(9999)), { minLength: 300, maxLength: 300 });
    let settled = 0;
    fc.assert(
      fc.property(anyRules(game), anyRules(game), picks, (rules, laterRules, choices) => {
        const table = new LiveTable(game, rules, "A", "B");
        for (const [turn, choice] of choices.entries()) {
          const player = "ABCD"[(choice >> 4) % 4];
          const moves = roundInPlay(table.state.table)?.need.moves;
          const move = () =>
            table.send({
              type: "move",
              player: playerInTurn(table.state.table),
              decision: table.state.table.decision,
              move: moves[(choice >> 6) % moves.length],
            });
          const rare = [
            () => table.send({ type: "leave", player }),
            () => table.send({ type: "sit", player }),
            () => table.send({ type: "sit", player }),
            () => table.timeOut(),
            () => table.timeOut(),
            () => turn > 150 && table.send({ type: "configure", settings: settingsOf(game, laterRules) }),
            () => table.reload(),
          ];
          try {
            (rare[choice % 16] ?? (moves ? move : () => table.bet(player, 1 + (choice % 50))))();
          } catch (error) {
            const isRefusal = error instanceof UpcardError;
            if (!isRefusal || error.message.startsWith("Cannot read")) throw error;
          }
          if (roundInPlay(table.state.table)) expect(table.state.proof.seed).toBeNull();
          expect(table.state.leaving).not.toContain(playerInTurn(table.state.table));
        }
        table.send({ type: "close" });
        const { history } = table;
        const inflows = table.events.flatMap(
          ({ amount, record }) => amount ?? (record?.banker === null ? record.nets : []),
        );
        const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
        expect(sum(table.state.table.players.map(({ purse }) => purse))).toBe(sum(inflows.map(chips)));
        expect(verifyHistory(history)).toMatchObject({ problems: [], shuffles: { unrevealed: 0 } });
        expect(history.rounds.map(({ number }) => number)).toEqual(
          history.rounds.map((_, place) => place + 1),
        );
        settled += history.rounds.length;
      }),
      { seed: 5, numRuns: 25, endOnFailure: true },
    );
    expect(settled).toBeGreaterThan(100);
  },
);

test("a kept sample of a live table's history still verifies", () => {
  const history = JSON.parse(fixture("history-v1-live.json"));
  expect(verifyHistory(history)).toMatchObject({
    ok: true,
    rounds: 4,
    shuffles: { checked: 1, unrevealed: 1 },
  });
});
