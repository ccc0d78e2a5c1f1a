// Flattens the solver's model and a chart into the simulator's tables of hands, payouts and the dealer's play.
import { badGame } from "../../core/errors.ts";
import { type Hand, NO_SCORE, outcomeAgainst, riding } from "../../core/hand.ts";
import { BUST, EMPTY } from "../../core/hand-graph.ts";
import { Interner } from "../../util/data.ts";
import { type ChartColumn, columnOf, strategyOf } from "../chart/chart.ts";
import { withDepartures } from "../chart/departures.ts";
import { type ChartLayout, columnAgainst, type LayoutColumn, layoutOf } from "../chart/layout.ts";
import { covers } from "../counting/index-text.ts";
import { MAX_COUNT } from "../counting/systems.ts";
import { DOUBLE, type HandRules, RAISE, SPLIT, STAND } from "../solver/hand-rules.ts";
import { type GameModel, MODEL_BET, NONE, OPENING_STAKE } from "../solver/model.ts";
import { BET, BUCKETS, type CompiledDealer, type CompiledHands } from "./kernel/compiled-game.ts";
import type { SimSpec } from "./kernel/spec.ts";

/** A set of dealer policies must fit the bits of an integer. */
const MAX_POLICIES = 31;

/** How a finished hand is settled: the dealer's policy against it, and its pay and reason by the dealer's score class. */
interface Payout {
  readonly policy: number;
  readonly pays: readonly number[];
  readonly reasons: readonly number[];
}

class Payouts {
  readonly #model: GameModel;
  readonly #reasons = new Interner<string>();
  readonly #policies = new Interner<Uint8Array>();
  readonly #payouts = new Interner<Payout>();

  constructor(model: GameModel) {
    this.#model = model;
    // This comes first, so that it is numbered `PAID_EVEN`.
    this.numberOf({ ...model.hand(EMPTY, NONE, OPENING_STAKE), exitMove: "even-money" });
  }

