// What the solver and the simulator take for granted of every game; docs/new-game.md lists it for authors.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GameModel } from "../../../src/analysis/solver/model.ts";
import { chips } from "../../../src/core/chips.ts";
import { GAME_IDS, rulebook } from "../../../src/games/index.ts";
import { anyRules } from "../../support/arbitraries.ts";

const HANDS = 400;

/** All that the rules say of a hand, splitting aside, against each of the bank's scores. */
function treatment(book, hand, banks) {
  const situation = { hands: hand.split ? 2 : 1, upCard: undefined, insuranceRoom: chips(0) };
  const moves = book.moves.filter((move) => move !== "split" && !book.refuse(move, hand, situation));
  return [moves, banks.map((bank) => [book.dealerDraws(bank, hand), book.showdown(hand, bank).net])];
}

/** The first assumption that some of these hands break. */
function brokenBy(book, seed) {
  const anyCards = fc.array(fc.noBias(fc.constantFrom(...book.pack.cards)), { minLength: 1, maxLength: 5 });
  const plain = (card) => book.pack.cards.find((other) => book.value(other) === book.value(card));
  const draws = fc.sample(fc.tuple(anyCards, fc.boolean(), fc.boolean()), { seed, numRuns: HANDS });
  const banks = draws.slice(0, 40).map(([cards]) => book.score(cards, false));
  const treatments = new Map();
  for (const [cards, split, doubled] of draws) {
    const score = book.score(cards, split);
    const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
    if (!same(score, book.score(cards.map(plain).reverse(), split))) return "a score rests on values alone";
    if (score.bust) continue;
    const busts = (card) => book.score([...cards, card], split).bust;
    const lowestBust = Math.min(...book.pack.cards.filter(busts).map(book.value));
    if (book.pack.cards.some((card) => book.value(card) >= lowestBust && !busts(card))) {
      return "a higher card busts too";
    }
    // One chip is the least bet, so odds that pay it exactly pay any bet so.
    const hand = { box: 0, cards, score, bet: chips(1), stake: chips(doubled ? 2 : 1), doubled, split };
    const pay = (bank) => book.showdown(hand, bank).net;
    if (banks.some((bank) => pay(bank) !== pay({ ...bank, soft: !bank.soft })))
      return "a soft bank pays alike";
    const shape = JSON.stringify([score, cards.length, doubled, split && book.value(cards[0])]);
    if (!treatments.has(shape)) treatments.set(shape, treatment(book, hand, banks));
    if (!same(treatments.get(shape), treatment(book, hand, banks))) return "like hands are treated alike";
  }
  return undefined;
}

describe.each(GAME_IDS)("%s", (game) => {
  test("keeps to the solver's assumptions under any rules", () => {
    fc.assert(
      fc.property(anyRules(game), fc.nat(), (rules, seed) => {
        expect(brokenBy(rulebook(game, { rules }), seed)).toBeUndefined();
      }),
      { seed: 3, numRuns: 12, endOnFailure: true },
    );
  });
});

const blackjack = rulebook("blackjack");

test("a game that pays on a suit is caught", () => {
  const showdown = (hand, bank) => {
    const outcome = blackjack.showdown(hand, bank);
    return hand.cards[0].endsWith("h") ? { ...outcome, net: outcome.net * 2 } : outcome;
  };
  expect(brokenBy({ ...blackjack, showdown }, 1)).toBe("like hands are treated alike");
});

test.each([
  [["seats", "dealer", "seats", "dealer"], /bank shows more than one card/],
  [["seats", "seats", "seats", "dealer"], /opening deal can bust/],
])("the solver refuses the opening deal %j", (deal, why) => {
  expect(() => new GameModel({ ...blackjack, deal })).toThrow(why);
});
