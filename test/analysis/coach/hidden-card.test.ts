import { expect, test } from "vitest";
import { advise as adviseView, solveHand } from "../../../src/analysis/api.ts";
import { advise, judgeMove } from "../../../src/analysis/coach/coach.ts";
import { knownAt } from "../../../src/analysis/coach/known-cards.ts";
import { coachWordsIn } from "../../../src/analysis/coach/words.ts";
import { rulebook } from "../../../src/games/index.ts";
import { createTable } from "../../../src/index.ts";
import { coach as english } from "../../../src/locales/en/coach.ts";
import { coach as spanish } from "../../../src/locales/es/coach.ts";
import { restoreState } from "../../../src/table/save.ts";
import { jsonCopy } from "../../../src/util/data.ts";
import { roundInTurn, tableAt } from "../../support/own-cards.ts";

const words = coachWordsIn(english);
const PERSON = { rules: { bank: "player" } };
const THREE = { ...PERSON, players: ["Ana", "Bea", "Carlos"] };

const roundAt = (...args) => roundInTurn(tableAt(...args));
const solved = (cards, query = {}) => solveHand("siete-y-media", { cards, ...query }).ev;
const ownView = (table) => table.view(table.view().inTurn);

test("against the house, each move has the solver's value on the present stake", () => {
  const { hit, stand } = solved("7");
  expect(advise(roundAt("7o 3c"), null)).toMatchObject({
    best: "raise",
    exact: true,
    values: { hit: 10 * hit, "hit-down": 10 * hit, stand: 10 * stand, raise: 20 * stand },
  });
  const raised = advise(roundAt("10o 3c 2e", ["raise:3", "hit-down"]), null);
  expect(raised.values.hit).toBeCloseTo(13 * solved("10 2").hit, 12);
});

test("the wild king is valued as itself, and another king as a half", () => {
  const hit = (card) => advise(roundAt(`${card} 3c`, [], { preset: "italian" }), null).values.hit;
  expect(hit("12o")).toBeCloseTo(10 * solved("12o", { preset: "italian" }).hit, 12);
  expect(hit("12c")).toBeCloseTo(10 * solved("11c", { preset: "italian" }).hit, 12);
});

test("from the cards seen, one's own hidden card is out of the shoe, and another's is not", () => {
  const table = tableAt("1o 3c 5e 6b", ["hit", "stand"], { players: ["Ana", "Bea"] });
  const { values } = advise(roundInTurn(table), table.seen);
  expect(values.hit).toBeCloseTo(10 * solved("3", { seen: "6" }).hit, 12);
});

test("a draw is as good face up as face down", () => {
  const round = roundAt("2o 3c");
  expect([judgeMove(round, null, "hit"), judgeMove(round, null, "hit-down")]).toEqual([null, null]);
});

test("a hand that gains should be raised in full, and a smaller raise costs in proportion", () => {
  const round = roundAt("7o 3c");
  const { stand } = solved("7");
  expect(judgeMove(round, null, "raise:10")).toBeNull();
  expect(judgeMove(round, null, "stand")).toMatchObject({ better: "raise", followsChart: false });
  expect(judgeMove(round, null, "stand").cost).toBeCloseTo(10 * stand, 12);
  const small = judgeMove(round, null, "raise:4");
  expect(small.cost).toBeCloseTo(6 * stand, 12);
  expect(words.mistake(small)).toContain("worth the largest raise");
});

test.each([
  ["purse", { purse: 13 }, 3],
  ["bank", { ...PERSON, purse: 28 }, 4],
])("a raise is valued at what the %s allows", (_, options, most) => {
  const table = tableAt("7o 3c", [], options);
  const { stand } = solved("7");
  expect(advise(roundInTurn(table), null).values.raise).toBeCloseTo((10 + most) * stand, 12);
  expect(judgeMove(roundInTurn(table), null, `raise:${most}`)).toBeNull();
  expect(adviseView(ownView(table)).ev.raise).toBeCloseTo((1 + most / 10) * stand, 12);
});

