import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MOVE_NAMES } from "../../src/core/moves.ts";
import { rulebook } from "../../src/games/index.ts";
import * as upcard from "../../src/index.ts";
import { anyScenario } from "../support/arbitraries.ts";
import { eventsOf, refusal, throughJson } from "../support/engine.ts";
import { EVERY_GAME, USER_GAMES } from "../support/games.ts";

const known = { games: USER_GAMES };
const restoreTable = (save) => upcard.restoreTable(save, known);

const ROUNDS = 6;
const MOST_DECISIONS = 1000;

const hundredths = (amount) => Math.round(amount * 100);
const sum = (amounts) => amounts.reduce((total, amount) => total + hundredths(amount), 0);
const purses = (table) => table.view().players.map((player) => player.purse);

/** At a family's table, each player but the banker bets what the two purses allow. */
function openAgainstFamily(table, bets, bestOdds) {
  if (Math.max(...purses(table)) < bestOdds) table.deposit(table.view().banker, bestOdds);
  const { players, banker } = table.view();
  let cover = Math.floor(players.find(({ name }) => name === banker).purse / bestOdds);
  const placed = players
    .filter(({ name }) => name !== banker)
    .map(({ name, purse }, index) => {
      const bet = Math.min(bets[index] ?? 0, Math.floor(purse), cover);
      cover -= bet;
      return { player: name, bet };
    });
  table.bet(...placed.filter(({ bet }) => bet > 0));
}

/** Bets as much of `bets` as the purses allow, and then a little on each side bet that is offered. */
function open(table, bets) {
  if (purses(table).some((purse) => purse < 1)) table.refill();
  let left = Math.floor(Math.min(...purses(table)));
  const isShared = table.view().players.length === 1;
  const { game, rules } = table.view();
  const { sideBets, banker } = rulebook(USER_GAMES.find(({ id }) => id === game) ?? game, { rules });
  if (banker?.family) return openAgainstFamily(table, bets, banker.family.bestOdds);
  const offered = sideBets.filter(({ isOffered }) => isOffered).map(({ name }) => name);
  const affordable = bets.map((bet) => {
    const placed = Math.min(bet ?? 0, left);
    const stakes = offered.map((name, index) => [name, Math.min(placed, 1 + index)]);
    const cost = placed + stakes.reduce((total, [, stake]) => total + stake, 0);
    const withSides = placed > 0 && cost <= left;
    if (isShared) left -= withSides ? cost : placed;
    return withSides ? { bet: placed, sides: Object.fromEntries(stakes) } : placed || null;
  });
  table.bet(...affordable);
}

function pick(table, choices) {
  const { decision, round, rules } = table.view();
  const choice = choices[decision % choices.length];
  const move = round.turn.moves[choice % round.turn.moves.length];
  if (move === "double" && rules.doubleForLess && choice % 2 === 0)
    return `double:${Math.ceil(round.turn.maxDouble / 2)}`;
  if (move === "raise" && choice % 3 === 0) return `raise:${Math.ceil(round.turn.maxRaise / 2)}`;
  const namesAmount = move === "insure" && !round.turn.moves.includes("decline") && choice % 3 === 0;
  return namesAmount ? `insure:${Math.ceil(hundredths(round.turn.maxInsurance) / 2) / 100}` : move;
}

function finish(table, choices, atDecision = () => {}) {
  for (let decisions = 0; table.moves.length > 0; decisions++) {
    expect(decisions).toBeLessThan(MOST_DECISIONS);
    atDecision();
    table.play(pick(table, choices));
  }
}

/** A family's banker takes a seat beside those that bet. */
function tableFor(game, { options }) {
  const { players, rules } = options;
  const needsBanker = players && rulebook(game, { rules }).banker?.family;
  return upcard.createTable(game, needsBanker ? { ...options, players: [...players, "Banker"] } : options);
}

const forAnyScenario = (game, numRuns, check) =>
  fc.assert(
    fc.property(anyScenario(game), (scenario) => check(tableFor(game, scenario), scenario)),
    // Each set of a user's rules is checked against every hand, which takes longer than all its rounds.
    { seed: 21, numRuns: typeof game === "string" ? numRuns : Math.ceil(numRuns / 30) },
  );

