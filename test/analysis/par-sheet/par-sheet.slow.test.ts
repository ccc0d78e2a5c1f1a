import { describe, expect, test } from "vitest";
import { parSheet, parSheetHtml, solveGame } from "../../../src/analysis/api.ts";
import { distributionOf } from "../../../src/analysis/par-sheet/distribution.ts";
import { modelForManySolves } from "../../../src/analysis/solver/model.ts";
import { rulebook } from "../../../src/games/index.ts";
import { createTable, defineGame } from "../../../src/index.ts";
import { fixture } from "../../support/engine.ts";
import { doubleExposure, generous } from "../../support/games.ts";

const distribution = (game, rules) => distributionOf(modelForManySolves(rulebook(game, { rules })));
const meanOf = ({ outcomes }, of) => outcomes.reduce((sum, { net, chance }) => sum + chance * of(net), 0);

const references = fixture("more-edges.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter(({ hitFrequency }) => hitFrequency);

test.each(references)(
  "$game without splits has the reference variance and hit frequency",
  ({ game, rules, variance, hitFrequency }) => {
    const found = distribution(game, rules);
    const tolerance = game === "spanish21" ? 1e-6 : 1e-8;
    expect(Math.abs(found.variance - variance)).toBeLessThan(tolerance);
    expect(Math.abs(found.hitFrequency - hitFrequency)).toBeLessThan(tolerance);
    expect(found).toMatchObject({
      exact: true,
      errors: { variance: 0, hitFrequency: 0 },
      splits: { sampled: 0 },
    });
  },
);

test.each([
  ["even money that gains", "blackjack", { decks: 1, blackjackPays: "6:5" }],
  [
    "original bets only",
    "blackjack",
    { decks: 1, peek: "none", blackjackTakes: "original", surrender: true, blackjackBeatsSurrender: true },
  ],
  ["redoubling", "caribbean21", { bonusOn: "bet" }],
  ["free stakes and tags", generous, { decks: 1, maxDoubles: 2 }],
])("with %s, the exact results add up to the solver's value", (_what, game, rules) => {
  const found = distribution(game, { ...rules, maxHands: 1 });
  expect(meanOf(found, () => 1)).toBeCloseTo(1, 12);
  expect(meanOf(found, (net) => net)).toBeCloseTo(
    solveGame(game, { rules: { ...rules, maxHands: 1 } }).ev,
    11,
  );
});

test("a raise is wagered, and multiplies what can be won and lost", () => {
  const found = distribution("siete-y-media", { wildKing: true, maxRaise: 3 });
  expect(found).toMatchObject({ exact: true, maxWin: 8, maxLoss: 4 });
  expect(found.outcomes.map(({ net }) => net)).toEqual([-4, -1, 1, 2, 4, 8]);
  expect(meanOf(found, (net) => net)).toBeCloseTo(found.ev, 12);
  expect(found.averageWagered).toBeCloseTo(
    meanOf(found, (net) => (Math.abs(net) < 4 ? 1 : 4)),
    12,
  );
});

test("insurance that gains is bought, and counted as wagered", () => {
  const rules = () => ({ insurance: { pays: [5, 1] }, moves: ["hit"] });
  const found = distribution(
    defineGame({ id: "insured", base: "free-bet", words: { title: "Insured" }, rules }),
    { decks: 1 },
  );
  expect(meanOf(found, (net) => net)).toBeCloseTo(found.ev, 12);
  expect(found.averageWagered).toBeCloseTo(1 + 0.5 / 13, 12);
});

describe("with splits", () => {
  test("default Blackjack has the known deviation, range and dealer's totals, with errors on what was sampled", () => {
    const found = distribution("blackjack");
    expect(found).toMatchObject({ exact: false, maxWin: 8, maxLoss: 8 });
    expect(Math.sqrt(found.variance)).toBeCloseTo(1.154, 2);
    expect(found.errors.variance).toBeGreaterThan(0);
    expect(meanOf(found, () => 1)).toBeCloseTo(1, 12);
    expect(meanOf(found, (net) => net)).toBeCloseTo(found.ev, 12);
    expect(found.outcomes.find(({ net }) => net === 1.5).error).toBe(0);
    const bust = found.dealerTotals.find(({ vs }) => vs === "6").finishes.at(-1);
    expect(bust).toMatchObject({ total: "bust", chance: expect.closeTo(0.4228, 4) });
  });

  test("a free stake is never wagered, nor lost", () => {
    expect(distribution("free-bet", { decks: 1, maxHands: 2 })).toMatchObject({ maxWin: 4, maxLoss: 3 });
  });

  test("where the dealer shows two cards, a natural among them ends the round", () => {
    const rules = () => ({ maxHands: 1 });
    const found = distribution(
      defineGame({ id: "unsplit", base: doubleExposure, words: { title: "Unsplit" }, rules }),
    );
    expect(meanOf(found, (net) => net)).toBeCloseTo(found.ev, 12);
    expect(found.dealerTotals.find(({ vs }) => vs === "20").finishes).toEqual([
      { total: 20, natural: false, chance: 1 },
    ]);
  });

  // A small game, in which the table itself can play enough rounds to test the sample and its errors.
  test("the sampled figures agree with rounds played at a table", () => {
    const pairs = defineGame({
      id: "pairs",
      base: "free-bet",
      defaults: { penetration: 0, decks: 2, maxHands: 3, insurance: false },
      words: { title: "Pairs" },
      rules: () => ({ without: [..."A2345TJQK"], peeksUnder: [], moves: ["split"] }),
    });
    const found = distribution(pairs);
    const table = createTable(pairs, { seed: 1, purse: 1e6, keepRounds: 0 });
    const rounds = 20_000;
    let [wins, squares] = [0, 0];
    for (let round = 0; round < rounds; round++) {
      const before = table.purse;
      table.bet(1);
      while (table.moves.length > 0) table.play("split");
      wins += Number(table.purse > before);
      squares += (table.purse - before - found.ev) ** 2;
    }
    const errorOf = (variance) => 4 * Math.sqrt(variance / rounds);
    expect(found.splits.chance).toBeGreaterThan(0.2);
    expect(Math.abs(wins / rounds - found.hitFrequency)).toBeLessThan(errorOf(0.25));
    expect(Math.abs(squares / rounds - found.variance)).toBeLessThan(
      errorOf(meanOf(found, (net) => (net - found.ev) ** 4)),
    );
  });
});

test("the HTML file holds the whole sheet, and a game's words stay text in it", () => {
  const words = { title: "<script>alert(1)</script>", felt: () => ["<b>Bold</b> & more"] };
  const sheet = parSheet(defineGame({ id: "markup", base: "seven-and-a-half", words }));
  const html = parSheetHtml(sheet);
  expect(sheet).toMatchObject({
    exact: true,
    maxWin: 1,
    hitFrequency: expect.closeTo(0.355, 3),
    dealerFollowsHand: true,
  });
  expect(sheet.options.map(({ option }) => option)).toEqual(["cards", "bank", "nextBank"]);
  expect(html).not.toMatch(/<script|<b>|https?:(?!\/\/www\.w3\.org)/);
  for (const text of ["−29.0018%", "Every figure is exact.", "−2.4771%", "<svg"])
    expect(html).toContain(text);
});
