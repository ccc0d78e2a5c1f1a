import { BankMemo } from "./dealer-memo.ts";
import { BANK_BUST } from "./dealer-polynomial.ts";
import { childOf } from "./hand-graph.ts";
import { type GameModel, MOST_POLICIES, NONE, type Profile } from "./model.ts";
import { emptySlots } from "./slots.ts";

/** One up card and one shoe. */
export class Matchup {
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
  stand({ policy, payoffs }: Profile, node: number, other: number, extra: number, pastPeek: number): number {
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
