// The tests that hold the simulator to the engine and the solver, for any one game.
import fc from "fast-check";
import { expect, test } from "vitest";
import { computeChart } from "../../../src/analysis/chart/basic-strategy.ts";
import { assembleChart } from "../../../src/analysis/chart/chart.ts";
import { holdsExceptions, layoutOf } from "../../../src/analysis/chart/layout.ts";
import { chartValue, takesEvenMoney } from "../../../src/analysis/chart/value.ts";
import { compileGame } from "../../../src/analysis/simulator/compile.ts";
import { SimKernel } from "../../../src/analysis/simulator/kernel/kernel.ts";
import { modelFor } from "../../../src/analysis/solver/model.ts";
import { rankOf, suitOf } from "../../../src/core/cards.ts";
import { toNumber } from "../../../src/core/chips.ts";
import { shoeSize } from "../../../src/core/game.ts";
import { cardsWith, mustShow, withOwnCards } from "../../../src/core/hidden.ts";
import { boxFor, isDeal } from "../../../src/core/round.ts";
import { settle } from "../../../src/core/settlement.ts";
import { cutOf } from "../../../src/core/shoe.ts";
import { apply, startRound } from "../../../src/core/state-machine.ts";
import { rulebook } from "../../../src/games/index.ts";
import { anyRules } from "../../support/arbitraries.ts";

const CELLS = [
  ["hit"],
  ["hit"],
  ["stand"],
  ["double", "hit"],
  ["double", "stand"],
  ["surrender", "hit"],
  ["split", "hit"],
  ["split", "double", "stand"],
];
const RAISES = [["raise", "hit"], ["raise", "stand"], ["raise"]];
const TAGS = { balanced: [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1], unbalanced: [-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1] };

const SUITS = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };

const kernelFor = (spec) => new SimKernel(compileGame(modelFor(rulebook(spec.game, spec)), spec));

/** A wild strategy, so that rare moves are common: random cells, indices, and counts for the offers. */
const anySpec = (game, seats, withSides) =>
  fc
    .record({
      rules: anyRules(game),
      oneDeck: fc.boolean(),
      seats: seats.map((wanted) => Math.min(wanted, rulebook(game).seats)),
      seed: fc.nat(),
      picks: fc.array(fc.noBias(fc.nat(999)), { minLength: 101, maxLength: 101 }),
      tags: fc.constantFrom(
        null,
        ...(modelFor(rulebook(game)).graph.denominations !== 10 && !rulebook(game).faceDown
          ? []
          : Object.values(TAGS)),
      ),
    })
    .map(({ rules: chosen, oneDeck, seats, seed, picks, tags }) => {
      const rules = {
        ...chosen,
        ...("bank" in chosen && { bank: "house" }),
        ...(oneDeck &&
          "penetration" in chosen && {
            decks: rulebook(game).game.options.decks.values[0],
            penetration: 0.9,
          }),
      };
      const model = modelFor(rulebook(game, { rules }));
      const layout = layoutOf(model);
      const cells = model.book.faceDown ? [...CELLS, ...RAISES] : CELLS;
      let turn = 0;
      const pick = (items) => items[picks[turn++ % picks.length] % items.length];
      const chart = assembleChart(
        model,
        layout,
        layout.columns.map(() =>
          layout.rows.map(({ section }) =>
            holdsExceptions(section) && pick([true, false]) ? [] : pick(cells),
          ),
        ),
      );
      const indices = Array.from({ length: 60 }, () => ({
        hand: pick(layout.rows).hand,
        vs: pick(layout.columns).name,
        plays: pick(cells),
        min: pick([null, -2, 0, 1]),
        max: pick([null, 1, 3]),
      }));
      const ramp = [
        { from: -2, units: 0 },
        { from: 0, units: 1.5 },
        { from: 2, units: 6, hands: Math.min(pick([1, 1, 2, 3]), model.book.seats + 1 - seats) },
      ];
      const counting = tags && {
        tags: tags.slice(0, model.graph.denominations),
        ramp,
        indices,
        insureFrom: pick([-1, 1]),
        evenMoneyFrom: pick([0, null]),
        ...pick([
          {},
          {},
          { deckEstimate: 0.5 },
          { leaveBelow: -1 },
          model.book.pack.name === "french" ? { byColor: true, endsAt: 0 } : {},
        ]),
      };
      const offered = withSides ? model.book.sideBets.filter(({ isOffered }) => isOffered) : [];
      const sides =
        offered.length > 0 && pick([true, true, false])
          ? Object.fromEntries(offered.map(({ name }) => [name, pick([0.5, 1])]))
          : undefined;
      return {
        game,
        rules,
        seats,
        seed: String(seed),
        chart,
        evenMoney: pick([true, false]),
        counting,
        sides,
      };
    });

