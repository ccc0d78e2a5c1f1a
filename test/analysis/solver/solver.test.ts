import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solveGame, solveHand, solveOptions } from "../../../src/analysis/api.ts";
import { UpcardError } from "../../../src/core/errors.ts";
import { GAME_IDS, rulebook } from "../../../src/games/index.ts";
import { anyRules } from "../../support/arbitraries.ts";

/** Every card of the rules' shoe but those kept. */
function allBut(game, rules, kept) {
  const { pack, decks } = rulebook(game, { rules });
  const left = (rank) => Math.max(0, decks * 4 - kept.filter((card) => card === rank).length);
  return pack.ranks.flatMap((rank) => Array(left(rank)).fill(rank)).join(" ");
}

test("a hand may be given as lists of cards", () => {
  expect(solveHand("blackjack", { cards: ["Ts", "6h"], vs: ["9d"], seen: ["5s", "5h"] })).toEqual(
    solveHand("blackjack", { cards: "T 6", vs: "9", seen: "5 5" }),
  );
});

const leaving = (cards, vs, left) => ({
  cards,
  vs,
  seen: allBut("blackjack", {}, `${cards} ${vs} ${left}`.split(" ")),
});

const tens = (count) => [0, 0, 0, 0, 0, 0, 0, 0, 0, count];
const codesOf = ({ caveats }) => caveats.map(({ code }) => code);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

describe("what cannot happen is refused, with its cause", () => {
  test.each([
    ["blackjack", { rules: { decks: 2 }, cards: "A A", vs: "A", seen: "A A A A A A" }, "holds only 8"],
    ["blackjack", { rules: { decks: 1 }, cards: "8 8", vs: "8", seen: "8", afterSplit: true }, "copies of 8"],
    ["blackjack", { cards: "T 6 K", vs: "5" }, "bust"],
    ["blackjack", { cards: "T", vs: "5" }, "at least 2 cards"],
    ["blackjack", { cards: "", vs: "5" }, "at least 2 cards"],
    ["blackjack", { cards: "T 6" }, "up card"],
    ["blackjack", { cards: "T 6", vs: "5 5" }, "one card"],
    ["blackjack", { cards: "T X", vs: "5" }, "Unknown card"],
    ["blackjack", { cards: "T 6", vs: "5", sen: "2" }, "seen"],
    ["blackjack", { rules: { maxHands: 1 }, cards: "8 3", vs: "5", afterSplit: true }, "no split"],
    ["blackjack", { cards: "A 2 3", vs: "5", afterSplit: true }, "would have stood"],
    ["blackjack", { rules: { charlie: 5 }, cards: "2 2 2 2 2 2", vs: "5" }, "would have stood"],
    ["blackjack", leaving("T 6", "5", ""), "Too few cards"],
    ["blackjack", leaving("T 6", "A", "T J Q K"), "peek"],
    ["caribbean21", { cards: "T T 2", vs: "5" }, "bust"],
    ["seven-and-a-half", { cards: "7 1" }, "bust"],
    ["seven-and-a-half", { cards: "8" }, "Unknown card"],
    ["seven-and-a-half", { cards: "5", vs: "3" }, "shows no card"],
  ])("hand %#, in %s", (game, query, cause) => {
    expect(() => solveHand(game, query)).toThrow(UpcardError);
    expect(() => solveHand(game, query)).toThrow(cause);
  });

  test.each([
    ["blackjack", [4, 4, 4], "10 counts"],
    ["seven-and-a-half", tens(4), "8 counts"],
    ["blackjack", tens(0), "Too few cards"],
    ["blackjack", tens(3), "Too few cards"],
    ["seven-and-a-half", [1, 0, 0, 0, 0, 0, 0, 0], "Too few cards"],
    ...[97, -1, 20.5, Number.NaN, Number.POSITIVE_INFINITY, "20", null].map((count) => [
      "blackjack",
      tens(count),
      "whole number from 0 to 96",
    ]),
  ])("%s from %j", (game, shoe, cause) => {
    expect(() => solveGame(game, { shoe })).toThrow(UpcardError);
    expect(() => solveGame(game, { shoe })).toThrow(cause);
  });
});

