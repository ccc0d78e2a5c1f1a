import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solveGame, solveHand, solveSideBet } from "../../../src/analysis/api.ts";
import { rulebook } from "../../../src/games/index.ts";
import { defineGame } from "../../../src/index.ts";
import { anyRules } from "../../support/arbitraries.ts";
import { doubleExposure, generous, oddDealer, twentySeven } from "../../support/games.ts";
import { Search } from "../../support/search.ts";

const KINDS = [..."A23456789T"];
const DIGITS = 10;

const unseenOf = (shoe) => new Map(Object.entries(shoe).map(([rank, count]) => [`${rank}s`, count]));

function countsOf(shoe) {
  const { T = 0, J = 0, Q = 0, K = 0 } = shoe;
  return KINDS.map((rank) => (rank === "T" ? T + J + Q + K : (shoe[rank] ?? 0)));
}

/** Checks the game's value from a shoe given as counts by rank. */
function compare(game, rules, shoe) {
  const search = new Search(rulebook(game, { rules }));
  const solved = solveGame(game, { rules, shoe: countsOf(shoe) });
  expect(solved.ev).toBeCloseTo(search.game(unseenOf(shoe)), DIGITS);
  return { ...solved, met: [...search.met] };
}

/** Checks each move's value, with every card seen but the hand, the up card and `left`. */
function compareHand(game, rules, cards, vs, left) {
  const book = rulebook(game, { rules });
  const dealt = [...cards.split(" "), vs];
  const seen = book.pack.ranks.flatMap((rank) =>
    Array(book.decks * 4 - (left[rank] ?? 0) - dealt.filter((card) => card === rank).length).fill(rank),
  );
  const [first, second, upCard] = dealt.map((rank) => `${rank}s`);
  const search = new Search(book);
  const searched = search.hand([first, second], upCard, unseenOf({ [dealt[0]]: 0, [dealt[1]]: 0, ...left }));
  const solved = solveHand(game, { rules, cards, vs, seen: seen.join(" ") });
  expect(solved.ev).toEqual(
    Object.fromEntries(Object.entries(searched).map(([move, ev]) => [move, expect.closeTo(ev, DIGITS)])),
  );
  expect(solved.exact).toBe(true);
  return [...search.met];
}

/** A few ranks, each with a count in its range, topped up with tens until the shoe is worth `points`. */
const anyShoe = (points, ...groups) =>
  fc
    .tuple(
      ...groups.map(([ranks, min, max]) => fc.tuple(fc.constantFrom(...ranks), fc.integer({ min, max }))),
    )
    .map((entries) => {
      const worth = entries.reduce((sum, [rank, count]) => sum + (KINDS.indexOf(rank) + 1) * count, 0);
      return { ...Object.fromEntries(entries), T: Math.max(1, Math.ceil((points - worth) / 10)) };
    });

/** Runs `check` on seeded rules and shoes, and lists all that the searches met. */
function sample(game, fixed, shoes, numRuns, check) {
  const met = new Set();
  const property = fc.property(fc.noBias(anyRules(game)), fc.noBias(shoes), (rules, shoe) => {
    for (const each of check({ ...rules, decks: 8, ...fixed }, shoe)) met.add(each);
  });
  fc.assert(property, { seed: 21, numRuns, endOnFailure: true });
  return [...met];
}

const exactly = (game) => (rules, shoe) => {
  const { exact, met } = compare(game, rules, shoe);
  expect(exact).toBe(true);
  return met;
};

const including = (...items) => expect.arrayContaining(items);

describe("Seven and a Half, from the whole deck", () => {
  const searchDeck = (cards) => {
    const whole = ["1", "2", "3", "4", "5", "6", "7"].map((rank) => [`${rank}o`, 4]);
    const search = new Search(rulebook("seven-and-a-half", { rules: { cards } }));
    return search.game(new Map([...whole, ["12o", cards - 28]]));
  };

  test("40 cards, where both give the published chance of winning", () => {
    const wins = Number((61642513452948223n * 10n ** 15n) / 173645272354554000n) / 1e15;
    expect(searchDeck(40)).toBeCloseTo(2 * wins - 1, 12);
    expect(solveGame("seven-and-a-half")).toMatchObject({
      ev: expect.closeTo(2 * wins - 1, 12),
      exact: true,
    });
  });

  test("48 cards", () => {
    expect(solveGame("seven-and-a-half", { rules: { cards: 48 } }).ev).toBeCloseTo(searchDeck(48), DIGITS);
  });
});