/** Plays the simulator's cards through the engine, keeping its own count and reading the chart by its names. */
class Referee {
  dealt = 0;
  seen = [];
  met = new Set();

  constructor(spec) {
    this.spec = spec;
    this.book = rulebook(spec.game, spec);
    const { rows } = layoutOf(modelFor(this.book));
    this.denominationOf = modelFor(this.book).graph.denominationOf;
    this.sections = new Map(rows.map(({ hand, section }) => [hand, section]));
    this.names = new Set(this.sections.keys());
    this.rows = new Map(
      spec.chart.sections.flatMap(({ rows }) => rows.map(({ hand, cells }) => [hand, cells])),
    );
  }

  /** `own` is any face-down card that the player in turn holds. */
  countWith(...own) {
    const { book, spec, denominationOf } = this;
    const seen = [...this.seen, ...own];
    const { tags, byColor, endsAt, deckEstimate } = spec.counting ?? {};
    const sum = (cards) =>
      cards.reduce((total, card) => {
        const tag = tags?.[denominationOf(card)] ?? 0;
        return total + (byColor && tag === 0.5 ? Number("hd".includes(suitOf(card))) : tag);
      }, 0);
    const imbalance = sum(book.pack.cards);
    const running = (endsAt ?? imbalance) - imbalance * book.decks + sum(seen);
    const [deck, unseen] = [book.pack.cards.length, Math.max(1, shoeSize(book) - seen.length)];
    const judged = deckEstimate
      ? Math.max(1, Math.round(unseen / deck / deckEstimate)) * deckEstimate * deck
      : unseen;
    const count = Math.floor(imbalance ? running : (running * deck) / judged);
    return Math.max(-60, Math.min(60, count)) + 0;
  }

