// The solver values a game as one subgame for each up card. A subgame gives the value of standing, from the dealer's
// memoised chances, and `dealsByUpCard` lists the opening hands that can be dealt in it.
import { sum } from "../../util/data.ts";
import {
  type Composition,
  copiesOf,
  couldRunDry,
  denominationCounts,
  fullComposition,
  pairGroups,
} from "./composition.ts";
import { DealerMemo } from "./dealer-memo.ts";
import { DEALER_BUST } from "./dealer-polynomial.ts";
import { childOf, EMPTY, emptyMemo } from "./hand-graph.ts";
import { type GameModel, type HandRules, MAX_POLICIES, NONE } from "./model.ts";

/** All that can follow once one up card has been dealt from one shoe. */
export class Subgame {
  readonly model: GameModel;
  readonly up: number;
  /** The shoe without the up card, by denomination, and its number of cards. */
  readonly counts: Float64Array;
  readonly total: number;
  /** The denomination of hole card that the peek looks for; `NONE` without a peek. */
  readonly peekedFor: number;
  readonly insurable: number;
  readonly #couldRunDry: boolean;
  readonly #memos = emptyMemo<DealerMemo>(MAX_POLICIES);
  /** By policy: 1 if its first outcome is a natural that the peek has ruled out, and otherwise 0. */
  readonly #firstOutcome = new Uint8Array(MAX_POLICIES);

  constructor(model: GameModel, up: number, shoe: Float64Array, couldRunDry: boolean) {
    const { graph, book } = model;
    const upCard = graph.cards[up];
    const makesNatural = (hole: number) => graph.scores[childOf(graph, model.upNode(up), hole)]?.natural;
    this.model = model;
    this.up = up;
    this.counts = shoe.map((count, denomination) => (denomination === up ? count - 1 : count));
    this.total = sum(this.counts);
    this.peekedFor =
      upCard && book.peeks?.(upCard) ? graph.cards.findIndex((_, hole) => makesNatural(hole)) : NONE;
    this.insurable = model.isInsurable(up);
    this.#couldRunDry = couldRunDry;
  }

  /**
   * The value of standing, over only the deals that get past the peek, whose chance is `pastPeek`. Besides the
   * hand, `extra` cards of the denomination `other` are out of the shoe.
   */
  standValue(rules: HandRules, node: number, other: number, extra: number, pastPeek: number): number {
    const { policy, payoffs } = rules;
    const memo = this.#memos[policy] ?? this.#createMemo(policy);
    const offset = memo.offsetOf(node, other, extra);
    const { outcomes, chances } = memo;
    // The chance that no listed outcome covers is the dealer's bust or, if the shoe could run dry, a void round.
    const otherwise = this.#couldRunDry ? 0 : payoffs[DEALER_BUST]!;
    let value = otherwise * pastPeek;
    for (let index = this.#firstOutcome[policy]!; index < outcomes.length; index++) {
      value += chances[offset + index]! * (payoffs[outcomes[index]!]! - otherwise);
    }
    return value;
  }

