import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chips } from "../../src/core/chips.ts";
import { seedFromText } from "../../src/core/random.ts";
import { GAME_IDS, rulebook } from "../../src/games/index.ts";
import { UpcardError, verifyHistory } from "../../src/index.ts";
import { RefusalError } from "../../src/table/live/protocol.ts";
import { everyoneHasBet, reduceLive } from "../../src/table/live/reduce.ts";
import { newLiveState, nextCommitment, restoreLiveState, saveLiveState } from "../../src/table/live/state.ts";
import { playerInTurn, roundInPlay } from "../../src/table/state.ts";
import { snapshotOf } from "../../src/table/view.ts";
import { anyRules } from "../support/arbitraries.ts";

const settingsOf = (game, rules = {}) => ({
  book: rulebook(game, { rules: game === "seven-and-a-half" ? { ...rules, bank: "player" } : rules }),
  limits: { min: 1, max: 500 },
  clockSeconds: 20,
});

class Host {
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
    return this.send({ type: "bet", player, round: this.view.nextRound, bet, entropy });
  }

  timeOut() {
    return this.send({ type: "timeout", decision: this.view.decision });
  }

  get history() {
    const of = (type) => this.events.filter((event) => event.type === type);
    const shoes = [...new Map(of("proof").map(({ proof }) => [proof.number, proof])).values()];
    const { id: game, rules } = this.state.table.book;
    const rounds = of("settled").map(({ record }) => record);
    return JSON.parse(JSON.stringify({ format: "upcard-history", version: 1, game, rules, rounds, shoes }));
  }
}

test("the first bet opens the window, later ones do not extend it, and a seat with no bet sits out", () => {
  const host = new Host("caribbean21", {}, "A", "B", "C");
  expect(host.view.countdown).toBeNull();
  host.bet("A");
  host.now = 5000;
  host.bet("B");
  expect(host.view.countdown.deadline).toBe(20_000);
  expect([
    everyoneHasBet(host.state, () => true),
    everyoneHasBet(host.state, (name) => name !== "C"),
  ]).toEqual([false, true]);
  host.timeOut();
  expect(host.view.record.bets.map(({ player }) => player)).toEqual(["A", "B"]);
});

test("a leaver's hand stands and is settled, and their purse waits for them", () => {
  const host = new Host("caribbean21", {}, "A", "B");
  host.bet("A");
  host.bet("B");
  host.timeOut();
  host.send({ type: "leave", player: "A" });
  expect(host.view.inTurn).toBe("B");
  const [net] = host.timeOut().find(({ type }) => type === "settled").record.nets;
  expect(host.view.players.map(({ name }) => name)).toEqual(["B"]);
  expect(host.send({ type: "sit", player: "A" })).toEqual([]);
  expect(host.view.players.at(-1).purse).toBe(1000 + net);
});

test("a record says which moves were forced by leaving or closing, through later moves and a save", () => {
  const host = new Host("caribbean21", {}, "A", "B", "C");
  for (const player of "ABC") host.bet(player);
  host.timeOut();
  const first = host.view.record.steps.length;
  host.send({ type: "leave", player: "A" });
  host.state = restoreLiveState(JSON.parse(JSON.stringify(saveLiveState(host.state))));
  host.timeOut();
  host.send({ type: "close" });
  const [{ steps, forced }] = host.history.rounds;
  expect(forced).toEqual([
    { step: first, cause: "left" },
    { step: first + 2, cause: "closed" },
  ]);
  expect(steps[first]).toEqual({ type: "move", by: 0, move: "stand", timedOut: true });
  expect(host.view.record.forced).toEqual(forced);
  expect(verifyHistory(host.history).ok).toBe(true);
});

test("the next round does not inherit a forced move", () => {
  const host = new Host("caribbean21", {}, "A", "B");
  host.bet("A");
  host.timeOut();
  host.send({ type: "leave", player: "A" });
  expect(host.view.record.forced).toHaveLength(1);
  host.bet("B");
  host.timeOut();
  expect(host.view.record).not.toHaveProperty("forced");
});