test("a raise on a poor card is a mistake against the house, and a bluff against a person", () => {
  expect(judgeMove(roundAt("3o 3c"), null, "raise")).toMatchObject({ followsChart: false, better: "hit" });
  const bluff = judgeMove(roundAt("3o 3c", [], PERSON), null, "raise");
  expect(bluff.followsChart).toBe(true);
  expect(words.exception(bluff)).toMatch(
    /^Raising on 3 is a bluff\. It costs 4\.31 chips .* may fool a person/,
  );
  expect(coachWordsIn(spanish).exception(bluff)).toContain("farol");
});

test.each([
  [[], "Raising looks best, if the bank draws as the house does.", /assumes a bank that draws as the house/],
  [["raise", "stand"], "Hitting looks best, if the seats play soundly.", /a few bluffs and errors/],
])("at a person's bank, advice after %j says what it assumes", (moves, hint, assumption) => {
  const table = tableAt("7o 5c", moves, PERSON);
  const advice = advise(roundInTurn(table), null);
  expect([words.hint(advice), advice.exact]).toEqual([hint, false]);
  expect(words.footnote(advice)).toMatch(assumption);
  expect(adviseView(ownView(table)).assumption).toMatch(assumption);
});

test("a banker's values allow for every hand that a seat could hold, and no other", () => {
  // Under a 6 there is a half or an ace: anything more would have been shown.
  const stand = (bank) => advise(roundAt(`1o ${bank} 6e`, ["hit", "stand"], PERSON), null).values.stand;
  expect(stand("7c")).toBeCloseTo(10, 12);
  expect(stand("6c")).toBeCloseTo(-10, 12);
});

test("a banker weighs each seat by its stake", () => {
  const rules = { bank: "player", maxRaise: 9 };
  const best = (moves) => advise(roundAt("1o 4c 5c 6e", moves, { ...THREE, rules }), null).best;
  expect(best(["raise", "hit", "stand", "stand"])).toBe("hit");
  expect(best(["hit", "stand", "stand"])).toBe("stand");
});

test.each([[["stand"]], [["stand", "stand"]]])(
  "advice after %j does not depend on another's hidden card",
  (moves) => {
    const answers = ["7o", "10o", "4o"].map((hidden) => {
      const table = tableAt(`${hidden} 4c 5e`, moves, THREE);
      const round = roundInTurn(table);
      return [
        advise(round, null),
        advise(round, table.seen),
        adviseView(ownView(table), { seen: table.seen }),
      ];
    });
    expect(answers.slice(1)).toEqual([answers[0], answers[0]]);
  },
);

test("a view through JSON gives the coach's values, and a banker's are the same from anyone's view", () => {
  const table = tableAt("10o 6c 5e 2b 3b", ["raise", "hit-down", "hit"], THREE);
  const perBet = (bets) => expect.closeTo(advise(roundInTurn(table), null).values.hit / bets, 12);
  expect(adviseView(jsonCopy(ownView(table))).ev.hit).toEqual(perBet(10));
  table.play("stand");
  table.play("stand");
  for (const viewer of [undefined, ...THREE.players])
    expect(adviseView(jsonCopy(table.view(viewer))).ev.hit).toEqual(perBet(20));
});

test("without the player's own card there is no advice", () => {
  const table = tableAt("7o 3c 4e", [], { players: ["Ana", "Bea"] });
  for (const view of [table.view(), table.view("Bea")])
    expect(() => adviseView(view)).toThrow('such as table.view("Ana")');
  expect(() => advise(restoreState(table.save()).round, null)).toThrow("without the face-down card");
});

test("a settled record gives back what the player knew at each move, and no more", () => {
  const moves = ["hit-down", "hit", "stand", "stand"];
  const table = tableAt("10o 6c 5e 2b 3b", moves, { players: ["Ana", "Bea"] });
  const [record] = table.history().rounds;
  const known = record.steps.flatMap(({ type }, step) =>
    type === "move"
      ? knownAt(rulebook("siete-y-media"), record, step)
          .hands.map(({ cards }) => cards)
          .join("|")
      : [],
  );
  expect(known).toEqual(["10o|", "10o,2b|", "10o,2b,3b|", "10o,3b|6c"]);
});

test("where only the bonus parts two moves, the reason says so", () => {
  const table = createTable("siete-y-media", { cards: "3o 6c 7e" });
  table.bet(10);
  expect(adviseView(table.view(table.view().players[0].name)).reason).toBe(
    "Hitting wins 27% of the time and standing 27%, but the chance of a bonus tips the balance.",
  );
});
