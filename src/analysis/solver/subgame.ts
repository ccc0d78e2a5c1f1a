import { type Composition, copiesOf, couldRunDry, denominationCounts, pairGroups } from "./composition.ts";
import { BankMemo } from "./dealer-memo.ts";
import { BANK_BUST } from "./dealer-polynomial.ts";
import { HandEvaluator, UNSPLIT } from "./hand-evaluator.ts";
import { childOf, EMPTY, emptySlots } from "./hand-graph.ts";
import { type GameModel, type HandRules, MOST_POLICIES, NONE } from "./model.ts";

/** One up card and one shoe. */
export class Subgame {
  readonly model: GameModel;
  readonly up: number;
  /** The shoe without the up card. */
  readonly counts: Float64Array;
  readonly total: number;
  /** The kind of hole card that the peek would have found; `NONE` without a peek. */
  readonly peekedKind: number;
  readonly insurable: number;
  readonly couldRunDry: boolean;
  readonly #memos = emptySlots<BankMemo>(MOST_POLICIES);
  /** By policy: 1 if its first outcome is a natural that the peek has ruled out. */
  readonly #peekedOut = new Uint8Array(MOST_POLICIES);

  constructor(model: GameModel, up: number, shoe: Float64Array, couldRunDry: boolean) {
    const { graph, book } = model;
    const upCard = graph.cards[up];
    const makesNatural = (kind: number) => graph.scores[childOf(graph, model.upNode(up), kind)]?.natural;
    this.model = model;
    this.up = up;
    this.counts = shoe.map((count, kind) => (kind === up ? count - 1 : count));
    this.total = this.counts.reduce((sum, count) => sum + count, 0);
    this.peekedKind =
      upCard && book.peeks?.(upCard) ? graph.cards.findIndex((_, kind) => makesNatural(kind)) : NONE;
    this.insurable = model.isInsurable(up);
    this.couldRunDry = couldRunDry;
  }

  /** What standing is worth, counting only the deals that get `pastPeek`. `extra` cards of kind `other` are out too. */
  stand(
    { policy, payoffs }: HandRules,
    node: number,
    other: number,
    extra: number,
    pastPeek: number,
  ): number {
    const memo = this.#memos[policy] ?? this.#openMemo(policy);
    const start = memo.placeOf(node, other, extra);
    const { outcomes, chances } = memo;
    const otherwise = this.couldRunDry ? 0 : payoffs[BANK_BUST]!;
    let value = otherwise * pastPeek;
    for (let place = this.#peekedOut[policy]!; place < outcomes.length; place++) {
      value += chances[start + place]! * (payoffs[outcomes[place]!]! - otherwise);
    }
    return value;
  }

  /** The chance of each of the model's outcomes before any peek, against the hand at `node`. */
  bankChances(policy: number, node: number): Float64Array {
    const memo = this.#memos[policy] ?? this.#openMemo(policy);
    const start = memo.placeOf(node, 0, 0);
    const chances = new Float64Array(this.model.outcomes.length);
    for (const [place, outcome] of memo.outcomes.entries()) chances[outcome] = memo.chances[start + place]!;
    if (!this.couldRunDry)
      chances[BANK_BUST] = Math.max(0, 1 - chances.reduce((sum, chance) => sum + chance));
    return chances;
  }

  #openMemo(policy: number): BankMemo {
    const polynomial = this.model.polynomial(policy, this.up, this.couldRunDry);
    const strongest = this.model.outcomes[polynomial.outcomes[0]!]!;
    this.#peekedOut[policy] = Number(this.peekedKind !== NONE && strongest.natural);
    this.#memos[policy] = new BankMemo(this.model, polynomial, this.counts, this.total);
    return this.#memos[policy];
  }
}

/** One way in which an opening hand can be a splittable one, given its kinds. */
export interface SplitCase {
  readonly chance: number;
  readonly room: number;
  readonly copies: number;
}

export interface OpeningHand {
  readonly node: number;
  readonly denominations: readonly number[];
  /** Given the up card. */
  readonly chance: number;
  readonly splitCases: readonly SplitCase[];
}

/** Every opening deal under one up card. */
export interface UpCardDeals {
  readonly chance: number;
  readonly subgame: Subgame;
  readonly openings: readonly OpeningHand[];
}

/** The most hands that one seat can come to hold. */
export const maxSeatHands = (model: GameModel): number =>
  Math.max(...model.graph.cards.map((card) => model.splitLimit([card, card], 1)));

/** Two cards of a kind are a pair only within a group of ranks, and the up card may have come from any group. */
function pairingsOf(model: GameModel, stock: Composition, kinds: readonly number[], up: number): SplitCase[] {
  const [kind = 0, second] = kinds;
  const room =
    second === undefined
      ? 1
      : model.splitLimit(
          kinds.map((each) => model.graph.cards[each]!),
          1,
        );
  if (room === 1) return [];
  if (kind !== second) return [{ chance: 1, room, copies: 0 }];
  const sizes = pairGroups(model, kind).map((ranks) => copiesOf(stock, ranks));
  const all = sizes.reduce((sum, size) => sum + size, 0);
  const left = all - (up === kind ? 1 : 0);
  return sizes
    .flatMap((size) => {
      const upIsOne = up === kind ? size / all : 0;
      return [
        { share: 1 - upIsOne, size },
        { share: upIsOne, size: size - 1 },
      ];
    })
    .map(({ share, size }) => ({
      chance: (share * size * (size - 1)) / (left * (left - 1)),
      room,
      copies: size - 2,
    }))
    .filter(({ chance }) => chance > 0);
}

function openingsOf(matchup: Subgame, stock: Composition): OpeningHand[] {
  const { model, up } = matchup;
  const { graph } = model;
  const shoe = new HandEvaluator(matchup, UNSPLIT, undefined);
  let chances = new Map([[EMPTY, 1]]);
  for (let dealt = 0; dealt < model.openingCards; dealt++) {
    const after = new Map<number, number>();
    for (const [node, chance] of chances) {
      for (let kind = 0; kind < graph.denominations; kind++) {
        const child = childOf(graph, node, kind);
        const reach = chance * shoe.chance(node, kind);
        if (reach > 0) after.set(child, (after.get(child) ?? 0) + reach);
      }
    }
    chances = after;
  }
  return [...chances].map(([node, chance]) => {
    const kinds = graph.hands[node]!.map(graph.denominationOf);
    return { node, denominations: kinds, chance, splitCases: pairingsOf(model, stock, kinds, up) };
  });
}

/** One up card at a time, so that a caller who is done with one lets its memory go. */
export function* dealsByUpCard(model: GameModel, stock: Composition): Generator<UpCardDeals> {
  const shoe = denominationCounts(model, stock);
  const total = shoe.reduce((sum, count) => sum + count, 0);
  const dry = couldRunDry(model, shoe, maxSeatHands(model));
  for (const up of model.upDenominations) {
    const chance = up === NONE ? 1 : shoe[up]! / total;
    if (chance === 0) continue;
    const matchup = new Subgame(model, up, shoe, dry);
    yield { chance, subgame: matchup, openings: openingsOf(matchup, stock) };
  }
}