  /** The chance of each of the model's outcomes before any peek, against the hand at `node`. */
  dealerChances(policy: number, node: number): Float64Array {
    const memo = this.#memos[policy] ?? this.#createMemo(policy);
    const offset = memo.offsetOf(node, 0, 0);
    const chances = new Float64Array(this.model.outcomes.length);
    for (const [index, outcome] of memo.outcomes.entries()) chances[outcome] = memo.chances[offset + index]!;
    if (!this.#couldRunDry) chances[DEALER_BUST] = Math.max(0, 1 - sum(chances));
    return chances;
  }

  naturalChance(policy: number, node: number): number {
    const { outcomes } = this.model;
    return sum(this.dealerChances(policy, node).filter((_, outcome) => outcomes[outcome]!.natural));
  }

  #createMemo(policy: number): DealerMemo {
    const polynomial = this.model.polynomial(policy, this.up, this.#couldRunDry);
    const strongest = this.model.outcomes[polynomial.outcomes[0]!]!;
    this.#firstOutcome[policy] = Number(this.peekedFor !== NONE && strongest.natural);
    this.#memos[policy] = new DealerMemo(this.model.removedSets, polynomial, this.counts, this.total);
    return this.#memos[policy];
  }
}

/** One way in which an opening hand may be split. Where tens split by rank, two tens have several. */
export interface SplitCase {
  /** The chance of this case, given the hand's denominations. */
  readonly chance: number;
  readonly maxHands: number;
  /** How many cards are left that would allow a resplit. */
  readonly copies: number;
}

export interface OpeningHand {
  readonly node: number;
  readonly denominations: readonly number[];
  /** The chance of this hand, given the up card. */
  readonly chance: number;
  readonly splitCases: readonly SplitCase[];
}

/** An up card's chance, with every opening hand that can be dealt against it. */
export interface UpCardDeals {
  readonly chance: number;
  readonly subgame: Subgame;
  readonly openings: readonly OpeningHand[];
}

export const maxSeatHands = (model: GameModel): number =>
  Math.max(...model.graph.cards.map((card) => model.splitLimit([card, card], 1)));

function splitCasesOf({ model, up }: Subgame, composition: Composition, node: number): SplitCase[] {
  const cards = model.graph.hands[node]!;
  const maxHands = cards.length < 2 ? 1 : model.splitLimit(cards, 1);
  if (maxHands === 1) return [];
  const [first = 0, second] = cards.map(model.graph.denominationOf);
  if (first !== second) return [{ chance: 1, maxHands, copies: 0 }];
  // The two cards are a pair only within one group of ranks, and the up card may have come from any group.
  const sizes = pairGroups(model, first).map((ranks) => copiesOf(composition, ranks));
  const all = sum(sizes);
  const left = all - (up === first ? 1 : 0);
  const caseOf = (share: number, size: number): SplitCase => ({
    chance: (share * size * (size - 1)) / (left * (left - 1)),
    maxHands,
    copies: size - 2,
  });
  return sizes
    .flatMap((size) => {
      const upInGroup = up === first ? size / all : 0;
      return [caseOf(1 - upInGroup, size), caseOf(upInGroup, size - 1)];
    })
    .filter(({ chance }) => chance > 0);
}

function openingsOf(subgame: Subgame, composition: Composition): OpeningHand[] {
  const { model, counts, total } = subgame;
  const { graph } = model;
  let chances = new Map([[EMPTY, 1]]);
  for (let dealt = 0; dealt < model.openingCards; dealt++) {
    const after = new Map<number, number>();
    for (const [node, chance] of chances) {
      for (let drawn = 0; drawn < graph.denominations; drawn++) {
        const child = childOf(graph, node, drawn);
        const left = counts[drawn]! - graph.held[node * graph.denominations + drawn]!;
        if (left > 0) after.set(child, (after.get(child) ?? 0) + chance * (left / (total - dealt)));
      }
    }
    chances = after;
  }
  return [...chances].map(([node, chance]) => ({
    node,
    denominations: graph.hands[node]!.map(graph.denominationOf),
    chance,
    splitCases: splitCasesOf(subgame, composition, node),
  }));
}

/** Yields one up card at a time, so that a subgame's memos can be freed before the next is made. */
export function* dealsByUpCard(
  model: GameModel,
  composition = fullComposition(model),
): Generator<UpCardDeals> {
  const shoe = denominationCounts(model, composition);
  const mayRunDry = couldRunDry(model, shoe, maxSeatHands(model));
  for (const up of model.upDenominations) {
    const chance = up === NONE ? 1 : shoe[up]! / sum(shoe);
    if (chance === 0) continue;
    const subgame = new Subgame(model, up, shoe, mayRunDry);
    yield { chance, subgame, openings: openingsOf(subgame, composition) };
  }
}