test("the shoe is the one committed to before the bets, and a player's randomness changes it", () => {
  const deals = ["1", "2"].map((digit) => {
    const host = new Host("caribbean21", {}, "A");
    const promised = nextCommitment(host.state);
    host.bet("A", 10, digit.repeat(32));
    host.timeOut();
    expect(host.state.proof).toMatchObject({ commitment: promised, seed: null });
    return host.state.table.shoe.order.join();
  });
  expect(deals[0]).not.toBe(deals[1]);
});

describe("verifying", () => {
  const host = new Host("blackjack", { decks: 1, penetration: 0.5 }, "A", "B");
  for (let round = 0; round < 12; round++) {
    host.bet("A");
    do host.timeOut();
    while (host.view.inTurn);
  }
  const firstCard = (history) => history.rounds[0].steps[0];
  const otherSuit = (card) => card.slice(0, -1) + (card.endsWith("s") ? "h" : "s");

  test("passes a true history, and counts its shuffles", () => {
    expect(verifyHistory(host.history)).toMatchObject({ ok: true, shuffles: { checked: 2, unrevealed: 1 } });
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
    const { history } = host;
    tamper(history);
    expect(
      verifyHistory(history)
        .problems.map((problem) => problem.message)
        .join(),
    ).toMatch(message);
  });
});

test.each(GAME_IDS)(
  "%s: under any comings and goings, chips add up, seeds stay secret and the history verifies",
  (game) => {
    const picks = fc.array(fc.noBias(fc.nat(9999)), { minLength: 300, maxLength: 300 });
    let settled = 0;
    fc.assert(
      fc.property(anyRules(game), anyRules(game), picks, (rules, laterRules, choices) => {
        const host = new Host(game, rules, "A", "B");
        for (const [turn, choice] of choices.entries()) {
          const player = "ABCD"[(choice >> 4) % 4];
          const moves = roundInPlay(host.state.table)?.need.moves;
          const move = () =>
            host.send({
              type: "move",
              player: host.view.inTurn,
              decision: host.view.decision,
              move: moves[(choice >> 6) % moves.length],
            });
          const rare = [
            () => host.send({ type: "leave", player }),
            () => host.send({ type: "sit", player }),
            () => host.send({ type: "sit", player }),
            () => host.timeOut(),
            () => host.timeOut(),
            () => turn > 150 && host.send({ type: "configure", settings: settingsOf(game, laterRules) }),
            () =>
              Object.assign(host, {
                state: restoreLiveState(JSON.parse(JSON.stringify(saveLiveState(host.state)))),
              }),
          ];
          try {
            (rare[choice % 16] ?? (moves ? move : () => host.bet(player, 1 + (choice % 50))))();
          } catch (error) {
            const isRefusal = error instanceof UpcardError || error instanceof RefusalError;
            if (!isRefusal || error.message.startsWith("Cannot read")) throw error;
          }
          if (roundInPlay(host.state.table)) expect(host.state.proof.seed).toBeNull();
          expect(host.state.leaving).not.toContain(playerInTurn(host.state.table));
        }
        host.send({ type: "close" });
        const { history } = host;
        const inflows = host.events.flatMap(
          ({ amount, record }) => amount ?? (record?.banker === null ? record.nets : []),
        );
        const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
        expect(sum(host.state.table.players.map(({ purse }) => purse))).toBe(sum(inflows.map(chips)));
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
  const history = JSON.parse(
    readFileSync(new URL("../fixtures/history-v1-live.json", import.meta.url), "utf8"),
  );
  expect(verifyHistory(history)).toMatchObject({
    ok: true,
    rounds: 4,
    shuffles: { checked: 1, unrevealed: 1 },
  });
});