describe.each(GAME_IDS)("%s, with almost no cards left, gives numbers or a refusal", (game) => {
  const isSevenAndAHalf = rulebook(game).pack.name === "spanish";

  /** Fails unless the samples were both answered and refused. */
  function answersOrRefuses(queries, solve, check, numRuns) {
    const ends = new Set();
    const property = fc.property(queries, (query) => {
      try {
        check(solve(game, query));
        ends.add("answered");
      } catch (error) {
        if (!(error instanceof UpcardError)) throw error;
        ends.add("refused");
      }
    });
    fc.assert(property, { seed: 7, numRuns });
    expect([...ends].sort()).toEqual(["answered", "refused"]);
  }

  test("for any shoe", () => {
    const kinds = isSevenAndAHalf ? 8 : 10;
    const shoe = fc
      .array(fc.nat(kinds - 1), { maxLength: 9 })
      .map((cards) =>
        Array.from({ length: kinds }, (_, kind) => cards.filter((card) => card === kind).length),
      );
    const check = ({ ev }) => expect(Number.isFinite(ev)).toBe(true);
    answersOrRefuses(fc.record({ rules: anyRules(game), shoe }), solveGame, check, 40);
  });

  test("for any hand", () => {
    const ranks = (minLength, maxLength) =>
      fc.array(fc.constantFrom(...rulebook(game).pack.ranks), { minLength, maxLength });
    const [fewest, shown] = isSevenAndAHalf ? [1, 0] : [2, 1];
    const queries = fc
      .tuple(anyRules(game), ranks(fewest, 3), ranks(shown, shown), ranks(0, 6), fc.nat(3))
      .map(([rules, cards, vs, left, die]) => ({
        rules,
        cards: cards.join(" "),
        vs: vs.join(" "),
        seen: allBut(game, rules, [...cards, ...vs, ...left, ...(die === 3 ? cards.slice(0, 1) : [])]),
        afterSplit: die === 3,
      }));
    const check = ({ ev, best, bustChance, standing, bank, insurance, exact }) => {
      const finishes = bank.map(({ chance }) => chance);
      for (const value of [...Object.values(ev), insurance?.ev ?? 0])
        expect(Number.isFinite(value)).toBe(true);
      for (const chance of [bustChance, ...Object.values(standing), ...finishes, insurance?.chance ?? 0]) {
        expect(chance).toBeGreaterThanOrEqual(0);
        expect(chance).toBeLessThan(1 + 1e-12);
      }
      expect(ev[best]).toBeCloseTo(Math.max(...Object.values(ev)), 10);
      // The dealer does not play against a hand that has already won.
      if (exact && bank.length === 0) expect(Object.keys(ev)).toEqual(["stand"]);
      else if (exact) expect(sum(finishes)).toBeCloseTo(1, 10);
    };
    answersOrRefuses(queries, solveHand, check, 100);
  });
});

describe("caveats", () => {
  test("a full shoe has none", () => {
    expect(solveGame("blackjack")).toMatchObject({ exact: true, caveats: [] });
  });

  test.each([
    ["dry-shoe", () => solveGame("blackjack", { shoe: [1, 1, 1, 1, 1, 0, 0, 0, 0, 1] })],
    ["dry-shoe", () => solveHand("blackjack", leaving("T 2", "5", "2 3 4"))],
    ["resplit-any", () => solveHand("caribbean21", { rules: { maxHands: 3 }, cards: "T 6", vs: "6" })],
    ["unknown-ranks", () => solveGame("blackjack", { shoe: [0, 0, 0, 0, 0, 12, 0, 0, 0, 20] })],
  ])("%s says which way it errs", (code, solve) => {
    const value = solve();
    expect(value.exact).toBe(false);
    expect(codesOf(value)).toEqual([code]);
    expect(value.caveats[0].message).toMatch(/errs (low|toward zero)/);
  });
});

describe("insurance", () => {
  test("Caribbean 21's returns -5.3839% with only the ace seen", () => {
    // Averaged over every hand that the player could hold, the hand's cards tell nothing.
    const ranks = [..."A23456789T"];
    const copies = (rank) => ({ A: 31, T: 128 })[rank] ?? 32;
    const weighted = ranks.flatMap((first) =>
      ranks.map((second) => {
        const chance = (copies(first) * (copies(second) - Number(first === second))) / (415 * 414);
        return chance * solveHand("caribbean21", { cards: `${first} ${second}`, vs: "A" }).insurance.ev;
      }),
    );
    expect(sum(weighted)).toBeCloseTo(-0.053839, 6);
  });

  test("Blackjack's wins as often as the hole card is a ten", () => {
    const { insurance } = solveHand("blackjack", { cards: "T 6", vs: "A", seen: "5 5" });
    expect(insurance.chance).toBeCloseTo(95 / 307, 12);
    expect(insurance.ev).toBeCloseTo((3 * 95) / 307 - 1, 12);
  });

  test.each([
    ["blackjack", {}, "T"],
    ["blackjack", { insurance: false }, "A"],
    ["caribbean21", { insurance: false }, "A"],
  ])("is not priced in %s under %j against %s", (game, rules, vs) => {
    expect(solveHand(game, { rules, cards: "T 6", vs }).insurance).toBeNull();
  });
});

test("each option is priced one change at a time from the rules in force", () => {
  const worths = solveOptions("seven-and-a-half", { rules: { cards: 48 } });
  expect(worths.map(({ option, value }) => `${option}=${value}`)).toEqual([
    "cards=40",
    "bank=player",
    "nextBank=alternate",
  ]);
  expect(worths[0]).toMatchObject({
    ev: expect.closeTo(-0.290017947312, 10),
    change: expect.closeTo(0.314788616758 - 0.290017947312, 10),
    exact: true,
  });
  expect(worths[2].change).toBe(0);
  expect(() => solveOptions("seven-and-a-half", { rules: { cards: 52 } })).toThrow(UpcardError);
});

test("a Caribbean 21 turn held open for insurance may surrender at 21", () => {
  const moves = (rules) => Object.keys(solveHand("caribbean21", { rules, cards: "T 6 5", vs: "A" }).ev);
  expect(moves({})).toEqual(["stand", "surrender"]);
  expect(moves({ insurance: false })).toEqual(["stand"]);
});
