// Flattens the solver's model and a strategy into typed arrays, so that the simulator's loops hold no rule and make
// only look-ups. Hands that are played and paid alike share a class, which keeps the arrays small.
import type { Hand } from "../../../core/hand.ts";
import { outcomeAgainst } from "../../../core/round.ts";
import { type ChartColumn, type ChartLayout, columnOf, layoutOf, strategyOf } from "../../chart/chart.ts";
import { MAX_COUNT } from "../../counting/systems.ts";
import { insuranceValue } from "../../solver/game-value.ts";
import { EMPTY } from "../../solver/hand-graph.ts";
import { type GameModel, type HandRules, NONE, SPLIT, STAND } from "../../solver/model.ts";
import { BUCKETS } from "./shoe.ts";
import type { SimSpec } from "./spec.ts";

/** The opening bet. Amounts are in hundredths of it. */
const BET = 100;
/** A bucket that no count reaches. */
const NEVER = BUCKETS;

/** The payout numbers of hands that are out of the round. Hands that stand have those from `STANDING` up. */
export const BUSTED = 0;
export const SURRENDERED = 1;
export const PAID_EVEN = 2;
export const STANDING = 3;

export const NO_OFFER = 0;
export const INSURANCE = 1;
export const EVEN_MONEY = 2;
const OFFER_CODES = { none: NO_OFFER, insure: INSURANCE, "even-money": EVEN_MONEY };

/** Gives values with equal keys one number, in the order in which they are first met. */
export class Interner<Value> {
  readonly values: Value[] = [];
  readonly #numbers = new Map<unknown, number>();

  numberOf(key: unknown, make: () => Value): number {
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.values.push(make()) - 1);
    return this.#numbers.get(key)!;
  }
}

/** How a finished hand is settled: the dealer's policy against it, and its pay and reason by the dealer's outcome. */
interface Payout {
  readonly policy: number;
  readonly pays: readonly number[];
  readonly reasons: readonly number[];
}

/** Groups the hands that look up the same rows of a chart, have the same legal moves and share a payout. */
function classifyHands(model: GameModel, { cardsRow, totalRow }: ChartLayout) {
  const { graph, book, outcomes } = model;
  const reasons = new Interner<string>();
  const payouts = new Interner<Payout>();
  const classes = new Interner<{ node: number; legal: number; payout: number }>();
  const payoutByRules = new Map<HandRules, number>();
  const classOf = new Int32Array((graph.denominations + 1) * 2 * graph.nodes);

  function internPayout(hand: Hand, policy: number): number {
    const results = outcomes.map((dealer) => outcomeAgainst(book, hand, dealer));
    const payout = {
      policy,
      pays: results.map(({ net }) => Math.round((net * BET) / hand.stake)),
      reasons: results.map(({ reason }) => reasons.numberOf(reason, () => reason)),
    };
    return payouts.numberOf(JSON.stringify(payout), () => payout);
  }

  // These three come first, so that they are numbered `BUSTED`, `SURRENDERED` and `PAID_EVEN`.
  const opening = model.hand(EMPTY, NONE, 0);
  internPayout({ ...opening, score: outcomes[0]! }, NONE);
  internPayout({ ...opening, exitMove: "surrender" }, NONE);
  internPayout({ ...opening, exitMove: "even-money" }, NONE);
  for (const first of [NONE, ...(book.moves.includes("split") ? graph.cards.keys() : [])]) {
    for (const doubled of [0, 1]) {
      for (let node = 1; node < graph.nodes; node++) {
        if (first !== NONE && graph.held[node * graph.denominations + first] === 0) continue;
        const rules = model.handRules(node, first, doubled);
        const payout =
          payoutByRules.get(rules) ?? internPayout(model.hand(node, first, doubled), rules.policy);
        payoutByRules.set(rules, payout);
        const key = ((payout * 16 + rules.moves) * 128 + cardsRow[node]! + 1) * 128 + totalRow[node]! + 1;
        const handClass = classes.numberOf(key, () => ({ node, legal: rules.moves, payout }));
        classOf[((first + 1) * 2 + doubled) * graph.nodes + node] = handClass;
      }
    }
  }
  return { classes: classes.values, payouts: payouts.values, reasonCodes: reasons.values, classOf };
}

/** The chart's column at each count, with the indices applied; or just one column, if it has no indices. */
function columnsByBucket(layout: ChartLayout, { chart, counting }: SimSpec, up: number): ChartColumn[] {
  const base = columnOf(layout, chart, up);
  const vs = layout.columns.find((column) => column.up === up)!.name;
  const indices = counting?.indices.filter((index) => index.vs === vs) ?? [];
  return Array.from({ length: indices.length > 0 ? BUCKETS : 1 }, (_, bucket) => {
    const count = bucket - MAX_COUNT;
    const inForce = indices.filter(({ min, max }) => count >= (min ?? count) && count <= (max ?? count));
    return base.map(
      (cell, row) => inForce.findLast(({ hand }) => hand === layout.rows[row]!.hand)?.plays ?? cell,
    );
  });
}

function splitLimitsOf(model: GameModel): Uint8Array {
  const { cards, ranks } = model.book.pack;
  const limits = new Uint8Array(256);
  for (let first = 0; first < ranks.length; first++) {
    for (let second = 0; second < ranks.length; second++) {
      let hands = 1;
      while (model.splitLimit([cards[first]!, cards[second]!], hands) > 1) hands++;
      limits[first * 16 + second] = hands;
    }
  }
  return limits;
}