  /** `draws` is when the dealer draws against the hand, and is left out for a hand that is out. */
  numberOf(hand: Hand, draws?: Uint8Array): number {
    const { book, graph } = this.#model;
    // Only a hand that is out can meet a dealer who has no cards.
    const results = graph.distinctScores.map((dealer, score) =>
      outcomeAgainst(book, hand, draws && score === 0 ? graph.distinctScores[1]! : dealer),
    );
    const payout = {
      policy: draws ? this.#policies.numberOf(draws, () => draws) : NONE,
      pays: results.map(({ net }) => (net * BET) / MODEL_BET),
      reasons: results.map(({ reason }) => this.#reasons.numberOf(reason, () => reason)),
    };
    return this.#payouts.numberOf(JSON.stringify(payout), () => payout);
  }

  compileDealer(): CompiledDealer {
    const model = this.#model;
    const { graph } = model;
    const payouts = this.#payouts.values;
    const policies = this.#policies.values;
    if (policies.length > MAX_POLICIES)
      throw badGame(
        model.book.id,
        `dealerDraws plays in more than ${MAX_POLICIES} ways, which is too many for the simulator`,
      );
    // Scores against which every hand is paid alike are one outcome.
    const outcomes = new Interner<number>();
    const outcomeByScore = graph.distinctScores.map(({ natural }, score) =>
      outcomes.numberOf(
        `${natural} ${payouts.map(({ pays, reasons }) => `${pays[score]} ${reasons[score]}`)}`,
        () => score,
      ),
    );
    const natural = graph.distinctScores.findIndex((score) => score.natural);
    return {
      outcomes: outcomes.values.length,
      reasonCodes: [...this.#reasons.values, "void"],
      dealerNext: graph.next.map((child, link) =>
        child === BUST ? ~outcomeByScore[graph.nextScore[link]!]! : child,
      ),
      sizes: graph.sizes,
      drawsUnder: Int32Array.from(graph.scores, (_, node) =>
        policies.reduce(
          (bits, draws, policy) => (model.dealerDraws(draws, node) ? bits | (1 << policy) : bits),
          0,
        ),
      ),
      outcomeOf: Int32Array.from(graph.scoreOf, (score) => outcomeByScore[score]!),
      isNatural: Uint8Array.from(outcomes.values, (score) => Number(graph.distinctScores[score]!.natural)),
      policyBit: Int32Array.from(payouts, ({ policy }) => (policy === NONE ? 0 : 1 << policy)),
      turnsOnNatural: Uint8Array.from(payouts, ({ policy, pays }) =>
        Number(policy === NONE && natural > 0 && pays[natural] !== pays[0]),
      ),
      pays: Float64Array.from(payouts.flatMap(({ pays }) => outcomes.values.map((score) => pays[score]!))),
      reasons: Int32Array.from(
        payouts.flatMap(({ reasons }) => outcomes.values.map((score) => reasons[score]!)),
      ),
    };
  }
}

interface HandClass {
  /** One of its hands, and that hand's stake in the model. */
  readonly hand: number;
  readonly stake: number;
  readonly moves: Uint8Array;
  readonly payout: number;
  readonly surrender: number;
  readonly doubledStake: number;
}

/** Groups the hands that look up the same rows of a chart, have the same legal moves and share their payouts. */
function classifyHands(model: GameModel, layout: ChartLayout, payouts: Payouts, stakes: Interner<number>) {
  const { graph, hands, book, openingCards } = model;
  const classes = new Interner<HandClass>();
  const layers: Int32Array[] = [];
  const firsts = [NONE, ...graph.cards.keys()];
  // The list of stakes grows as it is walked, when a double leads to a new one.
  for (const stake of stakes.values) {
    const fewestCards = openingCards + model.stakesOf(stake).doubles;
    const surrender = payouts.numberOf({ ...model.hand(EMPTY, NONE, stake), exitMove: "surrender" });
    // Equal rules may still give different reasons, so the payout is found for each kind of hand.
    const payoutByKind = new Map<number, number>();
    const moveSets = new Interner<null>();
    const moveSetOf = new Map<HandRules, number>();
    for (const first of firsts) {
      const classOf = new Int32Array(hands.count);
      layers.push(classOf);
      if (first !== NONE && !book.moves.includes("split")) continue;
      payoutByKind.clear();
      hands.nodeOf.forEach((node, hand) => {
        if (
          graph.sizes[node]! < fewestCards ||
          (first !== NONE && graph.held[node * graph.denominations + first] === 0)
        )
          return;
        const rules = model.handRules(hand, first, stake);
        const { moves, dealer } = rules;
        const payout =
          payoutByKind.get(model.kindOf[hand]!) ??
          payouts.numberOf(model.hand(hand, first, stake), dealer.draws);
        payoutByKind.set(model.kindOf[hand]!, payout);
        if (!moveSetOf.has(rules))
          moveSetOf.set(
            rules,
            moveSets.numberOf(moves.join(), () => null),
          );
        const after = moves.some((legal) => legal & DOUBLE)
          ? model.stakeAfterDouble(hand, first, stake)
          : stake;
        const doubledStake = stakes.numberOf(after, () => after);
        const key = `${stake} ${payout} ${moveSetOf.get(rules)} ${doubledStake} ${layout.cardsRow[hand]} ${layout.totalRow(hand, stake)}`;
        classOf[hand] = classes.numberOf(key, () => ({
          hand,
          stake,
          moves,
          payout,
          surrender,
          doubledStake,
        }));
      });
    }
  }
  const handClassOf = new Int32Array(layers.length * hands.count);
  for (const [index, layer] of layers.entries()) handClassOf.set(layer, index * hands.count);
  return { classes: classes.values, handClassOf };
}

/** The chart's column at each count, with the indices applied; or just one column, if it has no indices. */
function columnsByBucket(
  layout: ChartLayout,
  { chart, counting }: SimSpec,
  against: LayoutColumn,
): ChartColumn[] {
  const base = columnOf(layout, chart, against);
  const indices = counting?.indices.filter(({ vs }) => vs === against.name) ?? [];
  return Array.from({ length: indices.length > 0 ? BUCKETS : 1 }, (_, bucket) => {
    const inForce = indices.filter((index) => covers(index, bucket - MAX_COUNT));
    return withDepartures(layout, base, inForce);
  });
}

function compileMoves(model: GameModel, layout: ChartLayout, spec: SimSpec, classes: readonly HandClass[]) {
  const firstMove = model.raiseFactor > 1 ? RAISE : SPLIT;
  const countRows = new Interner<number[]>();
  const moves = model.ups.flatMap(({ table }, up) => {
    const against = columnAgainst(layout, up);
    // Face-up cards that end the round have no column.
    const strategies = against
      ? columnsByBucket(layout, spec, against).map((column) => strategyOf(layout, column))
      : [() => STAND];
    return classes.flatMap(({ hand, stake, moves: legal }) =>
      [legal[table]!, legal[table]! | firstMove].map((allowed) => {
        const chosen = strategies.map((choose) => (allowed === STAND ? STAND : choose(hand, stake, allowed)));
        const isFixed = chosen.every((move) => move === chosen[0]);
        return isFixed ? chosen[0]! : ~countRows.numberOf(chosen.join(), () => chosen);
      }),
    );
  });
  return { moves: Int32Array.from(moves), movesByCount: Uint8Array.from(countRows.values.flat()) };
}

function compileSplits(model: GameModel, stakes: Interner<number>) {
  const { pack, maxHands, moves } = model.book;
  const splitsWith = new Uint16Array(model.ups.length * 256);
  const splitStakes = new Uint8Array(512);
  const oneSuit = moves.includes("split") ? pack.cards.slice(0, pack.ranks.length) : [];
  for (const [first, firstCard] of oneSuit.entries()) {
    for (const [second, secondCard] of oneSuit.entries()) {
      const [cards, pair] = [[firstCard, secondCard], first * 16 + second];
      for (let hands = 1; hands < maxHands; hands++) {
        const ups = [...model.ups.keys()].filter((up) => model.maySplit(cards, hands, up));
        for (const up of ups) splitsWith[up * 256 + pair]! |= 1 << hands;
        const stake = ups.length > 0 ? model.splitStake(cards, hands > 1) : undefined;
        if (stake !== undefined)
          splitStakes[pair * 2 + Number(hands > 1)] = stakes.numberOf(stake, () => stake);
      }
    }
  }
  return { splitsWith, splitStakes };
}

function compileLinks({ graph, hands, book }: GameModel) {
  const { denominations } = graph;
  const next = new Int32Array(hands.count * denominations);
  const nextByPlace: number[] = [];
  const placeRows = hands.nodeOf.map((node, hand) => {
    next.set(graph.next.subarray(node * denominations, (node + 1) * denominations), hand * denominations);
    if (!hands.branches[hand]) return -1;
    return (
      nextByPlace.push(...book.pack.cards.map((card) => hands.withCard(hand, card))) - book.pack.cards.length
    );
  });
  return { next, placeRows, nextByPlace: Int32Array.from(nextByPlace) };
}

export function compileHands(model: GameModel, spec: SimSpec): CompiledHands & CompiledDealer {
  const layout = layoutOf(model);
  const payouts = new Payouts(model);
  const stakes = new Interner<number>();
  stakes.numberOf(OPENING_STAKE, () => OPENING_STAKE);
  const splits = compileSplits(model, stakes);
  const { classes, handClassOf } = classifyHands(model, layout, payouts, stakes);
  const bustOf = Int32Array.from(stakes.values, (stake) =>
    payouts.numberOf({ ...model.hand(EMPTY, NONE, stake), score: { ...NO_SCORE, bust: true } }),
  );
  return {
    hands: model.hands.count,
    handClasses: classes.length,
    handClassOf,
    ...compileLinks(model),
    ...compileMoves(model, layout, spec, classes),
    ...splits,
    payoutOf: Int32Array.from(classes, ({ payout }) => payout),
    surrenderOf: Int32Array.from(classes, ({ surrender }) => surrender),
    mustStand: Uint8Array.from(classes, ({ moves }) => Number(moves.every((legal) => legal === STAND))),
    doubledStakeOf: Int32Array.from(classes, ({ doubledStake }) => doubledStake),
    bustOf,
    ridingOf: Float64Array.from(stakes.values, (stake) => riding(model.stakesOf(stake)) / MODEL_BET),
    hasDoubled: Uint8Array.from(stakes.values, (stake) => Number(model.stakesOf(stake).doubles > 0)),
    ownChipsOf: Float64Array.from(stakes.values, (stake) => model.stakesOf(stake).stake / MODEL_BET),
    modelStakeOf: Int32Array.from(stakes.values),
    ...payouts.compileDealer(),
  };
}