describe("Siete y Media", () => {
  const game = "siete-y-media";
  const cardsOf = ({ wildKing }) =>
    [...(wildKing ? ["12o"] : []), "10o", ..."1234567"].map((card) => card.padEnd(2, "o"));
  const unseenIn = (rules, shoe) => new Map(cardsOf(rules).map((card, index) => [card, shoe[index]]));
  const smallShoe = ({ wildKing }) => [...(wildKing ? [1] : []), 2, 1, 0, 1, 1, 1, 1, 1];

  test.each([
    {},
    ...[0, 4, 9].map((maxRaise) => ({ maxRaise })),
    ...[4, 4.5, 5.5, 6, 6.5].map((bankStandsOn) => ({ bankStandsOn, wildKing: bankStandsOn > 5 })),
    ...["any", "two-card", "none"].map((bonus) => ({ bonus, wildKing: true })),
    { bonus: "two-card" },
    { bonus: "none" },
  ])("a small shoe under %j", (rules) => {
    const search = new Search(rulebook(game, { rules }));
    const shoe = smallShoe(rules);
    expect(solveGame(game, { rules, shoe })).toMatchObject({
      ev: expect.closeTo(search.game(unseenIn(rules, shoe)), DIGITS),
      exact: true,
    });
    expect(search.met.has("raise")).toBe(rules.maxRaise !== 0);
  });

  test("a shoe that runs dry", () => {
    const [rules, shoe] = [{ wildKing: true }, [1, 3, 2, 1, 0, 0, 0, 0, 0]];
    const search = new Search(rulebook(game, { rules }));
    expect(solveGame(game, { rules, shoe }).ev).toBeCloseTo(search.game(unseenIn(rules, shoe)), DIGITS);
    expect([...search.met]).toContain("void");
  });

  test.each(["12o", "12c", "4c", "7c"])("each move on a first card of %s", (card) => {
    const rules = { wildKing: true, bonus: "two-card", maxRaise: 3 };
    const book = rulebook(game, { rules });
    const left = ["12o", "10o", "1o", "2o", "3o", "5o", "6o", "7o"].filter((each) => each !== card);
    const seen = book.pack.cards.filter((each) => each !== card && !left.includes(each));
    const searched = new Search(book).firstCard(card, new Map(left.map((each) => [each, 1])));
    expect(Object.keys(searched)).toHaveLength(4);
    expect(solveHand(game, { rules, cards: card, seen }).ev).toEqual(
      Object.fromEntries(Object.entries(searched).map(([move, ev]) => [move, expect.closeTo(ev, DIGITS)])),
    );
  });

  test("a king without a suit is not the wild one", () => {
    const evOf = (cards) => solveHand(game, { preset: "italian", cards }).ev;
    for (const others of ["", "1", "1 1", "1 1 1"])
      expect(evOf(`${others} 12`)).toEqual(evOf(`${others} 10`));
  });

  test("against a person's bank, the values are the house's and say so", () => {
    const rules = { bank: "player" };
    const marked = { exact: false, caveats: [expect.objectContaining({ code: "player-bank" })] };
    expect(solveGame(game, { rules })).toMatchObject({ ...marked, ev: solveGame(game).ev });
    expect(solveHand(game, { rules, cards: "5" })).toMatchObject(marked);
  });
});

