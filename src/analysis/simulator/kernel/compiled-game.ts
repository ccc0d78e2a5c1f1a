import type { Card } from "../../../core/cards.ts";
import type { Hand } from "../../../core/hand.ts";
import { outcomeAgainst } from "../../../core/round.ts";
import { type ChartColumn, type ChartLayout, columnOf, layoutOf, strategyOf } from "../../chart/chart.ts";
import { MAX_COUNT } from "../../counting/systems.ts";
import { insuranceValue } from "../../solver/game-value.ts";
import { EMPTY } from "../../solver/hand-graph.ts";
import { type GameModel, type HandRules, NONE, SPLIT, STAND } from "../../solver/model.ts";
import { BUCKETS } from "./shoe.ts";
import type { SimSpec } from "./spec.ts";

/** A bucket that no count reaches. */
const NEVER = BUCKETS;

export const NO_OFFER = 0;
export const INSURANCE = 1;
export const EVEN_MONEY = 2;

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

/** The solver's model and a strategy, flattened into arrays. Up cards are indexed by kind, and by 0 if none shows. */
export class SimTables {
  readonly model: GameModel;
  readonly kinds: number;
  readonly nodes: number;
  readonly outcomes: number;
  readonly situations: number;
  readonly reasonCodes: readonly string[];
  /** At `((first + 1) * 2 + doubled) * nodes + node`: hands that are played and paid alike share a situation. */
  readonly situationOf: Int32Array;
  readonly endingOf: Int32Array;
  /** At `(up * situations + situation) * 2 + maySplit`: a move or, if negative, the complement of a row of `byCount`. */
  readonly moves: Int32Array;
  readonly byCount: Uint8Array;
  /** By ending: the bit of the bank's policy against it. */
  readonly policyBit: Int32Array;
  /** At `ending * outcomes + outcome`. */
  readonly pays: Int32Array;
  readonly reasons: Int32Array;
  /** By the bank's node: the policies under which it draws, and its outcome. */
  readonly drawsUnder: Int32Array;
  readonly outcomeOf: Int32Array;
  readonly isNatural: Uint8Array;
  /** By up card. */
  readonly peeks: Uint8Array;
  readonly insurableInPlay: Uint8Array;
  /** At `up * nodes + node`. */
  readonly offers: Uint8Array;
  /** At `first rank * 16 + second rank`: the seat may split these while it has fewer hands than this. */
  readonly splitsBelow: Uint8Array;
  /** By offer: the lowest bucket at which it is taken. */
  readonly takenFrom: Int32Array;
  readonly insuranceWin: number;
  readonly insuranceCards: number;

  constructor(model: GameModel, spec: SimSpec) {
    const { graph, book } = model;
    const layout = layoutOf(model);
    const reasons = new Numbering<string>();
    const { situations, endings, situationOf } = listSituations(model, layout, reasons);
    const policies = [...new Set(endings.map(({ policy }) => policy))].filter((policy) => policy !== NONE);
    const byCount = new Numbering<number[]>();
    const upCards = model.upDenominations.map((up): Card | undefined => graph.cards[up]);
    const from = (count: number | null | undefined): number => (count ?? NEVER) + MAX_COUNT;

    this.model = model;
    this.kinds = graph.denominations;
    this.nodes = graph.nodes;
    this.outcomes = model.outcomes.length;
    this.situations = situations.length;
    this.situationOf = situationOf;
    this.endingOf = Int32Array.from(situations, ({ ending }) => ending);
    this.moves = Int32Array.from(
      model.upDenominations.flatMap((up) => {
        const plans = columnsByBucket(layout, spec, up).map((column) => strategyOf(layout, column));
        return situations.flatMap(({ node, legal }) =>
          [legal, legal | SPLIT].map((allowed) => {
            const moves = plans.map((plan) => (allowed === STAND ? STAND : plan(node, 0, allowed)));
            return moves.every((move) => move === moves[0])
              ? moves[0]!
              : ~byCount.of(moves.join(), () => moves);
          }),
        );
      }),
    );
    this.byCount = Uint8Array.from(byCount.values.flat());
    this.policyBit = Int32Array.from(endings, ({ policy }) => (policy === NONE ? 0 : 1 << policy));
    this.pays = Int32Array.from(endings.flatMap(({ pays }) => pays));
    this.reasons = Int32Array.from(endings.flatMap((ending) => ending.reasons));
    this.reasonCodes = [...reasons.values, "void"];
    this.drawsUnder = Int32Array.from(graph.scores, (_, node) =>
      policies.reduce((bits, policy) => (model.dealerDraws(policy, node) ? bits | (1 << policy) : bits), 0),
    );
    this.outcomeOf = Int32Array.from(graph.scores, (_, node) => model.outcomeOf(node));
    this.isNatural = Uint8Array.from(model.outcomes, ({ natural }) => Number(natural));
    this.peeks = Uint8Array.from(upCards, (card) =>
      Number(card !== undefined && book.peeks?.(card) === true),
    );
    this.insurableInPlay = Uint8Array.from(model.upDenominations, (up) => model.isInsurable(up));
    this.offers = Uint8Array.from(
      upCards.flatMap((card) => graph.hands.map((_, node) => offerTo(model, node, card))),
    );
    this.splitsBelow = splitLimits(model);
    this.takenFrom = Int32Array.of(
      NEVER,
      from(spec.counting?.insureFrom),
      spec.counting ? from(spec.counting.evenMoneyFrom) : spec.evenMoney ? 0 : NEVER,
    );
    this.insuranceWin = (insuranceValue(model, 1) * BET) / 2;
    this.insuranceCards = book.insurance?.decidedBy ?? 0;
  }