describe.each(EVERY_GAME)("%s under any rules", (_name, game) => {
  test("rounds end, chips are conserved and histories replay", () => {
    forAnyScenario(game, 150, (table, { options, bets, choices }) => {
      const events = eventsOf(table);
      const endings = [];
      for (let round = 0; round < ROUNDS; round++) {
        open(table, bets);
        finish(table, choices, () => expect(Math.min(...purses(table))).toBeGreaterThanOrEqual(0));
        endings.push(table.view().round);
      }
      const seats = endings.flatMap((round) => round.seats);
      for (const { hands, insuranceNet, sides, net } of seats) {
        expect(sum([insuranceNet, ...[...hands, ...sides].map((each) => each.net)])).toBe(hundredths(net));
      }
      const refills = events
        .filter(({ type }) => type === "refill" || type === "deposit")
        .map((event) => event.amount);
      const fromHouse = options.rules.bank === "player" ? [] : seats.map((seat) => seat.net);
      const atStart = purses(table).map(() => options.purse);
      expect(sum(purses(table))).toBe(sum([...atStart, ...refills, ...fromHouse]));
      expect(Math.min(...purses(table))).toBeGreaterThanOrEqual(0);

      const history = throughJson(table.history());
      expect(upcard.replayHistory(history, known)).toEqual(endings);
      expect(upcard.verifyHistory(history, known)).toMatchObject({ ok: true, rounds: ROUNDS, problems: [] });
    });
  });

  test("exactly the offered moves are accepted, and a refusal says why and changes nothing", () => {
    forAnyScenario(game, 60, (table, { bets, choices }) => {
      open(table, bets);
      finish(table, choices, () => {
        const save = table.save();
        expect(table.moves.length).toBeGreaterThan(1);
        for (const move of MOVE_NAMES) {
          if (table.moves.includes(move)) {
            expect(table.whyNot(move)).toBeNull();
            restoreTable(save).play(move);
          } else {
            expect(table.whyNot(move)).toMatch(/^[A-Z]\w* \w/);
            const error = refusal(() => table.play(move));
            expect(error?.code).toBe("illegal-move");
            expect(error.message).toContain(table.whyNot(move));
          }
        }
        expect(JSON.stringify(table.save())).toBe(JSON.stringify(save));
      });
    });
  });

  test("a table saved and restored at every decision plays as one that never was", () => {
    forAnyScenario(game, 30, (table, { bets, choices }) => {
      let twin = table;
      const reload = () => {
        twin = restoreTable(throughJson(twin.save()));
        expect(twin.view()).toEqual(table.view());
      };
      for (let round = 0; round < 3; round++) {
        reload();
        open(twin, bets);
        open(table, bets);
        finish(table, choices, () => {
          reload();
          twin.play(pick(twin, choices));
        });
      }
      expect(twin.save()).toEqual(table.save());
    });
  });

  test("changing the cards not yet shown changes nothing visible", () => {
    forAnyScenario(game, 40, (table, { bets, choices }) => {
      open(table, bets);
      finish(table, choices, () => {
        const save = table.save();
        const { order, dealt } = save.shoe;
        order.push(...order.splice(dealt).reverse());
        expect(restoreTable(save).view()).toEqual(table.view());
      });
    });
  });
});

test("swapping the hole card for one with the same peek result shows only when it is turned over", () => {
  const counts = { hiddenThroughout: 0, turnedOver: 0 };
  forAnyScenario("blackjack", 200, (table, { bets, choices }) => {
    const save = table.save();
    open(table, bets);
    const { seats, dealer } = table.view().round;
    const { order } = save.shoe;
    const hole = seats.length;
    const makesBlackjack = (card) => /^(A[TJQK]|[TJQK]A)$/.test(card[0] + order[2 * hole + 1][0]);
    const other = order.findLastIndex(
      (card) => card[0] !== order[hole][0] && makesBlackjack(card) === makesBlackjack(order[hole]),
    );
    // The other card must lie too deep to be drawn.
    if (!dealer.faceDown || other < 0 || order.length - other > 10 || order.length < 104) return;

    const watch = () => {
      const watched = restoreTable(save);
      const seen = eventsOf(watched);
      open(watched, bets);
      finish(watched, choices, () => seen.push(watched.view(), watched.history()));
      const turnedAt = seen.findIndex((event) => event.type === "reveal");
      return turnedAt < 0
        ? { seen, view: watched.view(), history: watched.history() }
        : seen.slice(0, turnedAt);
    };
    const before = watch();
    [order[hole], order[other]] = [order[other], order[hole]];
    expect(watch()).toEqual(before);
    counts[Array.isArray(before) ? "turnedOver" : "hiddenThroughout"]++;
  });
  expect(counts.turnedOver).toBeGreaterThan(50);
  expect(counts.hiddenThroughout).toBeGreaterThan(5);
});