describe("Blackjack", () => {
  test("without splits, under any rules", () => {
    const shoes = anyShoe(50, ["A", 1, 3], ["23", 1, 4], ["456", 1, 3], ["789", 0, 2]);
    const met = sample("blackjack", { maxHands: 1 }, shoes, 60, exactly("blackjack"));
    expect(met).toEqual(including("hit", "stand", "double", "surrender", "insure", "even-money", "decline"));
  });

  test("with one split, under any rules", () => {
    const shoes = anyShoe(80, ["A", 0, 3], ["23456", 2, 3], ["789", 2, 4]);
    const met = sample("blackjack", { maxHands: 2, splitBy: "value" }, shoes, 20, exactly("blackjack"));
    expect(met).toEqual(including("split", "insure"));
  });

  test.each([3, 4])("with resplits to %i hands, under any rules", (maxHands) => {
    const shoes = anyShoe(maxHands * 30 + 20, ["A456", 1, 4], ["789", 4, 7]);
    const met = sample("blackjack", { maxHands, splitBy: "value" }, shoes, 10, exactly("blackjack"));
    expect(met).toEqual(including("split", "split up to 2", `split up to ${maxHands}`));
  });

  test.each([
    { resplitAces: true },
    { resplitAces: true, hitSplitAces: true, peek: "none" },
    { resplitAces: true, hitSplitAces: true, charlie: 5, dealerHitsSoft17: true },
  ])("resplit aces under %j", (rules) => {
    expect(compareHand("blackjack", rules, "A A", "T", { A: 3, 7: 3, T: 11 })).toContain("split up to 4");
  });

  test.each(["6", "T", "J", "A"])("tens split by rank against %s", (vs) => {
    const met = compareHand("blackjack", { splitBy: "rank" }, "T T", vs, { A: 1, 6: 5, T: 4, J: 6 });
    expect(met).toContain(vs === "6" ? "split up to 4" : "stand");
  });

  test("counts of tens are read as evenly spread over the ranks", () => {
    const rules = { splitBy: "rank", maxHands: 3 };
    const { caveats, met } = compare("blackjack", rules, { 6: 4, T: 3, J: 2, Q: 2, K: 2 });
    expect(met).toContain("split up to 3");
    expect(caveats.map(({ code }) => code)).toEqual(["unknown-ranks"]);
  });

  test.each([
    ["8", 20],
    ["7", 20],
    ["T", 16],
  ])("a shoe of nothing but %s", (rank, count) => {
    const met = sample(
      "blackjack",
      { splitBy: "value" },
      fc.constant({ [rank]: count }),
      8,
      exactly("blackjack"),
    );
    expect(met).toContain(rank === "8" ? "split up to 4" : "split up to 2");
  });
});

describe("Caribbean 21", () => {
  test("without splits, under any rules", () => {
    const shoes = anyShoe(50, ["A", 1, 3], ["234", 1, 3], ["56789", 1, 3]);
    const met = sample("caribbean21", { maxHands: 1, insurance: false }, shoes, 25, exactly("caribbean21"));
    expect(met).toEqual(including("hit", "double", "redouble", "surrender"));
  });

  test("with any two cards split, under any rules", () => {
    const shoes = anyShoe(80, ["A", 1, 2], ["456789", 2, 4]);
    const met = sample("caribbean21", { maxHands: 2, insurance: false }, shoes, 12, exactly("caribbean21"));
    expect(met).toEqual(including("split", "redouble"));
  });
});

describe("Blackjack without a peek", () => {
  test.each(["original", "original-and-busted"])("where a blackjack takes %s", (blackjackTakes) => {
    const shoes = anyShoe(110, ["A", 2, 3], ["56", 1, 3], ["8", 4, 6]);
    const fixed = { peek: "none", blackjackTakes, maxHands: 3, splitBy: "value" };
    expect(sample("blackjack", fixed, shoes, 4, exactly("blackjack"))).toContain("split up to 3");
  });
});

/** Spanish 21 has no tens, so a shoe's ten-valued cards are kings. Without a 7 no hand has a tag. */
const withKings = (shoes) => shoes.map(({ T, ...rest }) => ({ ...rest, K: T }));

describe.each([
  ["spanish21", "spanish21", 20],
  ["a user's game with free stakes, rescue and a bonus on the bet", generous, 6],
])("%s", (_name, game, runs) => {
  test("without splits, under any rules", () => {
    const shoes = withKings(anyShoe(50, ["A", 1, 3], ["23", 2, 4], ["456", 2, 3], ["8", 0, 2]));
    const met = sample(game, { maxHands: 1 }, shoes, runs, exactly(game));
    expect(met).toEqual(including("hit", "double", "redouble", "rescue"));
  });

  test("with resplits, under any rules", () => {
    const shoes = withKings(anyShoe(110, ["A45", 1, 3], ["68", 4, 6]));
    expect(sample(game, { maxHands: 3 }, shoes, runs / 2, exactly(game))).toContain("split up to 3");
  });
});