  /** What half a bet of insurance nets against the bank's outcome. */
  insuranceNet(outcome: number): number {
    return this.isNatural[outcome] ? this.insuranceWin : -BET / 2;
  }
}

function offerTo(model: GameModel, node: number, upCard: Card | undefined): number {
  if (!upCard || model.graph.sizes[node] !== model.openingCards) return NO_OFFER;
  const offer = model.book.offer?.(model.hand(node, NONE, 0), upCard);
  return offer === "insure" ? INSURANCE : offer === "even-money" ? EVEN_MONEY : NO_OFFER;
}

function splitLimits(model: GameModel): Uint8Array {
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

/** Amounts are in hundredths of the opening bet. */
export const BET = 100;

/** The endings of hands that are out. A hand that stands has one of those after them. */
export const BUSTED = 0;
export const SURRENDERED = 1;
export const PAID_EVEN = 2;
export const STANDING = 3;

interface Situation {
  readonly node: number;
  readonly legal: number;
  readonly ending: number;
}

interface Ending {
  readonly policy: number;
  /** Both by the bank's outcome; pay is per `BET` of stake. */
  readonly pays: readonly number[];
  readonly reasons: readonly number[];
}

/** Groups every hand with those that look up the same rows of a chart, have the same moves and are paid alike. */
export function listSituations(model: GameModel, layout: ChartLayout, reasons: Numbering<string>) {
  const { graph, book, outcomes } = model;
  const endings = new Numbering<Ending>();
  const situations = new Numbering<Situation>();
  const endingOfProfile = new Map<HandRules, number>();
  const situationOf = new Int32Array((graph.denominations + 1) * 2 * graph.nodes);

  function endingOf(hand: Hand, policy: number): number {
    const results = outcomes.map((bank) => outcomeAgainst(book, hand, bank));
    const ending = {
      policy,
      pays: results.map(({ net }) => Math.round((net * BET) / hand.stake)),
      reasons: results.map(({ reason }) => reasons.of(reason, () => reason)),
    };
    return endings.of(JSON.stringify(ending), () => ending);
  }

  const opening = model.hand(EMPTY, NONE, 0);
  endingOf({ ...opening, score: outcomes[0]! }, NONE);
  endingOf({ ...opening, exitMove: "surrender" }, NONE);
  endingOf({ ...opening, exitMove: "even-money" }, NONE);
  const firsts = [NONE, ...(book.moves.includes("split") ? graph.cards.keys() : [])];
  for (const first of firsts) {
    for (const doubled of [0, 1]) {
      for (let node = 1; node < graph.nodes; node++) {
        if (first !== NONE && graph.held[node * graph.denominations + first] === 0) continue;
        const profile = model.handRules(node, first, doubled);
        const ending =
          endingOfProfile.get(profile) ?? endingOf(model.hand(node, first, doubled), profile.policy);
        endingOfProfile.set(profile, ending);
        const key =
          ((ending * 16 + profile.moves) * 128 + layout.cardsRow[node]! + 1) * 128 +
          layout.totalRow[node]! +
          1;
        situationOf[((first + 1) * 2 + doubled) * graph.nodes + node] = situations.of(key, () => ({
          node,
          legal: profile.moves,
          ending,
        }));
      }
    }
  }
  return { situations: situations.values, endings: endings.values, situationOf };
}

/** Gives equal values one number, in the order first met. */
export class Numbering<Value> {
  readonly values: Value[] = [];
  readonly #numbers = new Map<unknown, number>();

  of(key: unknown, make: () => Value): number {
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.values.push(make()) - 1);
    return this.#numbers.get(key)!;
  }
}
