import type { BankPolynomial } from "./bank.ts";
import { childOf } from "./graph.ts";
import { type Model, NONE, type Profile } from "./model.ts";

interface Memo {
  readonly polynomial: BankPolynomial;
  /** The outcomes that can happen, less a natural that the peek has ruled out. */
  readonly live: Int32Array;
  /** Where each set of cards taken out has its chances. */
  readonly offsets: Map<number, number>;
}

/** One up card and one shoe. It remembers the bank's chances for each set of cards that players take out. */
export class Matchup {
  readonly model: Model;
  readonly up: number;
  /** The shoe without the up card. */
  readonly counts: Float64Array;
  readonly total: number;
  /** The kind of hole card that the peek would have found; `NONE` without a peek. */
  readonly peekedKind: number;
  readonly #couldRunDry: boolean;
  readonly #memos: Memo[] = [];
  readonly #left: Float64Array;
  #chances: Float64Array;
  #used = 0;

  constructor(model: Model, up: number, shoe: Float64Array, couldRunDry: boolean) {
    const { graph, book } = model;
    const upCard = graph.cards[up];
    const makesNatural = (kind: number) => graph.scores[childOf(graph, model.upNode(up), kind)]?.natural;
    this.model = model;
    this.up = up;
    this.counts = shoe.map((count, kind) => (kind === up ? count - 1 : count));
    this.total = this.counts.reduce((sum, count) => sum + count, 0);
    this.peekedKind =
      upCard && book.peeks?.(upCard) ? graph.cards.findIndex((_, kind) => makesNatural(kind)) : NONE;
    this.#couldRunDry = couldRunDry;
    this.#left = new Float64Array(graph.kinds);
    this.#chances = new Float64Array(model.outcomes.length * 1024);
  }

  /** What standing is worth, counting only deals that get past the peek. `extra` cards of kind `other` are out too. */
  stand(profile: Profile, node: number, other: number, extra: number): number {
    const memo = this.#memo(profile.policy);
    const offset = this.#offset(memo, node, other, extra);
    const chances = this.#chances;
    const { live } = memo;
    let value = 0;
    for (let index = 0; index < live.length; index++) {
      const outcome = live[index]!;
      value += chances[offset + outcome]! * profile.payoffs[outcome]!;
    }
    return value;
  }

  /** The chance of each of the model's outcomes before any peek, against an unsplit or split hand at `node`. */
  bankChances(policy: number, node: number): Float64Array {
    const offset = this.#offset(this.#memo(policy), node, 0, 0);
    return this.#chances.slice(offset, offset + this.model.outcomes.length);
  }

  #memo(policy: number): Memo {
    const known = this.#memos[policy];
    if (known) return known;
    const { outcomes } = this.model;
    const polynomial = this.model.polynomial(policy, this.up, this.#couldRunDry);
    const live = polynomial.outcomes.filter(
      (outcome) => this.peekedKind === NONE || !outcomes[outcome]!.natural,
    );
    this.#memos[policy] = { polynomial, live, offsets: new Map() };
    return this.#memos[policy];
  }

  #offset(memo: Memo, node: number, other: number, extra: number): number {
    const { graph, outcomes } = this.model;
    const key = graph.keys[node]! + extra * graph.keyOfKind[other]!;
    const known = memo.offsets.get(key);
    if (known !== undefined) return known;
    const offset = this.#used;
    this.#used += outcomes.length;
    if (this.#used > this.#chances.length) {
      const larger = new Float64Array(this.#chances.length * 2);
      larger.set(this.#chances);
      this.#chances = larger;
    }
    const left = this.#left;
    for (let kind = 0; kind < graph.kinds; kind++) {
      left[kind] = this.counts[kind]! - graph.held[node * graph.kinds + kind]!;
    }
    left[other]! -= extra;
    memo.polynomial.evaluate(left, this.total - graph.hands[node]!.length - extra, this.#chances, offset);
    memo.offsets.set(key, offset);
    return offset;
  }
}
