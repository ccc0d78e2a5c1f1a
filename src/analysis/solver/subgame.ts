// The solver values a game as one subgame for each up card. A subgame gives the value of standing, from the dealer's
// memoised chances.
import { sum } from "../../util/data.ts";
import type { UpCards } from "./dealer.ts";
import { DealerMemo, type SharedMemos } from "./dealer-memo.ts";
import type { DealerPlay } from "./dealer-polynomial.ts";
import type { HandRules } from "./hand-rules.ts";
import type { GameModel } from "./model.ts";
import type { OtherCards } from "./removed-sets.ts";

/** All that can follow once the dealer's face-up cards have been dealt from one shoe. */
export class Subgame {
  readonly model: GameModel;
  readonly up: number;
  readonly upCards: UpCards;
  /** The denominations of hole card that make a natural. */
  readonly naturalHoles: readonly number[];
  /** The shoe without the up cards, by denomination, and its number of cards. */
  readonly counts: Float64Array;
  readonly total: number;
  readonly #couldRunDry: boolean;
  readonly #shared: SharedMemos | undefined;
  readonly #memos = new Map<DealerPlay, DealerMemo>();
  #lastPlay: DealerPlay | undefined;
  #lastMemo: DealerMemo | undefined;

  constructor(model: GameModel, up: number, shoe: Float64Array, couldRunDry: boolean, shared?: SharedMemos) {
    const upCards = model.ups[up]!;
    this.model = model;
    this.up = up;
    this.upCards = upCards;
    this.naturalHoles = [...shoe.keys()].filter((hole) => (upCards.naturalHoles >> hole) & 1);
    this.counts = shoe.slice();
    for (const denomination of upCards.denominations) this.counts[denomination]!--;
    this.total = sum(this.counts);
    this.#couldRunDry = couldRunDry;
    this.#shared = shared;
  }

  /** Whether the face-up cards are a natural, which ends the round before anyone plays. */
  get endsAtOnce(): boolean {
    return this.model.graph.scores[this.upCards.node]!.natural;
  }

  /**
   * The value of standing, over only the deals that get past the peek, whose chance is `pastPeek`. Besides the
   * hand, `others` are out of the shoe.
   */
  standValue({ dealer, payoffs }: HandRules, node: number, others: OtherCards, pastPeek: number): number {
    const memo = dealer === this.#lastPlay ? this.#lastMemo! : this.#memoFor(dealer);
    // The chance that no listed outcome covers is the dealer's bust or, if the shoe could run dry, a void round.
    const otherwise = this.#couldRunDry ? 0 : payoffs[dealer.usualBust]!;
    return otherwise * pastPeek + memo.meanPayoff(node, others, payoffs, otherwise);
  }

  /** By score class: the chance that the peek finds nothing and the dealer has that outcome, against the hand at `node`. */
  dealerChances(play: DealerPlay, node: number, pastPeek: number): Float64Array {
    const memo = this.#memoFor(play);
    const chances = new Float64Array(this.model.graph.distinctScores.length);
    const listed = memo.chances(node);
    for (let index = 0; index < listed.length; index++) chances[memo.outcomes[index]!] = listed[index]!;
    if (!this.#couldRunDry) chances[play.usualBust] = Math.max(0, pastPeek - sum(chances));
    return chances;
  }

  #memoFor(play: DealerPlay): DealerMemo {
    this.#lastPlay = play;
    this.#lastMemo = this.#memos.get(play) ?? this.#createMemo(play);
    return this.#lastMemo;
  }

  #createMemo(play: DealerPlay): DealerMemo {
    const { dealerPlays } = this.model;
    const polynomial = dealerPlays.polynomial(play, this.upCards, this.#couldRunDry);
    const memo =
      this.#shared?.get(polynomial) ??
      new DealerMemo(dealerPlays.removedSets, polynomial, this.counts, this.total);
    this.#shared?.set(polynomial, memo);
    this.#memos.set(play, memo);
    return memo;
  }
}