/** In these arrays `up` is the up card's denomination, or 0 where the dealer shows no card. */
export class CompiledGame {
  readonly model: GameModel;
  readonly denominations: number;
  readonly nodes: number;
  readonly outcomes: number;
  readonly handClasses: number;
  readonly reasonCodes: readonly string[];
  /** At `((first + 1) * 2 + doubled) * nodes + node`. */
  readonly handClassOf: Int32Array;
  /** By hand class: the payout for standing. */
  readonly payoutOf: Int32Array;
  /** At `(up * handClasses + handClass) * 2 + maySplit`: a move, or `~row` where it depends on the count. */
  readonly moves: Int32Array;
  /** At `row * BUCKETS + bucket`. */
  readonly movesByCount: Uint8Array;
  /** By payout: the bit of the dealer's policy against it. */
  readonly policyBit: Int32Array;
  /** At `payout * outcomes + outcome`. */
  readonly pays: Int32Array;
  readonly reasons: Int32Array;
  /** By the dealer's node: the policies under which the dealer draws, and the outcome of stopping there. */
  readonly drawsUnder: Int32Array;
  readonly outcomeOf: Int32Array;
  /** By outcome. */
  readonly isNatural: Uint8Array;
  /** By up card. */
  readonly peeks: Uint8Array;
  readonly insurableInPlay: Uint8Array;
  /** At `up * nodes + node`. */
  readonly offers: Uint8Array;
  /** At `first rank * 16 + second rank`: a seat may split these cards while it has fewer hands than this. */
  readonly splitsBelow: Uint8Array;
  /** By offer: the lowest bucket at which it is taken. */
  readonly takenFrom: Int32Array;
  readonly insuranceWin: number;
  /** How many of the dealer's cards decide insurance. */
  readonly insuranceCards: number;

  constructor(model: GameModel, spec: SimSpec) {
    const { graph, book, upDenominations: ups } = model;
    const layout = layoutOf(model);
    const { classes, payouts, reasonCodes, classOf } = classifyHands(model, layout);
    const policies = [...new Set(payouts.map(({ policy }) => policy))].filter((policy) => policy !== NONE);
    const countRows = new Interner<number[]>();
    const bucketOf = (count: number | null | undefined): number => (count ?? NEVER) + MAX_COUNT;

    this.model = model;
    this.denominations = graph.denominations;
    this.nodes = graph.nodes;
    this.outcomes = model.outcomes.length;
    this.handClasses = classes.length;
    this.handClassOf = classOf;
    this.payoutOf = Int32Array.from(classes, ({ payout }) => payout);
    this.moves = Int32Array.from(
      ups.flatMap((up) => {
        const strategies = columnsByBucket(layout, spec, up).map((column) => strategyOf(layout, column));
        return classes.flatMap(({ node, legal }) =>
          [legal, legal | SPLIT].map((allowed) => {
            const moves = strategies.map((choose) => (allowed === STAND ? STAND : choose(node, 0, allowed)));
            const isFixed = moves.every((move) => move === moves[0]);
            return isFixed ? moves[0]! : ~countRows.numberOf(moves.join(), () => moves);
          }),
        );
      }),
    );
    this.movesByCount = Uint8Array.from(countRows.values.flat());
    this.policyBit = Int32Array.from(payouts, ({ policy }) => (policy === NONE ? 0 : 1 << policy));
    this.pays = Int32Array.from(payouts.flatMap(({ pays }) => pays));
    this.reasons = Int32Array.from(payouts.flatMap(({ reasons }) => reasons));
    this.reasonCodes = [...reasonCodes, "void"];
    this.drawsUnder = Int32Array.from(graph.scores, (_, node) =>
      policies.reduce((bits, policy) => (model.dealerDraws(policy, node) ? bits | (1 << policy) : bits), 0),
    );
    this.outcomeOf = Int32Array.from(graph.scores, (_, node) => model.outcomeOf(node));
    this.isNatural = Uint8Array.from(model.outcomes, ({ natural }) => Number(natural));
    this.peeks = Uint8Array.from(ups, (up) => Number(up !== NONE && book.peeks?.(graph.cards[up]!) === true));
    this.insurableInPlay = Uint8Array.from(ups, (up) => model.isInsurable(up));
    this.offers = Uint8Array.from(
      ups.flatMap((up) => graph.hands.map((_, node) => OFFER_CODES[model.offerTo(node, up) ?? "none"])),
    );
    this.splitsBelow = splitLimitsOf(model);
    this.takenFrom = Int32Array.of(
      NEVER,
      bucketOf(spec.counting?.insureFrom),
      spec.counting ? bucketOf(spec.counting.evenMoneyFrom) : spec.evenMoney ? 0 : NEVER,
    );
    this.insuranceWin = (insuranceValue(model, 1) * BET) / 2;
    this.insuranceCards = book.insurance?.decidedBy ?? 0;
  }

  /** What half a bet of insurance nets against the dealer's outcome. */
  insuranceNet(outcome: number): number {
    return this.isNatural[outcome] ? this.insuranceWin : -BET / 2;
  }
}
