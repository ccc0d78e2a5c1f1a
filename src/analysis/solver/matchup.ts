import { BANK_BUST, type BankPolynomial } from "./bank.ts";
import { childOf } from "./graph.ts";
import { MOST_POLICIES, type Model, NONE, type Profile } from "./model.ts";
import { emptySlots } from "./slots.ts";

interface Memo {
  readonly polynomial: BankPolynomial;
  /** By the number of a set of cards taken out: the chances of the polynomial's outcomes, and how many are known. */
  chances: Float64Array;
  known: Uint8Array;
  /** 1 if the first outcome is a natural that the peek has ruled out. */
  readonly peekedOut: number;
}

function makeRoom(memo: Memo, sets: number): void {
  const { chances, known } = memo;
  memo.chances = new Float64Array(sets * memo.polynomial.outcomes.length);
  memo.chances.set(chances);
  memo.known = new Uint8Array(sets);
  memo.known.set(known);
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
  readonly insurable: number;
  readonly couldRunDry: boolean;
  readonly #memos = emptySlots<Memo>(MOST_POLICIES);
  readonly #left: Float64Array;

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
    this.insurable = model.isInsurable(up);
    this.couldRunDry = couldRunDry;
    this.#left = new Float64Array(graph.kinds);
  }

  /**
   * What standing is worth, counting only the deals that get `pastPeek`. `extra` cards of kind `other` are out too.
   * Weak outcomes that pay what a bust pays are never computed: against a 21, that is nearly all of them.
   */
  stand({ policy, payoffs }: Profile, node: number, other: number, extra: number, pastPeek: number): number {
    const memo = this.#memos[policy] ?? this.#openMemo(policy);
    const { outcomes } = memo.polynomial;
    const otherwise = this.couldRunDry ? 0 : payoffs[BANK_BUST]!;
    let wanted = outcomes.length;
    while (wanted > 0 && payoffs[outcomes[wanted - 1]!] === otherwise) wanted--;
    const offset = this.#compute(memo, node, other, extra, wanted);
    const { chances } = memo;
    let value = otherwise * pastPeek;
    for (let place = memo.peekedOut; place < wanted; place++) {
      value += chances[offset + place]! * (payoffs[outcomes[place]!]! - otherwise);
    }
    return value;
  }

  /** The chance of each of the model's outcomes before any peek, against the hand at `node`. */
  bankChances(policy: number, node: number): Float64Array {
    const memo = this.#memos[policy] ?? this.#openMemo(policy);
    const { outcomes } = memo.polynomial;
    const offset = this.#compute(memo, node, 0, 0, outcomes.length);
    const chances = new Float64Array(this.model.outcomes.length);
    for (const [place, outcome] of outcomes.entries()) chances[outcome] = memo.chances[offset + place]!;
    if (!this.couldRunDry)
      chances[BANK_BUST] = Math.max(0, 1 - chances.reduce((sum, chance) => sum + chance));
    return chances;
  }

  #openMemo(policy: number): Memo {
    const polynomial = this.model.polynomial(policy, this.up, this.couldRunDry);
    const strongest = this.model.outcomes[polynomial.outcomes[0]!]!;
    const peekedOut = Number(this.peekedKind !== NONE && strongest.natural);
    this.#memos[policy] = { polynomial, peekedOut, chances: new Float64Array(0), known: new Uint8Array(0) };
    return this.#memos[policy];
  }

  /** Makes sure of the first `wanted` chances with these cards out, and gives their place in `memo.chances`. */
  #compute(memo: Memo, node: number, other: number, extra: number, wanted: number): number {
    const set = this.model.takenSets.numberOf(node, other, extra);
    if (set >= memo.known.length) makeRoom(memo, this.model.takenSets.count + set);
    const offset = set * memo.polynomial.outcomes.length;
    const known = memo.known[set]!;
    if (known >= wanted) return offset;
    const { kinds, held, sizes, nodes } = this.model.graph;
    // A set that several hands share is computed whole: coming back for more costs more than it saves.
    const upTo = known > 0 || set < nodes ? memo.polynomial.outcomes.length : wanted;
    const left = this.#left;
    for (let kind = 0; kind < kinds; kind++) left[kind] = this.counts[kind]! - held[node * kinds + kind]!;
    left[other]! -= extra;
    memo.polynomial.evaluate(left, this.total - sizes[node]! - extra, memo.chances, offset, known, upTo);
    memo.known[set] = upTo;
    return offset;
  }
}