  choose({ need: { moves }, hands, turn, dealer, boxes }, firstDecision) {
    const { counting, evenMoney, chart } = this.spec;
    const { book } = this;
    const { cards, score, box, doubled, stake, hidden } = hands[turn];
    const count = hidden ? this.countWith(hidden.card) : this.countWith();
    const reaches = (from) => from !== null && count >= from;
    if (moves.includes("even-money"))
      return (counting ? reaches(counting.evenMoneyFrom) : evenMoney) ? "even-money" : "decline";
    const mayInsure = moves.includes("insure") && boxes[box].insurance === 0 && firstDecision;
    if (mayInsure && reaches(counting?.insureFrom ?? null)) return "insure";
    if (moves.includes("decline")) return "decline";
    const name = (card) => (book.value(card) === 10 ? "T" : rankOf(card));
    const shown = `${dealer.score.soft ? "S" : ""}${dealer.score.total}`;
    const vs = dealer.cards.length > 1 ? shown : dealer.upCard ? name(dealer.upCard) : "any";
    const byCards = cards
      .toSorted((a, b) => book.value(a) - book.value(b))
      .map(name)
      .join();
    const cell = (hand) =>
      counting?.indices.findLast(
        (at) => at.hand === hand && at.vs === vs && count >= (at.min ?? -99) && count <= (at.max ?? 99),
      )?.plays ??
      this.rows.get(hand)?.[chart.columns.indexOf(vs)] ??
      [];
    const besideWild = cards.reduce((sum, card) => sum + (card === book.wild ? 0 : book.value(card)), 0);
    const total = cards.includes(book.wild)
      ? `wild+${besideWild}`.replace(/\+0$/, "")
      : this.names.has(String(score.total))
        ? String(score.total)
        : `${score.soft ? "soft" : "hard"} ${score.total}`;
    const suit = cards.every((card) => suitOf(card) === suitOf(cards[0])) && SUITS[suitOf(cards[0])];
    const bySuits = this.names.has(`${byCards} suited`)
      ? [...(suit ? [`${byCards} ${suit}`, `${byCards} suited`] : []), byCards]
      : [byCards];
    const isByTotalFirst = this.sections.get(byCards) === "suits";
    const bySize = cards.map((_, index) => `${total} (${cards.length - index}+ cards)`);
    const byTotal =
      doubled && this.names.has(`doubled ${total}`)
        ? [`doubled ${total}`]
        : stake === 0
          ? [`free ${total}`, total]
          : [...bySize, total];
    const rows = [
      ...(cards.length === 2 ? [...bySuits, ...(isByTotalFirst ? [total] : [])] : []),
      ...byTotal,
    ];
    return rows.flatMap(cell).find((move) => moves.includes(move)) ?? "stand";
  }

  play(cards) {
    const { book } = this;
    const sides =
      this.spec.sides &&
      Object.fromEntries(Object.entries(this.spec.sides).map(([name, share]) => [name, 100 * share]));
    const box = (_, seat) => boxFor(book, { seat, player: `${seat}`, bet: 100, sides }, Infinity);
    const start = this.dealt;
    const shown = [];
    const count = this.countWith();
    const { hands: ownHands = 1 } = this.spec.counting?.ramp.findLast(({ from }) => count >= from) ?? {};
    let round = startRound(book, Array.from({ length: this.spec.seats - 1 + ownHands }, box));
    let used = 0;
    let hole;
    const down = [];
    const show = (card) => shown.push(card) && this.seen.push(card) && card;
    while (round.need.type !== "done") {
      const { need, hands, turn } = round;
      let step = { type: need.type };
      if (isDeal(need) && used === shoeSize(book)) step = { type: "void" };
      else if (isDeal(need)) {
        if (start + used === shoeSize(book)) {
          this.seen = [...shown];
          this.met.add("reshuffle");
        }
        const card = cards[used++];
        if (need.type === "hole") hole = card;
        else if (need.type === "down") [step, down[need.to]] = [need, card];
        else step = { ...need, card: show(card) };
      } else if (
        need.type === "check" &&
        !mustShow(book, hands[need.to], cardsWith(hands[need.to], down[need.to]))
      )
        step = need;
      else if (need.type === "check" || need.type === "show")
        step = { type: "show", to: need.to, card: show(down[need.to]) };
      else if (need.type === "peek") step.found = book.score([hole, ...round.dealer.cards], false).natural;
      else if (need.type === "reveal") step.card = show(hole);
      else
        step = {
          type: "move",
          by: need.by,
          move: this.choose(
            withOwnCards(round, [{ to: turn, card: down[turn] }]),
            hands[turn].cards.length === 2 && !hands[turn].split,
          ),
        };
      this.met.add(step.move ?? step.type);
      if (step.move === "surrender" && hands[turn].doubled) this.met.add("rescue");
      if (hands.some(({ free }) => free > 0)) this.met.add("free stake");
      if (hands.some(({ tag }) => tag)) this.met.add("tag");
      if (cards.includes(book.wild)) this.met.add("wild");
      if (sides) this.met.add("side bet");
      round = apply(round, step);
    }
    this.dealt += used;
    return { used, nets: settle(round).map((net) => toNumber(net / 100)) };
  }
}