describe("suits, in a deck of only 6, 7, 8 and picture cards", () => {
  const small = defineGame({
    id: "small-spanish",
    base: "spanish21",
    defaults: { decks: 1, maxHands: 2 },
    words: { title: "Small" },
    rules: () => ({ without: [..."A23459T"], peeksUnder: [], insurance: undefined }),
  });

  test.each(["6s 7s", "6h 7h", "6s 7h", "6d 8d", "7s 8s", "7s 7h", "8s 8c"])("%s against a king", (cards) => {
    const book = rulebook(small);
    const dealt = [...cards.split(" "), "Kc"];
    // No tag looks at a picture card, so one of them stands for all.
    const unseen = new Map(
      book.pack.cards.filter((card) => /^\d/.test(card)).map((card) => [card, Number(!dealt.includes(card))]),
    );
    const searched = new Search(book).hand(dealt.slice(0, 2), "Kc", unseen.set("Kc", 11));
    expect(solveHand(small, { cards, vs: "Kc" }).ev).toEqual(
      Object.fromEntries(Object.entries(searched).map(([move, ev]) => [move, expect.closeTo(ev, DIGITS)])),
    );
  });
});

describe("Free Bet", () => {
  test("without splits, under any rules", () => {
    const shoes = anyShoe(50, ["A", 1, 3], ["23", 1, 4], ["456", 2, 3], ["789", 0, 2]);
    expect(sample("free-bet", { maxHands: 1 }, shoes, 20, exactly("free-bet"))).toEqual(
      including("hit", "double"),
    );
  });

  test.each([2, 4])("with free splits to %i hands, under any rules", (maxHands) => {
    const shoes = anyShoe(maxHands * 30 + 20, ["A236", 1, 4], ["789", 4, 7]);
    expect(sample("free-bet", { maxHands }, shoes, 6, exactly("free-bet"))).toContain(
      `split up to ${maxHands}`,
    );
  });
});

describe("users' games", () => {
  const shoes = anyShoe(80, ["A", 1, 2], ["2345", 2, 3], ["6789", 2, 4]);

  test("Double Exposure", () => {
    expect(sample(doubleExposure, {}, shoes, 4, exactly(doubleExposure))).toEqual(
      including("split", "double"),
    );
  });

  test("one that pays on the dealer's soft totals and number of cards", () => {
    const met = sample(
      oddDealer,
      { maxHands: 2, splitBy: "value", doubleForLess: false },
      anyShoe(80, ["A", 1, 2], ["456", 2, 3], ["789", 2, 4]),
      3,
      exactly(oddDealer),
    );
    expect(met).toEqual(including("split", "double", "surrender"));
  });

  test("one with thirteen values, whose peek looks for two of them", () => {
    const shoe = { 2: 2, 7: 3, Q: 3, K: 4 };
    const counts = [..."A23456789TJQK"].map((rank) => shoe[rank] ?? 0);
    const search = new Search(rulebook(twentySeven));
    expect(solveGame(twentySeven, { shoe: counts }).ev).toBeCloseTo(search.game(unseenOf(shoe)), DIGITS);
    expect([...search.met]).toContain("split");
  });
});

describe("side bets, in two decks of aces and queens", () => {
  const small = defineGame({
    id: "aces-and-queens",
    base: generous,
    defaults: { decks: 2, insurance: false },
    words: { title: "Aces and Queens" },
    rules: () => ({ without: [..."23456789TJK"], moves: [], dealerDraws: () => false }),
  });
  const book = rulebook(small);
  const searchWith = (sides) =>
    new Search(book, sides).game(new Map(book.pack.cards.map((card) => [card, 2])));

  test.each(book.sideBets.map(({ name }) => name))("%s", (name) => {
    expect(solveSideBet(small, name).ev).toBeCloseTo(searchWith({ [name]: 100 }) - searchWith(), DIGITS);
  });
});

describe("a shoe that runs dry voids the round", () => {
  const shoes = anyShoe(20, ["A", 0, 2], ["234", 2, 3], ["56789", 1, 2]);

  test.each(["blackjack", "caribbean21"])("%s", (game) => {
    const met = sample(game, { insurance: false, maxHands: 1 }, shoes, 40, (rules, shoe) => {
      const { exact, met } = compare(game, rules, shoe);
      if (met.includes("void")) expect(exact).toBe(false);
      return met;
    });
    expect(met).toContain("void");
  });

  // The table hands back the insurance of a void round, which can only help the player.
  test("with insurance on sale, the figure is marked and never too high", () => {
    const met = sample("blackjack", { insurance: true, maxHands: 1 }, shoes, 15, (rules, shoe) => {
      const search = new Search(rulebook("blackjack", { rules }));
      const { ev, exact } = solveGame("blackjack", { rules, shoe: countsOf(shoe) });
      expect(ev).toBeLessThan(search.game(unseenOf(shoe)) + 10 ** -DIGITS);
      expect(exact).toBe(false);
      return search.met;
    });
    expect(met).toEqual(including("void", "insure"));
  });
});