const MUST_MEET = {
  blackjack: ["split", "double", "surrender", "insure", "even-money", "reshuffle", "side bet"],
  caribbean21: ["split", "double", "surrender", "insure", "reshuffle", "void"],
  spanish21: ["split", "double", "rescue", "tag", "insure", "side bet"],
  "free-bet": ["split", "double", "free stake", "insure", "side bet"],
  "siete-y-media": ["raise", "hit", "stand", "show", "wild"],
  "deep-siete": ["raise", "show", "reshuffle"],
  generous: ["split", "rescue", "tag", "free stake", "side bet"],
  "double-exposure": ["split", "double"],
};

export function simulated(game, rules, rounds) {
  const model = modelFor(rulebook(game, { rules }));
  const chart = computeChart(model);
  const simulator = kernelFor({
    game,
    rules,
    seats: 1,
    seed: "check",
    chart,
    evenMoney: takesEvenMoney(model),
    counting: null,
  });
  simulator.play(rounds);
  const { won, squares } = simulator.tally().totals;
  const deviation = Math.sqrt(squares / 1e8 / rounds);
  return {
    ev: won / 1e4 / rounds,
    deviation,
    error: deviation / Math.sqrt(rounds),
    exact: chartValue(model, chart).ev,
  };
}

/** `rounds` are simulated for the comparison with the solver. */
export function testKernelOn(game, rounds) {
  const name = game.id ?? game;
  // Each set of a user's rules is checked against every hand first, so those games get fewer runs.
  const share = typeof game === "string" ? 1 : 1 / 4;

  test("the simulator and the engine play the same cards to the same chips, round by round", () => {
    const met = new Set();
    fc.assert(
      fc.property(anySpec(game, fc.constantFrom(1, 2, 4, 7), true), (spec) => {
        const simulator = kernelFor(spec);
        const referee = new Referee(spec);
        for (let round = 0; round < 400; round++) {
          const { shuffled, count, cards, nets } = simulator.trace();
          const leaves = referee.countWith() < (spec.counting?.leaveBelow ?? -60);
          const due = round === 0 || leaves || referee.dealt >= cutOf(referee.book);
          if (due) Object.assign(referee, { dealt: 0, seen: [] });
          const expected = { shuffled: due, count: referee.countWith(), ...referee.play(cards) };
          expect({ shuffled, count, used: cards.length, nets }).toEqual(expected);
        }
        for (const event of referee.met) met.add(event);
      }),
      { seed: 7, numRuns: 24 * share, endOnFailure: true },
    );
    expect([...met]).toEqual(expect.arrayContaining(MUST_MEET[name] ?? ["hit", "stand"]));
  });

  test("the kernel adds up to exactly what the general loop does on the same cards", () => {
    const spec = anySpec(game, fc.constantFrom(1, 1, 2, 4, 7), true);
    fc.assert(
      fc.property(spec, (each) => {
        const simulator = kernelFor(each);
        const hidesFromCount =
          rulebook(game).faceDown && each.counting !== null && each.seats + each.counting.ramp[2].hands > 2;
        expect(simulator.playsBatches).toBe(!hidesFromCount);
        simulator.start("same");
        for (let round = 0; round < 30_000; round++) simulator.trace();
        const general = simulator.tally();
        simulator.start("same");
        for (const rounds of [7, 20_000, 9993]) simulator.play(rounds);
        expect(simulator.tally()).toEqual(general);
      }),
      { seed: 11, numRuns: Math.ceil(20 * share), endOnFailure: true },
    );
  });

  test("shuffled every round, it is within four standard errors of the solver", () => {
    const { ev, error, exact } = simulated(
      game,
      "penetration" in rulebook(game).rules ? { penetration: 0 } : {},
      rounds,
    );
    expect(Math.abs(ev - exact)).toBeLessThan(4 * error);
  });
}
